"""The numbering of a policy's features. A feature is a fact that holds or does not.

The families here mean the same in every ruleset. A ruleset's own decisions, choices, variables
and cards get blocks after them, which are known by name, so that a variant can start from the
weights of its parent. Changing anything here makes every policy stale: raise `policy.FORMAT`.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate, product
from typing import assert_never

from forehand import limits
from forehand.backends import Backend
from forehand.compiler.catalogue import MELD_CHOICE
from forehand.compiler.layout import owners
from forehand.compiler.protocol import Detail
from forehand.game.compiled_ruleset import CompiledRuleset
from forehand.language import model
from forehand.language.expressions import Op, Type
from forehand.language.walking import steps_within
from forehand.sampling.facts import group_of, table

# Each kind of decision has weights of its own for every feature.
TRICK_PLAY, CARD_CHOICE, OTHER_CHOICE, OPEN_PLAY = range(4)
PHASES = 4

# A feature has three vectors of weights, one after another.
AS_CONTEXT, AS_GATE, AS_OUTPUT = range(3)
USES = 3

SEATS = limits.PLAYERS
STRAINS = limits.SUITS_AND_CONTRACTS + 1
BUCKETS = 88
NUMBER = BUCKETS + 23  # a number is a narrow bucket, and a wide one that it shares with others
KINDS_OF_SUIT = 8  # plain or trumps, under a trump suit or under one of three contracts

_sizes: list[int] = []


def _family(size: int) -> int:
    _sizes.append(size)
    return sum(_sizes) - size


# These start with random weights, so that the network's units differ.
ALWAYS = _family(1)
DEALER = _family(SEATS)
HAND_SIZE = _family(24)
TURN = _family(SEATS * SEATS)
CARD_RANK = _family(KINDS_OF_SUIT * 16)
SUIT_LENGTH = _family(KINDS_OF_SUIT * 10)
AGAINST_UNSEEN = _family(5 * 2 * 4 * 4)
FIRST_BLANK = sum(_sizes)

TRUMP = _family(STRAINS)
PLAYING_FOR = _family(SEATS)
SITTING_OUT = _family(SEATS)
OWN_SCORE = _family(NUMBER)
SCORE_LEAD = _family(2 * NUMBER)
MELD_POINTS = _family(2 * NUMBER)
STOCK = _family(8)
TRUMP_COUNTS = _family(8 * 8)
TRICK_POINTS = _family(8 * 4)
TRICKS_WON = _family(SEATS * 14)
POINTS_WON = _family(SEATS * 18)
SUIT_STATE = _family(2 * 2 * 5 * 4 * 2)
TOP_HOLDING = _family(KINDS_OF_SUIT * 7 * 16)
BOTTOM_HOLDING = _family(KINDS_OF_SUIT * 7 * 8)
OPEN_CARD = _family(KINDS_OF_SUIT * 16)
OPEN_CARD_LENGTH = _family(2 * 8)
NAMED_BY = _family(16 * 8)

ADVISED = _family(2)
LADDER_STEP = _family(20)
AGAINST_OWN = _family(5 * 2 * 3 * 3 * 2)
CARD_POINTS = _family(5 * 2 * 8)
IN_TRICK = _family(5 * 4 * 5 * 2 * 2)
SUIT_COUNTS = _family(2 * 2 * 7 * 7)
SUIT_VOIDS = _family(2 * 2 * 8 * 8)
SUIT_LED_BY = _family(2 * 16)
SUIT_NAMED_BY = _family(2 * 16)
TOP_HOLDERS = _family(2 * 2 * 125)
AGAINST_KNOWN = _family(3 * 4 * 2 * 4 * 3)
FIRST_NAMED = sum(_sizes)

# Within the block for open hands:
OPEN_TRUMPS, OPEN_LENGTHS, OPEN_THREATS, _OPEN_SIZE = accumulate((0, 5**4, 4 * 4**4, 64 * 4 * 5))

# What another seat is to the viewer, and what the viewer is to the contract.
ITSELF, ALLY, FOE, NEUTRAL = range(4)
NO_CONTRACT, HOLDER, HELPER, DEFENDER = range(4)

# Within the block for sides:
STANCE, WINNER, SIDE_TRICKS, SIDE_POINTS, PROSPECT, STANCE_AND_CARD, STAGE, SWEEP, _SIDES_SIZE = (
    accumulate((0, 4, 4 * 4 * 3 * 2, 2 * 14, 2 * 18, 5 * 4 * 6 * 4 * 3, 4 * 10 * 3 * 3, 10 * 5, 64))
)

# Within the block for a rank that is named: the hand's cards of it, near it, and far from it.
OF_RANK, NEAR_RANK, FAR_FROM_RANK, _RANKS_SIZE = accumulate((0, 5, 14, 14))

# Within the block of a choice, for each seat:
CALL_ORDER, CALL_IS_LATEST, CALL_IS_ADVISED, CALL_ARGUMENT = 0, 8, 9, 10

# What a choice's argument is.
NO_ARGUMENT, A_NUMBER, A_SUIT, A_NUMBER_AND_SUIT, A_CARD, A_SEAT, A_WORD, A_MELD, A_RANK = range(9)
MOST_WORDS = 32

# What a choice that has advice can end, as a claim does.
ENDS_DEAL, ENDS_GAME = 1, 2

# How a variable is described. A gauge is a number that each seat or side has.
TRUTH, PLAIN_NUMBER, GAUGE, SUIT, SEAT, SEATS_SET, CARDS_SET, OTHER_VALUE = range(8)
_VARIABLE_KINDS = {
    Type.TRUTH: TRUTH,
    Type.NUMBER: PLAIN_NUMBER,
    Type.SUIT: SUIT,
    Type.SEAT: SEAT,
    Type.SEATS: SEATS_SET,
    Type.CARDS: CARDS_SET,
}
GAP = 10  # the features for a gauge less the tricks that its owner has won
AGAINST_TRICKS, SIDE_AGAINST_TRICKS = NUMBER, NUMBER + GAP
LESS_POINTS, PLUS_POINTS = NUMBER + 2 * GAP, 2 * NUMBER + 2 * GAP
_VARIABLE_SIZES = (1, NUMBER, PLUS_POINTS + NUMBER, STRAINS + 10, SEATS + 1, SEATS, 8, MOST_WORDS)

# A row of `Named.variables`.
ADDRESS, KIND, FEATURE, OWNER, IS_BY_SUIT, VARIABLE_FIELDS = range(6)
_SIDE_VARIABLES = ("attacking", "allies", "known_attackers", "known_defenders")
_MOST_FEATURES = 40_000  # past which further blocks share one


class Blocks:
    """Gives out blocks of features by name."""

    def __init__(self) -> None:
        self.spans = {"fixed": (0, FIRST_NAMED)}
        self.size = FIRST_NAMED
        self.decisions: dict[int, str] = {}  # by PC, the name of its block
        # By that name and a group: a block for a choice whose name others have too.
        self.spares: dict[tuple[str, int], int] = {}
        self.open_hands = self.start("open hands", _OPEN_SIZE)
        self.sides = self.start("sides", _SIDES_SIZE)
        self.targets = self.start("targets", 4 * 2 * 5 * 3)
        self.ranks = self.start("ranks", _RANKS_SIZE)

    def start(self, name: str, size: int) -> int:
        if self.size > _MOST_FEATURES:
            name, size = "the rest", SEATS * 1_000
        name = f"{name}/{size}"
        if name not in self.spans:
            self.spans[name] = (self.size, size)
            self.size += size
        return self.spans[name][0]


@dataclass(slots=True)
class Named:
    """Where the features of one ruleset lie. A group is a choice's number, as in its moves."""

    size: int  # all the features of one phase
    faces: int
    open_hands: int
    sides: int
    targets: int
    ranks: int
    shared: int  # the features before this one mean the same in every ruleset
    holder: int  # the address of the contract's holder, or 0
    target: int  # that of the first open number that each seat has for a deal, or 0
    side_cells: list[int]  # those of `_SIDE_VARIABLES`, if sides are taken
    decisions: list[int]  # by PC
    phases: list[int]  # by PC
    is_dialogue: list[int]  # by PC: whether partners call in turn, round after round
    choices: list[int]  # by group
    strides: list[int]  # by group: the features for each seat
    arguments: list[int]  # by group
    endings: list[int]  # by group
    variables: list[int]  # rows, those of each viewer together
    first_variable: list[int]  # by viewer, and one more
    open_piles: list[int]  # the table's piles that everyone sees


