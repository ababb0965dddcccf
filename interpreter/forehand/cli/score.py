"""`forehand score`: keeps score for a game with real cards."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import click
from rich.table import Column, Table
from rich.text import Text

from forehand.cli import output
from forehand.cli.options import Setting, ruleset_argument, setting_options
from forehand.cli.table.flags import names_option
from forehand.cli.table.screen import Screen
from forehand.cli.table.sheet import sheet_table, working_lines
from forehand.cli.table.typed_positions import find_seat
from forehand.english import listed, sentence
from forehand.errors import RecordError, UsageError
from forehand.game.api import Ruleset, compiled_of, read_document
from forehand.game.compiled_ruleset import player_counts
from forehand.records.files import write_atomically
from forehand.score_pad.picture import Data, as_csv, finished_rows, lines_of, row_picture, status
from forehand.score_pad.prompts import OTHERS, Answer, Prompt
from forehand.score_pad.rows import NOTHING_MORE
from forehand.score_pad.saving import to_bytes
from forehand.score_pad.sheet import ScorePad
from forehand.session.autosave import Autosave
from forehand.session.scores import DealSheet
from forehand.session.wording import Wording

K = TypeVar("K")
HELP = """\
Type an answer, or the start of it. Commas go between several names, and
semicolons between answers to one question after another. Or type:
  back                         take back the last answer
  sheet                        every deal and the totals
  show N                       the working of deal N
  correct N                    change the answers of deal N; Enter keeps one
  remove N                     take deal N out
  adjust NAME AMOUNT [NOTE]    add to a score, as in `adjust Ann -10 revoke`
  csv FILE                     write the sheet for a spreadsheet
  save FILE                    keep the pad in another file
  quit                         stop; `forehand resume` goes on"""


@click.command()
@ruleset_argument()
@setting_options
@names_option("The players, in the order of play.")
@click.option("--dealer", metavar="NAME", help="Who deals first. By default, the first named.")
@click.option("--save", type=click.Path(path_type=Path), metavar="FILE", help="Keep the pad here.")
def score(
    ruleset: str, setting: Setting, names: list[str], dealer: str | None, save: Path | None
) -> None:
    """Keep score for a game with real cards. At any prompt, type `help`."""
    if save and os.path.lexists(save):
        raise UsageError(f"{save} exists: save to another file, or type `forehand resume {save}`")
    pad = new_pad(ruleset, setting, names, dealer)
    with closing(Autosave()) as autosave:
        autosave.begin(pad.ruleset.name, to_bytes(pad), save)
        keep_score(pad, autosave)


def new_pad(ruleset: str, setting: Setting, names: list[str], dealer: str | None) -> ScorePad:
    """With one player more than the rules allow, the dealer sits out."""
    players, options, house_rules = setting
    document = read_document(ruleset, house_rules)
    counts = player_counts(compiled_of(Ruleset(document)).rules)
    if players is None and len(names) >= counts[0]:
        players = len(names)
    is_extra = players == counts[-1] + 1
    pad = ScorePad.new(Ruleset(document, counts[-1] if is_extra else players, options), names)
    everyone = pad.names + [f"Player {players}"] * (len(pad.names) < (players or 0))
    pad.seat(everyone, find_seat(dealer, everyone, "--dealer") or 0)
    return pad


def keep_score(pad: ScorePad, autosave: Autosave) -> None:
    """Asks question after question, and saves after each."""
    scorer = _Terminal(pad, autosave)
    scorer.screen.say(f"{pad.ruleset.name}: {listed(pad.names)}", style="bold")
    scorer.screen.say("Type each answer. `help` lists what else you can type.")
    scorer.show_sheet()
    scorer.save()
    with suppress(EOFError):
        while True:
            with scorer.refusing():
                scorer.ask()
    scorer.save()
    if autosave.failure:
        raise RecordError(f"the last entries are not saved: {autosave.failure}")
    scorer.screen.say(f"To go on: forehand resume {output.as_argument(str(autosave.path))}")


class _Terminal:
    def __init__(self, pad: ScorePad, autosave: Autosave) -> None:
        self._pad, self._autosave = pad, autosave
        self._ahead: list[str] = []  # answers that were typed on one line
        self.screen = Screen(Wording(pad.ruleset, pad.names, False), 0)

    def save(self) -> None:
        if error := self._autosave.save(to_bytes(self._pad)):
            output.warn(f"warning: {error}. Make room, or type `save FILE`.")

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Gives the reason if what was typed cannot be, and otherwise saves it."""
        try:
            yield
        except (UsageError, RecordError) as error:
            self._ahead.clear()
            self.screen.say(sentence(str(error)))
        self.save()

    def ask(self) -> None:
        pad, index = self._pad, self._pad.open_row
        deal = None if index is None else pad.rows[index].deal
        if index is None or not (deal and deal.open):
            if (typed := self.screen.read("> ")) and not self._obey(typed):
                raise UsageError("the game is over: type `quit`, or `help`")
            return
        instead = None if deal.answered else deal.instead
        if not deal.answered or deal.objection:
            data = row_picture(pad, index)
            heading = f"Deal {data['number']}: {data['dealer']} deals."
            self.screen.say("", " ".join([heading, *status(pad)]), style="bold")
            self.screen.say(*filter(None, [deal.objection]))
        others = {k: v for k, v in instead.choices.items() if k != NOTHING_MORE} if instead else {}
        typed = self._read(deal.open, [*others.values()])
        if not typed or self._obey(typed):
            return
        typed, *self._ahead[:0] = map(str.strip, typed.split(";"))
        found = _matching(typed, others)
        if instead and len(found) == 1 and not _matching(typed, deal.open.choices):
            pad.answer(index, instead.key, found[0])
        else:
            pad.answer(index, deal.open.key, _understood(typed, deal.open))
        if pad.rows[index].after:
            self._ahead.clear()
            self.save()
            self._show_deal(index, is_brief=True)
            if pad.open_row != index + 1:
                self.show_sheet()

    def _read(self, prompt: Prompt, others: list[str], kept: str = "") -> str:
        shown = list(prompt.choices.values())
        is_run = len(shown) > 3 and all(text.isdecimal() for text in shown)
        choices = f"{shown[0]} to {shown[-1]}" if is_run else ", ".join(shown)
        choices += ", or none" * (0 in (prompt.count or ()))
        choices += f"or `{OTHERS}N` for theirs" * (prompt.whole is not None)
        text = prompt.text + f" ({choices})" * bool(choices)
        self.screen.say_indented(text + f" Or: {listed(others, 'or')}." * bool(others))
        if self._ahead:
            self.screen.say(f"> {self._ahead[0]}")
            return self._ahead.pop(0)
        return self.screen.read(f"[{kept}] > " if kept else "> ", [*shown, *others])

    def _obey(self, typed: str) -> bool:
        """Carries out a command, if this is one."""
        pad, (word, _, rest) = self._pad, typed.partition(" ")
        match word.casefold(), rest.strip():
            case ("help" | "?", ""):
                self.screen.say(HELP)
            case ("quit", ""):
                raise EOFError
            case ("back" | "undo", ""):
                pad.back()
            case ("sheet", ""):
                self.show_sheet()
            case ("show" | "working", number):
                self._show_deal(self._deal(number), is_brief=False)
            case ("correct", number):
                self._correct(self._deal(number))
            case ("remove", number):
                pad.remove(self._deal(number))
                self.show_sheet()
            case ("adjust", rest):
                self._adjust(rest)
            case ("csv", file) if file:
                write_atomically(_new_file(file), as_csv(pad))
            case ("save", file) if file:
                self._autosave.save_as(to_bytes(pad), _new_file(file))
            case _:
                return False
        return True

    def _deal(self, number: str) -> int:
        """Without a number, the latest."""
        for row in reversed(finished_rows(self._pad)):
            if number in ("", _name(row)):
                return int(row["index"])
        raise UsageError("name a finished deal by its number in the `sheet`")

    def _correct(self, index: int) -> None:
        """Goes over the answers, for as long as the deal still has them."""
        passed = set[str]()
        while (deal := self._pad.rows[index].deal) and deal.answered.keys() - passed:
            prompt = next(each for key, each in deal.answered.items() if key not in passed)
            with self.refusing():
                if typed := self._read(prompt, [], prompt.shown(deal.answers[prompt.key])):
                    self._pad.answer(index, prompt.key, _understood(typed, prompt))
                passed.add(prompt.key)
        self.show_sheet()

    def _adjust(self, typed: str) -> None:
        found = re.fullmatch(r"(.+?)\s+([-+]?\d+)(?:\s+(.*))?", typed)
        people = _matching(found[1], dict(enumerate(self._pad.names))) if found else []
        if not found or len(people) != 1:
            raise UsageError(f"type `adjust NAME AMOUNT`, for {listed(self._pad.names, 'or')}")
        self._pad.adjust(people[0] % len(self._pad.sides), found[2], found[3] or "")
        self.show_sheet()

    def _show_deal(self, index: int, is_brief: bool) -> None:
        pad, data = self._pad, row_picture(self._pad, index)
        if deal := pad.rows[index].deal:
            figures = (lines_of(pad, index), data["scores"], data["totals"])
            sheet = DealSheet(data["number"], pad.sides, {}, *figures, index, "")
            self.screen.draw([sheet_table(sheet, self.screen.size[0])])
            self.screen.say_indented(*working_lines(deal.workings(), is_brief))

    def show_sheet(self) -> None:
        pad = self._pad
        if rows := finished_rows(pad):
            sides = (Column(Text(side), justify="right", overflow="fold") for side in pad.sides)
            table = Table("Deal", *sides, Column(overflow="fold"), box=None, pad_edge=False)
            for row in rows:
                table.add_row(_name(row), *map(str, row["scores"]), Text(row["summary"]))
            table.add_row("Total", *map(str, pad.totals(pad.standing)), style="bold")
            self.screen.draw([table])
            self.screen.say(*status(pad) * (pad.open_row is None))


