"""Learns a policy by rounds of self-play.

In a round, a fixed number of workers each do a fixed amount of work with the same weights, while
the samples of the round before are learned in order. So the number of threads changes nothing.
"""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import replace

import numpy as np

from forehand.backends import Backend
from forehand.backends.chance import keyed, seed_key
from forehand.bots.policies.features import PHASES
from forehand.bots.policies.playouts import new_playouts, tables_for
from forehand.bots.policies.policy import Policy, policy_of
from forehand.bots.policies.rating import ADVICE
from forehand.bots.training.optimizer import Optimizer, new_optimizer
from forehand.bots.training.samples import CERTAIN, DEALS, SPREAD, SUMS, Batch, new_batch
from forehand.bots.training.self_play_worker import ENDLESS_DEAL, SelfPlayWorker, new_worker
from forehand.bots.training.whole_games import fit_outlook
from forehand.game.compiled_ruleset import CompiledRuleset

_WORKERS = 8
_WORK = 500_000  # for one worker in one round, with cells of 64 bits
_ROUNDS = 500  # at an effort of 1
_LONG_RUN = 250  # rounds, from which they are taken two at a time, since each costs time to start
_FEWEST_FOR_OUTLOOK = 60  # rounds, below which a run keeps the outlook that it inherits

# Each of these goes from its first value to its second.
_RATE, _VARIANT_RATE = (0.11, 0.005), (0.2, 0.01)
_TEMPERATURE = (0.1, 0.05)
_WILDNESS = (0.05, 0.01)
# Smoothing trades noise for bias. A variant has none, since it would blur the very change.
_SMOOTHING, _RESUMED_SMOOTHING = (0.9, 0.4), (0.7, 0.25)
_OPENNESS = (0.0, 1 / 7)  # a new game learns blind play first
_FIRST_ADVICE = 0.4  # which gives way to the usual in the first third

# By phase, the samples in a deal for a decision that comes once. One that comes n times gets √n.
# A new game begins with card play, on which the worth of every call rests.
_SAMPLES, _FIRST_SAMPLES = (3.0, 3.0, 3.0), (5.0, 1.0, 2.0)
_MEMORY = 0.95  # how much of the measurements so far each round keeps
_SCALES = (0.02, 0.7)  # the least and the most, in spreads
_SPREAD_PER_SIZE = 1.25  # a normal distribution's standard deviation over its mean size

# The squares with which Adagrad starts, so that what is known is not shaken loose.
_SHARED_SQUARES = 100.0
_INHERITED_SQUARES = 200.0  # at an effort of 1, and more for a shorter run
_FRESH_SQUARES = 30.0


