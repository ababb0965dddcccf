"""The routes: a page for each kind of link, its stream of events, and its requests."""

from __future__ import annotations

import mimetypes
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from forehand import limits
from forehand.errors import ForehandError
from forehand.web.pad.routes import Pads
from forehand.web.server.addresses import Address
from forehand.web.server.forms import NOT_FOUND, Data, Refusal
from forehand.web.server.guard import Guard
from forehand.web.server.responses import json_response, page, qr_code, read_form, refused
from forehand.web.server.streams import Stream, stream_routes
from forehand.web.server.table_registry import TableRegistry, link_of
from forehand.web.table.commands import COMMANDS, HOST_COMMANDS
from forehand.web.table.live_table import LiveTable
from forehand.web.table.roster import Person
from forehand.web.table.slow_requests import HOST_SLOW_REQUESTS, SLOW_REQUESTS
from forehand.web.table.table import Table

# Some Windows registries call a script plain text, and a browser then refuses to run it.
_CONTENT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HOSTS_REQUESTS = {*HOST_COMMANDS, *HOST_SLOW_REQUESTS, "open", "close", "pad"}


class Routes:
    def __init__(self, registry: TableRegistry, address: Address, pads: Pads) -> None:
        self._registry, self._address, self._pads = registry, address, pads
        self._busy = list[Person]()  # once for each slow request that is under way

    def app(self) -> ASGIApp:
        for suffix, content_type in _CONTENT_TYPES.items():
            mimetypes.add_type(content_type, suffix)
        routes = [
            Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
            *self._pads.routes(),
            Route("/{kind}/{token}", self._page),
            Route("/join/{token}/enter", self._enter, methods=["POST"]),
            Route("/join/{token}/seats", self._seats, methods=["POST"]),
            *stream_routes("/{kind}/{token}/events", self._listen),
            Route("/host/{token}/qr.svg", self._qr_code),
            Route("/{kind}/{token}/{request}", self._request, methods=["POST"]),
        ]
        handlers = {ForehandError: refused, HTTPException: refused, ClientDisconnect: refused}
        app = Starlette(routes=routes, exception_handlers=handlers)
        app.router.redirect_slashes = False
        return Guard(app, self._address)

    def _find(self, request: HTTPConnection) -> tuple[LiveTable, Person | None]:
        kind, token = request.scope["path"].split("/")[1:3]
        found = self._registry.find(kind, token)
        self._registry.traffic.count_request(token)
        return found

    def _member(self, request: HTTPConnection) -> tuple[LiveTable, Person]:
        live, person = self._find(request)
        if person is None:
            raise Refusal(NOT_FOUND, 404)
        return live, person

    async def _page(self, request: Request) -> Response:
        live, person = self._find(request)
        if person is not None:
            return page("table.html", address=self._address)
        return page("join.html", **await live.look(partial(_invitation, live.table)))

    async def _seats(self, request: Request) -> Response:
        live, _ = self._find(request)
        return json_response(await live.look(partial(_invitation, live.table)))

    async def _enter(self, request: Request) -> Response:
        (live, _), form = self._find(request), await read_form(request)
        seat = form.get("seat", int) if "seat" in form else None
        person = await live.change(partial(live.table.admit, form.get("name", str), seat))
        return json_response({"link": self._registry.link(live, person)})

    def _listen(self, connection: HTTPConnection) -> AbstractContextManager[Stream]:
        live, person = self._member(connection)
        return self._registry.traffic.admit(live.listening(person))

    async def _qr_code(self, request: Request) -> Response:
        return qr_code(f"{self._address.base}/join/{self._member(request)[0].table.join}")

    async def _request(self, request: Request) -> Response:
        (live, person), name = self._member(request), request.path_params["request"]
        form, answer = await read_form(request), None
        if not person.is_host and name in _HOSTS_REQUESTS:
            raise Refusal("only the host can do that", 403)
        if command := COMMANDS.get(name) or HOST_COMMANDS.get(name):
            answer = await live.change(partial(command, live.table, person, form))
        elif slow := SLOW_REQUESTS.get(name) or HOST_SLOW_REQUESTS.get(name):
            if self._busy.count(person) >= limits.SLOW_REQUESTS:
                raise Refusal("wait for what you have already asked for", 429)
            self._busy.append(person)
            try:
                answer = await slow(live, person, form)
            finally:
                self._busy.remove(person)
        elif name == "open":
            other = self._registry.open(Table.empty())
            await other.change(other.save)
            answer = {"link": link_of(other.table.roster.people[0])}
        elif name == "pad":
            answer = {"link": await self._pads.open_planned(live.table.plan)}
        elif name == "close":
            await live.change(live.table.put_away)
            self._registry.close(live)
        elif name == "ping":
            answer = {"name": person.name}
        else:
            raise Refusal("there is no such request", 404)
        return json_response(answer or {})


def _invitation(table: Table) -> Data:
    roster = table.roster
    return {
        "plan": table.shown(table.playing or table.plan),
        "seats": [sitter.name for sitter in table.sitters()],
        "free": roster.free_seats(bool(table.playing)),
    }
