"""The features of a position, which all of its moves share. This is kernel code.

What was called, and the variables, seldom change during the play, so they are described apart.
"""

from __future__ import annotations

from forehand.bots.policies import features as f
from forehand.bots.policies import memory
from forehand.bots.policies.decision_features import Scene
from forehand.bots.policies.hand_features import describe_hand
from forehand.bots.policies.memory import mixed
from forehand.bots.policies.open_features import describe_open_position
from forehand.bots.policies.side_features import describe_sides
from forehand.compiler.catalogue import SUIT_BITS
from forehand.compiler.protocol import DEAL_NUMBER, PC


def contract_key(scene: Scene) -> int:
    """A hash of all that `describe_contract` reads in trick play."""
    state, layout, named = scene.state, scene.layout, scene.named
    key = state[scene.memory.at + memory.TALK] + state[layout.active] + (state[PC] << 12)
    key = mixed(key, state[layout.dealer] + (scene.strain << 4) + (scene.is_open << 10))
    first, end = named.first_variable[scene.viewer], named.first_variable[scene.viewer + 1]
    for row in range(first, end, f.VARIABLE_FIELDS):
        offset = scene.strain if named.variables[row + f.IS_BY_SUIT] else 0
        key = mixed(key, state[named.variables[row + f.ADDRESS] + offset])
    for seat in range(layout.players):
        key = mixed(key, state[layout.meld_points + seat])
    for team in range(layout.teams):
        key = mixed(key, state[layout.scores + team])
    return mixed(key, state[DEAL_NUMBER])


def describe_contract(scene: Scene) -> None:
    """The decision, the seats, the scores, the calls and the variables."""
    state, layout, named, viewer = scene.state, scene.layout, scene.named, scene.viewer
    scene.note(f.ALWAYS)
    scene.note(named.decisions[state[PC]])
    scene.note(f.TRUMP + scene.strain)
    scene.note(f.DEALER + scene.distance(viewer, state[layout.dealer]))
    if scene.stance:
        scene.note(named.sides + f.STANCE + scene.stance)
    others_melds = 0
    for distance in range(layout.players):
        seat = scene.left_of(viewer, distance)
        if not state[layout.active] >> seat & 1:
            scene.note(f.SITTING_OUT + distance)
        others_melds += state[layout.meld_points + seat] if distance else 0
        _describe_calls(scene, seat, distance)
    if state[layout.meld_points + viewer] or others_melds:
        scene.note_number(f.MELD_POINTS, state[layout.meld_points + viewer])
        scene.note_number(f.MELD_POINTS + f.NUMBER, others_melds)
    _describe_scores(scene)
    first, end = named.first_variable[viewer], named.first_variable[viewer + 1]
    for row in range(first, end, f.VARIABLE_FIELDS):
        describe_variable(scene, row, scene.strain)


def _describe_scores(scene: Scene) -> None:
    state, layout = scene.state, scene.layout
    own = scene.viewer % layout.teams
    highest = state[layout.scores + (own + 1) % layout.teams]
    for team in range(layout.teams):
        if team != own:
            highest = max(highest, state[layout.scores + team])
    # Only the wide buckets: the scores seldom matter, and narrow ones would learn noise.
    scene.note(f.OWN_SCORE + (f.bucket(state[layout.scores + own]) >> 1))
    scene.note(f.SCORE_LEAD + (f.bucket(highest) >> 1))
    if scene.outlook.is_known:
        scene.outlook.read(state[DEAL_NUMBER] - 1)
        left = min(9, f.bucket(int(2 * max(0.0, min(99.0, scene.outlook.deals_left)))) >> 1)
        chance = scene.outlook.chance(own)
        odds = chance * (layout.teams - 1) / (1.000001 - chance)  # 1 in an even game
        hope = (odds > 0.15) + (odds > 0.55) + (odds > 1.8) + (odds > 6.5)
        scene.note(scene.named.sides + f.STAGE + 5 * left + hope)