def name_features(ruleset: CompiledRuleset, backend: Backend) -> tuple[Named, Blocks]:
    program, pack, blocks = ruleset.program(Detail.EVENTS), ruleset.rules.pack, Blocks()
    players, layout = ruleset.setup.players, program.layout
    faces = blocks.start("cards " + " ".join(f.text for f in pack.faces), 2 * len(pack.faces))
    side_variables = _SIDE_VARIABLES if ruleset.rules.keeps("attackers") else ()
    decisions, phases, is_dialogue = (backend.ints(len(program.program.blocks)) for _ in range(3))
    alike: dict[tuple[str, bool], dict[model.Step, int]] = defaultdict(dict)
    for pc, decision in program.decisions.items():
        is_trick = isinstance(decision.step.verb, model.Tricks)
        topic = decision.choices[0].name if decision.choices and not is_trick else ""
        alike[topic, is_trick].setdefault(decision.step, len(alike[topic, is_trick]))
        name = f"decision {topic} {alike[topic, is_trick][decision.step]}"
        decisions[pc], blocks.decisions[pc] = blocks.start(name, 1), f"{name}/1"
        other = CARD_CHOICE if decision.card_choice else OTHER_CHOICE
        phases[pc] = TRICK_PLAY if is_trick else other
        goes_round = phases[pc] == OTHER_CHOICE and decision.step.repeat_while is not None
        is_dialogue[pc] = goes_round and layout.teams < players
    starts, strides, arguments = [0], [0], [NO_ARGUMENT]
    for number, choice in enumerate(program.choices):
        argument = A_MELD if number == MELD_CHOICE else _argument_of(choice)
        strains = len(pack.strains)
        sizes = (0, NUMBER, strains + 8, NUMBER + 9 * strains + 8, len(pack.faces), SEATS)
        strides.append(CALL_ARGUMENT + (*sizes, MOST_WORDS, NUMBER, MOST_WORDS)[argument])
        name = f"choice {choice.name}" if choice else f"meld {number}"
        starts.append(blocks.start(name, strides[-1] * players))
        arguments.append(argument)
    by_viewer = [_variable_rows(ruleset, viewer, blocks) for viewer in range(players)]
    names = Counter(choice.name for choice in program.choices if choice)
    for pc, decision in program.decisions.items():
        for choice in decision.choices:
            if names[choice.name] > 1 and phases[pc] != TRICK_PLAY:
                name, group = blocks.decisions[pc], group_of(program, choice)
                spare = blocks.start(f"choice {choice.name} of {name}", strides[group] * players)
                blocks.spares[name, group] = spare
    piles = ruleset.rules.piles.values()
    open_piles = [p.name for p in piles if p.seen_by == "everyone" and not p.per_player]
    named = Named(
        size=blocks.size,
        faces=faces,
        open_hands=blocks.open_hands,
        sides=blocks.sides,
        targets=blocks.targets,
        ranks=blocks.ranks,
        shared=faces,
        holder=_holder_cell(ruleset),
        target=_target_cell(ruleset),
        side_cells=table(backend, (layout.variables[name] for name in side_variables)),
        decisions=decisions,
        phases=phases,
        is_dialogue=is_dialogue,
        choices=table(backend, starts),
        strides=table(backend, strides),
        arguments=table(backend, arguments),
        endings=table(backend, map(_ending, (None, *program.choices))),
        variables=table(backend, (cell for rows in by_viewer for cell in rows)),
        first_variable=table(backend, (sum(map(len, by_viewer[:n])) for n in range(players + 1))),
        open_piles=table(backend, (layout.piles[name] for name in open_piles)),
    )
    return named, blocks


