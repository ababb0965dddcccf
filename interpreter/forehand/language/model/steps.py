"""The model of steps, with the choices, rules of play and score lines inside them."""

from __future__ import annotations

from enum import StrEnum
from typing import assert_never

from forehand.language.expressions import TypedExpr
from forehand.language.model.elements import Element, Item
from forehand.source.nodes import Node

WAIT = "wait"  # the move that lets a chance to call out of turn go by
OUT_OF_AUCTION = "out_of_auction"  # the variable for those whose pass was final


class Duty(StrEnum):
    MUST, NEVER, MAY = "must", "never", "may"


class PlayRule(Item):
    verb: Duty
    cards: TypedExpr
    when: TypedExpr | None


class WinningRule(Item):
    when: TypedExpr | None
    winner: TypedExpr


class Posting(StrEnum):
    ADD, PAY, MULTIPLY = "add", "pay", "multiply"


class Each(Element):
    """What `for_each` goes over, and the name by which each member is read."""

    name: str
    members: TypedExpr | tuple[str, ...]  # seats or suits, or the words of a list


class ScoreLine(Item):
    verb: Posting
    amount: TypedExpr
    who: TypedExpr | None
    when: TypedExpr | None
    account: TypedExpr | None  # the variable or the seats on the other side of the payment
    each: Each | None = None  # seats or suits; a line that goes over words is one line for each
    word: str = ""  # the word for which this is such a line

    @property
    def inputs(self) -> list[TypedExpr]:
        """What is worked out for each seat that scores."""
        parts = (self.amount, self.when, self.account, self.each and self.each.members)
        return [part for part in parts if isinstance(part, TypedExpr)]


class NumberList(Element):
    numbers: tuple[int, ...]


class NumberRange(Element):
    least: TypedExpr
    most: TypedExpr
    step: int


class SuitAmong(Element):
    among: TypedExpr


class NumberAndSuit(Element):
    number: NumberList | NumberRange
    among: TypedExpr


class CardAmong(Element):
    among: TypedExpr


class SeatAmong(Element):
    among: TypedExpr


class WordList(Element):
    words: tuple[str, ...]


class RankList(Element):
    ranks: tuple[int, ...]


Numbers = NumberList | NumberRange
Argument = Numbers | NumberAndSuit | SuitAmong | CardAmong | SeatAmong | WordList | RankList | None


class Choice(Item):
    when: TypedExpr | None = None
    argument: Argument = None
    where: TypedExpr | None = None
    steps: tuple[Step, ...] = ()
    again: bool = False
    advised: TypedExpr | None = None
    secret: bool = False
    is_call: bool = False
    out_of_turn: TypedExpr | None = None  # when a seat that is not on turn may make it
    is_unlisted: bool = False

    @property
    def cards(self) -> TypedExpr | None:
        """The cards from which it picks, if that is its argument."""
        return self.argument.among if isinstance(self.argument, CardAmong) else None

    @property
    def words(self) -> tuple[str, ...]:
        return self.argument.words if isinstance(self.argument, WordList) else ()

    @property
    def is_idle(self) -> bool:
        return not self.steps and self.argument is None


class Do(Element):
    steps: tuple[Step, ...]


class Claim(Do):
    """Its `steps` show the cards, ask `accepted_by`, and give out the tricks if nobody doubts."""

    claimant: TypedExpr
    tricks: TypedExpr | None  # None is all that are left
    rest_to: TypedExpr
    accepted_by: TypedExpr
    shows: TypedExpr
    sure: TypedExpr | None  # when nobody is asked
    if_accepted: tuple[Step, ...]


class ForEach(Element):
    each: Each
    step: Step


class Run(Element):
    procedure: Step


class Set(Element):
    assignments: tuple[tuple[TypedExpr, TypedExpr], ...]


class MoveCards(Element):
    cards: TypedExpr
    to: TypedExpr
    source: TypedExpr | None = None


class Swap(Element):
    cards: TypedExpr
    pile: TypedExpr


class Draw(Element):
    count: TypedExpr
    to: TypedExpr | None
    if_empty: tuple[Step, ...] | None


class DealMore(Element):
    count: TypedExpr
    to: TypedExpr | None


class Shuffle(Element):
    cards: TypedExpr


class Show(Element):
    value: TypedExpr
    to: TypedExpr | None
    holder: bool | None  # whether it tells where cards lie, as it does if this is not given


class Say(Element):
    text: str


class SitOut(Element):
    seats: TypedExpr
    for_good: bool = False


class TakeSides(Element):
    attackers: TypedExpr
    secret: bool


class RevealSide(Element):
    seats: TypedExpr


class Ask(Element):
    seats: TypedExpr
    choices: tuple[Choice, ...]  # and then the calls
    until: tuple[str, ...]
    always: bool
    prompt: str


class Pick(Ask):
    """The player is asked for card after card. The choices are the card, and perhaps `done`."""

    count: TypedExpr
    least: TypedExpr | None
    to: TypedExpr


