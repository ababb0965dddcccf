"""One run of learning, and where its result is kept."""

from __future__ import annotations

import hashlib
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from forehand.backends import choose_backend
from forehand.backends.choice import cores
from forehand.backends.stopping import StopFlag
from forehand.bots.policies.built_ins import shared_start
from forehand.bots.policies.fingerprints import play_digest
from forehand.bots.policies.policy import FORMAT, Policy
from forehand.diagnostics import visible
from forehand.game.compiled_ruleset import CompiledRuleset

NEW_GAME_EFFORT, VARIANT_EFFORT = 2.0, 0.4
METHOD = 5  # raise it when learning gives other results, so that cached policies are not reused
_BAR = 24  # characters

Progress = Callable[[float], object]  # is told the share that is done


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run, with this much learned."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy


@dataclass(frozen=True)
class TrainingRun:
    """Its result depends on these fields alone."""

    ruleset: CompiledRuleset
    start: Policy | None
    effort: float
    seed: int = 0
    resumes: bool = False  # whether `start` was learned for these very rules, and is only refined
    rival: Policy | None = None  # a frozen policy that plays one side in each game

    @property
    def key(self) -> str:
        start, rival = (self.start or shared_start()).digest, self.rival and self.rival.digest
        facts = (FORMAT, METHOD, play_digest(self.ruleset), start, self.effort, self.seed)
        return hashlib.sha256(repr((facts, self.resumes, rival)).encode()).hexdigest()[:32]

    def run(self, jobs: int | None = None, progress: Progress | None = None) -> Policy:
        """Needs native code. With no `progress`, a terminal is shown a bar."""
        from forehand.bots.training.self_play import SelfPlay

        backend = choose_backend("native", self.ruleset.program().program.cell_bits)
        learning = SelfPlay(
            self.ruleset,
            backend,
            self.start or shared_start(),
            effort=self.effort,
            seed=self.seed,
            resumes=self.resumes,
            rival=self.rival,
        )
        stop = StopFlag()
        pool = ThreadPoolExecutor(jobs or cores(), initializer=stop.watch)
        with learning_bar(self.ruleset.rules.name, progress) as show, pool:
            try:
                while learning.done < learning.rounds:
                    show(learning.done / learning.rounds)
                    learning.play_round(pool)
            except KeyboardInterrupt:
                stop.set()
                pool.shutdown(cancel_futures=True)
                raise Interrupted(learning.policy()) from None
        return learning.policy()


@contextmanager
def learning_bar(name: str, progress: Progress | None) -> Iterator[Progress]:
    """Plain text, since learning may start under any program, and below the command line."""
    if progress or not (sys.stderr and sys.stderr.isatty()):
        yield progress or (lambda share: None)
        return
    label, drawn = f"The bots are learning {visible(name)[:24]}", ""

    def show(share: float) -> None:
        nonlocal drawn
        line = f"{label} [{'#' * int(share * _BAR):{_BAR}}] {share:4.0%}"
        if line != drawn:
            print("\r" + (drawn := line), end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print("\r" + " " * len(drawn) + "\r", end="", file=sys.stderr, flush=True)
