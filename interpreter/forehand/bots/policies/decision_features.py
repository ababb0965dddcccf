"""One decision as its seat sees it, and the list of features that describe it. Kernel code."""

from __future__ import annotations

from dataclasses import dataclass

from forehand.bots.policies import features, memory
from forehand.bots.policies.card_orders import CardOrders
from forehand.bots.policies.features import Named, bucket
from forehand.bots.policies.memory import Memory
from forehand.bots.policies.outlook import Outlook
from forehand.compiler.layout import Layout
from forehand.compiler.protocol import ACTOR, CARDS, CHOICE, PC


@dataclass(slots=True)
class Scene:
    """Features are read from these fields, from public cells, and from the viewer's own."""

    layout: Layout
    orders: CardOrders
    named: Named
    memory: Memory
    outlook: Outlook
    state: list[int]
    notes: list[int]  # the features so far
    frozen_seats: int = 0  # those that play by a second policy, whose weights follow the first's
    count: int = 0
    phase: int = 0
    base: int = 0  # of this phase's features
    viewer: int = 0  # who decides
    seat: int = 0  # for whose hand
    hand: int = 0
    unseen: int = 0  # the cards that any other hand may hold
    knows_hands: bool = False
    is_open: bool = False  # whether this is a trick in an imagined deal with every hand face up
    strain: int = 0  # trumps, or before they are made, the hand's best suit
    allies: int = 0  # the seats known to be on the viewer's side, with the viewer
    foes: int = 0
    stance: int = 0
    foes_to_come: int = 0  # the seats, but for allies, that have yet to play to this trick
    ruffs: int = 0  # the suits that one of those is known to lack while it may hold a trump
    trick_worth: int = 0  # from 0 to 2

    def look(self) -> None:
        """Takes up the decision at which the state stands."""
        state, layout, table = self.state, self.layout, self.memory.at
        self.viewer = self.seat = viewer = state[ACTOR]
        self.phase = self.named.phases[state[PC]]
        self.is_open = self.phase == features.TRICK_PLAY and state[table + memory.IS_FACE_UP] != 0
        phase = features.OPEN_PLAY if self.is_open else self.phase
        phase += features.PHASES * (self.frozen_seats >> viewer & 1)
        self.base, self.count = phase * self.named.size, 0
        self.hand, own = state[layout.hands + viewer], self.memory.of(viewer)
        self.knows_hands = state[table + memory.KNOWS_HANDS] >> viewer & 1 != 0
        if self.phase == features.TRICK_PLAY and state[layout.turn] != viewer:
            self.seat, self.knows_hands = state[layout.turn], True
            self.hand = self.known_hand(self.seat) | (state[CARDS] & self.orders.deck)
        self.unseen = state[table + memory.UNPLAYED] & ~self.hand & ~state[own + memory.ASIDE]
        if self.is_open:
            self.knows_hands, self.unseen = True, 0
            for distance in range(1, layout.players):
                self.unseen |= state[layout.hands + self.left_of(self.seat, distance)]
        self.strain = self.memory.strain()
        is_unmade = self.strain == self.orders.strains - 1 and self.orders.has_trumps
        if is_unmade and not state[layout.trick_number]:
            self.strain = self._best_suit()
        self._find_sides()

    def _find_sides(self) -> None:
        """Where the rules have no sides, the others are taken to be together against a holder."""
        state, layout, viewer, cells = self.state, self.layout, self.viewer, self.named.side_cells
        holder = state[self.named.holder] if self.named.holder else -1
        allies, foes, everyone = 0, 0, (1 << layout.players) - 1
        for seat in range(viewer, viewer + layout.players, layout.teams):
            allies |= 1 << self.left_of(seat, 0)
        helps = holder >= 0 and allies >> holder & 1
        if len(cells):
            helps = state[cells[0] + viewer]
            allies, foes = allies | state[cells[1] + viewer], state[cells[3 if helps else 2]]
        elif layout.teams == 2 or holder == viewer:
            foes = everyone & ~allies
        elif holder >= 0 and layout.teams == layout.players:
            allies, foes = everyone & ~(1 << holder), 1 << holder
        self.allies, self.foes = allies, foes
        self.stance = features.HELPER if helps else features.DEFENDER * (holder >= 0)
        if holder == viewer:
            self.stance = features.HOLDER

    def relation(self, seat: int) -> int:
        if self.allies >> seat & 1:
            return features.ALLY
        return features.FOE if self.foes >> seat & 1 else features.NEUTRAL

    def _best_suit(self) -> int:
        orders, best, most = self.orders, 0, -1
        for suit in range(orders.suits):
            trumps, merit = self.hand & orders.cards_of[suit * orders.strains + suit], 0
            while trumps:
                merit += 32 - min(15, orders.place[suit * orders.faces + self.face_of(trumps)])
                trumps &= trumps - 1
            if merit > most:
                best, most = suit, merit
        return best

    def face_of(self, cards: int) -> int:
        """The face of the lowest bit."""
        face = (cards & -cards).bit_length() - 1
        while face >= self.orders.faces:
            face -= self.orders.faces
        return face

    def known_hand(self, seat: int) -> int:
        """The cards that the viewer knows a seat to hold."""
        if seat == self.viewer or self.is_open:
            return self.state[self.layout.hands + seat]
        known = self.state[self.memory.of(self.viewer) + memory.KNOWN + seat]
        return known & self.state[self.memory.at + memory.UNPLAYED]

    def knows_every_hand(self) -> bool:
        """Whether the cards that the viewer has not seen can lie only in one hand."""
        hidden = holders = known = 0
        for seat in range(self.layout.players):
            cards = self.known_hand(seat)
            count = self.state[self.layout.hands + seat].bit_count() - cards.bit_count()
            hidden, holders, known = hidden + count, holders + (count > 0), known | cards
        return holders <= 1 and (self.unseen & ~known).bit_count() <= hidden

    def share_known(self) -> float:
        """Of the cards in the others' hands."""
        known = held = 0
        for distance in range(1, self.layout.players):
            seat = self.left_of(self.viewer, distance)
            known += self.known_hand(seat).bit_count()
            held += self.state[self.layout.hands + seat].bit_count()
        return known / max(1, held)

    def left_of(self, seat: int, distance: int) -> int:
        seat += distance
        return seat if seat < self.layout.players else seat - self.layout.players

    def distance(self, seat: int, other: int) -> int:
        """How far to the left of a seat another sits."""
        return other - seat if other >= seat else other - seat + self.layout.players

    def length(self, strain: int, suit: int) -> int:
        return (self.hand & self.orders.cards_of[strain * self.orders.strains + suit]).bit_count()

    def kind_of_suit(self, strain: int, suit: int) -> int:
        contract = min(3, strain - self.orders.suits + 1) if strain >= self.orders.suits else 0
        return 2 * contract + (suit == strain)

    def seats_with(self, cell: int, suit: int) -> int:
        """Of the four seats from this one on, those that have a suit in a cell of their memory."""
        seats = 0
        for distance in range(min(4, self.layout.players)):
            suits = self.state[self.memory.of(self.left_of(self.seat, distance)) + cell]
            seats |= (suits >> suit & 1) << distance
        return seats

    def seem_alike(self, move: int, other: int) -> bool:
        """Whether two moves play cards of one suit and value, with no other's card between."""
        if self.phase != features.TRICK_PLAY or move >= CHOICE or other >= CHOICE:
            return False
        orders, row = self.orders, self.strain * self.orders.faces
        between = orders.higher[row + move] ^ orders.higher[row + other]
        between |= orders.lower[row + move] ^ orders.lower[row + other]
        return (
            orders.suit_of[row + move] == orders.suit_of[row + other]
            and orders.points[row + move] == orders.points[row + other]
            and not between & (self.unseen | self.state[self.layout.trick])
        )

    def note(self, feature: int) -> None:
        self.notes[self.count] = self.base + feature
        self.count += 1

    def note_number(self, family: int, number: int) -> None:
        narrow = bucket(number)
        self.note(family + narrow)
        self.note(family + features.BUCKETS + ((narrow + 2) >> 2))
