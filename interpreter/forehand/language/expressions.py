"""Typed expressions, with names resolved and terms opened up. They hold for any table size."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum
from typing import Any

from forehand.diagnostics import Place
from forehand.source.nodes import Scalar


class Type(Enum):
    """The type of an expression. Each value is what a message calls it."""

    NUMBER = "a number"
    TRUTH = "a condition"
    CARDS = "cards"
    SUIT = "a suit"
    SUITS = "suits"
    SEAT = "a seat"
    SEATS = "seats"
    WORD = "a word"
    RANK = "a rank"


SETS = (Type.CARDS, Type.SUITS, Type.SEATS)
SET_OF = {Type.SEAT: Type.SEATS, Type.SUIT: Type.SUITS}
MEMBER_OF = {
    Type.SEATS: ("player", Type.SEAT),
    Type.SUITS: ("suit", Type.SUIT),
    Type.CARDS: ("card", Type.CARDS),
}


class Reach(IntEnum):
    """How secret a value is: what must be known to work it out."""

    CONSTANT = 0
    PUBLIC = 1
    OWN = 2  # what only `player` sees
    HIDDEN = 3


class Grain(IntEnum):
    """Whether a value is the same for the whole table, for a side, or for one seat only."""

    TABLE = 0
    SIDE = 1
    SEAT = 2


class Op(StrEnum):
    """The forms of expression, with what each keeps in `value` and in its arguments."""

    LITERAL = "literal"  # `value` is a number, a truth, a word, or a suit, seat or rank by number
    CARDS = "cards"  # the card numbers in `value`, with all their copies
    EVERY = "every"  # all the cards of rank number `value`
    RANK_OF = "rank_of"  # the card of rank number `value` in a suit
    OF_RANK = "of_rank"  # as those two, for a rank that is worked out: (rank) or (rank, suit)
    NAME = "name"  # `value` is a `vocabulary.Name`
    BOUND = "bound"  # `value` is a name that the scope supplies, such as `player` or `card`
    OPTION = "option"  # `value` is its name, as for the next three
    PILE = "pile"
    VARIABLE = "variable"  # the arguments, if any, are its key, and an owner other than `player`
    TERM = "term"  # the argument is its meaning
    # `value` is (name, keys), and the arguments are what is looked up and then one value a key.
    TABLE = "table"  # a key is a `TableKey`
    CALL = "call"  # `value` is a `vocabulary.Callee`
    SCORING_BEFORE = "scoring_before"  # `value` is (a line's name, the lines above it)
    OVER = "over"  # (set, body); `value` is (a `vocabulary.Aggregate`, the member's name)
    WHERE = "where"  # (set, condition); `value` is the member's name
    OF_SEAT = "of_seat"  # the second argument, with the first as `player`
    OF_SEATS = "of_seats"  # the same, added up over a set of seats
    BESIDE = "beside"  # the seat `value` places to the left
    ONWARD = "onward"  # a seat plus a number
    AS_SET = "as_set"  # a seat or a suit as a set of one
    CARDS_OF = "cards_of"  # suits as their cards
    SOME = "some"  # a set or a seat as a condition
    CHOOSE = "choose"  # (test, if true, if false)
    AMONG = "among"  # whether the first argument equals any other
    UNION, MINUS, SHARED, IN = "union", "minus", "shared", "in"  # of sets
    NOT, AND, OR = "not", "and", "or"
    NEGATE, ADD, SUBTRACT, MULTIPLY, DIVIDE, MOD = "negate", "+", "-", "*", "/", "mod"
    EQ, NE, LT, LE, GT, GE = "==", "!=", "<", "<=", ">", ">="
    FAULTY = "faulty"  # stands in for what could not be read; rules that have one are never played


# A word; a range of numbers, suits, seats or ranks; for a card, ("card", face), ("rank", rank) or
# ("suit", suit); or None for `otherwise`.
TableKey = str | range | tuple[str, int] | None

ARITHMETIC = (Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.MOD)
COMPARISONS = (Op.EQ, Op.NE, Op.LT, Op.LE, Op.GT, Op.GE)


@dataclass(frozen=True, slots=True)
class Span:
    scalar: Scalar
    start: int
    end: int

    @property
    def place(self) -> Place:
        return self.scalar.place_within(self.start, self.end)

    @property
    def text(self) -> str:
        return self.scalar.text[self.start : self.end]


@dataclass(frozen=True, slots=True, eq=False)
class TypedExpr:
    """One node of a checked expression."""

    op: Op
    type: Type
    args: tuple[TypedExpr, ...]
    value: Any
    span: Span
    reach: Reach
    grain: Grain
    words: frozenset[str]  # the words that it can be
    depth: int

    @property
    def place(self) -> Place:
        return self.span.place

    @property
    def name(self) -> Any:
        """`value`, but for a table just its name."""
        return self.value[0] if self.op is Op.TABLE else self.value

    @property
    def meaning(self) -> TypedExpr:
        """This expression, or what it stands for if it is a term."""
        return self.args[0].meaning if self.op is Op.TERM else self

    @property
    def lone_seat(self) -> TypedExpr | None:
        """The seat, if this is one seat or a set that was written as one."""
        return self if self.type is Type.SEAT else self.args[0] if self.op is Op.AS_SET else None

    @property
    def ownerless(self) -> TypedExpr:
        """The meaning without any seat that owns it: `hand` for `dealer.hand`."""
        meaning = self.meaning
        return meaning.args[1].ownerless if meaning.op is Op.OF_SEAT else meaning

    @property
    def is_pile(self) -> bool:
        return self.ownerless.op is Op.PILE

    @property
    def is_open_variable(self) -> bool:
        """Whether this names a variable of the table that all can see, and that has one value."""
        is_open = (self.grain, self.reach) == (Grain.TABLE, Reach.PUBLIC)
        return self.op is Op.VARIABLE and is_open and not self.args

    @property
    def size_reach(self) -> Reach:
        """What must be known to count this set. Everyone can see the size of a whole pile."""
        owner = self.meaning.args[:1]
        return max([Reach.PUBLIC, *(seat.reach for seat in owner)]) if self.is_pile else self.reach

    def walk(self, seen: set[int] | None = None) -> Iterator[TypedExpr]:
        """Every node once, however often a term is used, but for those whose `id` was `seen`."""
        seen, waiting = set() if seen is None else seen, [self]
        while waiting:
            expr = waiting.pop()
            if id(expr) not in seen:
                seen.add(id(expr))
                yield expr
                waiting.extend(expr.args)


def node(
    op: Op,
    type: Type,
    span: Span,
    *args: TypedExpr,
    value: Any = None,
    reach: Reach | None = None,
    grain: Grain | None = None,
    words: frozenset[str] = frozenset(),
) -> TypedExpr:
    """A node whose reach and grain, unless given, are the widest among its arguments."""
    if reach is None:
        reach = max((arg.reach for arg in args), default=Reach.CONSTANT)
    if grain is None:
        grain = max((arg.grain for arg in args), default=Grain.TABLE)
    depth = 1 + max((arg.depth for arg in args), default=0)
    return TypedExpr(op, type, args, value, span, reach, grain, words, depth)
