"""What `simulate` and `compare` share: their flags, and the ways in which a result goes out."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from forehand.backends.choice import BACKENDS
from forehand.cli import output
from forehand.cli.options import Command, flag_group, seed_option

if TYPE_CHECKING:
    from forehand.experiments.comparison.result import Comparison, Sweep
    from forehand.experiments.simulation import Simulation


class Run(NamedTuple):
    deals: int | None
    games: int | None
    bots: str
    jobs: int | None
    backend: str
    seed: int | None


def run_options(bots: str) -> Callable[[Command], Command]:
    count = click.IntRange(min=1)
    return flag_group(
        "run",
        Run,
        click.option("--deals", type=count, metavar="N", help="How many deals to play."),
        click.option("--games", type=count, metavar="N", help="How many whole games, instead."),
        click.option(
            "--bots",
            default=bots,
            show_default=True,
            metavar="NAME[,NAME...]",
            help="random, quick, strong or package.module:Class. A short list is repeated.",
        ),
        click.option(
            "--jobs", type=count, metavar="N", help="How many cores to use. [default: all]"
        ),
        click.option(
            "--backend",
            type=click.Choice(BACKENDS),
            default="auto",
            help="What runs the rules. The result is the same.",
        ),
        seed_option,
    )


def _ready_for_page(context: click.Context, _: click.Parameter, page: Path | None) -> Path | None:
    if page is not None and not context.resilient_parsing:
        from forehand.experiments.report import check_ready

        check_ready(page)
    return page


html_option = click.option(
    "--html",
    "page",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    callback=_ready_for_page,
    help="Also write a page with charts. Needs the extra `report`.",
)


def give_result(
    found: Simulation | Comparison | Sweep,
    as_json: bool,
    report: Callable[[], None],
    page: Path | None,
    html: Callable[[], str],
) -> None:
    try:
        if as_json:
            output.print_json(found.to_dict())
        else:
            report()
    finally:  # the page is wanted even if a pipe has closed
        if page:
            page.write_text(html(), encoding="utf-8", errors="replace")
    if found.interrupted:
        raise click.exceptions.Exit(output.INTERRUPTED)