def _name(row: Data) -> str:
    """A deal's number, or a name by which an adjustment can be removed."""
    return str(row["number"] or f"a{row['index']}")


def _new_file(typed: str) -> Path:
    if os.path.lexists(path := Path(os.path.expanduser(typed))):
        raise UsageError(f"{path} exists: name another file")
    return path


def _matching(typed: str, choices: dict[K, str]) -> list[K]:
    """The choices that are called this, or else those of which it starts a word."""
    wanted, called = typed.strip().casefold(), {k: text.casefold() for k, text in choices.items()}
    exact = [key for key, text in called.items() if wanted == text]
    starts = [key for key, text in called.items() if text.startswith(wanted)]
    within = [key for key, text in called.items() if f" {wanted}" in text]
    return exact or ([] if wanted.isdecimal() or wanted in ("", "no") else starts or within)


def _understood(typed: str, prompt: Prompt) -> Answer:
    if not prompt.choices:
        return typed
    if prompt.count is not None and typed.casefold() in ("none", "nobody", "no"):
        return []
    found = []
    for part in typed.split(",") if prompt.count is not None else [typed]:
        plain = [name for name in ("yes", "no", "none") if name == part.casefold()]
        names = _matching(part, prompt.choices) or [n for n in plain if n in prompt.choices]
        if len(names) != 1:
            fitting = [prompt.choices[name] for name in names] or prompt.choices.values()
            raise UsageError(f"that must be {listed(fitting, 'or')}")
        found += names
    return found[0] if prompt.count is None else found
