"""A rulebook as plain text in a few shapes, ready for a terminal, a page or JSON."""

from __future__ import annotations

from dataclasses import dataclass

from forehand.english import sentence


@dataclass(frozen=True)
class Rule:
    """A rule, or with no title a paragraph. `about` is the ruleset's own comment."""

    title: str
    text: str
    rules: tuple[Rule, ...] = ()
    about: str = ""

    @property
    def pieces(self) -> list[tuple[str, str]]:
        """Its texts by their fields, in reading order. Nothing parts a colon from its list."""
        body = [("text", self.text), ("about", self.about)]
        body = body[::-1] if self.text.endswith(":") else body
        return [(key, text) for key, text in (("title", sentence(self.title)), *body) if text]


@dataclass(frozen=True)
class Grid:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Section:
    title: str
    parts: tuple[Rule | Grid, ...]


@dataclass(frozen=True)
class Book:
    name: str
    about: str
    sections: tuple[Section, ...]


def words_in(part: Rule | Grid) -> str:
    """All that a reader sees of it, to be searched."""
    if isinstance(part, Grid):
        return " ".join([part.title, *part.columns, *(cell for row in part.rows for cell in row)])
    return " ".join([part.title, part.text, part.about, *map(words_in, part.rules)])
