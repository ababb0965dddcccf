"""Tests a proposed deal by replaying it with the ruleset's own program. This is kernel code."""

from __future__ import annotations

from dataclasses import dataclass

from forehand.backends.bits import nth_bit
from forehand.backends.chance import keyed
from forehand.backends.randomness import Random
from forehand.compiler.protocol import (
    ACTOR,
    CARDS,
    CHOICE,
    DETAIL,
    EVENT_SIZE,
    FAULTED,
    HEARD_BY,
    LOG_START,
    MASK,
    OFFER_COUNT,
    PC,
    SEAT,
    SHUFFLE,
    SITE,
    TARGET,
    UNLISTED_MOVES,
)
from forehand.sampling.evidence import Evidence
from forehand.sampling.facts import CARD, CHOSEN, DEALT, MELD, MOVED, NONE, SHOW, SHUFFLED, Facts
from forehand.sampling.routing import Routing

FAULT_COST = 8
_LOW_BITS = (1 << 62) - 1  # so that a difference cannot overflow


@dataclass(slots=True)
class Replay:
    facts: Facts
    evidence: Evidence
    routing: Routing
    random: Random
    state: list[int]
    spare_state: list[int]
    out: list[int]
    places: list[int]  # by shuffle: where in its order each token of its lineup lies
    orders: list[int]  # by shuffle: the faces, top first
    moves: list[int]
    mapped: int = 0  # how many shuffles have their `places`
    is_doubtful: bool = False  # whether to vary the guesses that are nearly always right
    # Of the latest run:
    move_count: int = 0
    heard: int = 0  # the events that have been matched
    cost: int = 0  # how far it was from what the seat witnessed; 0 if it fits
    faults: int = 0
    blamed: int = 0  # the event of one of its faults, picked at random
    culprits: int = 0  # the faces that are likeliest to have caused that fault
    is_astray: bool = False  # whether the table saw something other than it really did
    speaker: int = 0  # the seat of the latest event
    strays: int = 0  # the cards that were moved in place of those that the seat saw
    work: int = 0

    def run(self, most_cost: int) -> bool:
        """Whether the proposal gives just what the seat witnessed. If so, `state` is its world.

        It plays on after a fault, to count the others, until they are past `most_cost`.
        """
        facts, evidence, state = self.facts, self.evidence, self.state
        state[:] = evidence.start
        self.move_count = self.heard = self.cost = self.faults = self.strays = 0
        self.is_astray = False
        self.work += 4
        move, shuffles = 0, 0
        # Once a hint is learnt the proposal is lost, and the run goes on to learn the rest.
        while self.cost <= most_cost or evidence.is_stale:
            self.out[0] = LOG_START
            facts.machine.advance(state, move, self.out)
            self.work += 1
            if not self._hear() or state[ACTOR] == FAULTED:
                return self._give_up()
            if state[ACTOR] == SHUFFLE:
                if self.heard == evidence.count or evidence.kinds[self.heard] != SHUFFLED:
                    return self._give_up()
                self._stack(shuffles)
                move, shuffles = 0, shuffles + 1
                continue
            if self.heard == evidence.count and evidence.is_asked_in(state):
                return self.cost == 0
            if state[ACTOR] < 0 or self.move_count == len(self.moves):
                return self._give_up()
            move = self._answer()
            if move == NONE:
                return self._give_up()
            if move != UNLISTED_MOVES and not self._is_offered(move) and not self._force(move):
                return self._give_up()
            self.moves[self.move_count] = move
            self.move_count += 1
        return False

    def _blame(self, cost: int, cards: int) -> None:
        self.cost += cost
        self.faults += 1
        if not self.random.below(self.faults):
            self.blamed, self.culprits = self.heard, cards

    def _give_up(self) -> bool:
        """Ends a run that cannot go on, at the most that the events not reached could cost."""
        left = self.evidence.count - self.heard
        seat = self.evidence.events[self.heard * EVENT_SIZE + SEAT] if left else NONE
        cards = self.strays if self.strays else self._hand(seat) | self._hand(self.speaker)
        self._blame(2 * FAULT_COST * (left + 1), cards)
        return False

    def _hand(self, seat: int) -> int:
        return self.state[self.facts.layout.hands + seat] if seat >= 0 else 0

    def _hear(self) -> bool:
        """Matches the latest events. False if they differ in more than what they say."""
        evidence, events, out = self.evidence, self.evidence.events, self.out
        for at in range(LOG_START, out[0], EVENT_SIZE):
            if out[at + HEARD_BY] >> evidence.seat & 1:
                self.speaker = out[at + SEAT]
                if self.heard == evidence.count:
                    return False
                here = self.heard * EVENT_SIZE
                for field in range(EVENT_SIZE if evidence.is_seen[self.heard] else DETAIL):
                    if out[at + field] != events[here + field]:
                        if field <= SEAT or DEALT <= evidence.kinds[self.heard] <= CARD:
                            self.strays = (
                                out[at + MASK] & ~events[here + MASK] if field == MASK else 0
                            )
                            return False
                        self._mishear(at, field)
                        break
                self.heard += 1
        return True

    def _mishear(self, at: int, field: int) -> None:
        """Counts an event that says the wrong thing. A number costs less the nearer it is."""
        said, real = self.out[at + field], self.evidence.events[self.heard * EVENT_SIZE + field]
        self.is_astray = True
        if field == MASK and said & ~real:
            self._blame(FAULT_COST, said & ~real)
        else:
            distance = (abs((said & _LOW_BITS) - (real & _LOW_BITS))).bit_length()
            self._blame(FAULT_COST + min(distance, FAULT_COST), self._hand(self.speaker))

    def _stack(self, shuffle: int) -> None:
        state, first, order = self.state, shuffle * self.facts.cards, self.facts.layout.order
        count, faces = state[CARDS].bit_count(), self.routing.tokens.faces
        if shuffle == self.mapped:
            self._map_places(first, count)
            self.mapped += 1
        for place in range(first, first + count):
            self.orders[first + self.places[place]] = faces[self.routing.lineups[place]]
        state[order : order + count] = self.orders[first : first + count]

    def _map_places(self, first: int, count: int) -> None:
        """Finds where the deal's pattern sends each place of the order, by dealing marked decks.

        A deck with copies has too few faces to mark every place at once.
        """
        facts, evidence, trial, out = self.facts, self.evidence, self.spare_state, self.out
        deals, places = self.heard + 1, self.orders
        end = deals
        while end < evidence.count and evidence.kinds[end] == DEALT:
            end += 1
        places[first : first + count] = [end] * count
        marks = facts.deck & ((1 << facts.layout.faces) - 1)
        each = max(1, count if count <= marks.bit_count() else marks.bit_count() - 1)
        for marked in range(0, count if end > deals else 0, each):
            trial[:] = self.state
            for place in range(count):
                number = place - marked if marked <= place < marked + each else each
                trial[facts.layout.order + place] = nth_bit(marks, number % marks.bit_count())
            out[0] = LOG_START
            facts.machine.advance(trial, 0, out)
            self.work += count
            event = deals
            for at in range(LOG_START + EVENT_SIZE, out[0], EVENT_SIZE):
                while event < end and evidence.targets[event] != out[at + TARGET]:
                    event += 1
                if event == end or facts.kinds[out[at + SITE]] != DEALT:
                    break
                for place in range(marked, min(marked + each, count)):
                    if out[at + MASK] >> nth_bit(marks, place - marked) & 1:
                        places[first + place] = event
                event += 1
        filled = first
        for event in range(deals, end + 1):
            for place in range(count):
                if places[first + place] == event:
                    self.places[filled] = place
                    filled += 1

    def _answer(self) -> int:
        """The move that the next event tells of, or else one that the seat would not hear."""
        facts, evidence, state = self.facts, self.evidence, self.state
        move = self._witnessed_move(self.heard) if self.heard < evidence.count else NONE
        if facts.waits[state[PC]]:
            return move if move >= CHOICE and self._is_offered(move) else facts.waits[state[PC]]
        if move >= CHOICE and facts.is_unlisted[move >> 32] and facts.has_unlisted[state[PC]]:
            return UNLISTED_MOVES
        if not facts.is_private[state[PC]] or state[ACTOR] == evidence.seat:
            return move
        key = keyed(self.routing.key, -1 - self.move_count)
        if move != NONE and self._is_offered(move) and not (self.is_doubtful and not key & 3):
            return move
        record = -1
        for cell in range(facts.layout.offers, facts.layout.offers + state[OFFER_COUNT]):
            if facts.is_unheard[state[cell] >> 32] and keyed(key, state[cell]) > record:
                move, record = state[cell], keyed(key, state[cell])
        return move

    def _witnessed_move(self, event: int) -> int:
        """The move of an event, if this decision is of its kind. It may not be on offer."""
        facts, evidence, state = self.facts, self.evidence, self.state
        kind, here = evidence.kinds[event], event * EVENT_SIZE
        seat, move = evidence.events[here + SEAT], evidence.events[here + DETAIL]
        if kind == CARD:
            is_due = facts.probe_entries[state[PC]] and state[facts.layout.turn] == seat
            return move if is_due else NONE
        if (kind != MELD and kind != CHOSEN) or seat != state[ACTOR]:
            return NONE
        group, told = facts.groups[evidence.events[here + SITE]], evidence.revealed[event]
        if evidence.is_seen[event]:
            return move if move >= CHOICE or group == facts.card_groups[state[PC]] else NONE
        if kind == MELD:
            return (
                evidence.events[told * EVENT_SIZE + DETAIL] if told else self.routing.picks[event]
            )
        first = 0 if group == facts.card_groups[state[PC]] else group * CHOICE
        if not told:
            return self._any_move(first, keyed(self.routing.key, self.routing.picks[event] + event))
        if evidence.kinds[told] == MOVED:
            return first + self.routing.tokens.faces[self.routing.guesses[told]]
        if evidence.kinds[told] == SHOW:
            return first + evidence.cards_of(told).bit_length() - 1
        return first + evidence.events[told * EVENT_SIZE + DETAIL]

    def _any_move(self, first: int, key: int) -> int:
        """A move of the choice whose moves start at `first`. A key keeps to its favourite."""
        state, offers, move, record = self.state, self.facts.layout.offers, NONE, -1
        cards = 0 if first else state[CARDS]
        for place in range(state[OFFER_COUNT] if first else cards.bit_count()):
            offer = state[offers + place] if first else nth_bit(cards, place)
            if offer >> 32 == first >> 32 and keyed(key, offer) > record:
                move, record = offer, keyed(key, offer)
        return move

    def _is_offered(self, move: int) -> bool:
        if move < CHOICE:
            return self.state[CARDS] >> move & 1 != 0
        return self._is_listed(move, self.state[OFFER_COUNT])

    def _is_listed(self, move: int, count: int) -> bool:
        first = self.facts.layout.offers
        place = first
        while place < first + count and self.state[place] != move:
            place += 1
        return place < first + count

    def _force(self, move: int) -> bool:
        """Counts a move that is not on offer. False if the program could not safely make it."""
        facts, evidence, state, event = self.facts, self.evidence, self.state, self.heard
        if evidence.kinds[event] == CHOSEN and facts.is_ask[state[PC]]:
            self._blame(FAULT_COST, 1 << move if move < CHOICE else self._hand(state[ACTOR]))
            return True
        if evidence.kinds[event] != CARD or not state[evidence.sources[event]] & evidence.cards_of(
            event
        ):
            return False
        self._blame(FAULT_COST, state[CARDS])
        if not evidence.is_probed[event] and not self.is_astray:
            self._learn_from(move)
        return True

    def _learn_from(self, card: int) -> None:
        """Notes the faces that the player of a card cannot have held."""
        evidence, trial = self.evidence, self.spare_state
        trial[:] = self.state
        trial[PC] = self.facts.probe_entries[self.state[PC]]
        self.facts.prober.advance(trial, card, self.out)
        self.work += 4
        evidence.is_probed[self.heard] = True
        if trial[ACTOR] != FAULTED and trial[CARDS]:
            evidence.barred[self.heard], evidence.is_stale = trial[CARDS], True
