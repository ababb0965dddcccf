"""Finds where a file undoes what another has changed, though neither extends the other."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from forehand.diagnostics import Diagnostic, Place
from forehand.source.dependencies import NON_RULES, entries_of, rule_scalars
from forehand.source.nodes import Mapping, Node, Route, Scalar, Sequence, name_of, scalars_in


class Value(NamedTuple):
    """What one key says, in a form that is equal just when the rule is."""

    meaning: object
    place: Place


Values = dict[Route, Value]


def values_of(root: Mapping | None) -> Values:
    return dict(_values(root, ())) if root else {}


def _values(node: Node, route: Route) -> Iterator[tuple[Route, Value]]:
    if route[-1:] == ("when",):  # each condition by itself, as several files may add one
        yield from (((*route, s.text), Value(True, s.place)) for s in scalars_in(node))
    elif isinstance(node, Mapping):
        for key, inner in node.entries.items():
            if key not in NON_RULES:
                yield from _values(inner, (*route, key))
    elif isinstance(node, Sequence) and any(map(name_of, node.items)):
        for item in node.items:
            if name := name_of(item):
                yield (*route, name.text), Value(True, name.place)
                yield from _values(item, (*route, name.text))
    else:
        inner_route = route[:-1] if route[0] == "terms" and route[2:] == ("is",) else route
        yield inner_route, Value([(r, s.text.split()) for r, s in rule_scalars(node)], node.place)
        if isinstance(node, Sequence):  # and each member by itself, as several files may add one
            members = (item for item in node.items if isinstance(item, Scalar))
            yield from (((*route, s.text), Value(True, s.place)) for s in members)


def _meaning(values: Values, route: Route) -> object:
    return values[route].meaning if route in values else None


def changes(before: Values, after: Values) -> list[Route]:
    """The routes whose value was added, changed or removed."""
    return [r for r in before | after if _meaning(before, r) != _meaning(after, r)]


def first_undone(changed: list[Route], wanted: Values, then: Values, now: Values) -> Route | None:
    """A change that held `then`, and does not `now`."""
    for route in changed:
        if _meaning(then, route) == _meaning(wanted, route) != _meaning(now, route):
            return route
    return None


def undoing(first: str, second: str, route: Route, place: Place, is_refused: bool) -> Diagnostic:
    route = route[: route.index("when") + 1] if "when" in route else route
    what = f"both change `{': '.join(route)}`"
    if is_refused:
        return cannot_combine(first, second, what, place)
    message = f"`{second}` undoes a rule of `{first}`, since they {what}"
    help = "if that is meant, let the one extend the other, or say it in the file that extends both"
    return Diagnostic("undone-rule", message, place, help, "warning")


def cannot_combine(first: str, second: str, reason: str, place: Place) -> Diagnostic:
    message = f"`{first}` and `{second}` cannot be played together: {reason}"
    return Diagnostic("rules-conflict", message, place, "choose one of them")


def excluded(file: Mapping) -> list[Scalar]:
    """The house rules that a file says it cannot go with."""
    names = entries_of(file, "house_rule").get("excludes")
    return list(scalars_in(names)) if names else []