def _describe_calls(scene: Scene, seat: int, distance: int) -> None:
    state, named, calls = scene.state, scene.named, scene.memory.of(seat) + memory.CALLS
    for age in range(memory.CALLS_KEPT):
        call = state[calls + age]
        group = call & (memory.IS_SECRET - 1)
        if not group:
            break
        block = named.choices[group] + distance * named.strides[group]
        scene.note(block + f.CALL_ORDER + 2 * age + (call & memory.IS_OPENING != 0))
        if not age and state[scene.memory.at + memory.LAST_CALLER] == seat:
            scene.note(block + f.CALL_IS_LATEST)
        if not call & memory.IS_SECRET or (not distance and named.arguments[group] != f.A_CARD):
            describe_argument(scene, group, block, call >> memory.ARGUMENT_SHIFT)


def describe_argument(scene: Scene, group: int, block: int, argument: int) -> None:
    kind, strains = scene.named.arguments[group], scene.orders.strains
    block += f.CALL_ARGUMENT
    if kind == f.A_NUMBER_AND_SUIT:
        number, argument = argument >> SUIT_BITS, argument & ((1 << SUIT_BITS) - 1)
        scene.note_number(block + strains + 8, number)
        scene.note(block + strains + 8 + f.NUMBER + min(7, number) * strains + argument)
        kind = f.A_SUIT
    if kind == f.A_SUIT:
        scene.note(block + argument)
        if scene.phase != f.TRICK_PLAY and argument < scene.orders.suits:
            scene.note(block + strains + min(7, scene.length(argument, argument)))
    elif kind == f.A_NUMBER:
        scene.note_number(block, argument)
    elif kind == f.A_SEAT:
        scene.note(block + scene.distance(scene.viewer, argument))
    elif kind == f.A_CARD:
        scene.note(block + argument)
    elif kind == f.A_WORD or kind == f.A_RANK:
        scene.note(block + min(argument, f.MOST_WORDS - 1))


def describe_variable(scene: Scene, row: int, strain: int) -> None:
    """One that is kept by suit is read for this strain."""
    variables = scene.named.variables
    kind, block = variables[row + f.KIND], variables[row + f.FEATURE]
    offset = strain if variables[row + f.IS_BY_SUIT] else 0
    value = scene.state[variables[row + f.ADDRESS] + offset]
    if kind == f.TRUTH:
        if value:
            scene.note(block)
    elif kind <= f.GAUGE:
        scene.note_number(block, value)
    elif kind == f.SUIT:
        scene.note(block + value)
        if scene.phase != f.TRICK_PLAY and value < scene.orders.suits:
            scene.note(block + f.STRAINS + min(7, scene.length(value, value)))
    elif kind == f.SEAT:
        scene.note(block + (scene.distance(scene.viewer, value) if value >= 0 else f.SEATS))
    elif kind == f.SEATS_SET:
        for seat in range(scene.layout.players):
            if value >> seat & 1:
                scene.note(block + scene.distance(scene.viewer, seat))
    elif kind == f.OTHER_VALUE:
        scene.note(block + (value & (f.MOST_WORDS - 1)))


def describe_position(scene: Scene) -> None:
    """The cards, and how the deal stands."""
    state, layout = scene.state, scene.layout
    scene.note(f.HAND_SIZE + min(23, scene.hand.bit_count()))
    if scene.phase != f.TRICK_PLAY:
        describe_hand(scene, scene.strain)
    else:
        _describe_trick(scene)
    if state[layout.trick_number]:
        _describe_winnings(scene)
    _describe_gauges(scene)


def _describe_gauges(scene: Scene) -> None:
    """The variables whose meaning changes as cards are played."""
    state, layout, named = scene.state, scene.layout, scene.named
    first, end = named.first_variable[scene.viewer], named.first_variable[scene.viewer + 1]
    for row in range(first, end, f.VARIABLE_FIELDS):
        kind, block = named.variables[row + f.KIND], named.variables[row + f.FEATURE]
        value = state[named.variables[row + f.ADDRESS]]
        if kind == f.GAUGE and state[layout.trick_number]:
            _describe_gauge(scene, row)
        elif kind == f.CARDS_SET and value & scene.hand:
            scene.note(block + min(3, (value & scene.hand).bit_count()))
        elif kind == f.CARDS_SET and value & state[scene.memory.at + memory.UNPLAYED]:
            scene.note(block)


