"""Training samples, as self-play writes them and the optimizer reads them. Mostly kernel code."""

from __future__ import annotations

from dataclasses import dataclass

from forehand.backends import Backend
from forehand.backends.vectors import Vector, new_vectors
from forehand.bots.policies.context_features import describe_contract, describe_position
from forehand.bots.policies.decision_features import Scene
from forehand.bots.policies.features import OPEN_PLAY, PHASES, TRICK_PLAY
from forehand.bots.policies.move_features import describe_move, describe_theme, theme_of
from forehand.bots.policies.playouts import MOST_NOTES
from forehand.bots.policies.rating import Rater
from forehand.compiler.protocol import CHOICE

MOST_TRIED = 4  # moves in a sample
CERTAIN = 1 << 16  # a chance is so many parts of this
_CELLS, _MOVES = 120_000, 8_000
_LONGEST = (MOST_TRIED + 1) * (MOST_NOTES + 1) + 2

# `Batch.sums` has a count and a sum for each phase and for SPREAD, and then the deals played.
SPREAD = PHASES
DEALS = 2 * (SPREAD + 1)
SUMS = DEALS + 1


@dataclass(slots=True)
class Batch:
    """Each sample is its phase, its number of moves, and counted lists of features.

    The first list is of the position, and one follows for each move. The lists from `results` to
    `takings` are by move.
    """

    cells: list[int]
    results: list[float]
    is_card: list[int]  # whether it plays a card to a trick
    takings: list[Vector]
    visits: list[int]  # by site: the decisions that were met
    sums: list[float]
    size: int = 0
    moves: int = 0

    def clear(self) -> None:
        self.size = self.moves = 0
        self.visits[:] = [0] * len(self.visits)
        self.sums[:] = [0.0] * len(self.sums)

    def has_room(self) -> bool:
        return self.size < _CELLS and self.moves + MOST_TRIED <= _MOVES

    def describe(self, rater: Rater, places: list[int], count: int) -> None:
        """Adds the decision that was last rated, with the moves at these places."""
        scene = rater.scene
        self.cells[self.size] = OPEN_PLAY if scene.is_open else scene.phase
        self.cells[self.size + 1], self.size, scene.count = count, self.size + 2, 0
        describe_contract(scene)
        describe_position(scene)
        self._write(scene)
        for each in range(count):
            place, scene.count = places[each], 0
            move = rater.moves[place]
            describe_theme(scene, theme_of(scene, move))
            describe_move(scene, move, rater.is_advised[place] != 0, rater.steps[place])
            self._write(scene)
            self.is_card[self.moves + each] = scene.phase == TRICK_PLAY and move < CHOICE

    def _write(self, scene: Scene) -> None:
        self.cells[self.size] = scene.count
        self.cells[self.size + 1 : self.size + 1 + scene.count] = scene.notes[: scene.count]
        self.size += 1 + scene.count

    def measure(self, what: int, difference: float) -> None:
        self.sums[2 * what] += 1.0
        self.sums[2 * what + 1] += abs(difference)


def new_batch(sites: int, backend: Backend) -> Batch:
    ints, floats = backend.ints, backend.floats
    by_move = floats(_MOVES), ints(_MOVES), new_vectors(_MOVES)
    return Batch(ints(_CELLS + _LONGEST), *by_move, ints(sites), floats(SUMS))
