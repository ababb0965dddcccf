"""The people at a table, and who or what has each seat."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from forehand import bots, limits
from forehand.records import Sitter
from forehand.rulebook.lexicon import YOU, checked_name
from forehand.session.seating import HUMAN, USUAL_BOT
from forehand.web.server.forms import Data, Refusal

HOST_NAME = "Host"


def new_token() -> str:
    return secrets.token_urlsafe(16)


@dataclass(eq=False)
class Person:
    number: int  # by which the others know them; the host is 0
    name: str
    seat: int | None = None
    token: str = field(default_factory=new_token)
    is_covered: bool = False  # whether a bot plays for them
    is_alert: bool = False  # whether the table waits at their chances to call out of turn

    @property
    def is_host(self) -> bool:
        return self.number == 0


@dataclass
class Roster:
    people: list[Person]
    kinds: list[str]  # what has each seat while no person does; `human` keeps it for a guest
    names: list[str]  # those that the command line gave to the seats
    joined: int = 0
    lent: list[int] = field(default_factory=list)  # kept seats that a bot plays until one is taken

    @classmethod
    def of(cls, sitters: Sequence[Sitter]) -> Roster:
        """The host takes the first seat that is for a person."""
        kinds, names = [s.kind for s in sitters], [s.name for s in sitters]
        host = Person(0, HOST_NAME, kinds.index(HUMAN) if HUMAN in kinds else None)
        if host.seat is not None:
            host.name = names[host.seat] or HOST_NAME
            kinds[host.seat], names[host.seat] = USUAL_BOT, ""
        return cls([host], kinds, names)

    @classmethod
    def from_data(cls, data: Data) -> Roster:
        return cls(**{**data, "people": [Person(**person) for person in data["people"]]})

    def at(self, seat: int) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def numbered(self, number: int) -> Person:
        for person in self.people:
            if person.number == number:
                return person
        raise Refusal("that person has left the table")

    def sitters(self, places: Sequence[str] = ()) -> tuple[Sitter, ...]:
        """`places` are the ruleset's names for the seats."""
        taken, sitters = {person.name for person in self.people}, []
        for seat, kind in enumerate(self.kinds):
            if person := self.at(seat):
                stand_in = USUAL_BOT if kind == HUMAN else kind
                sitters.append(Sitter(stand_in if person.is_covered else HUMAN, person.name))
                continue
            word = "Guest" if kind == HUMAN else "Bot"
            wanted = filter(None, (self.names[seat], *places[seat : seat + 1]))
            name = next((name for name in wanted if name not in taken), "") or next(
                name for n in count(seat + 1) if (name := f"{word} {n}") not in taken
            )
            taken.add(name)
            sitters.append(Sitter(USUAL_BOT if kind == HUMAN and seat in self.lent else kind, name))
        return tuple(sitters)

    def join(self, name: str) -> Person:
        if len(self.people) >= limits.PEOPLE_AT_A_TABLE:
            raise Refusal(f"a table takes at most {limits.PEOPLE_AT_A_TABLE} people", 429)
        person = Person(self.joined + 1, self._free_name(name, None))
        self.people.append(person)
        self.joined += 1
        return person

    def rename(self, person: Person, name: str) -> None:
        person.name = self._free_name(name, person)

    def _free_name(self, text: str, owner: Person | None) -> str:
        if not (name := checked_name(text)) or name.casefold() == YOU.casefold():
            raise Refusal("give a name by which the others will know you", 400)
        if any(p.name.casefold() == name.casefold() for p in self.people if p is not owner):
            raise Refusal(f"somebody here is already called {name}")
        return name

    def free_seats(self, is_playing: bool) -> list[int]:
        """Those kept for guests first. In play no other is free, since a bot's cards are secret."""
        empty = [seat for seat in range(len(self.kinds)) if self.at(seat) is None]
        kept = [seat for seat in empty if self.kinds[seat] == HUMAN]
        return kept if is_playing else kept + [seat for seat in empty if seat not in kept]

    def seat_the_waiting(self) -> None:
        waiting = (p for p in self.people if p.seat is None and not p.is_host)
        for person, seat in zip(waiting, self.free_seats(is_playing=False), strict=False):
            person.seat = seat

    def resize(self, players: int) -> None:
        more = players - len(self.kinds)
        self.kinds = self.kinds[:players] + [USUAL_BOT] * more
        self.names = self.names[:players] + [""] * more
        for person in self.people:
            if person.seat is not None and person.seat >= players:
                person.seat = next(iter(self.free_seats(is_playing=False)), None)

    def checked_seat(self, seat: int) -> int:
        if not 0 <= seat < len(self.kinds):
            raise Refusal("there is no such seat", 400)
        return seat

    def set_kind(self, seat: int, kind: str) -> None:
        if kind not in (HUMAN, *bots.NAMES):
            raise Refusal(f"from a browser, a seat is one of {HUMAN}, {', '.join(bots.NAMES)}", 400)
        self.kinds[self.checked_seat(seat)] = kind
        self.lend(seat, False)

    def lend(self, seat: int, is_lent: bool) -> None:
        self.lent = [other for other in self.lent if other != seat] + [seat] * is_lent
