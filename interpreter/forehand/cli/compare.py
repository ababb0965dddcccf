"""`forehand compare`: what a house rule changes, in plain answers and then a table."""

from __future__ import annotations

import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from forehand import limits
from forehand.cli import output
from forehand.cli.columns import print_columns
from forehand.cli.experiments import Run, give_result, html_option, run_options
from forehand.cli.options import (
    Setting,
    complete_option,
    effort_option,
    json_option,
    parse_options,
    ruleset_argument,
    setting_options,
)

if TYPE_CHECKING:
    from collections.abc import Sequence

    from forehand.experiments.comparison.result import Comparison, Measure, Parting, Sweep
    from forehand.game.api import Ruleset

_WIDEST = 96
_BARS, _PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.-=*#"


@click.command("compare")
@ruleset_argument("a")
@ruleset_argument("b", required=False)
@click.option(
    "--with",
    "changes",
    multiple=True,
    metavar="NAME=VALUE",
    callback=parse_options,
    shell_complete=complete_option,
    help="Set an option, or `players`, for B alone. May be repeated. NAME=A,B,C tries each value.",
)
@setting_options
@run_options("quick")
@effort_option(
    limits.LEARNING_EFFORT,
    "How much each learner learns first. More finds tactics that are harder to see.",
)
@click.option("--all", "shows_all", is_flag=True, help="Also print the measures that are the same.")
@json_option
@html_option
def compare(
    a: str,
    b: str | None,
    changes: dict[str, str],
    setting: Setting,
    run: Run,
    effort: float | None,
    shows_all: bool,
    as_json: bool,
    page: Path | None,
) -> None:
    """Measure what changes from the ruleset A to B, which is A again unless you name one.

    The bots learn both and then play the same cards under each, in under a minute on two cores
    unless you ask for more. `--with` and `--rule` apply to B alone. Ctrl-C prints what there is.

    \b
      forehand compare GAME --rule RULE
      forehand compare GAME --with OPTION=10,20,50
      forehand compare GAME friday.yaml --html friday.html
    """
    from forehand.experiments.comparison.result import Sweep
    from forehand.experiments.comparison.runner import Runner
    from forehand.experiments.comparison.study import Amount
    from forehand.game.api import load

    first = load(a, setting.players, setting.options)
    found: Comparison | Sweep
    runner = Runner(Amount(run.deals, run.games), run.bots, run.seed, run.jobs, run.backend, effort)
    option, values = _swept(changes)
    each = [changes | {option: value} for value in values] or [changes]
    seconds = [_second(b or a, setting, own) for own in each]
    with output.progress("Learning and playing", 100) as show:

        def share_done(share: float) -> None:
            show(int(100 * share))

        if option:
            steps = [(rules.options.get(option, rules.players), rules) for rules in seconds]
            found = runner.sweep(first, option, steps, share_done)
        else:
            found = runner.compare(first, seconds[0], share_done)

    def report() -> None:
        if isinstance(found, Sweep):
            _report_sweep(found, shows_all)
        else:
            _report(found, shows_all)

    def html() -> str:
        from forehand.experiments.report.pages import comparison_page, sweep_page

        return sweep_page(found) if isinstance(found, Sweep) else comparison_page(found)

    give_result(found, as_json, report, page, html)


def _swept(changes: dict[str, str]) -> tuple[str, list[str]]:
    """The option that is given several values, if there is one, and those values."""
    names = [name for name, value in changes.items() if "," in value]
    if len(names) > 1:
        raise click.UsageError(
            f"only one option can have several values, not {' and '.join(names)}"
        )
    if not names:
        return "", []
    [name], text = names, changes[names[0]]
    values = [value.strip() for value in text.split(",")]
    if any(len(value) == 3 and value.isdigit() and value[0] == "0" for value in values):
        raise click.UsageError(
            f"commas part the values of `{name}`, so write thousands without one"
        )
    if len(values) > limits.SWEPT_VALUES:
        raise click.UsageError(f"`{name}` can be given at most {limits.SWEPT_VALUES} values")
    return name, values


