"""All the tables of one server, the links that lead to them, and their files."""

from __future__ import annotations

import hashlib
import json
import logging
import secrets
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from forehand import bots, limits
from forehand.session.autosave import data_folder
from forehand.session.seating import HUMAN, USUAL_BOT
from forehand.web.server.forms import NOT_FOUND, Refusal
from forehand.web.server.traffic import Traffic
from forehand.web.server.workers import ThreadPools
from forehand.web.table.live_table import LiveTable
from forehand.web.table.roster import Person
from forehand.web.table.table import Table


def _folder() -> Path:
    """It has a folder for each port, since that is what tells two servers' links apart."""
    return data_folder() / "tables"


def earlier_ports(commands: Collection[str]) -> list[int]:
    """The ports on which these command lines have a table, the latest first."""
    found = (file for command in commands for file in _folder().glob(f"*/{command}.json"))
    files = sorted(found, key=lambda file: -file.stat().st_mtime)
    return [int(file.parent.name) for file in files if file.parent.name.isdecimal()]


def _key(kind: str, token: str) -> bytes:
    """Looking up a digest takes a time that says nothing about the tokens."""
    return hashlib.sha256(f"{kind}/{token}".encode("utf-8", "replace")).digest()


def link_of(person: Person) -> str:
    return f"/{'host' if person.is_host else 'seat'}/{person.token}"


class TableRegistry:
    def __init__(self, port: int, pace: float, trusted_kinds: Collection[str] = ()) -> None:
        """`trusted_kinds` are the user's own bots that the command line names."""
        self.workers, self._pace, self._folder = ThreadPools(), pace, _folder() / str(port)
        self.traffic = Traffic()
        self.tables: list[LiveTable] = []
        self._links: dict[bytes, tuple[LiveTable, Person | None]] = {}
        for file in sorted(self._folder.glob("*.json")):
            try:
                self._restore(file, {HUMAN, *bots.NAMES, *trusted_kinds})
            except (OSError, ValueError, TypeError, KeyError) as error:
                logging.getLogger("forehand").warning("warning: %s is skipped: %r", file, error)

    def _restore(self, file: Path, kinds: set[str]) -> None:
        table = Table.from_data(json.loads(file.read_bytes()))
        # While its record is missing, nobody knows how lately a table was played at.
        with suppress(OSError):
            used = max(
                f.stat().st_mtime for f in (file, *[table.record_path] * bool(table.playing))
            )
            if time.time() - used > limits.TABLE_DAYS * 86_400:
                file.unlink()
                return
        table.roster.kinds = [kind if kind in kinds else USUAL_BOT for kind in table.roster.kinds]
        self._add(table, file)

    def _add(self, table: Table, file: Path) -> LiveTable:
        self.tables.append(live := LiveTable(table, file, self.workers, self._pace))
        self._links[_key("join", table.join)] = live, None
        for person in table.roster.people:
            self.link(live, person)
        return live

    def opened_by(self, commands: Collection[str], save: Path | None) -> LiveTable | None:
        """The table of one of these command lines, or that is playing in the file `save`."""
        for live in self.tables:
            is_saved_there = (
                save and live.table.playing and live.table.record_path == save.absolute()
            )
            if live.file.path.stem in commands or is_saved_there:
                return live
        return None

    def open(self, table: Table, command: str = "") -> LiveTable:
        """A browser cannot open a table past the limit. The command line always gets its own."""
        if not command and len(self.tables) >= limits.TABLES:
            raise Refusal(f"a server holds at most {limits.TABLES} tables; close one first", 429)
        return self._add(table, self._folder / f"{command or secrets.token_hex(8)}.json")

    def link(self, live: LiveTable, person: Person) -> str:
        self._links[_key(*link_of(person)[1:].split("/"))] = live, person
        return link_of(person)

    def find(self, kind: str, token: str) -> tuple[LiveTable, Person | None]:
        """The table of a link, and its person unless it is the link for joining."""
        live, person = self._links.get(_key(kind, token), (None, None))
        if live is None or not (person is None or person in live.table.roster.people):
            raise Refusal(NOT_FOUND, 404)
        return live, person

    def close(self, live: LiveTable) -> None:
        live.close("The host has closed this table.")
        live.file.path.unlink(missing_ok=True)
        self.tables = [other for other in self.tables if other is not live]
        self.sweep()

    def sweep(self) -> None:
        """Forgets the links that lead nowhere, and the games that nobody is looking at."""
        self._links = {
            key: (live, person)
            for key, (live, person) in self._links.items()
            if not live.is_closed and (person is None or person in live.table.roster.people)
        }
        for live in self.tables:
            live.doze(seconds=300)
            if live.unsaved:
                live.refresh()

    def stop(self) -> None:
        for live in self.tables:
            live.close()
