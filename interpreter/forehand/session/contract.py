"""The contract of a deal in words, which are the same for every seat."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from forehand.english import capitalised, spoken
from forehand.game.api import Game, state_of
from forehand.game.contract import Shown, contract_of
from forehand.game.events import public_value
from forehand.language import model
from forehand.language.expressions import Op, Type, TypedExpr
from forehand.language.vocabulary import History, Name
from forehand.language.walking import names_read
from forehand.session.auction import auction_choices
from forehand.session.wording import Wording


class ContractWords(NamedTuple):
    holder: int
    role: str  # what the ruleset calls the holder, or nothing
    terms: str
    text: str
    trump: str | None  # the suit or contract that the terms name


def contract_in_words(
    wording: Wording, game: Game, index: int | None = None
) -> ContractWords | None:
    """The contract as it stands, or as one of the past deals ended. None if nobody holds one."""
    written, contract = wording.compiled.rules.contract, contract_of(game, index)
    decision = state_of(game).decision if index is None else None
    is_bidding = decision and not auction_choices(wording.compiled).isdisjoint(decision.choices)
    if written is None or contract is None or is_bidding:
        return None
    (holder, kind, shown), role = contract, _name(written.holder)
    kind = kind if kind and kind.value not in (None, "none") else None
    trump = kind.value if kind and kind.type is Type.SUIT else None
    parts = [
        _detail(wording, expr, value) for expr, value in zip(written.shows, shown, strict=True)
    ]
    if trump and shown and shown[0].type is Type.NUMBER and _bids_number_and_suit(wording):
        letter = wording.pack.strains[wording.pack.find_suit(trump) or 0].letter
        parts[0] = wording.move(
            f"{shown[0].value}{letter}" if letter else f"{shown[0].value} {trump}"
        )
    elif kind:
        parts.insert(0, wording.value(kind.type, kind.value))
    terms, who = ", ".join(dict.fromkeys(filter(None, parts))), wording.who(holder)
    if kind:
        return ContractWords(holder, role, terms, f"Contract: {terms}, by {who}", trump)
    text = f"{capitalised(role or 'contract')}: {', '.join(filter(None, (who, terms)))}"
    return ContractWords(holder, role, terms, text, None)


@lru_cache(maxsize=64)
def variables_in_contract(rules: model.Rules) -> set[str]:
    """Those that the contract's words make it needless to show."""
    if (contract := rules.contract) is None:
        return set()
    told = [expr for expr in (contract.kind, *contract.shows) if expr]
    plain = (expr for expr in told if expr.meaning.op is Op.VARIABLE or expr.type is Type.TRUTH)
    return {name for op, name in names_read((contract.holder, *plain)) if op == Op.VARIABLE}


def _bids_number_and_suit(wording: Wording) -> bool:
    choices = wording.compiled.program().choices
    return any(choice and isinstance(choice.argument, model.NumberAndSuit) for choice in choices)


def _name(expr: TypedExpr) -> str:
    if expr.op in (Op.SOME, Op.AS_SET):
        return _name(expr.args[0])
    if expr.op is Op.CHOOSE:
        return _name(expr.args[1]) or _name(expr.args[2])
    is_named = expr.op in (Op.TERM, Op.VARIABLE, Op.NAME, Op.PILE)
    return spoken(expr.value) if is_named else ""


def _detail(wording: Wording, expr: TypedExpr, shown: Shown) -> str:
    """A further value with its name, or nothing if it has not come into use."""
    compiled, name = wording.compiled, _name(expr)
    if expr.op is Op.VARIABLE:
        start = compiled.setup.constant(compiled.rules.variables[expr.value].start)
        if shown.value == public_value(compiled, expr.type, start):
            return ""
    if shown.value is None or (expr.type is not Type.SEAT and not shown.value):
        return ""
    if expr.value is History.SAID:
        return spoken(expr.args[0].value)
    if expr.type is Type.TRUTH:
        return name or spoken(shown.name)
    if expr.type is Type.WORD or expr.value is Name.TRUMP:
        return wording.value(expr.type, shown.value)
    return f"{name} {wording.value(expr.type, shown.value)}".strip()
