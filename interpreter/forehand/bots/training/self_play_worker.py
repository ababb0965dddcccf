"""Self-play that makes training samples. Mostly kernel code.

A sample is one decision in a true deal. A few of its moves are each played out with the same later
chance, so that the luck of the deal cancels in the differences between their results. The policy's
best move needs no playout of its own, since the deal goes on with it.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

from forehand.backends import Backend
from forehand.backends.chance import keyed
from forehand.backends.exponential import decay
from forehand.backends.randomness import Random
from forehand.backends.vectors import Vector
from forehand.bots.policies.features import A_NUMBER_AND_SUIT, OPEN_PLAY, TRICK_PLAY
from forehand.bots.policies.playouts import Playouts, most_moves
from forehand.bots.training.samples import CERTAIN, DEALS, MOST_TRIED, SPREAD, Batch
from forehand.bots.training.takings import takings, unit_vectors
from forehand.compiler.catalogue import SUIT_BITS
from forehand.compiler.protocol import ACTOR, BETWEEN_DEALS, KEY, OFFER_COUNT, PC

_CURIOSITY = 0.15  # the temperature for the moves that a sample tries
_SLIPS = CERTAIN // 5  # the chance that a card is drawn by its odds, and is not simply the best
_CARD_GAP, _CALL_GAP = 0.33, 1.0  # below the best rating, at which a rival is tried half as often
_LONGEST_GAME = 60  # deals, after which self-play starts another
ENDLESS_DEAL = 1_000  # moves
_DEAL_WORK = 200
_MOST_WAITING = 64


@dataclass(slots=True)
class SelfPlayWorker:
    """Plays game after game, and goes on from where it stopped.

    Its chance is keyed by the game, the deal and the move, so that under two forms of a game one
    seed meets nearly the same luck.
    """

    playouts: Playouts
    random: Random
    chances: list[int]  # by site: that a decision becomes a sample
    saved: list[int]
    tried: list[int]  # moves
    odds: list[float]
    waiting: list[int]  # for each sample that lacks its first result: its place, seat and phase
    units: list[Vector]
    key: int
    has_rival: bool = False  # whether one side in each game plays by a second policy
    waiting_count: int = 0
    opens: bool = False  # whether the tricks of this deal will be played face up
    games: int = 0
    deals: int = 0  # in this game
    moves: int = ENDLESS_DEAL  # in this deal
    # Ratings are divided by a temperature before they are made into odds.
    temperature: float = 0.1  # for the moves that the games go on with
    wildness: int = 0  # the chance that a call is made blindly
    openness: int = 0  # and that the tricks of a deal are played face up

    def gather(self, batch: Batch, work: int) -> None:
        """Fills `batch` afresh, with this much work."""
        playouts, rater, state = self.playouts, self.playouts.rater, self.playouts.state
        batch.clear()
        rater.work = 0
        rater.forget()
        while rater.work < work and batch.has_room():
            if state[ACTOR] < 0 or self.moves >= ENDLESS_DEAL:
                self._finish_samples(batch)
                self._next_deal(batch)
            else:
                is_fixed = playouts.is_forced() or rater.scene.frozen_seats >> state[ACTOR] & 1
                playouts.make(playouts.best_move() if is_fixed else self._decide(batch))
                self.moves += 1
        self._finish_samples(batch)

    def _decide(self, batch: Batch) -> int:
        """The move with which the game goes on. The decision may become a sample."""
        playouts, rater, state = self.playouts, self.playouts.rater, self.playouts.state
        if self.opens and playouts.memory.named.phases[state[PC]] == TRICK_PLAY:
            self._finish_samples(batch)  # calls are judged by ordinary play
            playouts.turn_hands_up()
            self.opens = False
        self.random.state = keyed(state[KEY], -ENDLESS_DEAL * self.deals - self.moves)
        best, site = rater.rate(), 2 * state[PC] + (state[OFFER_COUNT] > 0)
        usual, move = rater.moves[best], rater.moves[self._move_to_play(best)]
        batch.visits[site] += 1
        if self.random.below(CERTAIN) < self.chances[site]:
            self._sample(batch, best)
        if move != usual or self.waiting_count == len(self.waiting):
            self._finish_samples(batch)
        return move

    def _finish_samples(self, batch: Batch) -> None:
        """Gives the best move of each waiting sample its result, and stays at this position."""
        playouts = self.playouts
        if self.waiting_count:
            self.saved[:] = playouts.state
            playouts.play_out()
            for at in range(0, self.waiting_count, 3):
                place, phase = self.waiting[at], self.waiting[at + 2]
                self._note_result(batch, place, self.waiting[at + 1])
                batch.measure(phase, batch.results[place + 1] - batch.results[place])
            playouts.state[:] = self.saved
            self.waiting_count = 0

    def _note_result(self, batch: Batch, place: int, seat: int) -> None:
        batch.results[place] = self.playouts.utility(seat)
        batch.takings[place] = takings(self.playouts.rater.scene, seat, self.units)

    def _next_deal(self, batch: Batch) -> None:
        playouts, state = self.playouts, self.playouts.state
        playouts.rater.work += _DEAL_WORK
        batch.sums[DEALS] += 1.0
        self.deals, self.moves = self.deals + 1, 0
        if state[ACTOR] != BETWEEN_DEALS or self.deals > _LONGEST_GAME:
            self.games, self.deals = self.games + 1, 1
            playouts.start_game(keyed(self.key, self.games))
            if self.has_rival:
                playouts.freeze(self.games % playouts.layout.teams)
        self.random.state = keyed(state[KEY], -self.deals)
        self.opens = self.random.below(CERTAIN) < self.openness
        if state[ACTOR] == BETWEEN_DEALS:
            playouts.make(0)
            playouts.set_prize()
            if not batch.sums[2 * SPREAD] or not self.random.below(8):
                self._measure_spread(batch)

    def _measure_spread(self, batch: Batch) -> None:
        """Without exploring, whose wild results would call for still wilder exploring."""
        playouts = self.playouts
        self.saved[:] = playouts.state
        playouts.play_out()
        batch.measure(SPREAD, playouts.lead(self.random.below(playouts.layout.teams)))
        playouts.state[:] = self.saved

    def _move_to_play(self, best: int) -> int:
        rater = self.playouts.rater
        is_call = rater.scene.phase != TRICK_PLAY or self.playouts.state[OFFER_COUNT] > 0
        chance = self.wildness >> 3 if rater.scene.phase == TRICK_PLAY else self.wildness
        if is_call and self.random.below(CERTAIN) < chance:
            self._set_wild_odds()
            for each in range(rater.count):
                self.odds[each] *= decay(min(8.0, rater.ratings[best] - rater.ratings[each]))
        elif is_call or self.random.below(CERTAIN) < _SLIPS:
            self._set_odds(best, self.temperature)
        else:
            return best
        return self._draw()

    def _set_odds(self, best: int, temperature: float) -> None:
        rater = self.playouts.rater
        for each in range(rater.count):
            gap = min(30.0, (rater.ratings[best] - rater.ratings[each]) / temperature)
            self.odds[each] = decay(gap)

    def _set_wild_odds(self) -> None:
        """Whatever the ratings. A choice with many arguments does not crowd the others out."""
        rater = self.playouts.rater
        for each in range(rater.count):
            self.odds[each] = 1 / math.sqrt(self._size_of(rater.moves[each] >> 32))
        group = rater.moves[self._draw()] >> 32
        is_low = self.random.below(2)
        for each in range(rater.count):
            step = rater.steps[each] if is_low and group else 0
            self.odds[each] = 1 / (1 + step) if rater.moves[each] >> 32 == group else 1e-9
        if rater.scene.named.arguments[group] == A_NUMBER_AND_SUIT:
            self._favour_good_suits(rater.moves[self._draw()] >> SUIT_BITS)

    def _favour_good_suits(self, rung: int) -> None:
        """Keeps to one number, where a blind suit would hardly ever show what the number pays."""
        rater, best = self.playouts.rater, -1e30
        for each in range(rater.count):
            if rater.moves[each] >> SUIT_BITS == rung:
                best = max(best, rater.ratings[each])
        for each in range(rater.count):
            is_alike = rater.moves[each] >> SUIT_BITS == rung
            gap = (best - rater.ratings[each]) / _CURIOSITY if is_alike else 30.0
            self.odds[each] = decay(min(30.0, gap))

    def _size_of(self, group: int) -> int:
        rater, size = self.playouts.rater, 0
        for each in range(rater.count):
            size += rater.moves[each] >> 32 == group
        return size

    def _draw(self) -> int:
        count, total = self.playouts.rater.count, 0.0
        for each in range(count):
            total += self.odds[each]
        total *= self.random.below(CERTAIN) / CERTAIN
        drawn = -1
        for each in range(count):
            if self.odds[each] > 0.0 and total >= 0.0:
                drawn = each
                total -= self.odds[each]
        return drawn

    def _sample(self, batch: Batch, best: int) -> None:
        playouts, rater, scene = self.playouts, self.playouts.rater, self.playouts.rater.scene
        seat, phase = scene.viewer, OPEN_PLAY if scene.is_open else scene.phase
        has_calls = scene.phase != TRICK_PLAY or playouts.state[OFFER_COUNT] > 0
        count = self._pick_moves(best, has_calls)
        if count == 1:
            return
        batch.describe(rater, self.tried, count)
        for each in range(count):
            self.tried[each] = rater.moves[self.tried[each]]
        self.saved[:] = playouts.state
        for each in range(1, count):
            playouts.make(self.tried[each])
            playouts.play_out()
            self._note_result(batch, batch.moves + each, seat)
            playouts.state[:] = self.saved
        at, self.waiting_count = self.waiting_count, self.waiting_count + 3
        self.waiting[at], self.waiting[at + 1], self.waiting[at + 2] = batch.moves, seat, phase
        batch.moves += count

    def _pick_moves(self, best: int, has_calls: bool) -> int:
        """Lists in `tried` the places of the best move, of likely rivals and of a blind pick."""
        rater, count = self.playouts.rater, 1
        most = min(rater.count, MOST_TRIED)
        self.tried[0] = best
        self._set_odds(best, _CURIOSITY)
        for each in range(1, most):
            if has_calls and each == most - 1:
                self._set_wild_odds()
            elif has_calls and each == 2:
                self._set_odds(best, 3 * _CURIOSITY)
            for earlier in range(count):
                self.odds[self.tried[earlier]] = 0.0
            self.tried[count] = drawn = self._draw()
            while self._is_like_one_tried(drawn, count):
                self.odds[drawn] = 0.0
                self.tried[count] = drawn = self._draw()
            if drawn >= 0:
                gap = rater.ratings[best] - rater.ratings[drawn]
                gap /= _CALL_GAP if has_calls else _CARD_GAP
                count += self.random.below(CERTAIN) * (1.0 + gap * gap) < CERTAIN
        return count

    def _is_like_one_tried(self, place: int, count: int) -> bool:
        """Now and then it is tried anyway, since the rules may tell the two apart."""
        rater = self.playouts.rater
        for earlier in range(count if place >= 0 else 0):
            if rater.scene.seem_alike(rater.moves[place], rater.moves[self.tried[earlier]]):
                return self.random.below(16) > 0
        return False


def new_worker(
    playouts: Playouts, chances: list[int], key: int, backend: Backend
) -> SelfPlayWorker:
    return SelfPlayWorker(
        playouts,
        Random(key),
        chances,
        saved=backend.ints(len(playouts.state)),
        tried=backend.ints(MOST_TRIED),
        odds=backend.floats(most_moves(playouts.layout)),
        waiting=backend.ints(3 * _MOST_WAITING),
        units=unit_vectors(),
        key=key,
    )
