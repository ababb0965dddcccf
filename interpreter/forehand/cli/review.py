"""`forehand review`: lists the moves of one seat that cost most."""

from __future__ import annotations

from pathlib import Path

import click

from forehand import limits
from forehand.cli import output
from forehand.cli.options import effort_option, jobs_option, json_option
from forehand.cli.table.saved_game import open_record, screen_for
from forehand.cli.table.waiting import reviewed, show_review
from forehand.errors import UsageError
from forehand.session.autosave import latest_path
from forehand.session.seating import HUMAN


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option(
    "--seat",
    metavar="SEAT",
    help="Whose moves: a seat from 0, or a name. By default, the one person who played.",
)
@effort_option(
    limits.REVIEW_EFFORT, "How hard to look. 1, the usual, takes under a minute on two cores."
)
@jobs_option
@json_option
def review(
    file: Path | None, seat: str | None, effort: float | None, jobs: int | None, as_json: bool
) -> None:
    """Find the moves that cost most in a saved game: the one in FILE, or else the latest.

    Each is judged on what the seat knew at the time, and not on how the cards really lay.
    """
    record = open_record(file or latest_path())
    game, (screen, chosen) = record.game, screen_for(record, seat)
    people = [n for n, sitter in enumerate(record.seats) if sitter.kind == HUMAN]
    if chosen is None and len(people) != 1:
        seats = ", ".join(f"{n} for {name}" for n, name in enumerate(screen.wording.names))
        raise UsageError(f"say whose moves to review, with --seat: {seats}")
    found = reviewed(game, people[0] if chosen is None else chosen, effort or 1.0, jobs)
    if as_json:
        output.print_json({"name": game.ruleset.name, **found.to_dict()})
    else:
        show_review(screen, game, found)
