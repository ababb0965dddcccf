"""A ruleset document as a tree in which every value knows where it was written.

Scalars stay text. YAML's own typing would turn `no` into false and `null` into nothing.
Trees are cached and share their branches, so nobody may change one.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from forehand.diagnostics import Diagnostic, Place
from forehand.source.text_positions import place_of_slice

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    place: Place
    #: The quote that it was written in, if any.
    quote: str = field(default="", compare=False, repr=False)
    #: The source lines after the first, when it runs over several.
    later_lines: tuple[str, ...] = field(default=(), compare=False, repr=False)
    #: The items, when the text `[a, b]` was put together from a YAML list.
    parts: tuple[Scalar, ...] = field(default=(), compare=False, repr=False)

    def place_within(self, start: int, end: int) -> Place:
        """Where `text[start:end]` stands in the file, or as much of it as is on one line."""
        offset = len("[")
        for part in self.parts:
            if offset <= start < offset + len(part.text):
                return part.place_within(start - offset, min(end - offset, len(part.text)))
            offset += len(part.text) + len(", ")
        if self.parts:
            return self.place
        return place_of_slice(self.text, start, end, self.place, self.quote, self.later_lines)


@dataclass(frozen=True, slots=True)
class Sequence:
    items: tuple[Node, ...]
    place: Place


@dataclass(frozen=True, slots=True)
class Mapping:
    entries: dict[str, Node]
    keys: dict[str, Scalar]
    place: Place


Node = Scalar | Sequence | Mapping
#: The keys and item names that lead from the top of a ruleset to a node.
Route = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Document:
    """A ruleset with everything that it extends folded in."""

    root: Mapping
    #: The file that was asked for, as the places of its own text name it.
    file: str
    #: Every file that was applied, parents first.
    files: tuple[str, ...]
    #: What `file` extends directly, each as `read` takes it.
    parents: tuple[str, ...] = ()
    #: After a lenient read, what was wrong with the parts that were left out.
    problems: tuple[Diagnostic, ...] = ()
    #: Where a variant is sound, but may not do what was meant.
    warnings: tuple[Diagnostic, ...] = ()
    #: The game that it is, or is a variant of: a built-in's name, or the game itself.
    variant_of: Node | None = None


def to_plain(node: Node) -> Any:
    """The node as dicts, lists and strings."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return [to_plain(item) for item in node.items]
    return {key: to_plain(value) for key, value in node.entries.items()}


def from_plain(value: object, place: Place) -> Node:
    """A tree for data that comes from no file. Nodes within it stay as they are."""
    if isinstance(value, Node):
        return value
    if isinstance(value, dict):
        entries = {str(key): from_plain(inner, place) for key, inner in value.items()}
        return Mapping(entries, {key: Scalar(key, place) for key in entries}, place)
    if isinstance(value, list):
        return Sequence(tuple(from_plain(item, place) for item in value), place)
    return Scalar(as_written(value), place)


def as_written(value: object) -> str:
    """A plain value as a ruleset spells it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def scalars_in(node: Node) -> Iterator[Scalar]:
    """Every value under the node, without the keys."""
    if isinstance(node, Scalar):
        yield node
    else:
        for child in node.items if isinstance(node, Sequence) else node.entries.values():
            yield from scalars_in(child)


def mappings_in(node: Node) -> Iterator[Mapping]:
    if isinstance(node, Mapping):
        yield node
    if not isinstance(node, Scalar):
        for inner in node.entries.values() if isinstance(node, Mapping) else node.items:
            yield from mappings_in(inner)


def name_of(node: Node) -> Scalar | None:
    """The name of an item in a list, if it has one."""
    name = node.entries.get("name") if isinstance(node, Mapping) else None
    return name if isinstance(name, Scalar) else None


def without(mapping: Mapping, *keys: str) -> Mapping:
    """The mapping less some of its keys."""
    if mapping.entries.keys().isdisjoint(keys):
        return mapping
    entries = {key: value for key, value in mapping.entries.items() if key not in keys}
    return Mapping(entries, {key: mapping.keys[key] for key in entries}, mapping.place)
