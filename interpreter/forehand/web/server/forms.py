"""The JSON that a browser sends, and the refusals that go back."""

from __future__ import annotations

import json
from typing import Any, TypeVar

from forehand.errors import ForehandError, RulesetError

Data = dict[str, Any]
T = TypeVar("T")
NOT_FOUND = "there is no table at this link"
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class Refusal(ForehandError):
    """A request that is turned down, with the HTTP status that says so."""

    def __init__(self, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.status = status


def message_of(error: Exception) -> str:
    """Without the quoted source and the paths that a terminal would get."""
    return error.diagnostics[0].message if isinstance(error, RulesetError) else str(error)


class Form:
    """A request's body, whose fields are checked as they are read."""

    def __init__(self, body: bytes) -> None:
        try:
            self._fields = json.loads(body or b"{}")
        except (ValueError, RecursionError):
            raise Refusal("the request is not JSON", 400) from None
        if not isinstance(self._fields, dict):
            raise Refusal("the request is not a JSON object", 400)

    def __contains__(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def get(self, name: str, kind: type[T]) -> T:
        value = self._fields.get(name)
        if type(value) is not kind:
            raise Refusal(f"`{name}` must be {_KINDS[kind]}", 400)
        return value

    def flag(self, name: str) -> bool:
        return name in self and self.get(name, bool)