def _holder_cell(ruleset: CompiledRuleset) -> int:
    """The address of the table's variable from which `contract.holder` is read, or 0."""
    rules = ruleset.rules
    for part in rules.contract.holder.walk() if rules.contract else ():
        if part.op is Op.VARIABLE and part.type is Type.SEAT and not part.args:
            variable = rules.variables[part.value]
            if variable.per == "table" and not variable.secret:
                return ruleset.setup.layout.variables[part.value]
    return 0


def _target_cell(ruleset: CompiledRuleset) -> int:
    for name, variable in ruleset.rules.variables.items():
        is_plain = not (variable.secret or variable.by or variable.lasts == "game")
        if is_plain and variable.per == "player" and variable.start.type is Type.NUMBER:
            return ruleset.setup.layout.variables[name]
    return 0


def _ending(choice: model.Choice | None) -> int:
    steps = choice.steps if choice and choice.advised else ()
    if any(isinstance(step.verb, model.EndGame) for step in steps_within(steps)):
        return ENDS_GAME
    return ENDS_DEAL * any(isinstance(step.verb, model.EndDeal) for step in steps)


def _argument_of(choice: model.Choice | None) -> int:
    match argument := choice.argument if choice else None:
        case None:
            return NO_ARGUMENT
        case model.NumberList() | model.NumberRange():
            return A_NUMBER
        case model.NumberAndSuit():
            return A_NUMBER_AND_SUIT
        case model.SuitAmong():
            return A_SUIT
        case model.CardAmong():
            return A_CARD
        case model.SeatAmong():
            return A_SEAT
        case model.WordList():
            return A_WORD
        case model.RankList():
            return A_RANK
    assert_never(argument)