class SelfPlay:
    def __init__(
        self,
        ruleset: CompiledRuleset,
        backend: Backend,
        start: Policy,
        *,
        effort: float,
        seed: int,
        resumes: bool,
        rival: Policy | None,
    ) -> None:
        self._stride = 2 if _ROUNDS * effort >= _LONG_RUN else 1
        self.rounds, self.done = max(2, round(_ROUNDS * effort / self._stride)), 0
        self._backend, self._is_new = backend, not start.effort
        self._rates = _RATE if resumes or self._is_new else _VARIANT_RATE
        self._smoothing = _SMOOTHING if self._is_new else _RESUMED_SMOOTHING if resumes else (0, 0)
        self._work = self._stride * _WORK * 64 // ruleset.program().program.cell_bits
        *_, named, self._blocks = tables_for(ruleset, backend)
        self._optimizer = new_optimizer(start.weights_for(self._blocks), backend)
        self._inherit(start, effort, resumes)
        # The workers' copy of the weights, and the squares as they stood for that copy.
        self._frozen = start.weights_for(self._blocks, then=rival)
        self._published = backend.floats(len(self._first_squares))
        np.asarray(self._published)[:] = self._first_squares
        self._phases, sites = np.repeat(list(named.phases), 2), 2 * len(named.phases)
        self._chances = backend.ints(sites)
        self._chances[:] = [CERTAIN // 4] * sites
        unknown = () if self._is_new else set(self._blocks.decisions.values()) - set(start.spans)
        self._novelties = dict.fromkeys(sorted(unknown), 0) | start.novelties
        self._met = np.zeros(sites)  # in the whole run
        self._workers = []
        for number in range(_WORKERS):
            playouts = new_playouts(ruleset, self._frozen, self._novelties, backend)
            playouts.outlook.adopt(start.outlook)
            worker = new_worker(playouts, self._chances, keyed(seed_key(seed), number), backend)
            worker.has_rival = rival is not None
            self._workers.append(worker)
        self._filling, self._filled = (
            [new_batch(sites, backend) for _ in self._workers] for _ in range(2)
        )
        self._sums, self._visits = np.zeros(SUMS), np.zeros(sites)
        self._spread, self._outlook = start.spread, start.outlook
        self._outlook_round = self.rounds // 4 + 1 if self._is_new else 1
        if rival or (self.rounds < _FEWEST_FOR_OUTLOOK and not self._is_new):
            self._outlook_round = -1

    def _inherit(self, start: Policy, effort: float, resumes: bool) -> None:
        usage = start.usage_for(self._blocks)
        inherited = _SHARED_SQUARES if self._is_new else _INHERITED_SQUARES / effort
        inherited_squares = inherited + resumes * start.effort * usage
        self._first_squares = np.where(
            usage, inherited_squares, _FRESH_SQUARES * (not self._is_new)
        )
        np.asarray(self._optimizer.squares)[:] = self._first_squares
        self._first_usage = 1e-9 * (usage > 0) if self._is_new else usage

    def play_round(self, pool: Executor) -> None:
        share, optimizer = self.done / self.rounds, self._optimizer
        self._backend.kernel(Optimizer.publish)(optimizer, self._frozen, self._published)
        if self.done == self._outlook_round:
            self._fit_outlook()
        optimizer.rate = _between(self._rates, share)
        optimizer.smoothing = _between(self._smoothing, share)
        maturity = share if self._is_new else 1.0
        lean = _between((_FIRST_ADVICE, 0.0), 3 * share) * self._is_new
        gather, tasks = self._backend.kernel(SelfPlayWorker.gather), [pool.submit(self._learn)]
        for worker, batch in zip(self._workers, self._filling, strict=True):
            worker.temperature = _between(_TEMPERATURE, share)
            worker.wildness = int(CERTAIN * _between(_WILDNESS, share))
            worker.openness = int(CERTAIN * _between(_OPENNESS, maturity))
            worker.playouts.rater.advice = ADVICE + lean
            worker.playouts.spread = self._spread
            tasks.append(pool.submit(gather, worker, batch, self._work))
        for task in tasks:
            task.result()
        self._filling, self._filled = self._filled, self._filling
        self._measure(self._filled, maturity)
        self.done += 1
        if self.done == self.rounds:
            self._learn()

    def policy(self) -> Policy:
        """What has been learned so far."""
        effort = self._stride * max(1, self.done) / _ROUNDS
        weights, squares = np.asarray(self._optimizer.weights), np.asarray(self._optimizer.squares)
        # What was inherited stays at least as fine as it was.
        usage = np.maximum((squares - self._first_squares) / effort, self._first_usage)
        policy = policy_of(weights, usage, self._blocks, self._spread, effort)
        novelties = dict(self._novelties)
        for pc, name in self._blocks.decisions.items():
            if name in novelties:
                novelties[name] += int(self._met[2 * pc] + self._met[2 * pc + 1])
        return replace(policy, outlook=self._outlook, novelties=novelties)

    def _fit_outlook(self) -> None:
        first = self._workers[0]
        work = self._work * max(2 * _WORKERS, self.rounds // 16)
        self._outlook = fit_outlook(first.playouts, work, keyed(first.key, -1), self._backend)
        for worker in self._workers:
            worker.playouts.outlook.adopt(self._outlook)
            worker.moves = ENDLESS_DEAL  # so that it goes on to another

    def _learn(self) -> None:
        for batch in self._filled:
            self._backend.kernel(Optimizer.learn)(self._optimizer, batch)

    def _measure(self, batches: list[Batch], maturity: float) -> None:
        """Sizes the results, which may be in ones or in thousands, and shares out the samples."""
        self._sums *= _MEMORY
        self._visits *= _MEMORY
        for batch in batches:
            self._sums += batch.sums
            self._visits += batch.visits
            self._met += batch.visits
        means = (self._sums[1:DEALS:2] / np.maximum(1, self._sums[0:DEALS:2])).tolist()
        # Where every deal is passed out, only the samples show what is at stake.
        self._spread = spread = (
            max(_SPREAD_PER_SIZE * means[SPREAD], max(means[:PHASES]) / 16) or 1.0
        )
        least, most = (spread * share for share in _SCALES)
        self._optimizer.scales[:] = [max(least, min(most, mean)) for mean in means[:PHASES]]
        in_a_deal = np.maximum(self._visits / max(1, self._sums[DEALS]), 1e-9)
        samples = [_between(ends, maturity) for ends in zip(_FIRST_SAMPLES, _SAMPLES, strict=True)]
        chances = CERTAIN * np.minimum(1, np.take(samples, self._phases) / np.sqrt(in_a_deal))
        self._chances[:] = chances.astype(int).tolist()


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * min(1.0, share)
