"""Plays moves as people list them, in a ruleset's examples and for `forehand ask`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from forehand.compiler import protocol
from forehand.errors import IllegalMoveError
from forehand.game.api import Game, compiled_of, state_of
from forehand.game.events import read_log
from forehand.language.model import WAIT

Play = Callable[[Game, str], None]


class RefusedMove(NamedTuple):
    number: int  # in the list, from 1
    move: str
    reason: str


def play_written(game: Game, move: str) -> None:
    """Makes a move of an example, where `...` stands for the first legal move until a deal ends.

    Chances to call out of turn go by, up to that of seat N if the move ends in `by N`.
    """
    has_chances = bool(compiled_of(game.ruleset).setup.layout.hurried)
    by_seat = re.fullmatch(r"(.+) by ([0-9]{1,2})", move) if has_chances else None
    caller = int(by_seat[2]) if by_seat else None
    let_chances_go(game, caller)
    if by_seat and game.player != caller:
        raise IllegalMoveError(f"seat {caller} has no chance to say `{by_seat[1]}` now")
    if move not in ("...", "…"):
        game.play(by_seat[1] if by_seat else move)
    while move in ("...", "…") and not game.score_sheet and not game.is_over:
        game.play(WAIT if state_of(game).is_out_of_turn else game.legal_moves()[0])


def let_chances_go(game: Game, but_for: int | None = None) -> None:
    while state_of(game).is_out_of_turn and game.player != but_for:
        game.play(WAIT)


def play_list(
    dealt: Game, moves: Sequence[str], play: Play = play_written
) -> tuple[Game, RefusedMove | None]:
    """A copy of the game after the moves, or before the one that is refused.

    The list may have none of the forced answers, those that the table is told of, or all. The
    reading that gets furthest stands.
    """
    refusals = []
    for listed in ((), (True,), (True, False)):
        if not (refused := _follow(game := dealt.copy(), moves, play, listed)):
            return game, None
        refusals.append((game, refused))
    return max(refusals, key=lambda reading: reading[1].number)


def _follow(
    game: Game, moves: Sequence[str], play: Play, listed: tuple[bool, ...]
) -> RefusedMove | None:
    """`listed` says which forced answers the moves include: those told (True), and the others."""
    key, start, passed = state_of(game).ruleset.notation.key, protocol.LOG_START, 0
    for number, move in enumerate(moves, 1):
        let_chances_go(ahead := game.copy() if state_of(game).is_out_of_turn else game)
        forced = [texts for texts, is_told in _forced_since(ahead, start) if is_told in listed]
        for place, texts in enumerate(forced[passed:], passed + 1):
            if any(key(move) in (key(text), key(text.partition(" ")[2])) for text in texts):
                passed = place
                break
        else:
            start, passed = state_of(ahead).log[0], 0
            try:
                play(game, move)
            except IllegalMoveError as error:
                return RefusedMove(number, move, str(error))
    return None


def _forced_since(game: Game, start: int) -> Iterator[tuple[set[str], bool]]:
    """The answers that were made for seats with no other choice, from a place in the deal's log.

    Each is the texts that it may have, and whether the table was told of it.
    """
    state = state_of(game)
    log = next((past.log for past in state.past_deals if past.row), state.log)
    program, is_asked = state.program, False
    idle = {choice.name for choice in program.choices if choice and choice.is_idle} | {"pass"}
    for event in read_log(log, start):
        site = program.sites[event.site]
        if is_asked and site.kind == "choice":
            yield {str(state.ruleset.notation.move(program, event.detail, site.item))}, True
        elif is_asked and site.kind == "asking":
            yield idle, False
        is_asked = site.kind == "asking" or (is_asked and site.kind != "choice")
    if is_asked and state.scored_deals:
        yield idle, False