def _second(ruleset: str, setting: Setting, changes: dict[str, str]) -> Ruleset:
    from forehand.game.api import load, read_document
    from forehand.game.compiled_ruleset import rules_of

    players, options, house_rules = setting
    if "players" in changes and "players" not in rules_of(read_document(ruleset)).options:
        given = changes.pop("players")
        try:
            players = int(given)
        except ValueError:
            raise click.UsageError(f"`players` is a whole number, not `{given}`") from None
    return load(ruleset, players, options | changes, house_rules)


def _report(found: Comparison, shows_all: bool) -> None:
    from forehand.experiments.comparison.wording import figures

    output.say(f"A: {found.a.label}")
    output.say(f"B: {found.b.label}")
    if found.rule:
        _wrapped(found.rule, "   ")
    for answer in found.answers:
        output.say(f"\n{answer.question}")
        _wrapped(" ".join(answer.sentences), "  ")
    _warnings(found.warnings)
    if found.parting:
        _parting(found.parting)
    measures = [m for m in found.measures if shows_all or m.verdict != "same"]
    if shows_all or figures.have_contracts_changed(found):
        print_columns(figures.CONTRACT_HEADING, figures.contract_rows(found))
    rows = []
    for measure in measures:
        shown = figures.figures(measure)
        more = f"{measure.more_deals:,}" if measure.more_deals else ""
        rows.append(
            (measure.name, shown.a, shown.b, shown.interval, figures.verdict(measure), more)
        )
    print_columns(("Measure", "A", "B", "B - A", "Verdict", "More deals"), rows)
    if same := len(found.measures) - len(measures):
        output.say(f"The same: {same} of {len(found.measures)} measures, which `--all` shows.")
    output.say()
    _wrapped(" ".join((figures.conditions(found), *found.notes)))
    if rows:
        _wrapped(figures.HOW_TO_READ)


def _report_sweep(found: Sweep, shows_all: bool) -> None:
    from forehand.experiments.comparison.wording import figures, sweeps

    output.say(f"A: {found.steps[0].comparison.a.label}")
    _warnings(sweeps.warnings(found))
    series = sweeps.series(found, shows_all)
    rows = [(*sweeps.row(name, each), _sparkline(each)) for name, each in series.items()]
    print_columns((*sweeps.heading(found), "Trend"), rows)
    output.say()
    for step in found.steps:
        _wrapped(figures.conditions(step.comparison), f"{sweeps.title(found, step)}: ")
    _wrapped(" ".join((*sweeps.notes(found), sweeps.HOW_TO_READ)))


def _sparkline(measures: Sequence[Measure | None]) -> str:
    """A bar for each value. A change within the margin is not stretched to look large."""
    known, bars = list(filter(None, measures)), _BARS if output.can_print(_BARS) else _PLAIN_BARS
    low = min(m.b for m in known)
    step = max(max(m.b for m in known) - low, len(bars) * known[0].margin / 2) / (len(bars) - 1)
    return "".join(bars[round((m.b - low) / step)] if m else " " for m in measures)


def _warnings(warnings: Sequence[str]) -> None:
    if warnings:
        output.say()
    for warning in warnings:
        _wrapped(warning, "Warning: ")


def _parting(parting: Parting) -> None:
    output.say()
    _wrapped(
        f"An example. The two first differ in deal {parting.deal} of game {parting.game}, "
        f"over `{parting.rule}` ({parting.place}):"
    )
    lines = [*parting.position, ("under A", parting.a), ("under B", parting.b)]
    width = max(len(label) for label, _ in lines)
    for label, text in lines:
        _wrapped(text, f"  {label:{width}}  ")


def _wrapped(text: str, opening: str = "") -> None:
    width = max(min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST), 40)
    hanging = " " * len(opening)
    output.say(textwrap.fill(text, width, initial_indent=opening, subsequent_indent=hanging))
