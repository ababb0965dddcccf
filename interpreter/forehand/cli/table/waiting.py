"""Waits for the bots, with a bar: while they learn a ruleset, and while they review a game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from forehand.backends import native_is_available
from forehand.cli import output
from forehand.cli.table.screen import Screen
from forehand.extras import install_hint
from forehand.game.api import Game, compiled_of

if TYPE_CHECKING:
    from forehand.session.review.review_words import Review


@contextmanager
def learning() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        output.warn("\nStopped before the bots had learned these rules.")
        output.warn("With FOREHAND_LEARN=off they start at once, and play less well.")
        raise


def reviewed(game: Game, seat: int, effort: float = 1.0, jobs: int | None = None) -> Review:
    from forehand.bots.training.on_demand import policy_for
    from forehand.session.review.costly_moves import review_game

    if not native_is_available():
        output.warn(f"Only gross mistakes can be found without llvmlite: {install_hint('fast')}")
    with learning():  # which has a bar of its own
        policy_for(compiled_of(game.ruleset), jobs)
    with output.progress("Going over the moves", 100) as show:
        return review_game(game, seat, lambda done, total: show(100 * done // total), effort, jobs)


def show_review(screen: Screen, game: Game, review: Review) -> None:
    from forehand.session.review.review_words import review_lines

    screen.say_indented(*review_lines(screen.wording, game, review))
