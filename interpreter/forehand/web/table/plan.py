"""What is to be played: a built-in game or a variant's text, its players and its options."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from forehand import source
from forehand.checking.difference.house_rules import house_rules
from forehand.english import capitalised
from forehand.game.api import Ruleset, compiled_of
from forehand.game.compiled_ruleset import player_counts, rules_of
from forehand.language import model
from forehand.rulebook.lexicon import places_of, title
from forehand.source.built_ins import is_built_in, is_built_in_file, is_house_rule, name_of_file
from forehand.source.nodes import Document
from forehand.web.server.forms import Data

FILE = "house-rules.yaml"  # what diagnostics call the text


def read_variant(text: str) -> Document:
    return source.read_text(text, FILE, lenient=True, opens_files=False)


@dataclass(frozen=True)
class TablePlan:
    game: str = ""  # the built-in game, unless there is a text
    text: str = ""
    players: int | None = None
    options: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, ruleset: Ruleset, options: dict[str, str]) -> TablePlan:
        """A file becomes a text that needs no other file, so that a restart cannot change it."""
        document = compiled_of(ruleset).document
        plan = cls("", "", ruleset.players, tuple(options.items()))
        rules = [name_of_file(file) for file in document.files if is_house_rule(file)]
        if is_built_in_file(document.file) and rules:
            return replace(
                plan, text=f"extends: [{', '.join([str(source.game_of(document)), *rules])}]\n"
            )
        if is_built_in_file(document.file):
            return replace(plan, game=name_of_file(document.file))
        is_whole = document.files[-1] == document.file and all(map(is_built_in, document.parents))
        if is_whole and Path(document.file).is_file():
            data = Path(document.file).read_bytes()
            if (text := data.decode("utf-8", "replace")).encode() == data:
                return replace(plan, text=text)
        return replace(plan, text=source.to_yaml(document))

    @classmethod
    def from_data(cls, data: Data) -> TablePlan:
        return cls(**{**data, "options": tuple(map(tuple, data["options"]))})

    def document(self) -> Document:
        return read_variant(self.text) if self.text else source.read(self.game)

    def ruleset(self) -> Ruleset:
        """Raises RulesetError unless it can be played."""
        ruleset = Ruleset(self.document(), self.players, dict(self.options))
        compiled_of(ruleset).program()
        return ruleset


@lru_cache(maxsize=256)
def described(plan: TablePlan) -> Data:
    """The plan as a page shows it."""
    return description_of(plan.ruleset(), is_plain=not (plan.text or plan.options))


def description_of(ruleset: Ruleset, is_plain: bool) -> Data:
    compiled = compiled_of(ruleset)
    rules, usual = compiled.rules, source.usual_game(compiled.document)
    changes = () if is_plain else house_rules(ruleset).sections
    return {
        "name": rules.name,
        "about": rules.about,
        "players": ruleset.players,
        "counts": player_counts(rules),
        "teams": compiled.setup.teams,
        "places": places_of(ruleset),
        "options": [_option(rules.options[name], value) for name, value in ruleset.options.items()],
        "standard": rules_of(usual).name if compiled.document.variant_of else "",
        "changes": [asdict(part) for section in changes for part in section.parts],
    }


def _option(option: model.Option, value: model.OptionValue) -> Data:
    about = {"name": option.name, "label": capitalised(title(option)), "about": option.about}
    return {**about, "value": value, "one_of": option.one_of}


@cache
def catalogue() -> list[Data]:
    games = {name: rules_of(source.read(name)) for name in source.built_in_names()}
    return [
        {
            "game": game,
            "name": rules.name,
            "about": rules.about,
            "family": rules.family,
            "also_called": rules.also_called,
            "counts": player_counts(rules),
        }
        for game, rules in games.items()
    ]
