"""Who sits where: people and bots, and what each is called."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from forehand import bots
from forehand.diagnostics import did_you_mean
from forehand.english import counted
from forehand.errors import UsageError
from forehand.game.api import Ruleset, compiled_of
from forehand.records import Record, Sitter
from forehand.rulebook.lexicon import YOU, checked_name, places_of

if TYPE_CHECKING:
    from forehand.bots.search.search_bot import SearchBot

HUMAN, USUAL_BOT = "human", "strong"
THINKING_SECONDS = 1.0


def seat_people(
    players: int, kinds: Sequence[str], names: Sequence[str], places: Sequence[str] = ()
) -> tuple[Sitter, ...]:
    """Who has each seat. `names` go to the people if there is one for each, or else in order."""
    kinds = [_kind(kind) for kind in kinds] or [HUMAN, *[USUAL_BOT] * (players - 1)]
    if len(kinds) != players:
        raise UsageError(f"--seats names {counted(len(kinds), 'seat')}, but {players} are playing")
    if len(names) > players:
        raise UsageError(f"--names has {len(names)} names, but {players} are playing")
    people = [seat for seat, kind in enumerate(kinds) if kind == HUMAN]
    given = dict(zip(people if len(names) == len(people) else range(players), names, strict=False))
    usual = [f"{'Player' if kind == HUMAN else 'Bot'} {seat}" for seat, kind in enumerate(kinds)]
    for seat, place in enumerate(places):
        if place not in (*given.values(), *places[:seat], YOU):
            usual[seat] = place
    if len(people) == 1:
        usual[people[0]] = YOU
    chosen = [checked_name(given.get(seat, "")) or usual[seat] for seat in range(players)]
    if twice := [name for name in chosen if chosen.count(name) > 1]:
        raise UsageError(f"two players are called `{twice[0]}`")
    return tuple(map(Sitter, kinds, chosen))


def seat_again(record: Record, kinds: Sequence[str], names: Sequence[str]) -> tuple[Sitter, ...]:
    """The seats of a saved game, with any kinds or names that are given in place of its own."""
    saved = [sitter.kind for sitter in record.seats]
    if not kinds and any(map(_is_outside, saved)):
        raise UsageError(
            "a record never runs code, so its bots must be named again; "
            f"if you trust them, add `--seats {','.join(saved)}`"
        )
    places = places_of(record.game.ruleset)
    own = [
        "" if name in (YOU, f"Player {seat}", f"Bot {seat}", *places[seat : seat + 1]) else name
        for seat, (_, name) in enumerate(record.seats)
    ]
    return seat_people(record.game.ruleset.players, kinds or saved, names or own, places)


def _is_outside(kind: str) -> bool:
    return ":" in kind


def _kind(text: str) -> str:
    known = (HUMAN, *bots.NAMES)
    if text.casefold() in known:
        return text.casefold()
    if not _is_outside(text) or len(text.split()) > 1:
        help = did_you_mean(text, known)
        raise UsageError(f"a seat cannot be `{text}`: {help} (or give `package.module:Class`)")
    return text


def prepare_bots(ruleset: Ruleset, seats: Sequence[Sitter]) -> None:
    """Learns the rules now if a bot will need them."""
    if any(sitter.kind in bots.NAMES and sitter.kind != "random" for sitter in seats):
        from forehand.bots.training.on_demand import policy_for

        policy_for(compiled_of(ruleset))


def make_bots(seats: Sequence[Sitter], seed: int) -> dict[int, bots.Bot]:
    kinds = enumerate(sitter.kind for sitter in seats)
    return {seat: _bot(kind, seed * len(seats) + seat) for seat, kind in kinds if kind != HUMAN}


def timed_bot(kind: str, seed: int) -> SearchBot:
    """A searching bot that thinks for at most `THINKING_SECONDS` a move."""
    from forehand.bots.search.search_bot import SearchBot

    return SearchBot(kind, seed, at_most=THINKING_SECONDS)


def _bot(kind: str, seed: int) -> bots.Bot:
    if _is_outside(kind):
        from forehand.bots.outside import outside_bot

        return outside_bot(kind)
    return timed_bot(kind, seed) if kind == USUAL_BOT else bots.bot(kind, seed)
