"""The features of a move. This is kernel code.

Moves share a *theme*, which is described once for them all: the cards of one suit, or the calls
that name one suit.
"""

from __future__ import annotations

from forehand.bots.policies import features as f
from forehand.bots.policies import memory
from forehand.bots.policies.context_features import describe_argument, describe_variable
from forehand.bots.policies.decision_features import Scene
from forehand.bots.policies.hand_features import describe_hand, describe_rank
from forehand.bots.policies.open_features import describe_open_card, describe_open_suit
from forehand.bots.policies.side_features import describe_prospect
from forehand.compiler.catalogue import SUIT_BITS
from forehand.compiler.protocol import CHOICE, PC

THEMES = 2 * f.STRAINS + 1
_NO_THEME = THEMES - 1

# What a card does in its trick.
_LEADS, _BEATS, _FOLLOWS, _RUFFS, _DISCARDS = range(5)


def theme_of(scene: Scene, move: int) -> int:
    kind, argument = scene.named.arguments[move >> 32], move & (CHOICE - 1)
    if move < CHOICE or kind == f.A_CARD:
        return scene.orders.suit_of[scene.strain * scene.orders.faces + argument]
    if kind == f.A_SUIT or kind == f.A_NUMBER_AND_SUIT:
        return f.STRAINS + (argument & ((1 << SUIT_BITS) - 1))
    return _NO_THEME


def describe_theme(scene: Scene, theme: int) -> None:
    scene.note(f.ALWAYS)
    if theme < f.STRAINS:
        _describe_suit(scene, theme)
    elif theme != _NO_THEME:
        _describe_strain(scene, theme - f.STRAINS)


def describe_move(scene: Scene, move: int, is_advised: bool, step: int) -> None:
    """`step` is how far the move's number lies above the lowest that is offered."""
    named, argument = scene.named, move & (CHOICE - 1)
    group = move >> 32 if move >= CHOICE else scene.memory.facts.card_groups[scene.state[PC]]
    kind = named.arguments[group]
    if move < CHOICE or kind == f.A_CARD:
        _describe_card(scene, argument)
    if group:
        block = named.choices[group]
        scene.note(block + f.CALL_ORDER)
        if is_advised:
            scene.note(block + f.CALL_IS_ADVISED)
        if kind == f.A_MELD:
            scene.note_number(block + f.CALL_ARGUMENT, scene.memory.facts.meld_points[argument])
        elif kind != f.A_CARD:
            describe_argument(scene, group, block, argument)
        if kind == f.A_RANK:
            describe_rank(scene, argument)
        if kind == f.A_NUMBER or kind == f.A_NUMBER_AND_SUIT:
            scene.note(f.LADDER_STEP + (step if step < 8 else min(19, step.bit_length() + 4)))
    elif not is_advised:
        scene.note(f.ADVISED)


def _describe_strain(scene: Scene, strain: int) -> None:
    named = scene.named
    describe_hand(scene, strain)
    length = min(7, scene.length(strain, strain))
    scene.note(f.NAMED_BY + 8 * scene.seats_with(memory.NAMED, strain) + length)
    first, end = named.first_variable[scene.viewer], named.first_variable[scene.viewer + 1]
    for row in range(first, end, f.VARIABLE_FIELDS):
        if named.variables[row + f.IS_BY_SUIT]:
            describe_variable(scene, row, strain)
    _describe_matches(scene, strain)


def _describe_matches(scene: Scene, suit: int) -> None:
    """The variables that hold this suit."""
    named = scene.named
    first, end = named.first_variable[scene.viewer], named.first_variable[scene.viewer + 1]
    for row in range(first, end, f.VARIABLE_FIELDS):
        is_suit = named.variables[row + f.KIND] == f.SUIT
        if is_suit and scene.state[named.variables[row + f.ADDRESS]] == suit:
            scene.note(named.variables[row + f.FEATURE] + f.STRAINS + 8)


