"""The pads of one server, and their routes.

The watchers' token is a digest of the keeper's, and a digest of that names the pad's pointer. So
either link finds its pad after a restart, and the pointer holds no secret.
"""

from __future__ import annotations

import asyncio
import hashlib
import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from forehand import limits
from forehand.score_pad.picture import as_csv
from forehand.score_pad.saving import to_bytes
from forehand.score_pad.sheet import ScorePad
from forehand.session.autosave import Autosave, data_folder
from forehand.web.pad.live_pad import LivePad, pad_file
from forehand.web.server.addresses import Address
from forehand.web.server.forms import NOT_FOUND, Refusal
from forehand.web.server.responses import json_response, page, qr_code, read_form
from forehand.web.server.saved_file import SavedFile
from forehand.web.server.streams import Stream, stream_routes
from forehand.web.server.table_registry import TableRegistry
from forehand.web.table.plan import TablePlan
from forehand.web.table.roster import new_token

KEEPER, WATCHER = "pad", "watch"


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()[:32]


def _file(name: str) -> Path:
    return data_folder() / "pads" / f"{name}.json"


def earlier(command: str) -> tuple[str, list[int]]:
    """The keeper's token and the port, if this command line has a pad that is still there."""
    with suppress(OSError, ValueError, TypeError):
        token, port = json.loads(_file(command).read_bytes())
        if pad_file(_file(_digest(_digest(token)))).is_file():
            return token, [port]
    return "", []


def links(token: str) -> tuple[str, str]:
    return f"/{KEEPER}/{token}", f"/{WATCHER}/{_digest(token)}"


class Pads:
    def __init__(self, registry: TableRegistry, address: Address) -> None:
        self._pool, self._traffic = registry.workers.moving, registry.traffic
        self._address = address
        self._live: dict[Path, LivePad] = {}
        self._opening = asyncio.Lock()

    def open(self, pad: ScorePad, save: Path | None = None) -> str:
        """Serves a new pad, and gives its keeper's token."""
        if len(self._live) >= limits.TABLES:
            raise Refusal(f"a server holds at most {limits.TABLES} score pads", 429)
        autosave, token = Autosave(), new_token()
        autosave.begin(pad.ruleset.name, to_bytes(pad), save)
        pointer = _file(_digest(_digest(token)))
        self._live[pointer] = LivePad(pad, autosave, pointer)
        self._live[pointer].save()
        return token

    async def open_planned(self, plan: TablePlan | None) -> str:
        """For a lobby: the keeper's link to a new pad for the game that it has chosen."""
        if plan is None:
            raise Refusal("choose a game first")
        return links(await self._pool.run(lambda: self.open(ScorePad.new(plan.ruleset()))))[0]

    def open_for(self, command: str, port: int, pad: ScorePad, save: Path | None) -> str:
        token = earlier(command)[0] or self.open(pad, save)
        SavedFile(_file(command)).save([token, port])
        return token

    def stop(self) -> None:
        for live in self._live.values():
            if live.failure:
                live.save()
            for stream in live.streams:
                stream.close()

    def routes(self) -> list[BaseRoute]:
        routes: list[BaseRoute] = []
        for link in (f"/{KEEPER}/{{token}}", f"/{WATCHER}/{{token}}"):
            routes += [Route(link, self._page), *stream_routes(f"{link}/events", self._listen)]
            routes += [Route(f"{link}/sheet.csv", self._csv), Route(f"{link}/qr.svg", self._qr)]
            routes += [Route(f"{link}/{{request}}", self._request, methods=["POST"])]
        return routes

    def _watch_token(self, request: HTTPConnection) -> str:
        token: str = request.path_params["token"]
        return _digest(token) if _is_keeper(request) else token

    def _watch_link(self, request: Request) -> str:
        return f"{self._address.base}/{WATCHER}/{self._watch_token(request)}"

    async def _find(self, request: Request) -> LivePad:
        pointer = _file(_digest(self._watch_token(request)))
        async with self._opening:
            if pointer not in self._live:
                try:
                    self._live[pointer] = await self._pool.run(partial(LivePad.restored, pointer))
                except (OSError, ValueError, TypeError):
                    raise Refusal(NOT_FOUND, 404) from None
        self._traffic.count_request(request.path_params["token"])
        return self._live[pointer]

    async def _page(self, request: Request) -> Response:
        await self._find(request)
        watch, is_keeper = self._watch_link(request), _is_keeper(request)
        return page(
            "pad.html", watch=watch, is_keeper=is_keeper, address=self._address, limits=limits
        )

    @contextmanager
    def _listening(self, live: LivePad) -> Iterator[Stream]:
        live.streams.append(stream := Stream())
        stream.offer("pad", live.picture)
        try:
            yield stream
        finally:
            live.streams.remove(stream)

    def _listen(self, connection: HTTPConnection) -> AbstractContextManager[Stream]:
        """After a restart a page is refused here, and its `ping` then brings the pad back."""
        if not (live := self._live.get(_file(_digest(self._watch_token(connection))))):
            raise Refusal(NOT_FOUND, 404)
        return self._traffic.admit(self._listening(live))

    async def _csv(self, request: Request) -> Response:
        live = await self._find(request)
        data = await live.run(self._pool, lambda: as_csv(live.pad))
        attached = {"Content-Disposition": 'attachment; filename="scores.csv"'}
        return Response(data, headers=attached, media_type="text/csv")

    async def _qr(self, request: Request) -> Response:
        await self._find(request)
        return qr_code(self._watch_link(request))

    async def _request(self, request: Request) -> Response:
        live, form = await self._find(request), await read_form(request)
        if (name := request.path_params["request"]) == "ping":
            return json_response({})
        if name == "details":
            return json_response(
                await live.run(self._pool, partial(live.details, form.get("index", int)))
            )
        if not _is_keeper(request):
            raise Refusal("only whoever keeps the score can do that", 403)
        await live.run(self._pool, partial(live.change, name, form))
        return Response(live.picture, media_type="application/json")


def _is_keeper(request: HTTPConnection) -> bool:
    return bool(request.scope["path"].startswith(f"/{KEEPER}/"))
