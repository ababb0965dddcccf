"""Noun phrases that values of every type share: subjects, owners and the ruleset's own names."""

from __future__ import annotations

from forehand.english import GrammaticalPerson, is_plural, listed, quoted, spoken
from forehand.language.expressions import ARITHMETIC, Grain, Op, Type, TypedExpr
from forehand.rulebook.constant_folding import is_name, is_one_card
from forehand.rulebook.english import brackets, seats
from forehand.rulebook.english.voice import Voice

LONGEST_LIST = 5  # words


def subject(v: Voice, e: TypedExpr) -> GrammaticalPerson:
    if e.type in (Type.SEAT, Type.SEATS):
        return seats.person(v, e)
    text = v.noun(e)
    is_reckoned = e.op in (*ARITHMETIC, Op.NEGATE, Op.CHOOSE, Op.TABLE, Op.OPTION)
    is_listed = e.op in (Op.UNION, Op.CARDS) and not is_one_card(e)
    many = is_listed or (is_plural(text) and not is_reckoned)
    is_open = e.op is Op.WHERE or (e.op is Op.OVER and "," in text)
    return GrammaticalPerson.called(f"({text})" if is_open else text, many)


def owner(v: Voice, of_side: bool) -> str:
    """The possessive for something of the player's, or of the player's side."""
    is_a_side = v.player.subject.endswith(("side", "opponents"))
    return v.player.possessive + " side's" * (of_side and v.has_teams and not is_a_side)


def own_name(v: Voice, e: TypedExpr) -> str:
    """A term, a variable, a table or a pile of the ruleset's own, which the glossary explains."""
    name = e.name
    v.mentions.names.setdefault(name, e)
    if e.op is Op.VARIABLE and len(e.args) > 1:
        return seats.owned(v, e.args[1], f"{v.name(e)} for {v.noun(e.args[0])}")
    is_owned = e.grain is not Grain.TABLE and e.op is not Op.TABLE
    if e.op is Op.VARIABLE:
        is_owned = v.rules.variables[name].per != "table"
    is_counted = e.op is Op.VARIABLE or e.type is Type.NUMBER
    whose = owner(v, is_counted and e.grain is Grain.SIDE) if is_owned else "the"
    if deed := seats.kept_for(v, e):
        return f"the players who have {deed}"
    is_proper = e.type is Type.SEAT and not is_owned and v.rules.labels.get(name, "")[:1].isupper()
    text = v.name(e) if is_proper and not v.exact else f"{whose} {v.name(e)}"
    if e.op in (Op.TABLE, Op.VARIABLE) and e.args:
        return f"{text} for {brackets.number(v.noun(e.args[0]))}"
    return text


def of_several(v: Voice, e: TypedExpr) -> str:
    owners, thing = e.args
    group = seats.person(v, owners)
    if is_name(thing, "hand") and not seats.is_one(owners):
        return seats.owned(v, owners, "hands")
    if is_name(thing, "won") and is_name(owners, "everyone"):
        return "the finished tricks"
    if thing.op in (Op.NAME, Op.PILE, Op.VARIABLE) or not group.many:
        return of_owner(v, owners, thing)
    return f"{v.about_another().noun(thing)}, taken together for {group.object}"


def of_owner(v: Voice, owners: TypedExpr, thing: TypedExpr) -> str:
    """Something of a seat's, as in "the dealer's hand" or "the hand of the first to bid"."""
    if is_name(thing, "played") and not is_name(owners, "player"):
        whose = f"the card last played by {v.noun(owners)}"
        return "the winning card" if is_name(owners, "winning_player") else whose
    if thing.op is not Op.TERM and (bare := unowned(v, thing)) and "'" not in bare:
        return seats.owned(v, owners, bare)
    return v.about(seats.person(v, owners)).noun(thing)


def unowned(v: Voice, e: TypedExpr) -> str:
    """What something of the player's is called, as "bid" for "your bid", if it has such a name."""
    bare = v.about(GrammaticalPerson("", "", "", False)).noun(e)
    is_simple = e.op in (Op.NAME, Op.PILE, Op.VARIABLE, Op.TERM, Op.CALL)
    return bare.strip() if is_simple and bare.startswith(" ") else ""


def word_list(v: Voice, words: tuple[str, ...], each: bool) -> str:
    """Each of the words, or else any one. A long list that has a name is spelled out only once."""
    name = next((name for name, found in v.rules.lists.items() if found == words), "")
    if v.exact or v.comparing or not name or len(words) <= LONGEST_LIST:
        return "each of " * each + listed(map(quoted, words), "and" if each else "or")
    spelt = f" ({listed(map(quoted, words))})" * bool(v.mentions.take("lists", [name]))
    return f"{'each' if each else 'one'} of the {spoken(name)}{spelt}"
