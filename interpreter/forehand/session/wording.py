"""The lexicon of a table that is in play, which also tells moves and who does what."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from forehand.english import capitalised, spoken
from forehand.language import model
from forehand.rulebook.lexicon import YOU, Lexicon, line_titles, places_of, title


class Wording(Lexicon):
    @cached_property
    def places(self) -> tuple[str, ...]:
        return places_of(self.ruleset)

    def said(self, move: object) -> str:
        """A move as it is told, with a label for its name and a player's name for a seat."""
        name, _, seat = (text := str(move)).rpartition(" ")
        if name in self._naming_seats and seat.isdecimal():
            return f"{self._labels.get(name) or spoken(name)} {self.who(int(seat))}"
        for name, label in self._labels.items():
            if label and f"{text} ".startswith(f"{name} "):
                return f"{label} {spoken(self.move(text.removeprefix(name)))}".strip()
        return spoken(self.move(move))

    @cached_property
    def _labels(self) -> dict[str, str]:
        """By the name of a choice, the longest first."""
        choices = filter(None, self.compiled.program().choices)
        return {c.name: c.label for c in sorted(choices, key=lambda c: -len(c.name)) if c.label}

    def meld(self, name: str) -> str:
        return next(title(meld) for meld in self.compiled.rules.melds if meld.name == name)

    def line(self, name: str) -> str:
        """What a score line is called."""
        return self._lines.get(name, name)

    @cached_property
    def _lines(self) -> dict[str, str]:
        return line_titles(self.compiled.rules)

    @cached_property
    def _naming_seats(self) -> set[str]:
        choices = [choice for choice in self.compiled.program().choices if choice]
        numbers = {c.name for c in choices if isinstance(c.argument, model.Numbers)}
        return {c.name for c in choices if isinstance(c.argument, model.SeatAmong)} - numbers

    def does(self, seat: int, verb: str) -> str:
        """A name and its verb, such as `You lead` or `West leads`."""
        name = self.names[seat]
        return f"{name} {verb if name == YOU else {'have': 'has'}.get(verb, verb + 's')}"

    def together(self, seats: Sequence[int], verb: str) -> str:
        """As `does`, for any number of seats: `Ann and Bob play`, `Nobody wins`."""
        if len(seats) == 1:
            return self.does(seats[0], verb)
        who = self.seats(seats)
        return f"{capitalised(who)} {verb}{'s' * (not seats or len(seats) == len(self.names) > 2)}"

    def whose(self, seat: int) -> str:
        return self.person(seat).possessive
