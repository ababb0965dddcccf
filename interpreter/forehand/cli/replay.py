"""`forehand replay`: verifies a record, and steps through it from one seat or with all cards up."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import click

from forehand.cli import output
from forehand.cli.options import json_option
from forehand.cli.table.game_loop import print_outcome
from forehand.cli.table.replay_viewer import ReplayViewer
from forehand.cli.table.saved_game import open_record, screen_for
from forehand.english import counted
from forehand.session.autosave import latest_path


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--seat", metavar="SEAT", help="Show only what this seat knew: its number or name.")
@click.option("--verify", is_flag=True, help="Only check the record.")
@json_option
def replay(file: Path | None, seat: str | None, verify: bool, as_json: bool) -> None:
    """Verify a saved game and step through it: the one in FILE, or else the latest."""
    path = file or latest_path()
    record = open_record(path)
    game, (screen, viewer) = record.game, screen_for(record, seat)
    if not (verify or as_json):
        with suppress(EOFError):
            ReplayViewer(game, screen, viewer).run()
    if record.fault:
        made, error = record.fault
        name = screen.wording.names[made.seat]
        output.warn(f"The rules fail on the next move, `{made.move}` by {name}.")
        raise error
    if as_json:
        print_outcome(game)
    else:
        moves, deals = counted(len(game.history), "move"), counted(len(game.score_sheet), "deal")
        output.say(f"{path} is sound: {game.ruleset.name}, {moves}, {deals} finished.")