def _describe_suit(scene: Scene, suit: int) -> None:
    state, orders, players = scene.state, scene.orders, scene.layout.players
    played = state[scene.memory.at + memory.IN_TRICK]
    cards = orders.cards_of[scene.strain * orders.strains + suit]
    role = 2 * (played > 0) + (suit == scene.strain)
    own, unseen = (scene.hand & cards).bit_count(), (scene.unseen & cards).bit_count()
    scene.note(f.SUIT_COUNTS + 7 * (7 * role + min(6, own)) + min(6, unseen))
    scene.note(f.TOP_HOLDERS + 125 * role + _top_holders(scene, suit))
    _describe_matches(scene, suit)
    if scene.is_open:
        describe_open_suit(scene, cards, role)
    if scene.phase != f.TRICK_PLAY or scene.is_open:
        return
    led = state[scene.memory.at + memory.SUIT_LED] if played else suit
    voids = no_trumps = 0
    for distance in range(1, min(4, players - played)):
        lacking = state[scene.memory.of(scene.left_of(scene.seat, distance)) + memory.VOIDS]
        voids |= (lacking >> led & 1) << distance - 1
        no_trumps |= (lacking >> scene.strain & 1) << distance - 1
    if not scene.unseen & orders.cards_of[scene.strain * orders.strains + scene.strain]:
        no_trumps = 7
    scene.note(f.SUIT_VOIDS + 8 * (8 * role + voids) + no_trumps)
    if not played and suit != scene.strain:
        scene.note(f.SUIT_LED_BY + scene.seats_with(memory.LED, suit))
        scene.note(f.SUIT_NAMED_BY + scene.seats_with(memory.NAMED, suit))


def _top_holders(scene: Scene, suit: int) -> int:
    """Who has each of the three highest cards left, in base 5: this hand, a known one or none."""
    orders, holders, found = scene.orders, 0, 0
    face = orders.top[scene.strain * orders.strains + suit]
    while face >= 0 and found < 3:
        copies = orders.copies[face]
        if copies & (scene.hand | scene.unseen):
            holder = 0 if copies & scene.hand else 4
            if holder and scene.knows_hands:
                for distance in range(1, min(4, scene.layout.players)):
                    if copies & scene.known_hand(scene.left_of(scene.seat, distance)):
                        holder = distance
            holders, found = 5 * holders + holder, found + 1
        face = orders.next_lower[scene.strain * orders.faces + face]
    return holders


def _describe_card(scene: Scene, face: int) -> None:
    state, layout, orders = scene.state, scene.layout, scene.orders
    row, played = scene.strain * orders.faces, state[scene.memory.at + memory.IN_TRICK]
    card, winner = row + face, state[layout.winning_card]
    suit, higher, lower = orders.suit_of[card], orders.higher[card], orders.lower[card]
    deed, beating = _LEADS, 0
    if played and winner < orders.faces:
        beating = orders.beaten_by[row + winner]
        deed = _BEATS if suit == state[layout.suit_led] else _RUFFS
        deed += not beating >> face & 1
    role = 2 * deed + (suit == scene.strain)
    above, below = (scene.unseen & higher).bit_count(), (scene.unseen & lower).bit_count()
    scene.note(f.AGAINST_UNSEEN + 4 * (4 * role + min(3, above)) + min(3, below))
    own = 3 * (3 * role + min(2, (scene.hand & higher).bit_count()))
    own += min(2, (scene.hand & lower).bit_count())
    scene.note(f.AGAINST_OWN + 2 * own + (scene.hand & lower & beating != 0))
    scene.note(
        f.CARD_RANK + 16 * scene.kind_of_suit(scene.strain, suit) + min(15, orders.place[card])
    )
    scene.note(scene.named.faces + face)
    if orders.has_points:
        scene.note(f.CARD_POINTS + 8 * role + orders.point_class[card])
    if deed != _LEADS:
        to_come = min(3, max(0, state[layout.active].bit_count() - played - 1))
        back = min(4, scene.distance(state[layout.winning_player], scene.seat))
        is_safe = not scene.unseen & orders.higher[row + winner]
        place = 5 * (4 * deed + to_come) + back
        scene.note(f.IN_TRICK + 4 * place + 2 * is_safe + (above == 0))
    wins = deed != _FOLLOWS and deed != _DISCARDS
    if scene.phase == f.TRICK_PLAY:
        describe_prospect(scene, card, deed, wins)
        if scene.stance:
            place = 3 * (3 * (10 * scene.stance + role) + min(2, above)) + min(2, below)
            scene.note(scene.named.sides + f.STANCE_AND_CARD + place)
    if scene.is_open:
        describe_open_card(scene, face, wins)
    if scene.knows_hands:
        _describe_against_known(scene, card, deed, played)


def _describe_against_known(scene: Scene, card: int, deed: int, played: int) -> None:
    orders, players = scene.orders, scene.layout.players
    role = (deed != _LEADS) + (deed == _FOLLOWS or deed == _DISCARDS)
    for distance in range(1, min(5, players)):
        known = scene.known_hand(scene.left_of(scene.seat, distance))
        if known:
            above = (known & orders.higher[card]).bit_count()
            below = (known & orders.lower[card]).bit_count()
            place = 2 * (4 * role + distance - 1) + (distance < players - played)
            scene.note(f.AGAINST_KNOWN + 3 * (4 * place + min(3, above)) + min(2, below))
