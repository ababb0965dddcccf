"""Holds the tables and the pads of one server together to its limits on requests and pages."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from forehand import limits
from forehand.web.server.forms import Refusal
from forehand.web.server.streams import Stream


class Traffic:
    def __init__(self) -> None:
        self._second, self._requests = 0, Counter[str]()  # by token, in that second
        self._pages = 0

    def count_request(self, token: str) -> None:
        if self._second != (now := int(time.monotonic())):
            self._second, self._requests = now, Counter()
        self._requests[token] += 1
        if self._requests[token] > limits.REQUESTS_A_SECOND:
            raise Refusal(f"a link takes at most {limits.REQUESTS_A_SECOND} requests a second", 429)

    def admit(self, listening: AbstractContextManager[Stream]) -> AbstractContextManager[Stream]:
        """Refuses a page now if there is no room, or else counts it for as long as it listens."""
        if self._pages >= limits.CONNECTIONS:
            raise Refusal(f"this server holds at most {limits.CONNECTIONS:,} connections", 503)
        return self._counted(listening)

    @contextmanager
    def _counted(self, listening: AbstractContextManager[Stream]) -> Iterator[Stream]:
        self._pages += 1
        try:
            with listening as stream:
                yield stream
        finally:
            self._pages -= 1
