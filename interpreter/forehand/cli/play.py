"""`forehand play`: starts a game, perhaps with a deal from a real table."""

from __future__ import annotations

import os
from contextlib import closing
from pathlib import Path

import click

from forehand.cli.options import Setting, json_option, ruleset_argument, setting_options
from forehand.cli.table.first_game import Start, first_game, save_option, seated, start_options
from forehand.cli.table.flags import Seating, pace_option, seating_options
from forehand.cli.table.game_loop import playing, warn_if_unsaved
from forehand.cli.table.screen import Screen
from forehand.errors import UsageError
from forehand.game.api import compiled_of
from forehand.session.autosave import Autosave, fresh_path


@click.command()
@ruleset_argument()
@setting_options
@seating_options
@start_options
@save_option
@pace_option
@json_option
def play(
    ruleset: str,
    setting: Setting,
    seating: Seating,
    start: Start,
    save: Path | None,
    pace: float,
    as_json: bool,
) -> None:
    """Play a game, against bots or with friends. At any prompt, type `help`."""
    rules, sitters = seated(ruleset, setting, seating)
    game = first_game(rules, sitters, *start)
    with closing(Autosave()) as autosave, playing(game, sitters, pace, as_json, autosave) as table:
        session, screen = table
        if save is not None:
            _make_sure_of(save, screen)
            autosave.save_as(game, save)
        elif session.people:
            autosave.path = fresh_path(rules.name)
            warn_if_unsaved(autosave.save(game))
        screen.say(rules.name, style="bold")
        screen.say(*filter(None, [compiled_of(rules).rules.about]))
        if session.people:
            screen.say("Type a move or its number. `help` lists what else you can type.")
        screen.say("")


def _make_sure_of(path: Path, screen: Screen) -> None:
    if not os.path.isfile(path):
        return
    try:
        may_replace = screen.is_terminal and screen.confirm(f"{path} exists. Replace it?")
    except EOFError:
        may_replace = False
    if not may_replace:
        raise UsageError(f"{path} exists: save to another file, or type `forehand resume {path}`")
