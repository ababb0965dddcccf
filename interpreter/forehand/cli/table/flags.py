"""The flags that the commands which seat people have in common."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import click

from forehand import bots, limits
from forehand.cli.options import Command, flag_group
from forehand.session.seating import HUMAN, USUAL_BOT


def _complete_seats(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    before, comma, last = typed.rpartition(",")
    return [before + comma + kind for kind in (HUMAN, *bots.NAMES) if kind.startswith(last)]


class Seating(NamedTuple):
    kinds: list[str]
    names: list[str]


def _split(context: click.Context, parameter: click.Parameter, text: str | None) -> list[str]:
    return [] if text is None else [item.strip() for item in text.split(",")]


def names_option(help: str) -> Callable[[Command], Command]:
    return click.option("--names", metavar="NAME,NAME,...", callback=_split, help=help)


seating_options = flag_group(
    "seating",
    Seating,
    click.option(
        "--seats",
        "kinds",
        metavar="KIND,KIND,...",
        callback=_split,
        shell_complete=_complete_seats,
        help=f"Who sits where: {', '.join((HUMAN, *bots.NAMES))} or package.module:Class. "
        f"In a new game, by default, you and {USUAL_BOT} bots.",
    ),
    names_option("What the players are called."),
)


def _checked_pace(context: click.Context, parameter: click.Parameter, pace: float) -> float:
    if not 0 <= pace <= limits.PACE_SECONDS:
        raise click.BadParameter(f"give from 0 to {limits.PACE_SECONDS} seconds")
    return pace


pace_option = click.option(
    "--pace",
    default=0.6,
    show_default=True,
    metavar="SECONDS",
    envvar="FOREHAND_PACE",
    callback=_checked_pace,
    help="The pause between the things that are told on a terminal.",
)
