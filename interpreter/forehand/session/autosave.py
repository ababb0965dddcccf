"""Saves a game after every move, and remembers which game was the latest."""

from __future__ import annotations

import os
import re
import secrets
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from forehand.errors import RecordError, UsageError
from forehand.game.api import Game
from forehand.records import Record, Sitter, load_record
from forehand.records.files import failing_to, write_atomically
from forehand.records.locking import RecordInUseError, WriterLock
from forehand.records.saving import write_game

SUFFIX = ".forehand"


def data_folder() -> Path:
    return Path(os.environ.get("FOREHAND_DATA") or platformdirs.user_data_dir("forehand", False))


def fresh_path(title: str) -> Path:
    """Reserves a new file for a game in the data folder."""
    folder = data_folder() / "games"
    slug = re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-")[:40] or "game"
    stem = f"{slug}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    for number in count(1):
        path = folder / f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path.touch(exist_ok=False)
        except OSError:
            if os.path.lexists(path):
                continue
            # It cannot be reserved yet, so it gets a name that no other game will take.
            return folder / f"{stem}-{secrets.token_hex(4)}{SUFFIX}"
        break
    return path


def latest_path() -> Path:
    with suppress(OSError, ValueError):
        path = data_folder() / (data_folder() / "latest").read_text("utf-8").rstrip("\n")
        if path.is_file():
            return path
    saved = [path for path in (data_folder() / "games").glob(f"*{SUFFIX}") if path.stat().st_size]
    if not saved:
        raise UsageError(
            f"there is no saved game in {data_folder()}; `forehand play GAME` starts one"
        )
    return max(saved, key=lambda path: path.stat().st_mtime)


def _within_data_folder(path: Path) -> Path:
    """The path as seen from the data folder, which may be moved. It is absolute if outside."""
    path, folder = path.absolute(), data_folder().absolute()
    return path.relative_to(folder) if path.is_relative_to(folder) else path


def _version(path: Path) -> tuple[int, int] | None:
    """Tells whether a file has changed. None if nothing would be lost by replacing it."""
    with suppress(OSError, ValueError):
        status = path.stat()
        return (status.st_size, status.st_mtime_ns) if status.st_size else None
    return None


class Autosave:
    """The one writer of the file at `path`, once that is set, until `close`.

    What it saves is a game, or the bytes of a file of another kind.
    """

    def __init__(self, seats: tuple[Sitter, ...] = ()) -> None:
        self.seats, self.failure = seats, ""  # the latest cause, while the file is behind
        self._lock: WriterLock | None = None
        self.path = None

    @property
    def path(self) -> Path | None:
        return self._path

    @path.setter
    def path(self, path: Path | None) -> None:
        self.close()
        self._path, self._is_latest = path, False
        self._version = path and _version(path)

    @property
    def name(self) -> str:
        """The path as another file keeps it, to be joined to the data folder."""
        return _within_data_folder(self._path).as_posix() if self._path else ""

    @property
    def is_behind(self) -> bool:
        return bool(self.failure)

    def begin(self, title: str, content: Game | bytes, path: Path | None) -> None:
        """Takes a new file in the data folder, or else saves to the path or raises RecordError."""
        if path:
            self.save_as(content, path)
        else:
            self.path = fresh_path(title)

    def claim(self, path: Path) -> None:
        """Takes a file before it is read. Raises RecordInUseError if another writer has it."""
        self.path = path
        try:
            self._hold(path)
        except RecordInUseError:
            self.path = None
            raise
        except RecordError:
            pass  # It can still be read, and each save tries for the lock again.

    def open(self, path: Path) -> Record:
        self.claim(path)
        try:
            return load_record(path)
        except RecordError:
            self.path = None
            raise

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def save_as(self, content: Game | bytes, path: Path) -> None:
        """Saves to this path, now and from now on. Raises RecordError."""
        if self._path and os.path.realpath(path) == os.path.realpath(self._path):
            self._write(content, self._path)
            return
        other = Autosave(self.seats)
        other.path = path
        try:
            other.save_as(content, path)
        except RecordError:
            other.close()
            raise
        self.close()
        vars(self).update(vars(other))

    def save(self, content: Game | bytes) -> RecordError | None:
        """Tries to save, or to again. Of a run of failures, only the first returns its cause."""
        try:
            if self._path:
                self._write(content, self._path)
        except RecordError as error:
            was_behind, self.failure = self.is_behind, str(error)
            return None if was_behind else error
        return None

    def _hold(self, path: Path) -> None:
        if self._lock and self._lock.is_held:
            return
        self.close()
        self._lock = WriterLock(path)
        if _version(path) not in (None, self._version):
            self.close()
            raise RecordInUseError(f"{path} has been changed by another program")
        self._lock.sign()

    def _write(self, content: Game | bytes, path: Path) -> None:
        name = _within_data_folder(path)
        if not name.is_absolute():
            with failing_to("save to", path):
                path.parent.mkdir(parents=True, exist_ok=True)
        self._hold(path)
        try:
            if isinstance(content, bytes):
                write_atomically(path, content)
            else:
                write_game(content, path, self.seats)
        finally:
            self._version = _version(path)
        self.failure = ""
        if not self._is_latest:
            with suppress(OSError, RecordError):
                data_folder().mkdir(parents=True, exist_ok=True)
                write_atomically(data_folder() / "latest", f"{name}\n".encode(errors="replace"))
                self._is_latest = True
