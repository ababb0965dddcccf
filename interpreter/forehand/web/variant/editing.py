"""Changes one value in a variant's text, and leaves the rest of it, with its comments, alone."""

from __future__ import annotations

import io
from collections.abc import Sequence as Steps
from contextlib import suppress
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from forehand.errors import RulesetError
from forehand.source.nodes import Mapping, Node, Scalar, Sequence, name_of
from forehand.source.reading import read_text
from forehand.web.server.forms import Refusal

# A path has the keys of mappings, and the names of items in lists.
Path = Steps[str]


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 100
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def loaded(text: str) -> Any:
    try:
        return _yaml().load(text)
    except (YAMLError, ValueError):
        raise Refusal("these rules can be changed only as YAML") from None


def dumped(tree: Any) -> str:
    _yaml().dump(tree, stream := io.StringIO())
    return stream.getvalue()


def _merged(text: str) -> Mapping:
    return read_text(text, "", lenient=True, opens_files=False).root


def _node_at(node: Node | None, path: Path) -> Node | None:
    for step in path:
        if isinstance(node, Sequence):
            node = next((n for n in node.items if (name := name_of(n)) and name.text == step), None)
        else:
            node = node.entries.get(step) if isinstance(node, Mapping) else None
    return node


def with_value(text: str, path: Path, value: str | int | bool) -> str:
    """The text with this value, which it does not state if it would inherit it."""
    merged = _merged(text)
    remove(tree := loaded(text), path)
    with suppress(RulesetError):
        inherited = _node_at(_merged(shorter := dumped(tree)), path)
        if isinstance(inherited, Scalar) and inherited.text.casefold() == str(value).casefold():
            return shorter
    holder = tree = loaded(text)
    for depth, step in enumerate(path, 1):
        key = _key(holder, step)
        inner = None if key is None else holder[key]
        # The players, a term or an option may be written as its value alone.
        is_short = path[depth:] in (["default"], ["is"]) and (inner is not None or depth == 2)
        if depth == len(path) or (is_short and not isinstance(inner, dict)):
            holder[(int(step) if step.isdecimal() else step) if key is None else key] = value
            break
        if inner is None and isinstance(holder, list):
            holder.append(inner := {"name": step})
        elif inner is None:
            is_list = isinstance(_node_at(merged, path[:depth]), Sequence)
            inner = holder[step] = [] if is_list else {}
        holder = inner
    return dumped(tree)


def _key(holder: Any, step: str) -> Any:
    """The key or the index by which a mapping or a list has this step, if it does."""
    if isinstance(holder, list):
        names = (str(item.get("name")) if isinstance(item, dict) else None for item in holder)
        return next((n for n, name in enumerate(names) if name == step), None)
    return next((key for key in holder if str(key) == step), None)


def remove(holder: Any, path: Path) -> None:
    """Takes a value out, with whatever held only that."""
    if (key := _key(holder, path[0])) is None:
        return
    if path[1:] and isinstance(inner := holder[key], dict | list):
        remove(inner, path[1:])
        if len(inner) > isinstance(holder, list):  # an item of a list still has its name
            return
    del holder[key]
