"""Names the two rulesets, and places in them, so that one is never taken for the other."""

from __future__ import annotations

from pathlib import PurePath
from typing import NamedTuple

from forehand.backends.recursion import deep_recursion
from forehand.compiler.protocol import Detail
from forehand.diagnostics import Place
from forehand.english import listed
from forehand.game.api import Ruleset, compiled_of
from forehand.source.built_ins import house_rules, is_house_rule, name_of_file
from forehand.source.nodes import as_written, scalars_in, to_plain


class Labels(NamedTuple):
    a: str
    b: str
    rule: str


def are_same_rules(a: Ruleset, b: Ruleset) -> bool:
    ours, theirs = ((r.players, r.options, to_plain(compiled_of(r).rules.root)) for r in (a, b))
    return ours == theirs


def renamings(a: Ruleset, b: Ruleset) -> list[str]:
    """A note, if the two are one game with other names for some choices, melds or score lines."""
    ours, theirs = (compiled_of(rules).program(Detail.TALLY) for rules in (a, b))
    if len(ours.counted) != len(theirs.counted) or a.cards != b.cards:
        return []
    pairs = zip(ours.counted, theirs.counted, strict=True)
    names = [f"`{new}` for `{old}`" for (_, old), (_, new) in pairs if old != new]
    if not names or _workings(a) != _workings(b):
        return []
    return [f"B is A under other names ({listed(names[:3])}), so A was played for both."]


def _workings(ruleset: Ruleset) -> str:
    """What is played, counted and told, in which no name has a part."""
    compiled = compiled_of(ruleset)
    programs = [compiled.program(detail).program for detail in (Detail.TALLY, Detail.EVENTS)]
    code = [(program.blocks, program.routines, program.tables) for program in programs]
    with deep_recursion():
        return repr((code, compiled.visible, compiled.rules.ending.best))


def labels(a: Ruleset, b: Ruleset) -> Labels:
    """Each ruleset's name, with whatever is needed to tell it from the other."""
    ours, theirs = _details(a, b), _details(b, a)
    # Texts have no path, and a file may be edited between two loads.
    if (a.name, ours) == (b.name, theirs) and not are_same_rules(a, b):
        ours, theirs = [*ours, "first version"], [*theirs, "second version"]
    first, second = (
        f"{rules.name} ({', '.join(details)})" if details else rules.name
        for rules, details in ((a, ours), (b, theirs))
    )
    return Labels(first, second, _rule(a, b))


def _rule(a: Ruleset, b: Ruleset) -> str:
    """Its house rules, or else the notes that it adds; and what its changed options are for."""
    ours, theirs = (compiled_of(each).rules for each in (a, b))
    old = {note.about for note in ours.notes}
    notes = [note.about for note in theirs.notes if note.about not in old]
    is_variant = len(notes) < len(theirs.notes) or not old
    added = [name_of_file(file).split("/") for file in _own_house_rules(b, a)]
    said = [rule.about for game, name in added for rule in house_rules(game) if rule.name == name]
    changed = (name for name, value in b.options.items() if a.options.get(name, value) != value)
    options = (theirs.options[name] for name in changed)
    return " ".join(
        [*(said or notes * is_variant), *(f"`{o.name}`: {o.about}" for o in options if o.about)]
    )


def _details(own: Ruleset, other: Ruleset) -> list[str]:
    details = [f"{own.players} players"] if own.players != other.players else []
    if own.name == other.name:
        details += [
            f"{name}={as_written(value)}"
            for name, value in own.options.items()
            if other.options.get(name, value) != value
        ]
        details += [PurePath(file).stem for file in _own_house_rules(own, other)]
        path, other_path = (PurePath(compiled_of(r).document.file) for r in (own, other))
        if path != other_path:
            details.append(str(path) if path.name == other_path.name else path.name)
    return details


def _own_house_rules(own: Ruleset, other: Ruleset) -> list[str]:
    ours, theirs = (compiled_of(rules).document.files for rules in (own, other))
    return [file for file in ours if is_house_rule(file) and file not in theirs]


def place_in(place: Place, a: Ruleset, b: Ruleset) -> str:
    """The file's name and the line, and whose file it is if each has its own of that name."""
    name, sides = PurePath(place.file).name, {"A": compiled_of(a), "B": compiled_of(b)}
    owners = [
        side
        for side, rules in sides.items()
        if any(_line(each.place) == _line(place) for each in scalars_in(rules.document.root))
    ]
    is_shared = all(name in (PurePath(f).name for f in r.document.files) for r in sides.values())
    is_one_file = all(place.file in r.document.files for r in sides.values())
    is_unclear = is_shared and len(owners) == 1 and not (is_one_file and _is_inherited(place, a, b))
    return f"{name}:{place.line}" + (f" of {owners[0]}" if is_unclear else "")


def _is_inherited(place: Place, a: Ruleset, b: Ruleset) -> bool:
    """Whether one of them extends the file, and may have removed what stands there."""
    return any(compiled_of(rules).document.file != place.file for rules in (a, b))


def _line(place: Place) -> tuple[str, int, str]:
    return place.file, place.line, place.source_line
