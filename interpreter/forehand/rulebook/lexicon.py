"""What things are called, alike in a rulebook, in the working of a score and at the table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from forehand import limits
from forehand.diagnostics import visible
from forehand.english import GrammaticalPerson, listed, mixed_number, spoken
from forehand.errors import UsageError
from forehand.game.api import Ruleset, compiled_of
from forehand.language import model
from forehand.language.expressions import Type
from forehand.language.pack import Pack
from forehand.language.walking import parts_of

YOU = "You"
_JOINERS = "\u200c\u200d"
# A condition's label is a statement if it has one of these verbs.
STATEMENT = re.compile(r"(?:(?P<subject>.*?) )??(?P<verb>is|are|has|have|may|can) (?P<rest>.+)")


def places_of(ruleset: Ruleset) -> tuple[str, ...]:
    """What the ruleset calls the seats, if it names them."""
    names = compiled_of(ruleset).rules.players.names[: ruleset.players]
    return tuple(visible(" ".join(name.split()))[: limits.NAME_CHARACTERS] for name in names)


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > limits.NAME_CHARACTERS:
        raise UsageError(
            f"a name has at most {limits.NAME_CHARACTERS} characters, unlike `{name[:40]}`"
        )
    # Joiners shape emoji and Persian words, and are harmless between other characters.
    pieces = (c if c in _JOINERS else visible(c) for c in name.strip(_JOINERS))
    return "".join(pieces)[: limits.NAME_CHARACTERS]


def title(item: model.Item) -> str:
    return item.label or spoken(item.name)


def line_titles(rules: model.Rules) -> dict[str, str]:
    return {line.name: title(line) for line in parts_of(model.ScoreLine, rules)}


def called(rules: model.Rules, name: str, type: Type | None = None) -> str:
    """The name for people of a pile, a variable, a term or a table."""
    label = rules.labels.get(name, "")
    is_statement = type is Type.TRUTH and STATEMENT.fullmatch(label)
    return label if label and not is_statement else spoken(name)


def suit_name(pack: Pack, number: int) -> str:
    """A contract goes by its label. A suit keeps its name, whose letter is on its cards."""
    if number == pack.no_suit:
        return "none"
    suit = pack.strains[number]
    return suit.label if suit.label and number >= len(pack.suits) else spoken(suit.name)


def card_points(rules: model.Rules, parts: int) -> str:
    """What `points` gives as it is shown, which is `4 1/3` for 13 thirds."""
    return mixed_number(parts, rules.point_parts)


def points_in_words(rules: model.Rules, parts: int) -> str:
    return f"{card_points(rules, parts)} point{'' if 0 < parts <= rules.point_parts else 's'}"


class Lexicon:
    """How one table writes cards, suits, seats and values, and in what order it holds cards."""

    def __init__(self, ruleset: Ruleset, names: Sequence[str], symbols: bool) -> None:
        self.ruleset, self.compiled, self.names = ruleset, compiled_of(ruleset), names
        self.pack = pack = self.compiled.rules.pack
        self.has_symbols = symbols and any(suit.symbol for suit in pack.suits)
        self._marks = [(self.has_symbols and suit.symbol) or suit.letter for suit in pack.suits]
        self._wild = {face.held_as for n, face in enumerate(pack.faces) if face.held_as != n}
        self._written: dict[str, str] = {}
        self.colours: dict[str, str] = {}  # of each card as it is written
        for face in pack.faces:
            if face.rank is not None and face.suit is not None:
                text = self._written[face.text] = pack.ranks[face.rank] + self._marks[face.suit]
                self.colours[text] = pack.suits[face.suit].colour

    def move(self, move: object) -> str:
        """A card or a move, in a form that can be typed back."""
        return " ".join(self._word(word) for word in str(move).split())

    def _word(self, word: str) -> str:
        if word not in self._written and word[:1].isdecimal():
            for suit, mark in zip(self.pack.suits, self._marks, strict=True):
                if (level := word.removesuffix(suit.letter)) != word and level.isdecimal():
                    return level + mark
        return self._written.get(word, word)

    def _strain(self, trump: str | None) -> int:
        return self.pack.no_suit if trump is None else self.pack.find_suit(trump) or 0

    def by_suit(
        self, cards: Iterable[object], trump: str | None, alternates: bool = False
    ) -> list[list[str]]:
        """Trumps first, and each suit from its highest card, as they rank in this deal.

        With `alternates`, suits of one colour are kept apart, in an order that lasts the deal.
        """
        strain = self._strain(trump)
        table = self.compiled.setup.strains[strain]
        groups: dict[int, list[str]] = {}
        faces = [self.pack.find_card(str(card)) or 0 for card in cards]
        for face in sorted(faces, key=lambda face: -table.strength[face]):
            # A card that is always trumps has no rank until there are trumps.
            is_apart = face in self._wild or not table.strength[face]
            suit = self.pack.no_suit if is_apart else table.suit_of[face]
            groups.setdefault(suit, []).append(self.pack.faces[face].text)
        order = [strain, *(suit for suit in range(len(self.pack.strains)) if suit != strain)]
        colours = [suit.colour for suit in self.pack.strains]
        for at in range(1, len(order)) if alternates else ():
            unlike = (s for s in order[at:] if colours[s] not in ("", colours[order[at - 1]]))
            order.insert(at, order.pop(order.index(next(unlike, order[at]))))
        return [groups[suit] for suit in order if suit in groups]

    def cards(self, cards: Iterable[object], trump: str | None = None) -> str:
        return " ".join(self.move(card) for suit in self.by_suit(cards, trump) for card in suit)

    def points(self, cards: Iterable[object], trump: str | None) -> int | None:
        """The cards' points, or None if no card counts anything under these trumps."""
        points = self.compiled.setup.strains[self._strain(trump)].points
        faces = (self.pack.find_card(str(card)) or 0 for card in cards)
        return sum(points[face] for face in faces) if any(points) else None

    def card_points(self, parts: int) -> str:
        return card_points(self.compiled.rules, parts)

    def suit(self, name: str) -> str:
        number = self.pack.find_suit(name) or 0
        suit = self.pack.strains[number]
        text = suit_name(self.pack, number)
        text += f" ({suit.label})" * (suit.label not in ("", text))
        return f"{text} {suit.symbol}" if self.has_symbols and suit.symbol else text

    def short_suit(self, name: str) -> str:
        number = self.pack.find_suit(name) or 0
        return self.pack.strains[number].symbol * self.has_symbols or suit_name(self.pack, number)

    def is_contract(self, name: str) -> bool:
        return any(contract.name == name for contract in self.pack.contracts)

    def who(self, seat: int) -> str:
        """A name inside a sentence."""
        return "you" if self.names[seat] == YOU else self.names[seat]

    def person(self, seat: int) -> GrammaticalPerson:
        name = self.names[seat]
        if name == YOU:
            return GrammaticalPerson("you", "you", "your", True)
        return GrammaticalPerson(name, name, f"{name}'s", False)

    def seats(self, seats: Sequence[int]) -> str:
        if len(seats) == len(self.names) > 2:
            return "everyone"
        return listed([self.who(seat) for seat in seats]) or "nobody"

    def side(self, seat: int) -> list[int]:
        teams = self.compiled.setup.teams
        return list(range(seat % teams, self.ruleset.players, teams))

    def value(self, type: Type, value: Any) -> str:
        if type is Type.TRUTH:
            return "yes" if value else "no"
        if type is Type.SEAT:
            return "nobody" if value is None else self.who(value)
        if type is Type.SEATS:
            return self.seats(value)
        if type is Type.SUIT:
            return "none" if value is None else self.suit(value)
        if type is Type.RANK:
            return "none" if value is None else str(value)
        if type is Type.SUITS:
            return listed([self.suit(name) for name in value]) or "none"
        return self.cards(value) or "nothing" if type is Type.CARDS else spoken(str(value))
