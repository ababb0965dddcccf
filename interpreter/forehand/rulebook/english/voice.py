"""The context of a phrase: the table, the player meant, and the names left to the glossary."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from forehand.english import (
    THAT_PLAYER,
    THEY,
    YOU,
    GrammaticalPerson,
    in_words,
    plural,
    quoted,
    spoken,
    times,
)
from forehand.language import model
from forehand.language.expressions import Grain, Op, Type, TypedExpr
from forehand.language.pack import Pack
from forehand.language.vocabulary import Variadic
from forehand.rulebook import lexicon
from forehand.rulebook.constant_folding import Folder, is_literal, is_name
from forehand.rulebook.english import brackets
from forehand.rulebook.prose import Prose
from forehand.source.nodes import Node

# A term with no more nodes than this is said in full, not looked up.
SHORT = {Type.TRUTH: 12, Type.CARDS: 6}
SHORT_OTHERWISE = 4


@dataclass
class Mentions:
    """What the text has referred to by name, and so must explain somewhere."""

    names: dict[str, TypedExpr] = field(default_factory=dict)
    procedures: dict[str, model.Step] = field(default_factory=dict)
    personal: set[str] = field(default_factory=set)  # the procedures that a player runs
    calls: dict[str, model.Choice] = field(default_factory=dict)
    explained: set[tuple[str, str]] = field(default_factory=set)  # by the name of a field above

    def take(self, kind: str, names: Iterable[str]) -> list[str]:
        """Those of the names that are yet to be explained, which the caller must now do."""
        new = [name for name in names if (kind, name) not in self.explained]
        self.explained.update((kind, name) for name in new)
        return new


@dataclass(frozen=True)
class Voice:
    """Puts expressions into words, about one player at one table.

    An `exact` voice is for comparing rulesets. It opens no name up, leaves nothing out, and
    words each rule alike whatever the other rules are.
    """

    say: Callable[[Voice, TypedExpr, bool], str]  # `phrases.phrase`, which imports its parts
    fold: Folder
    prose: Prose
    exact: bool = False
    comparing: bool = False  # for a sheet of house rules: `drafting.headed` gives `ItemRule`s
    in_figures: bool = False  # for the working of a score, which is terse and has signs
    player: GrammaticalPerson = YOU
    has_player: bool = False  # whether a step is done by somebody in particular
    members: frozenset[tuple[str, Type]] = frozenset()  # the names read as "that player" and so on
    mentions: Mentions = field(default_factory=Mentions)
    described: frozenset[str] = frozenset()  # the terms that keep their names, however short
    unsaid: frozenset[str] = frozenset()  # bookkeeping: variables whose changes are not told
    opened: dict[TypedExpr, tuple[TypedExpr, int]] = field(default_factory=dict)
    meanings: dict[object, int] = field(default_factory=dict)
    said: dict[tuple[object, ...], str] = field(default_factory=dict)

    @property
    def rules(self) -> model.Rules:
        return self.fold.setup.rules

    @property
    def pack(self) -> Pack:
        return self.rules.pack

    @property
    def players(self) -> int | None:
        return self.fold.setup.players if self.fold.is_one_table else None

    @property
    def has_teams(self) -> bool:
        return not self.exact and self.fold.setup.teams < self.fold.setup.players

    @property
    def has_contracts(self) -> bool:
        trumps = self.fold.trumps or range(self.pack.no_suit)
        return not self.exact and any(len(self.pack.suits) <= n < self.pack.no_suit for n in trumps)

    @property
    def has_copies(self) -> bool:
        return not self.exact and self.fold.setup.sets.layers > 1

    @property
    def deck_points(self) -> int | None:
        """What the whole deck counts, if that is the same whatever is trumps."""
        setup = self.fold.setup
        cards = setup.sets.listed(setup.deck)
        totals = {sum(setup.strains[n].points[face] for face in cards) for n in self.fold.trumps}
        return totals.pop() if len(totals) == 1 else None

    def name(self, e: TypedExpr) -> str:
        """What a term, a variable, a table, a pile or an option is called."""
        if e.op is Op.OPTION:
            return self.title(self.rules.options[e.value])
        return spoken(e.name) if self.exact else lexicon.called(self.rules, e.name, e.type)

    def words(self, written: Node) -> str:
        """What an item's author says in place of the generated words, if those are to be used."""
        return "" if self.exact or self.comparing else self.prose.of(written, "in_words")

    def title(self, item: model.Item) -> str:
        return spoken(item.name) if self.exact else lexicon.title(item)

    def about(self, person: GrammaticalPerson) -> Voice:
        return replace(self, player=person, has_player=True)

    def about_another(self) -> Voice:
        """The voice for a member of a set of seats, who must not sound like the present player."""
        is_taken = any(type is Type.SEAT for _, type in self.members)
        other = GrammaticalPerson.called("this player") if is_taken else THAT_PLAYER
        return self.about(other if self.player == THEY else THEY)

    def going_over(self, name: str, type: Type) -> tuple[str, Voice]:
        """What must be said of a name for the members of a set, and the voice that then uses it."""
        is_taken = any(type is other for _, other in self.members)
        if is_taken or (type is Type.SEAT and self.player == THAT_PLAYER):
            return f" (call it {quoted(name)})", self
        return "", replace(self, members=self.members | {(name, type)})

    def clause(self, test: TypedExpr, positive: bool = True) -> str:
        # A phrase may try a part in several wordings, which must not multiply with its depth.
        if (key := (test, self.player, positive, self.members)) not in self.said:
            self.said[key] = self.say(self, test, positive)
        return self.said[key]

    def noun(self, e: TypedExpr) -> str:
        return "whether " * (e.type is Type.TRUTH) + self.clause(e)

    def cases(self, e: TypedExpr, preposition: str = "") -> str:
        """A noun phrase that ends its sentence, and so can list its cases one after another."""
        earlier = []
        while e.op is Op.CHOOSE and e.type is not Type.TRUTH:
            test, yes, e = e.args
            value, when = brackets.number(self.noun(yes)), brackets.clause(self.clause(test))
            earlier.append(f"{value} if {when}")
        return f"; otherwise {preposition}".join([*earlier, self.noun(e)])

    def by_cases(self, e: TypedExpr, say: Callable[[TypedExpr], str]) -> str:
        test, yes, no = e.args
        return f"(if {self.clause(test)}, then {say(yes)}; otherwise {say(no)})"

    def quantity(self, e: TypedExpr, thing: str) -> str:
        """A number of things, as in "three cards"."""
        if e.op is Op.LITERAL:
            return in_words(e.value, thing)
        if e.op is Op.CHOOSE and e.args[1].op is Op.LITERAL and e.args[2].op is not Op.CHOOSE:
            test, yes, no = e.args
            few = in_words(yes.value) if yes.value else "none"
            return f"{self.quantity(no, thing)} (or {few} if {self.clause(test)})"
        if is_name(e, "number"):
            return f"that many {plural(thing)}"
        if e.value is Variadic.COUNT and e.args[0].is_pile and thing == "card":
            return f"as many cards as there are in {self.noun(e.args[0])}"
        return f"as many {plural(thing)} as {brackets.number(self.noun(e))}"

    def how_often(self, e: TypedExpr) -> str:
        return times(e.value) if e.op is Op.LITERAL else self.quantity(e, "time")

    def is_off(self, test: TypedExpr | None) -> bool:
        return test is not None and is_literal(self.fold(test), False)

    def is_idle(self, step: model.Step) -> bool:
        """Whether a step is switched off at this table, or is for nobody."""
        is_for_nobody = step.who is not None and is_name(self.fold(step.who), "no_seats")
        return is_for_nobody or (self.is_off(step.when) and not step.otherwise)

    def live_test(self, test: TypedExpr | None) -> TypedExpr | None:
        """The condition, made ready, unless it always holds."""
        return None if test is None or is_literal(self.fold(test), True) else self.ready(test)

    def ready(self, expr: TypedExpr) -> TypedExpr:
        """The expression folded, with its short terms opened up."""
        return self._open(self.fold(expr))[0]

    def _open(self, expr: TypedExpr) -> tuple[TypedExpr, int]:
        if expr not in self.opened:
            inner = [self._open(arg) for arg in expr.args]
            size = 1 + sum(size for _, size in inner[: 1 if expr.op is Op.TABLE else None])
            result = replace(expr, args=tuple(arg for arg, _ in inner)), size
            if expr.op is Op.TERM:
                result = inner[0] if self._is_said_in_full(expr, *inner[0]) else (result[0], 1)
            elif expr.op is Op.SOME and inner[0][0].op is Op.TERM and not self.exact:
                [cards] = inner[0][0].args
                is_short = sum(1 for _ in cards.walk()) <= SHORT[Type.TRUTH]
                if (
                    cards.type is Type.CARDS
                    and is_short
                    and inner[0][0].value not in self.described
                ):
                    result = replace(expr, args=(cards,)), SHORT[Type.CARDS]
            elif expr.value is Variadic.COUNT and len(expr.args) > 1:
                result = replace(expr, args=tuple(map(self.kept, expr.args))), size
            self.opened[expr] = result
        return self.opened[expr]

    def kept(self, expr: TypedExpr) -> TypedExpr:
        """As `_open`, but a term keeps its name, which reads better in a list of conditions."""
        if expr.op is Op.TERM:
            return replace(expr, args=(self._open(expr.args[0])[0],))
        return self._open(expr)[0]

    def _is_said_in_full(self, term: TypedExpr, meaning: TypedExpr, size: int) -> bool:
        is_role = term.type in (Type.SEAT, Type.SEATS) and term.grain is Grain.TABLE
        if self.exact or is_role or term.value in self.described or meaning.op is Op.CHOOSE:
            return False
        return size <= SHORT.get(term.type, SHORT_OTHERWISE)
