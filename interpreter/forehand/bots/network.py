"""A small neural network that rates the cards of one turn. Kernels.

It has one hidden layer. The inputs that describe the turn are summed once, and those of each card
are added to that.
"""

from __future__ import annotations

from dataclasses import dataclass

UNITS = 32
TURN_INPUTS, CARD_INPUTS, ROLES = 28, 12, 12

# Where the weights start, each set by unit and then by input.
OF_TURN = 0
OF_CARD = OF_TURN + UNITS * TURN_INPUTS
OF_ROLE = OF_CARD + UNITS * CARD_INPUTS
OF_UNIT = OF_ROLE + UNITS * ROLES
WEIGHTS = OF_UNIT + UNITS


@dataclass(slots=True)
class Network:
    weights: list[float]
    turn: list[float]  # inputs
    card: list[float]  # inputs
    turn_sums: list[float]  # by unit

    def take_turn(self) -> None:
        weights, turn = self.weights, self.turn
        for unit in range(UNITS):
            at, total = OF_TURN + unit * TURN_INPUTS, 0.0
            for n in range(0, TURN_INPUTS, 4):
                total += _four_products(weights, at + n, turn, n)
            self.turn_sums[unit] = total

    def excitement(self, unit: int, role: int) -> float:
        weights, card, at = self.weights, self.card, OF_CARD + unit * CARD_INPUTS
        total = self.turn_sums[unit] + weights[OF_ROLE + unit * ROLES + role]
        for n in range(0, CARD_INPUTS, 4):
            total += _four_products(weights, at + n, card, n)
        return max(0.0, total)

    def rating(self, role: int) -> float:
        total = 0.0
        for unit in range(UNITS):
            total += self.weights[OF_UNIT + unit] * self.excitement(unit, role)
        return total


def _four_products(weights: list[float], at: int, inputs: list[float], n: int) -> float:
    """Four at a time, since native code is not unrolled."""
    return (weights[at] * inputs[n] + weights[at + 1] * inputs[n + 1]) + (
        weights[at + 2] * inputs[n + 2] + weights[at + 3] * inputs[n + 3]
    )