def _variable_rows(ruleset: CompiledRuleset, viewer: int, blocks: Blocks) -> list[int]:
    """The variables that a seat can see, each named for how far to its left any seat in it sits."""
    layout, visible = ruleset.setup.layout, set(ruleset.visible[viewer])
    rows: list[int] = []
    for name, variable in ruleset.rules.variables.items():
        count = owners(variable, layout.players, layout.teams)
        keys = variable.keys_at(layout.players)
        kind = _VARIABLE_KINDS.get(variable.start.type, OTHER_VALUE)
        if kind == PLAIN_NUMBER and count > 1 and not variable.by:
            kind = GAUGE
        for distance, key in product(range(count), range(1 if variable.by_suit else len(keys))):
            owner, is_by_seat = (viewer + distance) % count, variable.by is Type.SEAT
            cell = (viewer + key) % len(keys) if is_by_seat else key
            address = layout.variables[name] + owner * len(keys) + cell
            if address in visible and len(rows) < limits.VARIABLES_FOR_BOTS * VARIABLE_FIELDS:
                label = name if variable.by in (None, Type.SUIT) else f"{name}[{keys[key]}]"
                feature = blocks.start(f"variable {label} {distance}", _VARIABLE_SIZES[kind])
                rows += (address, kind, feature, owner, variable.by_suit)
    return rows


def bucket(number: int) -> int:
    """Exact below 16, and then eight to each doubling. This is a kernel."""
    if number < 0:
        return 80 + min(7, number.bit_length() - 1)
    if number < 16:
        return number
    shift = number.bit_length() - 4
    return min(79, 8 * shift + (number >> shift))
