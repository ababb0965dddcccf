"""Opens a saved game to be looked at, by `replay` and `review`."""

from __future__ import annotations

from pathlib import Path

from forehand.cli import output
from forehand.cli.table.screen import Screen, can_show_symbols
from forehand.cli.table.typed_positions import find_seat
from forehand.game.api import compiled_of
from forehand.records import Record, load_record
from forehand.rulebook.lexicon import places_of
from forehand.session.wording import Wording


def open_record(path: Path) -> Record:
    """Notes it if the game is played by a rule that has since been corrected."""
    record = load_record(path)
    if repeated := compiled_of(record.game.ruleset).setup.repeated:
        subjects = "; ".join(sorted(mistake.subject for mistake in repeated))
        output.warn(
            f"note: this game keeps the old form of what forehand has since corrected: {subjects}. "
            "A new game gets the right rules."
        )
    return record


def screen_for(record: Record, seat: str | None) -> tuple[Screen, int | None]:
    """A screen that has the players' names, and the seat that `--seat` means."""
    rules, places = record.game.ruleset, places_of(record.game.ruleset)
    names = [output.harmless(sitter.name) for sitter in record.seats] or list(places)
    names = names or [f"Seat {n}" for n in range(rules.players)]
    screen = Screen(Wording(rules, names, can_show_symbols(rules)), pace=0)
    return screen, find_seat(seat, names, "--seat", places)