class Turns(StrEnum):
    """How an auction goes."""

    UNTIL_ONE_IS_LEFT = "until one is left"
    UNTIL_THE_OTHERS_PASS = "until the others pass"
    UNTIL_ALL_PASS = "until all pass"
    ONCE_ROUND = "once round"
    BY_DUELS = "by duels"

    @property
    def is_pass_final(self) -> bool:
        return self in (Turns.UNTIL_ONE_IS_LEFT, Turns.BY_DUELS)


class Bid(Element):
    choice: Choice  # as it is written, without the auction's own test and steps
    rank: TypedExpr
    is_ranked_by_author: bool  # or else by its number, its suit or its place in its list
    may_equal: TypedExpr | None
    by_seniority: bool  # whether `may_equal` is that the player sits before the last bidder


class Auction(Ask):
    """The fields of `Ask`, and the step's `while`, already hold what the rest describe."""

    goes: Turns
    goes_on: TypedExpr | None  # the part of the step's `while` that follows from `goes`
    bidders: TypedExpr
    bidder: TypedExpr  # the variable for the last to bid
    high_bid: TypedExpr  # the variable for the rank of that bid
    bids: tuple[Bid, ...]


class Tricks(Element):
    count: TypedExpr | None  # None plays the hands out
    leader: TypedExpr | None
    lead: tuple[PlayRule, ...]
    follow: tuple[PlayRule, ...]
    before_card: tuple[Step, ...]
    after_card: tuple[Step, ...]
    after_trick: tuple[Step, ...]
    calls: tuple[Choice, ...]
    played_by: TypedExpr | None


class AwardRest(Element):
    seat: TypedExpr
    limit: TypedExpr | None = None  # if it gets only so many tricks
    rest_to: TypedExpr | None = None  # who then gets the others


class Declare(Element):
    classes: tuple[str, ...]
    limit: TypedExpr | None
    announced: bool
    after_meld: tuple[Step, ...]


class Contest(Element):
    measures: tuple[TypedExpr, ...]
    ties: str  # first or nobody
    classes: tuple[str, ...] | None
    after_contest: tuple[Step, ...]


class Post(Element):
    """The verbs `score` and `settle`."""

    lines: tuple[ScoreLine, ...]
    from_scoring: bool
    until: TypedExpr | None = None  # tested after each line


class SkipTo(Element):
    phase: str


class EndDeal(Element):
    how: str  # scored, unscored or redeal


class EndGame(Element):
    winners: TypedExpr | None


# A pausing verb itself stops play, for a move or a shuffle. An instant one does not.
Pausing = Pick | Ask | Tricks | Declare | Shuffle
Handling = MoveCards | Swap | Draw | DealMore | Show
Instant = (
    Handling | Do | ForEach | Run | Set | Say | SitOut | TakeSides | RevealSide | Contest | Post
)
Leaving = AwardRest | SkipTo | EndDeal | EndGame
Verb = Pausing | Instant | Leaving


def choices_in(verb: Verb) -> tuple[Choice, ...]:
    """The answers and calls that a verb offers."""
    return verb.choices if isinstance(verb, Ask) else verb.calls if isinstance(verb, Tricks) else ()


def inner_steps(verb: Verb) -> tuple[Step, ...]:
    """The steps that a verb holds, in the order of play."""
    match verb:
        case Do():
            return verb.steps
        case ForEach():
            return (verb.step,)
        case Run():
            return (verb.procedure,)
        case Draw():
            return verb.if_empty or ()
        case Ask():
            return tuple(step for choice in verb.choices for step in choice.steps)
        case Tricks():
            called = (step for call in verb.calls for step in call.steps)
            return (*verb.before_card, *called, *verb.after_card, *verb.after_trick)
        case Declare():
            return verb.after_meld
        case Contest():
            return verb.after_contest
        case Set() | MoveCards() | Swap() | DealMore() | Shuffle() | Show() | Say() | Post():
            return ()
        case SitOut() | TakeSides() | RevealSide():
            return ()
        case AwardRest() | SkipTo() | EndDeal() | EndGame():
            return ()
    assert_never(verb)


class Step(Item):
    who: TypedExpr | None
    starting_with: TypedExpr | None
    when: TypedExpr | None
    otherwise: tuple[Step, ...]
    times: TypedExpr | None
    repeat_while: TypedExpr | None
    verb: Verb

    @property
    def children(self) -> tuple[Step, ...]:
        return (*inner_steps(self.verb), *self.otherwise)

    @property
    def is_bare(self) -> bool:
        """Whether it simply does its verb, once."""
        return not (self.who or self.when or self.times or self.repeat_while)


def bare_step(verb: Verb, node: Node, when: TypedExpr | None = None) -> Step:
    """A step that another verb implies."""
    return Step("", "", node, "", None, None, when, (), None, None, verb)
