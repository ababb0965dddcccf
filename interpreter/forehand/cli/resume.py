"""`forehand resume`: goes on with a saved game."""

from __future__ import annotations

import sys
from contextlib import closing
from pathlib import Path

import click

from forehand.cli import output
from forehand.cli.options import json_option
from forehand.cli.score import keep_score
from forehand.cli.table.flags import Seating, pace_option, seating_options
from forehand.cli.table.game_loop import playing, warn_if_unsaved
from forehand.cli.table.saved_game import open_record
from forehand.errors import UsageError
from forehand.records.files import read_record_file
from forehand.records.locking import RecordInUseError
from forehand.score_pad import saving
from forehand.session.autosave import Autosave, fresh_path, latest_path
from forehand.session.seating import seat_again


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@seating_options
@click.option("--copy", is_flag=True, help="Go on with a copy, and leave the file as it is.")
@pace_option
@json_option
def resume(file: Path | None, seating: Seating, copy: bool, pace: float, as_json: bool) -> None:
    """Go on with a saved game or score pad: the one in FILE, or else the latest."""
    path = file or latest_path()
    with closing(Autosave()) as autosave:
        copy = copy or not _claim(autosave, path)
        if saving.is_pad(data := read_record_file(path)):
            pad = saving.from_bytes(data, str(path))
            pad.seat(seating.names or pad.names, pad.dealer)
            if copy:
                autosave.path = fresh_path(pad.ruleset.name)
            keep_score(pad, autosave)
            return
        record = open_record(path)
        game, sitters = record.game, seat_again(record, *seating)
        with playing(game, sitters, pace, as_json, autosave) as (_, screen):
            if copy:
                autosave.path = fresh_path(game.ruleset.name)
            if copy or not game.is_over:
                warn_if_unsaved(autosave.save(game))
            screen.say(f"{game.ruleset.name}, from {'a copy of ' * copy}{path}", style="bold")


def _claim(autosave: Autosave, path: Path) -> bool:
    """Becomes the file's writer. False if it has one, and the person will take a copy."""
    try:
        autosave.claim(path)
    except RecordInUseError as error:
        is_terminal = sys.stdin.isatty() and sys.stderr.isatty()
        question = output.harmless(f"{error}. Go on with a copy?")
        if is_terminal and click.confirm(question, err=True):
            return False
        raise UsageError(f"{error}; stop that, or add --copy to go on with a copy") from None
    return True
