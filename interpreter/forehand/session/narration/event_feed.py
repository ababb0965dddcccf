"""The events of a game that one audience may know, from deal to deal."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from forehand.compiler import protocol
from forehand.compiler.catalogue import Site
from forehand.game.api import Game, state_of
from forehand.game.events import Event, Logged, public_events, read_log
from forehand.game.state import GameState
from forehand.language import model
from forehand.session.narration.known_values import KnownValues


class Onlooker(Enum):
    ROOM = "hears only what every seat does"
    OPEN = "sees every card"


Audience = int | Onlooker


class Heard(NamedTuple):
    event: Event
    site: Site  # the part of the ruleset behind it


class Stretch(NamedTuple):
    heard: list[Heard]
    ended: int | None  # if a deal ended here, its index among the game's past deals
    halt: model.Step | None  # the step at which it stopped short


def heard_in(game: Game, log: Iterable[Logged], audience: Audience) -> list[Heard]:
    """The events of a log that the audience heard, without what it did not see."""
    if audience is Onlooker.OPEN:
        kept, viewer = [event for event in log if event.heard_by], None
    else:
        viewer = audience if isinstance(audience, int) else 0
        ears = 1 << viewer if isinstance(audience, int) else (1 << game.ruleset.players) - 1
        kept = [
            event if event.seen_by & ears == ears else event._replace(seen_by=0, detail=0, mask=0)
            for event in log
            if event.heard_by & ears == ears
        ]
    state = state_of(game)
    sites = (state.program.sites[event.site] for event in kept)
    return list(map(Heard, public_events(state.ruleset, kept, viewer), sites))


def _log_of(state: GameState, index: int) -> list[int]:
    return state.past_deals[index].log if index < len(state.past_deals) else state.log


class EventFeed:
    """One audience's place in a game. After an undo it must `join` the game again."""

    def __init__(self, audience: Audience, halts: Collection[model.Step] = ()) -> None:
        self._audience, self._halts = audience, halts
        self._deal, self._at = 0, protocol.LOG_START
        self._read: dict[int, list[int]] = {}  # the latest two logs that it has read from, by deal
        self._values = KnownValues()

    def join(self, game: Game) -> None:
        """Skips to the start of the latest deal."""
        self._deal, self._at = len(state_of(game).past_deals) - game.is_over, protocol.LOG_START
        self._read = {}

    def _go_back_to_any_change(self, state: GameState) -> None:
        """A late call takes the place of all that followed its chance, perhaps a deal's end too."""
        for deal, old in self._read.items():
            new, end = _log_of(state, deal), self._at if deal == self._deal else old[0]
            for at in range(protocol.LOG_START, end, protocol.EVENT_SIZE) if new is not old else ():
                if new[at : at + protocol.EVENT_SIZE] != old[at : at + protocol.EVENT_SIZE]:
                    self._deal, self._at, self._read = deal, at, {}
                    self._values = KnownValues()
                    return

    def catch_up(self, game: Game) -> Iterator[Stretch]:
        """All that is new, split at the end of each deal and at each of the halting steps."""
        state = state_of(game)
        past, sites = state.past_deals, state.program.sites
        self._go_back_to_any_change(state)
        while (deal := self._deal) < len(past) + (not game.is_over):
            log = self._read[deal] = _log_of(state, deal)
            self._read.pop(deal - 2, None)
            if self._at == protocol.LOG_START:
                self._values.start_deal(state, deal)
            halt, fresh = None, []
            for event in read_log(log, self._at):
                self._at += protocol.EVENT_SIZE
                if not self._values.is_idle(state, event):
                    fresh.append(event)
                if sites[event.site].kind == "step" and sites[event.site].item in self._halts:
                    halt = sites[event.site].item
                    break
            if is_closed := halt is None and deal < len(past):
                self._deal, self._at = deal + 1, protocol.LOG_START
            ended = deal if is_closed and past[deal].row else None
            yield Stretch(heard_in(game, fresh, self._audience), ended, halt)
            if not (is_closed or halt):
                return
