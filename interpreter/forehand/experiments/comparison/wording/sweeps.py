"""A sweep as a table, with a column for each value."""

from __future__ import annotations

from dataclasses import replace

from forehand.experiments.comparison import measures as named
from forehand.experiments.comparison.result import BITES, Measure, Step, Sweep
from forehand.experiments.comparison.wording.figures import figures, size
from forehand.source.nodes import as_written

HOW_TO_READ = (
    "* differs from A, and ? is inconclusive; the rest is the same as A. For each value, all the "
    "intervals hold at once with 95% confidence."
)
_MARKS = {"changed": " *", "inconclusive": " ?", "same": "  "}
_ALWAYS_SHOWN = (named.MEAN, named.SPREAD, named.LENGTH, named.SKILL_TO_LUCK)


def title(sweep: Sweep, step: Step) -> str:
    return f"{sweep.option}={as_written(step.value)}"


def series(sweep: Sweep, shows_all: bool) -> dict[str, list[Measure | None]]:
    """Each measure at each value. Unless all are wanted, those that change by a margin or more."""
    steps = [{m.name: m for m in step.comparison.measures} for step in sweep.steps]
    # Each step played A anew. The longest gives its figure, and that of any step that equals it.
    by_length = sorted((step.comparison for step in sweep.steps), key=lambda each: each.games)
    known = {measure.name: measure for each in by_length for measure in each.measures}
    groups = (BITES, *named.GROUPS)
    found = {}
    for name in sorted(known, key=lambda name: groups.index(known[name].group)):
        a, row = known[name].a, [step.get(name) for step in steps]
        row = [m and replace(m, a=a, b=m.b if m.difference else a) for m in row]
        is_notable = any(m and m.verdict == "changed" and size(m) >= 1 for m in row)
        if shows_all or is_notable or name in _ALWAYS_SHOWN:
            found[name] = row
    return found


def heading(sweep: Sweep) -> tuple[str, ...]:
    return ("Measure", "A", *(title(sweep, step) for step in sweep.steps))


def row(name: str, measures: list[Measure | None]) -> tuple[str, ...]:
    cells = (figures(m).b + _MARKS[m.verdict] if m else "" for m in measures)
    return (name, figures(next(filter(None, measures))).a, *cells)


def warnings(sweep: Sweep) -> list[str]:
    return [f"At {title(sweep, s)}: {text}" for s in sweep.steps for text in s.comparison.warnings]


def notes(sweep: Sweep) -> list[str]:
    """Those that hold for every value."""
    first, *rest = (step.comparison.notes for step in sweep.steps)
    return [note for note in first if all(note in others for others in rest)]
