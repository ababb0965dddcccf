"""The weights from which a new game is learned, distilled from the policies of many games.

One network learns to give the ratings of them all. Each game's own features have their own weights,
which are then dropped, so what is left is the play that games share, and units that can adapt it.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from forehand.backends import Backend, choose_backend
from forehand.backends.chance import keyed
from forehand.backends.playout import random_move
from forehand.backends.vectors import LANES, Vector, new_vectors
from forehand.bots.policies import features as f
from forehand.bots.policies.playouts import Playouts, new_player
from forehand.bots.policies.policy import Policy, policy_of
from forehand.bots.policies.rating import BARRED
from forehand.bots.training.optimizer import Optimizer, new_optimizer
from forehand.bots.training.samples import MOST_TRIED, Batch, new_batch
from forehand.compiler.protocol import ACTOR, BETWEEN_DEALS, GAME_OVER
from forehand.game.compiled_ruleset import CompiledRuleset

_BATCHES = 10_000
_RATE = (0.3, 0.02)
_FIRST_NOISE = 0.05
_LONGEST_DEAL = 1_000  # moves


@dataclass(slots=True)
class Teacher:
    """Plays one game by its policy, and writes that policy's ratings as samples."""

    playouts: Playouts
    places: list[int]
    offset: int  # of this game's own features in the student
    stride: int = 0  # the student's features in one phase
    moves: int = _LONGEST_DEAL

    def fill(self, batch: Batch) -> None:
        playouts, state, chance = self.playouts, self.playouts.state, self.playouts.random
        batch.clear()
        for _ in range(_LONGEST_DEAL):
            self.moves += 1
            if state[ACTOR] <= GAME_OVER or self.moves > _LONGEST_DEAL:
                playouts.start_game(keyed(chance.state, self.moves))
                self.moves = 0
            elif state[ACTOR] == BETWEEN_DEALS:
                playouts.make(0)
                if not chance.below(4):
                    playouts.turn_hands_up()
            else:
                move = playouts.best_move()
                if not playouts.is_forced() and batch.has_room():
                    self._write(batch)
                is_slip = not chance.below(20)
                playouts.make(random_move(playouts.layout, state, chance) if is_slip else move)

    def _write(self, batch: Batch) -> None:
        rater, chance = self.playouts.rater, self.playouts.random
        count = min(MOST_TRIED, rater.count)
        for each in range(count):
            for _ in range(chance.below(rater.count - count + 1) if each == count - 1 else 0):
                rater.take_best()
            self.places[each] = rater.take_best()
            batch.results[batch.moves + each] = rater.taken
        if rater.taken > BARRED:
            at = batch.size + 2
            batch.describe(rater, self.places, count)
            batch.moves += count
            is_anonymous = rater.scene.phase != f.OTHER_CHOICE and not chance.below(3)
            self._renumber(batch, at, is_anonymous)

    def _renumber(self, batch: Batch, at: int, is_anonymous: bool) -> None:
        """An anonymous sample lacks the game's own features, as a new game does at first."""
        scene, cells, end = self.playouts.rater.scene, batch.cells, batch.size
        base, batch.size = scene.base // scene.named.size * self.stride, at
        while at < end:
            count, first = cells[at], batch.size
            for each in range(at + 1, at + 1 + count):
                feature = cells[each] - scene.base
                is_own = feature >= scene.named.shared
                if not (is_own and is_anonymous):
                    batch.size += 1
                    cells[batch.size] = base + feature + (self.offset if is_own else 0)
            cells[first], batch.size, at = batch.size - first, batch.size + 1, at + 1 + count


def distil(games: Sequence[tuple[CompiledRuleset, Policy]]) -> Policy:
    """With no games, it gives the random weights from which everything else comes."""
    blocks = f.Blocks()
    teachers: list[tuple[Teacher, Backend, Batch]] = []
    stride = blocks.size
    for ruleset, policy in games:
        backend = choose_backend("native", ruleset.program().program.cell_bits)
        player = new_player(ruleset, policy, backend)
        player.rater.advice = 0.0
        player.random.state = keyed(1, len(teachers))
        teacher = Teacher(player, backend.ints(MOST_TRIED), stride - blocks.size)
        teachers.append((teacher, backend, new_batch(0, backend)))
        stride += player.memory.named.size - blocks.size
    narrow = choose_backend("native", 64)
    student, batch = new_optimizer(_random_weights(stride), narrow), new_batch(0, narrow)
    student.scales[:], student.weighs_stakes = [1.0] * f.PHASES, False
    total = _BATCHES if games else 0
    for number in range(total):
        teacher, backend, written = teachers[number % len(teachers)]
        teacher.stride = stride
        backend.kernel(Teacher.fill)(teacher, written)
        batch.size, batch.results = written.size, written.results
        np.asarray(batch.cells)[: batch.size] = backend.export(written.cells, written.size)
        student.rate = _RATE[0] + (_RATE[1] - _RATE[0]) * number / total
        narrow.kernel(Optimizer.learn)(student, batch)
    rows = np.arange(f.PHASES * stride * f.USES).reshape(f.PHASES, stride, f.USES)
    shared = rows[:, : blocks.size].ravel()
    usage = 1e4 * (np.asarray(student.squares)[shared] + 1)
    return policy_of(np.asarray(student.weights)[shared], usage, blocks, 1.0, 0.0)


def _random_weights(stride: int) -> list[Vector]:
    weights, chance = new_vectors(f.PHASES * stride * f.USES), random.Random(0)
    seeded = np.asarray(weights).reshape(f.PHASES, -1, f.USES, LANES)[:, : f.FIRST_BLANK]
    noise = [_FIRST_NOISE * (2 * chance.random() - 1) for _ in range(seeded.size)]
    seeded[:] = np.reshape(noise, seeded.shape)
    seeded[:, f.ALWAYS + 1 :, f.AS_OUTPUT] *= 0.2
    return weights
