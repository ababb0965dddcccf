"""A pad that is being served: its file, its changes, and the pages that follow it."""

from __future__ import annotations

import asyncio
import json
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from forehand.errors import RecordError
from forehand.records.files import read_record_file
from forehand.score_pad import saving
from forehand.score_pad.picture import Data, lines_of, picture, prompt_picture
from forehand.score_pad.sheet import ScorePad
from forehand.session.autosave import Autosave, data_folder, fresh_path
from forehand.web.server.forms import Form, Refusal
from forehand.web.server.saved_file import SavedFile
from forehand.web.server.streams import Stream
from forehand.web.server.workers import Pool

T = TypeVar("T")
_RETRY_SECONDS = 2


def pad_file(pointer: Path) -> Path:
    return (data_folder() / str(json.loads(pointer.read_bytes()))).absolute()


class LivePad:
    """`pointer` is the small file by which its links find the pad's own."""

    def __init__(self, pad: ScorePad, autosave: Autosave, pointer: Path) -> None:
        self.pad, self.autosave, self._pointer = pad, autosave, SavedFile(pointer)
        self.streams: list[Stream] = []
        self._turn, self._retrying = asyncio.Lock(), set[asyncio.Task[None]]()
        self._version, self.picture = 0, ""

    @classmethod
    def restored(cls, pointer: Path) -> LivePad:
        autosave, path = Autosave(), pad_file(pointer)
        autosave.claim(path)
        try:
            live = cls(saving.from_bytes(read_record_file(path), str(path)), autosave, pointer)
        except RecordError:
            autosave.close()
            raise
        live._draw()
        return live

    @property
    def failure(self) -> str:
        return self.autosave.failure or self._pointer.failure

    def save(self) -> None:
        self.autosave.save(saving.to_bytes(self.pad))
        self._pointer.save(self.autosave.name)
        self._draw()

    def _draw(self) -> None:
        self._version = zlib.crc32(
            repr((self.pad.names, self.pad.entries)).encode(errors="replace")
        )
        extra = {"version": self._version, "unsaved": self.failure}
        self.picture = json.dumps(picture(self.pad) | extra)

    async def run(self, pool: Pool, job: Callable[[], T]) -> T:
        """Does one job at a time, off the event loop, and then tells every page."""
        async with self._turn:
            result = await pool.run(job)
        for stream in self.streams:
            stream.offer("pad", self.picture)
        if self.failure and not self._retrying:
            self._retrying.add(task := asyncio.create_task(self._retry(pool)))
            task.add_done_callback(self._retrying.discard)
        return result

    async def _retry(self, pool: Pool) -> None:
        while self.failure:
            await asyncio.sleep(_RETRY_SECONDS)
            await self.run(pool, self.save)

    def change(self, request: str, form: Form) -> None:
        """A page says which sheet it was showing, so that a second tap or tab changes nothing."""
        pad = self.pad
        if form.get("version", int) != self._version:
            raise Refusal("the sheet has just changed: look again")
        match request:
            case "answer":
                given = form.get("given", dict).get("answer", "")
                pad.answer(form.get("index", int), form.get("key", str), given)
            case "back":
                pad.back()
            case "clear":
                pad.clear(form.get("index", int))
            case "remove":
                pad.remove(form.get("index", int))
            case "adjust":
                pad.adjust(form.get("side", int), form.get("amount", str), form.get("note", str))
            case "players":
                pad.seat(form.get("names", str).split("\n"), form.get("dealer", int))
            case "again":
                if self.failure:
                    raise Refusal(f"this game is not saved yet: {self.failure}")
                self.pad = ScorePad(pad.program, pad.names, pad.dealer)
                self.autosave.path = fresh_path(pad.ruleset.name)
            case _:
                raise Refusal("there is no such request", 404)
        self.save()

    def details(self, index: int) -> Data:
        """The lines of a deal, their working, and the questions by which to correct it."""
        row = self.pad.rows[index] if index in range(len(self.pad.rows)) else None
        if not (row and row.deal):
            raise Refusal("there is no such deal", 404)
        return {
            "lines": lines_of(self.pad, index),
            "working": [each._asdict() for each in row.deal.workings()] if row.after else [],
            "questions": {key: prompt_picture(each) for key, each in row.deal.answered.items()},
        }
