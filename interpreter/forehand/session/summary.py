"""The state of a table in short phrases, made from a view and so from what the seat knows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from forehand.english import capitalised, counted, listed, spoken
from forehand.game.api import View, observation_of
from forehand.game.events import Event, plain, public_value
from forehand.language import model
from forehand.language.expressions import Type
from forehand.rulebook.lexicon import called
from forehand.session.auction import auction_rows, calls_in
from forehand.session.contract import ContractWords, variables_in_contract
from forehand.session.trick_points import TrickPoints
from forehand.session.wording import Wording

MOST_SAID, WIDEST_CELL = 28, 12


class Summary:
    """What a seat sees. With `others`, the views of all the seats, every card is face up."""

    def __init__(
        self,
        wording: Wording,
        view: View,
        others: Sequence[View],
        contract: ContractWords | None = None,
    ) -> None:
        self._contract, self._calls = contract, calls_in(view)
        self._say, self._view, self.known = wording, view, observation_of(view).to_dict()
        self._others = [observation_of(other).to_dict() for other in others]
        self._other_views = others
        self._rules, self._seats = wording.compiled.rules, range(wording.ruleset.players)
        starts = [n for n, event in enumerate(view.events) if event.kind == "deal"]
        self._events = view.events[starts[-1] if starts else 0 :]
        self._by_kind: dict[str, list[Event]] = {}
        for event in self._events:
            self._by_kind.setdefault(event.kind, []).append(event)
        self.in_play = bool(self._all("card"))

    def _all(self, kind: str, seat: int | None = None) -> list[Event]:
        return [e for e in self._by_kind.get(kind, ()) if seat in (None, e.seat)]

    def title(self) -> str:
        parts, trump = [self._rules.name, f"deal {self.known['deal']}"], self._view.trump
        is_told = self._contract and self._contract.trump == trump
        if trump is not None and not (is_told and self._say.is_contract(trump)):
            kind = "contract" if self._say.is_contract(trump) else "trumps"
            parts.append(f"{kind}: {self._say.suit(trump)}")
        if self.in_play and self.known["winners"] == []:
            parts.append(f"trick {len(self._all('trick')) + 1}")
        return " · ".join(parts)

    def label(self, seat: int) -> str:
        tags = self.tags(seat)
        return self._say.names[seat] + (f" ({', '.join(tags)})" if tags else "")

    def tags(self, seat: int) -> list[str]:
        tags = [
            place for place in self._say.places[seat : seat + 1] if place != self._say.names[seat]
        ]
        tags += ["dealer"] * (seat == self.known["dealer"])
        if seat != self._view.seat and self._view.seat in self._say.side(seat) and not self._others:
            tags.append("partner")
        if self._contract and self._contract.holder == seat and self._contract.role:
            tags += [self._contract.role] * (self._contract.role not in tags)
        elif side := self._side(seat):
            tags.append(side.removesuffix("s"))
        return tags

    def _side(self, seat: int) -> str | None:
        """The side that a seat has taken in this deal, as far as the viewer knows."""
        if not self._rules.keeps("attackers"):
            return None
        if seat == self._view.seat or self._others:
            events = (self._other_views[seat] if self._others else self._view).events
            told = (e for e in reversed(events) if e.kind in ("side", "deal"))
            own = next((e for e in told if e.kind == "deal" or e.seat == seat), None)
            return None if own is None else own.value
        sides = ("attackers", "defenders")
        return next((s for s in sides if seat in self.known["variables"][f"known_{s}"]), None)

    def columns(self) -> Iterator[tuple[str, list[str]]]:
        """Headings, each with a cell for every seat."""
        known, seats = self.known, self._seats
        yield "Played", [self._played(seat) for seat in seats]
        yield "Score", [str(score) for score in known["scores"]]
        if not known["winners"]:
            yield "This deal", [f"{n:+}" if n else "" for n in known["subtotals"]]
        for variable in self._variables():
            if variable.per != "table" and not self._is_wide(variable):
                yield (
                    capitalised(called(self._rules, variable.name, variable.start.type)),
                    [self._cell(variable, s) for s in seats],
                )
        if self.in_play:
            tricks = known["tricks_won"]
            yield "Tricks", [str(tricks[s]) if s in known["active"] else "" for s in seats]
            points = TrickPoints(self._say, self._events).by_seat()
            yield "Points", [self._say.card_points(n) if n else "" for n in points]
        yield "Melds", [str(points or "") for points in known["meld_points"]]
        said = [self._said(seat) for seat in seats]
        if self.in_play:
            # What all the players have said sets none of them apart.
            active = [said[seat] for seat in known["active"]]
            said = [[w for w in words if not all(w in s for s in active)] for words in said]
        yield "Said", [_latest(words) for words in said]

    def auction(self) -> list[list[str]]:
        """The calls of a question that goes round: a row for each round."""
        return auction_rows(self._say, self._calls)

    def choices(self) -> list[Event]:
        """What has been said in this deal, but for the picking of cards."""
        picking = {c.name for c in self._say.compiled.program().choices if c and c.cards}
        return [e for e in self._all("choice") if e.move and e.name not in picking]

    @cached_property
    def _told_elsewhere(self) -> set[int]:
        """By `id`: the auction and, once play has begun, all that led up to the contract."""
        told, events = {id(call) for call in self._calls}, self._events
        if self.in_play:
            first = next(n for n, event in enumerate(events) if event.kind == "card")
            settled = (n for n in range(first) if events[n].kind in ("side", "trump"))
            told.update(map(id, events[: max(settled, default=0)]))
        return told

    def _said(self, seat: int) -> list[str]:
        """All of the seat's bidding, and once play has begun only its bare announcements."""
        choices = [event for event in self.choices() if event.seat == seat]
        if self._contract or not self.in_play:
            choices = [e for e in choices if id(e) not in self._told_elsewhere]
        if self.in_play:
            words = (str(e.move) for e in choices if str(e.move) == e.name != "pass")
            return [spoken(word) for word in dict.fromkeys(words)]
        told = {v.name for v in self._variables() if v.per != "table"}
        return [self._say.said(e.move) for e in choices if e.name not in told]

    def _played(self, seat: int) -> str:
        if seat not in self.known["active"]:
            return "sits out"
        trick = self._view.trick
        cards = " ".join(self._say.move(move) for who, move in trick if who == seat)
        return f"{cards} (led)" if trick and trick[0][0] == seat else cards

    def _variables(self) -> Iterator[model.Variable]:
        # Until there is a contract they are not settled, and from then on its words have them.
        told = variables_in_contract(self._rules)
        shown = (variable for variable in self._rules.variables.values() if variable.shown)
        return (
            v
            for v in shown
            if v.name not in told
            or v.per != "table"
            or v.by
            or (v.lasts == "game" and not self._contract)
        )

    def _is_wide(self, variable: model.Variable) -> bool:
        cells = (self._cell(variable, seat) for seat in self._seats)
        return bool(variable.by) or any(len(cell) > WIDEST_CELL for cell in cells)

    def _cell(self, variable: model.Variable, seat: int | None) -> str:
        """A variable's value, or nothing if it has not come into use."""
        known = self._others[seat] if self._others and seat is not None else self.known
        value = known["variables"][variable.name]
        value = value if seat is None else value[seat]
        ruleset, type = self._say.compiled, variable.start.type
        start = plain(public_value(ruleset, type, ruleset.setup.constant(variable.start)))
        if variable.by:
            changed = {key: each for key, each in value.items() if each not in (start, None)}
            return self._by_key(variable.by, type, changed)
        if value is None and variable.secret:
            shown = [e.value for e in self._all("value", seat) if e.name == variable.name]
            return self._say.value(type, shown[-1]) if shown else ""
        was_set = any(e.name == variable.name for e in self._all("variable", seat))
        is_own_number = type is Type.NUMBER and was_set and seat is not None
        is_standing = type is Type.NUMBER and variable.lasts == "game" and value
        in_use = value != start or is_own_number or is_standing
        return self._say.value(type, value) if in_use else ""

    def _by_key(self, by: Type, type: Type, values: dict[str, Any]) -> str:
        """Keys with the same value go together, and a key for which something is so is named."""
        say, keys = self._say, dict[str, list[str]]()
        for key, value in values.items():
            text = "" if value is True else say.value(type, value)
            name = say.value(by, int(key) if by is Type.SEAT else key)
            keys.setdefault(text, []).append(say.short_suit(key) if by is Type.SUIT else name)
        if "" not in keys and (type is not Type.NUMBER or len(keys) < len(values)):
            return ", ".join(f"{text} ({listed(alike)})" for text, alike in keys.items())
        return ", ".join(f"{listed(alike)} {text}".strip() for text, alike in keys.items())

    def _piles(self) -> Iterator[dict[str, Any]]:
        for n, pile in enumerate(self.known["piles"]):
            seen = (other["piles"][n] for other in self._others)
            yield max(seen, key=lambda pile: len(pile["known"]), default=pile)

    def face_up_hands(self) -> dict[int, list[str]]:
        """The hands that are known whole, with the viewer's last unless all are open."""
        piles = (pile for pile in self._piles() if pile["name"] == "hand")
        whole = {p["owner"]: p["known"] for p in piles if 0 < p["count"] == len(p["known"])}
        if self._others:
            return whole
        laid = {e.source.owner for e in self._all("show") if e.source and e.cards}
        mine = self._view.seat
        return {s: whole[s] for s in sorted(whole, key=lambda s: s == mine) if s in {mine, *laid}}

    def values(self) -> Iterator[str]:
        """The variables in use that have no column: the table's, and those that are too wide."""
        for variable in self._variables():
            label = capitalised(called(self._rules, variable.name, variable.start.type))
            if variable.per == "table" and (value := self._cell(variable, None)):
                yield label if value == "yes" else f"{label}: {value}"
            elif variable.per != "table" and self._is_wide(variable):
                cells = [self._cell(variable, seat) for seat in self._seats]
                yield from self.in_a_line(label, cells)

    def in_a_line(self, label: str, cells: Sequence[str]) -> list[str]:
        """A column as a fact. Seats with the same cell go together."""
        alike = {cell: [s for s in self._seats if cells[s] == cell] for cell in cells if cell}
        texts = [f"{cell} for {self._say.seats(seats)}" for cell, seats in alike.items()]
        return [f"{label}: {'; '.join(texts)}"] if texts else []

    def facts(self, face_up: dict[int, list[str]]) -> Iterator[str]:
        say = self._say
        yield from self.values()
        for pile in self._piles():
            name, owner, cards = pile["name"], pile["owner"], pile["known"]
            text, unknown = say.cards(cards, self._view.trump), pile["count"] - len(cards)
            if name == "hand" and cards and owner not in face_up:
                yield f"{say.does(owner, 'hold')} {text}"
            elif name not in ("hand", "won", "discards") and pile["count"]:
                is_plain = owner is None or (owner == self._view.seat and not self._others)
                label = called(self._rules, name)
                label = label if is_plain else f"{say.whose(owner)} {label}"
                rest = f"{unknown} more" if cards else counted(unknown, "card")
                if cards or owner is None:
                    parts = filter(None, (text, rest if unknown else ""))
                    yield f"{capitalised(label)}: {' and '.join(parts)}"
        if any(not suit.symbol for suit in say.pack.suits):
            lettered = (suit for suit in say.pack.suits if not suit.symbol)
            yield ", ".join(f"{suit.letter} {suit.name}" for suit in lettered)
        if say.pack.rank_names:
            yield ", ".join(f"{rank} {name}" for rank, name in say.pack.rank_names.items())


def _latest(words: list[str]) -> str:
    text = ", ".join(words)
    while len(text) > MOST_SAID and len(words) > 1:
        words = words[1:]
        text = ", ".join(["...", *words])
    return text
