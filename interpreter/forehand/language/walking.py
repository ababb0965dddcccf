"""Ways to visit all the steps and expressions of a model."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeVar

from forehand.language import model
from forehand.language.expressions import TypedExpr

T = TypeVar("T")


def parts(root: object) -> Iterator[model.Element | TypedExpr]:
    """Each part of the model under `root`, once and in order, down to whole expressions."""
    seen, waiting = set(), [root]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            waiting.extend(reversed(part.values()))
        elif isinstance(part, tuple):
            waiting.extend(reversed(part))
        elif isinstance(part, (model.Element, TypedExpr)) and id(part) not in seen:
            seen.add(id(part))
            yield part
            if isinstance(part, model.Element):
                waiting.append(vars(part))


def parts_of(kind: type[T], root: object) -> Iterator[T]:
    return (part for part in parts(root) if isinstance(part, kind))


def expressions_in(root: object) -> Iterator[TypedExpr]:
    """Every node of every expression under `root`, once."""
    seen: set[int] = set()
    return (e for whole in parts_of(TypedExpr, root) for e in whole.walk(seen))


def names_read(root: object) -> set[tuple[str, str]]:
    """The `Op` and the name of each option, variable, function and so on that is used in here."""
    found = ((e.op, e.name) for e in expressions_in(root))
    return {(op, name) for op, name in found if isinstance(name, str)}


def all_steps(rules: model.Rules) -> list[model.Step]:
    return list(steps_within(rules.top_steps))


def steps_within(steps: Iterable[model.Step], seen: set[int] | None = None) -> Iterator[model.Step]:
    """These steps and all that they can run, each once, but for those whose `id` was `seen`."""
    seen, waiting = set() if seen is None else seen, list(steps)[::-1]
    while waiting:
        step = waiting.pop()
        if id(step) not in seen:
            seen.add(id(step))
            yield step
            waiting.extend(reversed(step.children))


def may_pause(steps: Iterable[model.Step]) -> bool:
    """Whether play can stop within these steps, for a move or for a shuffle."""
    return any(isinstance(step.verb, model.Pausing) for step in steps_within(steps))


def names_set(steps: Iterable[model.Step]) -> set[tuple[str, str]]:
    """As `names_read`, for the targets of `set` within these steps."""
    sets = (step.verb for step in steps_within(steps) if isinstance(step.verb, model.Set))
    return names_read(tuple(target for verb in sets for target, _ in verb.assignments))
