"""Goes over one seat's moves for those that cost most, judged on what the seat knew then.

Every move is screened, and the likeliest mistakes are tried again in fresh worlds. One is listed
only if that second trial leaves no reasonable doubt, however many moves were examined.
"""

from __future__ import annotations

import math
import queue
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from operator import methodcaller
from statistics import NormalDist

from forehand.backends.choice import cores
from forehand.bots.training.on_demand import policy_for
from forehand.compiler import protocol
from forehand.game.api import Game, observation_of, state_of
from forehand.game.notation import Move
from forehand.language import model
from forehand.session.review.review_trials import Judge, ReviewedPosition, Verdict
from forehand.session.review.review_words import Mistake, Review
from forehand.session.scores import is_zero_sum

FALSE_ALARMS = 0.05  # the most that the chance of any in a whole review may be
TRIFLE = 0.02  # of the spread of a deal's result: a loss must be surely more than this
MOST_LISTED, FEWEST_WORLDS = 12, 40
# In the searcher's units. A short game gets no more for a move than a long one could use.
SCREENING_WORK, MOST_FOR_SCREENING, CONFIRMING_WORK = 1_800_000_000, 20_000_000, 80_000_000
_SHARE_IN_PYTHON = 1 / 200
_STEPS = 1_000  # of the progress

Trial = Callable[[Judge], Verdict | None]


def review_game(
    game: Game,
    seat: int,
    progress: Callable[[int, int], object] | None = None,
    effort: float = 1.0,
    jobs: int | None = None,
    seed: int = 0,
) -> Review:
    """`progress` is told how much is done of how much, and may raise to stop the review."""
    if not (positions := list(positions_of(game, seat))):
        return Review(seat, 0, [])
    ruleset, stop = state_of(game).ruleset, threading.Event()
    policy = policy_for(ruleset, jobs)
    judges = [Judge(ruleset, policy, stop) for _ in range(min(jobs or cores(), MOST_LISTED))]
    effort *= 1 if judges[0].backend.name == "native" else _SHARE_IN_PYTHON
    first = math.ceil(effort * min(MOST_FOR_SCREENING, SCREENING_WORK / len(positions)))
    second, trifle = math.ceil(effort * CONFIRMING_WORK), TRIFLE * judges[0].spread
    middle = first * len(positions) / (first * len(positions) + second * MOST_LISTED)

    def run(trials: Sequence[Trial], start: float, end: float) -> list[Verdict | None]:
        def show(share: float) -> None:
            if progress:
                progress(round(_STEPS * (start + share * (end - start))), _STEPS)

        return _run_all(trials, judges, stop, show)

    screened = run([methodcaller("screen", p, first, seed) for p in positions], 0, middle)
    examined = [(p, v) for p, v in zip(positions, screened, strict=True) if v]
    suspects = [(p, v) for p, v in examined if v.gain - v.error > trifle]
    suspects = sorted(suspects, key=lambda pair: 2 * pair[1].error - pair[1].gain)[:MOST_LISTED]
    retrials = [methodcaller("confirm", p, v.better, second, seed) for p, v in suspects]
    confirmed = run(retrials, middle, 1)
    # A lead over the others counts twice what passes between two sides.
    unit = 1 - 1 / ruleset.setup.teams if is_zero_sum(ruleset.rules) else 1
    mistakes = [
        _mistake(position, verdict, unit)
        for (position, _), verdict in zip(suspects, confirmed, strict=True)
        if verdict and is_sure(verdict, trifle, len(examined))
    ]
    return Review(seat, len(examined), sorted(mistakes, key=lambda mistake: -mistake.loss))


def positions_of(game: Game, seat: int) -> Iterator[ReviewedPosition]:
    """Each choice that the seat made. Conceding, and letting a call go by, are not judged."""
    again = game.rewound(0)
    for number, (mover, move) in enumerate(game.history):
        codes = state_of(again).codes()
        is_wait = state_of(again).is_out_of_turn and str(move) == model.WAIT
        if mover == seat and len(codes) > 1 and move in codes and not is_wait:
            yield ReviewedPosition(number, observation_of(again.view(seat)), codes[move])
        again.play(move)


def is_sure(verdict: Verdict, trifle: float, examined: int) -> bool:
    """A one-sided test, at a level that is shared among all the moves examined."""
    if verdict.worlds < FEWEST_WORLDS:
        return False
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / examined)
    student = z + (z**3 + z) / (4 * (verdict.worlds - 1))
    return verdict.gain - student * verdict.error > trifle


def _run_all(
    trials: Sequence[Trial],
    judges: list[Judge],
    stop: threading.Event,
    show: Callable[[float], None],
) -> list[Verdict | None]:
    idle = queue.SimpleQueue[Judge]()
    for judge in judges:
        idle.put(judge)

    def run(trial: Trial) -> Verdict | None:
        judge = idle.get()
        try:
            return trial(judge)
        finally:
            idle.put(judge)

    verdicts = []
    with ThreadPoolExecutor(len(judges)) as pool:
        try:
            for verdict in pool.map(run, trials):
                verdicts.append(verdict)
                show(len(verdicts) / len(trials))
        except BaseException:
            stop.set()
            pool.shutdown(cancel_futures=True)
            raise
    return verdicts


def _mistake(position: ReviewedPosition, verdict: Verdict, unit: float) -> Mistake:
    seen = position.seen
    moves: dict[int, Move] = {code: move for move, code in seen.codes.items()}
    is_play = seen.decision is not None and isinstance(seen.decision.step.verb, model.Tricks)
    return Mistake(
        seat=seen.seat,
        number=position.number,
        deal=seen.cells[protocol.DEAL_NUMBER],
        trick=seen.cells[seen.layout.trick_number] if is_play else 0,
        move=moves[position.played],
        better=moves[verdict.better],
        loss=unit * verdict.gain,
        error=unit * verdict.error,
    )
