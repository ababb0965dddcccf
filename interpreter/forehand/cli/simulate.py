"""`forehand simulate`: bots play many deals, and a few tables say what came of it."""

from __future__ import annotations

import time
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from forehand import limits
from forehand.backends.choice import native_is_available
from forehand.cli import output
from forehand.cli.columns import print_columns
from forehand.cli.experiments import Run, give_result, html_option, run_options
from forehand.cli.options import Setting, json_option, ruleset_argument, setting_options
from forehand.english import counted
from forehand.extras import install_hint

if TYPE_CHECKING:
    from forehand.experiments.simulation import Simulation
    from forehand.experiments.simulation.intervals import Estimate

_LONG_RUN = 3.0  # seconds
_KINDS = {
    "score": ("Score line", "Mean points"),
    "meld": ("Meld", "Mean points"),
    "choice": ("Choice", "Mean number"),
}


@click.command("simulate")
@ruleset_argument()
@setting_options
@run_options("random")
@json_option
@html_option
def simulate(ruleset: str, setting: Setting, run: Run, as_json: bool, page: Path | None) -> None:
    """Let bots play many deals (1,000 unless you say), and count what happens.

    Gives scores and wins by seat and by position from the dealer, the length of games, and how
    often each contract, score line, meld and choice occurs. Ctrl-C prints what there is so far.
    """
    from forehand.experiments import simulation
    from forehand.experiments.simulation.plan import check_amounts
    from forehand.game.api import load

    rules = load(ruleset, *setting)
    deals, games, bots, jobs, backend, seed = run
    check_amounts(deals, games, jobs)
    plan = simulation.make_plan(rules, bots, backend, seed, jobs)
    if plan.policy and plan.policy.is_borrowed:
        _say_if_switched_off()
    started = time.monotonic()
    may_advise = backend == "auto" and not native_is_available()
    deals = deals if games else deals or simulation.USUAL_DEALS
    with output.progress("games" if games else "deals", games or deals) as show:

        def progress(deals_done: int, games_done: int) -> None:
            nonlocal may_advise
            show(games_done if games else deals_done)
            if may_advise and time.monotonic() - started > _LONG_RUN:
                may_advise = False
                output.warn(f"To run this about 100 times as fast, {install_hint('fast')}")

        played = simulation.play_deals(plan, deals=deals, games=games, jobs=jobs)
        scores: Counter[int] = Counter()
        result = simulation.summarise(plan, played, progress, scores if page else None)

    def html() -> str:
        from forehand.experiments.report.pages import simulation_page

        return simulation_page(result, scores)

    give_result(result, as_json, lambda: _report(result), page, html)


def _say_if_switched_off() -> None:
    """The bots themselves tell of any other reason for not learning."""
    from forehand.bots.training.on_demand import SWITCH, is_switched_on

    if not is_switched_on():
        output.warn(f"warning: the bots have not learned these rules, since {SWITCH} is off.")


def _report(result: Simulation) -> None:
    from forehand.experiments.simulation import contracts

    players = len(result.bots)
    early = ", stopped early" if result.interrupted else ""
    deals = counted(result.deals, "deal")
    output.say(f"{result.ruleset} for {players}: {deals}{early}, seed {result.seed}.")
    if not result.deals:
        return
    output.say(_games(result))
    seats = [f"{seat} {bot}" for seat, bot in enumerate(result.bots)]
    places = [f"{number} after the dealer" for number in range(1, players)] + ["dealer"]
    for heading, names, standings in (
        (("Seat", "Score a deal", "Games won"), seats, result.seats),
        (("Position", "Score a deal", "Games won from there"), places, result.positions),
    ):
        rows = [
            (name, _with_interval(each.score), _with_interval(each.wins, ".1%"))
            for name, each in zip(names, standings, strict=True)
        ]
        print_columns(heading, rows)
    print_columns(contracts.HEADING, contracts.contract_rows(result.contracts, result.deals))
    for kind, (title, amount) in _KINDS.items():
        found = [each for each in result.occurrences if each.kind == kind]
        rows_of_kind = [
            (each.name, f"{each.count:,}", _rate(each.per_deal), _amount(each.mean_amount))
            for each in found
        ]
        print_columns((title, "Times", "A deal", amount), rows_of_kind)
    output.say()
    output.say("Brackets hold 95% intervals. A game's positions are those of its first deal.")


def _games(result: Simulation) -> str:
    sentence = f"{counted(result.games, 'game')} finished" if result.games else "No game finished"
    if length := result.game_length:
        if length.shortest == length.longest:
            sentence += f", in {counted(length.shortest, 'deal')}"
        else:
            mean = _with_interval(length.mean)
            sentence += f", in {length.shortest} to {length.longest} deals: {mean} on average"
    if result.unfinished_games:
        sentence += (
            f". {result.unfinished_games:,} ({result.unfinished_share:.1%}) had not ended "
            f"after {limits.SIMULATED_GAME} deals, and are left out of lengths and wins"
        )
    return sentence + "."


def _with_interval(estimate: Estimate, form: str = "z,.2f") -> str:
    if estimate.value is None:
        return ""
    interval = "" if estimate.low is None else f" ({estimate.low:{form}} to {estimate.high:{form}})"
    return f"{estimate.value:{form}}{interval}"


def _rate(per_deal: float) -> str:
    return f"1 in {1 / per_deal:,.0f}" if 0 < per_deal < 0.01 else f"{per_deal:.3f}"


def _amount(mean: float | None) -> str:
    return "" if mean is None else f"{mean:z,.1f}"
