"""The flags that say how a new game begins and where it is saved."""

from __future__ import annotations

import random
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from forehand.cli.options import Setting, flag_group, seed_option
from forehand.cli.table.flags import Seating
from forehand.cli.table.typed_positions import find_seat, hands_and_piles
from forehand.errors import UsageError
from forehand.game.api import Game, Ruleset, load
from forehand.game.stacking import stacked_deck
from forehand.records import Sitter
from forehand.rulebook.lexicon import places_of
from forehand.session.seating import seat_people


class Start(NamedTuple):
    """The last arguments of `first_game`."""

    seed: int | None
    dealer: str | None
    scores: str | None
    hands: tuple[str, ...]


start_options = flag_group(
    "start",
    Start,
    seed_option,
    click.option("--dealer", metavar="SEAT", help="The first dealer: a seat from 0, or a name."),
    click.option("--scores", metavar="N,N,...", help="Start from these scores, one for each seat."),
    click.option(
        "--hands",
        multiple=True,
        metavar="CARDS/CARDS/...",
        help='The first deal by seat, as in "AS KS / 7H / upcard=9C". The rest is shuffled.',
    ),
)
save_option = click.option(
    "--save",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Save here after every move, and not in your data folder.",
)


def seated(ruleset: str, setting: Setting, seating: Seating) -> tuple[Ruleset, tuple[Sitter, ...]]:
    """The rules, for as many players as `--seats` names unless `--players` says."""
    players = (len(seating.kinds) or None) if setting.players is None else setting.players
    rules = load(ruleset, *setting._replace(players=players))
    return rules, seat_people(rules.players, *seating, places_of(rules))


def first_game(
    rules: Ruleset,
    sitters: Sequence[Sitter],
    seed: int | None,
    dealer: str | None,
    scores: str | None,
    hands: tuple[str, ...],
) -> Game:
    seed = secrets.randbits(48) if seed is None else seed
    first = find_seat(dealer, [sitter.name for sitter in sitters], "--dealer", places_of(rules))
    try:
        totals = None if scores is None else [int(n) for n in scores.replace(",", " ").split()]
    except ValueError:
        raise UsageError(f"--scores takes a whole number for each seat, not `{scores}`") from None
    if not hands:
        return rules.new_game(seed, first, scores=totals)
    first = rules.players - 1 if first is None else first
    rest = random.Random(seed).sample(rules.cards, len(rules.cards))
    deck = stacked_deck(rules, first, *hands_and_piles(hands), totals, rest=rest)
    return rules.new_game(seed, first, [deck], totals)
