"""Which parts of the state an expression reads, and which a step writes.

A form that is not listed here is taken to involve the cards, which is always safe: it is asked.
"""

from __future__ import annotations

from functools import cache

from forehand.compiler import Setup
from forehand.language import model
from forehand.language.expressions import Op, TypedExpr
from forehand.language.model import OUT_OF_AUCTION
from forehand.language.vocabulary import Function, History, Name, Variadic
from forehand.language.walking import expressions_in, parts_of
from forehand.rulebook.constant_folding import Folder, is_literal

# A part of the state is a variable by its name, who has `said` a choice, or one of these.
CARDS, TRUMP, ACTIVE, SUBTOTAL = "the cards", "the trumps", "the active", "the subtotal"
ATTACKERS = "attackers"
_NAMES: dict[object, set[str]] = {Name.TRUMP: {TRUMP}, Name.ACTIVE: {ACTIVE}}
_NAMES |= {Name.SUBTOTAL: {SUBTOTAL}, Function.BEST: {SUBTOTAL}}
_SIDES = (Name.SIDE, Name.PARTNER, Name.OPPONENTS)
_OF_NO_PLAY = {
    *(Name.PLAYERS, Name.DEAL_NUMBER, Name.SEAT_NUMBER, Name.DEALER, Name.EVERYONE, Name.OTHERS),
    *(Name.DECK, Name.SUITS, Name.SCORE, Name.NO_SEATS, Name.NO_SUITS, Name.NO_RANK),
    *(Function.ABS, Function.FIRST, Function.RANK, Function.SEAT_AT),
    *(Variadic.COUNT, Variadic.MIN, Variadic.MAX),
}
_OF_RANKING = {Name.TRUMPS, Function.TOP, Function.BOTTOM, Function.ABOVE, Function.SUIT_OF}
_WRITING_NOTHING = (model.Do, model.Run, model.Show, model.Say, model.Post, model.EndGame)


class Dependence:
    def __init__(self, setup: Setup) -> None:
        self.rules = rules = setup.rules
        self.fold = Folder(setup, {"players", *(f"options.{name}" for name in rules.options)})
        self._reads = cache(self._all_reads)
        changing = (rules.ranks_under, rules.points_under, rules.deck.extras)
        named = (e.value for e in expressions_in(changing) if e.op is Op.VARIABLE)
        self._ranking = {TRUMP, *named, *[CARDS] * any(e.suit for e in rules.deck.extras)}
        is_steady = all(strain.points == setup.strains[0].points for strain in setup.strains)
        self._counting = set() if is_steady else self._ranking

    def is_off(self, choice: model.Choice) -> bool:
        return bool(choice.when and is_literal(self.fold(choice.when), False))

    def own_reads(self, e: TypedExpr) -> set[str]:
        """What this node reads, apart from its arguments."""
        if e.op is Op.VARIABLE:
            is_side = e.value in ("defenders", "attacking") and self.rules.keeps(e.value)
            return {ATTACKERS if is_side else e.value}
        if e.op is Op.SCORING_BEFORE:
            return self.reads(e.value[1]) | {SUBTOTAL}
        if e.op not in (Op.NAME, Op.CALL):
            return {CARDS} if e.op is Op.PILE else self._ranking if e.op is Op.CARDS_OF else set()
        if isinstance(e.value, History) and e.value is not History.IN_A_ROW:
            return {f"said {e.args[0].value}"}
        if e.value in _SIDES:
            return {ATTACKERS} if self.rules.keeps(ATTACKERS) else set()
        if e.value is Function.POINTS or e.value in _OF_RANKING:
            return self._counting if e.value is Function.POINTS else self._ranking
        return set() if e.value in _OF_NO_PLAY else _NAMES.get(e.value, {CARDS})

    def reads(self, root: object) -> set[str]:
        return set[str]().union(*map(self._reads, parts_of(TypedExpr, root)))

    def _all_reads(self, e: TypedExpr) -> set[str]:
        return self.own_reads(e).union(*map(self._reads, e.args))

    def written_by(self, target: TypedExpr) -> set[str]:
        return self.own_reads(target.ownerless)

    def writes(self, verb: model.Verb) -> set[str]:
        """What a verb itself writes, apart from its steps and the scores."""
        variables = self.rules.variables.values()
        knowledge = {"allies", "known_attackers", "known_defenders"}
        match verb:
            case model.Set():
                return {part for target, _ in verb.assignments for part in self.written_by(target)}
            case model.SitOut():
                return {ACTIVE, "dropped_out"} if verb.for_good else {ACTIVE}
            case model.TakeSides():
                return {ATTACKERS, *knowledge}
            case model.RevealSide():
                return knowledge
            case model.EndDeal():
                return {CARDS} if verb.how == "redeal" else set()
            case model.Tricks() | model.Ask():
                choices = model.choices_in(verb)
                said = (f"said {choice.name}" for choice in choices if not self.is_off(choice))
                reset = (
                    v.name for v in variables if v.lasts == "trick" or v.name == OUT_OF_AUCTION
                )
                return {CARDS, *said, *reset}
        return set() if isinstance(verb, _WRITING_NOTHING) else {CARDS}


def free_names(e: TypedExpr, found: dict[TypedExpr, set[str]]) -> set[str]:
    """The names, such as `player`, that must be bound around an expression. `found` is a cache."""
    if e not in found:
        inner = [free_names(arg, found) for arg in e.args]
        if e.op in (Op.OF_SEAT, Op.OF_SEATS, Op.OVER, Op.WHERE):
            name = e.value[1] if e.op is Op.OVER else e.value if e.op is Op.WHERE else "player"
            found[e] = inner[0] | (inner[1] - {name})
        else:
            found[e] = {*(name for names in inner for name in names), *_own_name(e)}
    return found[e]


def _own_name(e: TypedExpr) -> list[str]:
    if e.op is Op.BOUND:
        return [e.value]
    if e.op in (Op.NAME, Op.CALL):
        is_personal = e.value is Variadic.MELDED or (
            hasattr(e.value, "spec") and e.value.spec.grain
        )
        return ["player"] * bool(is_personal)
    return ["player"] * bool(e.op in (Op.PILE, Op.VARIABLE, Op.SCORING_BEFORE) and e.grain)
