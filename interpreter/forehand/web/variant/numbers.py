"""The numbers in a ruleset that a host can change in plain fields."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from forehand.english import capitalised
from forehand.game.compiled_ruleset import CompiledRuleset
from forehand.language import model
from forehand.language.expressions import Op, Span, Type, TypedExpr
from forehand.language.walking import parts_of
from forehand.rulebook.constant_folding import Folder, is_literal
from forehand.rulebook.lexicon import called
from forehand.source.nodes import Mapping, Node, Scalar, name_of

_SECTIONS = {"melds": "Melds", "points": "Card points", "terms": "Values", "tables": "Values"}
_VALUE_KEYS = ("is", "points", *model.Posting)  # which add nothing to a label


class Numbers(NamedTuple):
    """One written value. `pieces` are its text, of which every second one is a number."""

    section: str
    item: str
    label: str
    path: list[str]
    pieces: list[str]

    def rewritten(self, numbers: list[int]) -> str | int:
        pieces = self.pieces.copy()
        pieces[1::2] = map(str, numbers)
        return "".join(pieces) if any(pieces[::2]) else numbers[0]


def numbers_in(ruleset: CompiledRuleset) -> list[Numbers]:
    """The card points, and whatever number is itself scored by a line or a meld that is in use."""
    rules = ruleset.rules
    fold = Folder(ruleset.setup, {"players", *(f"options.{name}" for name in rules.options)})

    def is_in_use(item: model.ScoreLine | model.Meld) -> bool:
        return item.when is None or not is_literal(fold(item.when), False)

    amounts = [line.amount for line in parts_of(model.ScoreLine, rules) if is_in_use(line)]
    amounts += [points for meld in filter(is_in_use, rules.melds) for _, points in meld.points]
    places: dict[Scalar, set[tuple[int, int]]] = {}
    for span in _literals(amounts):
        places.setdefault(span.scalar, set()).add((span.start, span.end))
    found = []
    for path, scalar in _scalars(rules.root, []):
        is_card_points = "points" in (path[0], *path[2:3]) and path[0] in ("points", "contracts")
        is_whole = scalar.text.removeprefix("-").isdecimal()
        if scalar in places or (is_card_points and is_whole):
            spans = [(0, len(scalar.text))] if is_whole else sorted(places[scalar])
            cuts = [0, *(cut for span in spans for cut in span), len(scalar.text)]
            pieces = [scalar.text[start:end] for start, end in pairwise(cuts)]
            section = _SECTIONS.get("points" if is_card_points else path[0], "Scores")
            keys = [path[1], *(key for key in path[2:] if key not in _VALUE_KEYS)]
            names = [called(rules, key) for key in keys]
            item, *label = names[-1:] if section == "Scores" else names
            found.append(Numbers(section, capitalised(item), ", ".join(label), path, pieces))
    return found


def _literals(amounts: list[TypedExpr]) -> Iterator[Span]:
    """Those that are scored. Not those in conditions, nor those that only bound or round a sum."""
    seen = set[int]()
    while amounts:
        if id(expr := amounts.pop()) not in seen and expr.type is Type.NUMBER:
            seen.add(id(expr))
            is_adjusting = expr.op in (Op.SUBTRACT, Op.DIVIDE, Op.MOD, Op.CALL)
            inner = expr.args[expr.op is Op.TABLE :]
            amounts += [part for part in inner if not (is_adjusting and part.op is Op.LITERAL)]
            if expr.op is Op.LITERAL and expr.span.text.removeprefix("-").isdecimal():
                yield expr.span


def _scalars(node: Node, path: list[str]) -> Iterator[tuple[list[str], Scalar]]:
    """Those that a variant can reach, which is by keys and by the names of items."""
    if isinstance(node, Scalar):
        yield path, node
    elif isinstance(node, Mapping):
        for key, inner in node.entries.items():
            yield from _scalars(inner, [*path, key])
    else:
        for item in node.items:
            if name := name_of(item):
                yield from _scalars(item, [*path, name.text])
