"""Spreads games over workers, and hands their rows back in order, in bounded memory.

A game's course depends only on the plan and its number, so how games are split changes nothing.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Executor

from forehand.experiments.simulation.deal_rows import ENDING, GAME, GOES_ON, DealRows
from forehand.experiments.simulation.plan import Batch, Plan
from forehand.experiments.simulation.workers import Workers, workers_for

_SECONDS_A_BATCH = 0.2
_CELLS_A_BATCH = 480_000
_ENDLESS = 2**62


def play_deals(
    plan: Plan,
    *,
    deals: int | None = None,
    games: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> Generator[DealRows, None, None]:
    """Plays games 0, 1, 2... until `deals` or `games` are done, or until it is closed."""
    is_brief = (deals or _ENDLESS) < 1000 or (games or _ENDLESS) < 100
    with workers_for([plan], jobs, executor, is_brief=is_brief) as workers:
        yield from in_order([plan], workers, deals, games)


def in_order(
    plans: Sequence[Plan], workers: Workers, deals: int | None, games: int | None, turn: int = 1
) -> Generator[DealRows, None, None]:
    """The rows of games 0, 1, 2..., played on workers that other plans may share.

    Several plans take turns of so many games.
    """
    turn = turn if len(plans) > 1 else _ENDLESS
    pace = _Pace(deals, games)
    started: deque[Iterator[DealRows]] = deque()
    while True:
        while len(started) < workers.batches_at_once and pace.next_game < pace.end_game:
            batch = pace.next_batch(workers.batches_at_once, turn - pace.next_game % turn)
            started.append(workers.start(plans[batch.game // turn % len(plans)], batch))
        if not started:
            return
        for rows in started.popleft():
            if len(rows) >= pace.deals_left:
                yield rows.first(pace.deals_left)
                return
            if rows:
                pace.note(rows)
                yield rows
            if rows.error:
                raise rows.error


class _Pace:
    """Sizes batches by the games so far: long enough to pay for themselves, and no longer."""

    def __init__(self, deals: int | None, games: int | None) -> None:
        self.deals_left = deals or _ENDLESS
        self.end_game = games or _ENDLESS
        self.next_game = 0
        self._games = 0
        self._deals = 0
        self._deals_a_batch = 0.0

    def note(self, rows: DealRows) -> None:
        self.deals_left -= len(rows)
        self._deals += len(rows)
        last = rows.row(len(rows) - 1)
        self._games = last[GAME] + (last[ENDING] != GOES_ON)
        cells_a_deal = rows.columns.width + len(rows.moves) / len(rows)
        in_time = _SECONDS_A_BATCH * len(rows) / max(rows.seconds, 1e-6)
        self._deals_a_batch = min(in_time, _CELLS_A_BATCH / cells_a_deal)

    def next_batch(self, shares: int, most_games: int) -> Batch:
        length = self._deals / self._games if self._games else math.inf
        games_left = self.end_game - self.next_game
        fair_share = min(games_left, self.deals_left / length) / shares
        games = max(1, int(min(self._deals_a_batch / length, fair_share, 8 * self._games)))
        games = min(games, most_games)
        self.next_game += games
        return Batch(self.next_game - games, self.next_game, self.deals_left)
