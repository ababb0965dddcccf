"""What a simulation found."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from typing import Any

from forehand.experiments.simulation.intervals import Estimate


@dataclass(frozen=True, slots=True)
class Standing:
    score: Estimate  # in a deal
    wins: Estimate  # as a share of finished games; a shared win counts for each winner


@dataclass(frozen=True, slots=True)
class GameLength:
    """The lengths of finished games, in deals."""

    mean: Estimate
    shortest: int
    median: int
    longest: int


@dataclass(frozen=True, slots=True)
class Occurrence:
    kind: str  # choice, meld or score
    name: str
    count: int  # over all seats
    per_deal: float
    mean_amount: float | None  # the points each time, or the number that a choice names


@dataclass(frozen=True, slots=True)
class ContractResult:
    """One kind of contract. The scores are means over the deals in which it was played."""

    name: str
    count: int
    per_deal: float
    won: float | None  # a share; None unless the ruleset says when a contract is `made`
    holder_score: float
    others_score: float  # of each of the other players or partnerships


@dataclass(frozen=True, slots=True)
class Simulation:
    """The result of `simulate`. `positions` start at the dealer's left and end with the dealer.

    A position's score is taken from each deal's dealer, and its wins from a game's first dealer.
    A last game that the number of deals cuts short counts as neither finished nor unfinished.
    """

    ruleset: str
    bots: tuple[str, ...]
    seed: int
    deals: int
    games: int  # finished
    unfinished_games: int  # given up as too long
    interrupted: bool
    seats: tuple[Standing, ...]
    positions: tuple[Standing, ...]
    game_length: GameLength | None
    occurrences: tuple[Occurrence, ...]
    contracts: tuple[ContractResult, ...] | None  # those played; None in a game that has none

    @property
    def mean_scores(self) -> tuple[float | None, ...]:
        """Each seat's mean score in a deal."""
        return tuple(seat.score.value for seat in self.seats)

    @property
    def unfinished_share(self) -> float | None:
        ended = self.games + self.unfinished_games
        return self.unfinished_games / ended if ended else None

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data."""
        derived = {"mean_scores": self.mean_scores, "unfinished_share": self.unfinished_share}
        return dict(json.loads(json.dumps(asdict(self) | derived)))
