"""Charts as SVG to go inside a page. Each is narrow enough to be read on a phone."""

from __future__ import annotations

import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from textwrap import shorten

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from forehand.diagnostics import visible
from forehand.experiments.comparison.result import Measure
from forehand.experiments.comparison.wording.figures import figures
from forehand.experiments.simulation.intervals import Estimate
from forehand.source.nodes import as_written

BLUE, ORANGE, GREY, GREEN = "#1f63a8", "#c4570a", "#6b7280", "#2f7d4f"
VERDICT_COLOURS = {"changed": ORANGE, "same": GREEN, "inconclusive": GREY}

_WIDTH = 4.4  # inches
_MOST_BINS = 36
_TAIL = 0.005  # the share of values at each end that may be folded into the outermost bin
_FURTHEST = 8  # margins


def intervals(rows: Sequence[Measure]) -> Markup:
    """Each difference and its interval, in margins."""
    axes = _new_axes(0.7 + 0.36 * len(rows))
    spans = [[(x or 0) / row.margin for x in (row.low, row.difference, row.high)] for row in rows]
    edge = min(max(2.0, *(1.1 * max(-low, high) for low, _, high in spans)), _FURTHEST)
    axes.axvspan(-1, 1, color=GREEN, alpha=0.1, linewidth=0)
    axes.axvline(0, color=GREY, alpha=0.4, linewidth=0.8)
    for place, (row, span) in enumerate(zip(rows, spans, strict=True)):
        colour, shown = VERDICT_COLOURS[row.verdict], figures(row)
        label = f"{visible(row.name)} ({shown.a} → {shown.b})"
        low, value, high = (min(max(x, -edge), edge) for x in span)
        marker = "o" if value == span[1] else ">" if value > 0 else "<"
        axes.plot([low, high], [place, place], color=colour, linewidth=2)
        axes.plot(value, place, marker, color=colour, markersize=5, clip_on=False)
        axes.text(-edge, place - 0.24, shorten(label, 54, placeholder="…"), fontsize=10)
    axes.set(xlim=(-edge, edge), ylim=(len(rows) - 0.6, -0.8), yticks=[])
    axes.set_xticks([-edge * 0.7, 0, edge * 0.7], ["← less under B", "the same", "more under B →"])
    axes.tick_params(length=0)
    axes.spines["left"].set_visible(False)
    return _svg(axes, "intervals")


def distribution(series: Mapping[str, Iterable[tuple[int, int]]], measured: str) -> Markup:
    """Histograms on the same bins. Each series has values, and how often they came."""
    counts = {name: Counter(dict(pairs)) for name, pairs in series.items()}
    low, high = _bulk(sum(counts.values(), Counter()))
    width = math.ceil((high - low + 1) / _MOST_BINS)
    bins = (high - low) // width + 1
    edges = [low - 0.5 + width * place for place in range(bins + 1)]
    axes = _new_axes(2.6)
    for (name, seen), colour in zip(counts.items(), (BLUE, ORANGE), strict=False):
        shares, total = [0.0] * bins, seen.total()
        for value, count in seen.items():
            shares[(min(max(value, low), high) - low) // width] += count / total
        axes.stairs(shares, edges, fill=True, color=colour, alpha=0.18, linewidth=0)
        axes.stairs(shares, edges, color=colour, linewidth=1.5, label=name)
    axes.set_xlabel(measured)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return _svg(axes, measured, legend=len(counts) > 1)


def _bulk(counts: Counter[int]) -> tuple[int, int]:
    """The range without its rare extremes, which would squeeze the rest into a bin or two."""
    inner, below, total = [], 0, counts.total()
    for value in sorted(counts):
        if below + counts[value] > _TAIL * total and below < (1 - _TAIL) * total:
            inner.append(value)
        below += counts[value]
    return inner[0], inner[-1]


def bars(labels: Sequence[str], series: Mapping[str, Sequence[Estimate]], measured: str) -> Markup:
    """Bars side by side, with whiskers for the estimates that have intervals."""
    axes, height = _new_axes(1.1 + (0.14 + 0.16 * len(series)) * len(labels)), 0.8 / len(series)
    for number, (name, estimates) in enumerate(series.items()):
        places = [place - 0.4 + height * (number + 0.5) for place in range(len(labels))]
        values = [estimate.value or 0 for estimate in estimates]
        axes.barh(places, values, height, color=(BLUE, ORANGE)[number], alpha=0.8, label=name)
        for place, estimate in zip(places, estimates, strict=True):
            if estimate.low is not None and estimate.high is not None:
                axes.plot([estimate.low, estimate.high], [place, place], color="black", marker="|")
    axes.axvline(0, color=GREY, linewidth=0.8)
    axes.set_yticks(range(len(labels)), labels)
    axes.invert_yaxis()
    axes.xaxis.set_major_locator(MaxNLocator(5))
    axes.set_xlabel(measured)
    return _svg(axes, measured, legend=len(series) > 1)


def trend(option: str, points: Sequence[tuple[bool | int | str, Measure]]) -> Markup:
    """A measure at each value of an option, and a level line for its figure under A."""
    axes, (_, first) = _new_axes(2.2), points[0]
    are_numbers = all(type(value) is int for value, _ in points)
    points = sorted(points, key=lambda point: int(point[0])) if are_numbers else points
    places = [int(value) if are_numbers else place for place, (value, _) in enumerate(points)]
    axes.axhspan(first.a - first.margin, first.a + first.margin, color=GREEN, alpha=0.1, lw=0)
    axes.axhline(first.a, color=BLUE, linestyle="--", linewidth=1, label="A")
    heights = [measure.b for _, measure in points]
    axes.plot(places, heights, "o-" if are_numbers else "o", color=ORANGE, markersize=4, label="B")
    for at, (_, measure) in zip(places, points, strict=True):
        if (each := beside_a(measure)).low is not None and each.high is not None:
            axes.plot([at, at], [each.low, each.high], color=ORANGE, alpha=0.5, marker="_")
    axes.set_xticks(places, [as_written(value) for value, _ in points], parse_math=False)
    axes.set_xlabel(option, parse_math=False)
    axes.yaxis.set_major_locator(MaxNLocator(5))
    if first.unit == "share":
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    return _svg(axes, first.name, legend=True)


def beside_a(measure: Measure) -> Estimate:
    """B's figure, with the interval of its difference from A's."""
    if measure.low is None or measure.high is None:
        return Estimate(measure.b)
    a = measure.b - measure.difference  # in a sweep, as this step found it
    return Estimate(measure.b, a + measure.low, a + measure.high)


def _new_axes(height: float) -> Axes:
    axes = Figure((_WIDTH, height), layout="constrained").subplots()
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(GREY)
    return axes


def _svg(axes: Axes, salt: str, legend: bool = False) -> Markup:
    if legend:
        axes.legend(frameon=False, ncols=2, loc="lower right", bbox_to_anchor=(1, 0.97))
    # Text stays text, which the browser can set in any script; dollar signs in it are not maths.
    for text in axes.texts:
        text.set_parse_math(False)
    figure, written = axes.get_figure(), io.StringIO()
    assert isinstance(figure, Figure)
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": salt}):
        figure.savefig(written, format="svg", metadata=no_metadata, transparent=True)
    svg = written.getvalue()
    # Every chart names its groups alike, and a page may have each name once.
    return Markup(re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :]))