def _describe_trick(scene: Scene) -> None:
    state, layout, orders, table = scene.state, scene.layout, scene.orders, scene.memory.at
    played, row = state[table + memory.IN_TRICK], scene.strain * orders.strains
    winner = state[layout.winning_player]
    back = scene.distance(winner, scene.seat) if winner >= 0 else 0
    scene.note(f.TURN + min(f.SEATS - 1, played) * f.SEATS + back)
    describe_sides(scene)
    if scene.is_open:
        describe_open_position(scene)
    if scene.seat != scene.viewer:
        scene.note(f.PLAYING_FOR + scene.distance(scene.viewer, scene.seat))
    if played and orders.has_points:
        share = 40 * max(0, state[table + memory.POINTS_IN_TRICK]) / orders.all_points[scene.strain]
        scene.note(f.TRICK_POINTS + 4 * min(7, int(share * 0.8 + 0.7)) + min(3, back))
    stock = state[scene.memory.facts.stock].bit_count()
    if stock:
        scene.note(f.STOCK + min(7, (stock + 1) >> 1))
    suits = orders.suits_in_play[scene.strain]
    while suits:
        suit = (suits & -suits).bit_length() - 1
        suits &= suits - 1
        own, unseen = (
            scene.hand & orders.cards_of[row + suit],
            scene.unseen & orders.cards_of[row + suit],
        )
        if suit == scene.strain:
            scene.note(f.TRUMP_COUNTS + 8 * min(7, own.bit_count()) + min(7, unseen.bit_count()))
        if own:
            top, bottom = _ends(scene, own, suit)
            shape = 5 * (2 * top + bottom) + min(5, own.bit_count()) - 1
            shape = 4 * shape + min(3, (unseen.bit_count() + 1) >> 1)
            scene.note(f.SUIT_STATE + 2 * shape + (suit == scene.strain))


def _ends(scene: Scene, own: int, suit: int) -> tuple[int, int]:
    """Whether some of these cards is the highest left in its suit, and some the lowest."""
    orders, row, top, bottom = scene.orders, scene.strain * scene.orders.faces, 0, 0
    while own:
        card = row + scene.face_of(own)
        own &= own - 1
        top |= not scene.unseen & orders.higher[card]
        bottom |= not scene.unseen & orders.lower[card]
    return top, bottom


def _describe_winnings(scene: Scene) -> None:
    state, layout, orders = scene.state, scene.layout, scene.orders
    sixteenths = 16 / orders.all_points[scene.strain]
    for distance in range(layout.teams):
        tricks = points = 0
        for step in range(distance, layout.players, layout.teams):
            seat = scene.left_of(scene.viewer, step)
            tricks += state[layout.tricks_won + seat]
            points += state[scene.memory.of(seat) + memory.POINTS]
        if tricks:
            scene.note(f.TRICKS_WON + 14 * distance + min(13, tricks))
        if points > 0:
            scene.note(f.POINTS_WON + 18 * distance + min(17, int(points * sixteenths + 0.999)))


def _describe_gauge(scene: Scene, row: int) -> None:
    """A seat's number beside what it has won, since the one is so often a target for the other."""
    state, layout, variables = scene.state, scene.layout, scene.named.variables
    address, owner = variables[row + f.ADDRESS], variables[row + f.OWNER]
    block, value = variables[row + f.FEATURE], state[address]
    scene.note(block + f.AGAINST_TRICKS + _gap(value - state[layout.tricks_won + owner]))
    if owner == scene.viewer and scene.orders.has_points:
        points = state[scene.memory.of(owner) + memory.POINTS]
        scene.note_number(block + f.LESS_POINTS, value - points)
        scene.note_number(block + f.PLUS_POINTS, value + points)
    ally = row + layout.teams * f.VARIABLE_FIELDS
    if layout.teams < layout.players and ally < scene.named.first_variable[scene.viewer + 1]:
        seat = variables[ally + f.OWNER]
        if variables[ally + f.ADDRESS] - seat == address - owner:
            value += state[variables[ally + f.ADDRESS]]
            tricks = state[layout.tricks_won + owner] + state[layout.tricks_won + seat]
            scene.note(block + f.SIDE_AGAINST_TRICKS + _gap(value - tricks))


def _gap(lacking: int) -> int:
    return max(0, min(f.GAP - 1, lacking + 3))
