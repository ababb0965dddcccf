"""Conditions as clauses. A negation is carried down to the verb, where English wants it."""

from __future__ import annotations

import re

from forehand.english import GrammaticalPerson, a, is_plural, listed, quoted
from forehand.language.expressions import Grain, Op, Reach, Type, TypedExpr
from forehand.language.vocabulary import Aggregate, History
from forehand.rulebook.constant_folding import is_name, is_one_card, operands
from forehand.rulebook.english import amounts, brackets, cards, nouns, seats
from forehand.rulebook.english.voice import Voice
from forehand.rulebook.lexicon import STATEMENT

NEGATED = {Aggregate.ANY: Aggregate.ALL, Aggregate.ALL: Aggregate.ANY}
AGREEING = (("is", "are"), ("has", "have"))
# After such a subject, "not" would not give the opposite.
QUANTIFIER = re.compile(r"(all|both|each|one|(some|no|every|any)(one|body|thing)?)\b", re.I)


def own_condition(v: Voice, e: TypedExpr, positive: bool) -> str:
    name, whose = e.name, v.player
    if e.grain is Grain.SIDE and v.has_teams:
        whose = GrammaticalPerson.called(f"{whose.possessive} side")
    v.mentions.names.setdefault(name, e)
    key = f" for {v.noun(e.args[0])}" if e.op is not Op.TERM and e.args else ""
    label = "is on the attacking side" * (name == "attacking" and v.rules.keeps(name))
    if not v.exact and (statement := STATEMENT.fullmatch(v.rules.labels.get(name, label))):
        subject, verb, rest = statement.groups()
        if not subject:
            who = whose if e.grain else GrammaticalPerson.called("it")
            verb = next((pair[who.many] for pair in AGREEING if verb in pair), verb)
            return _stated(who.subject, verb, rest, positive) + key
        text = _stated(subject, verb, rest, positive)
    elif v.in_figures:
        text = v.name(e) if positive else f"{quoted(v.name(e))} is not so"
    else:
        text = f"{quoted(v.name(e))} {'applies' if positive else 'does not apply'}{key}"
        return text + f" to {whose.object}" * bool(e.grain)
    is_understood = not e.grain or (v.in_figures and v.player.possessive == "their")
    return text + key + f" for {whose.object}" * (not is_understood)


def _stated(subject: str, verb: str, rest: str, positive: bool) -> str:
    text = f"{subject} {verb} {rest}"
    if positive:
        return text
    if text.startswith(("a ", "an ")):
        return f"no {text.partition(' ')[2]}"
    if QUANTIFIER.match(subject):
        return f"it is not so that {text}"
    if rest.startswith(("no ", "not ")):
        return f"{subject} {verb} {rest.partition(' ')[2]}"
    return f"{subject} {'cannot' if verb == 'can' else f'{verb} not'} {rest}"


def members(e: TypedExpr, positive: bool) -> tuple[str, list[tuple[TypedExpr, bool]]]:
    """The word that joins a condition's members, and each of them with its sign."""
    if e.op is Op.NOT:
        return members(e.args[0], not positive)
    if e.op not in (Op.AND, Op.OR):
        return "", [(e, positive)]
    word = "and" if (e.op is Op.AND) == positive else "or"
    found = []
    for arg in e.args:
        inner, parts = members(arg, positive)
        found += parts if inner == word else [(arg, positive)]
    return word, found


def joined(v: Voice, e: TypedExpr, positive: bool) -> str:
    word, parts = members(e, positive)
    simple = merged([v.clause(*part) for part in parts if not members(*part)[0]], word)
    texts, closed = list(simple), list(map(brackets.clause, simple))
    for part in (part for part in parts if members(*part)[0]):
        text = v.clause(*part)
        inner = members(*part)[1]
        if len(merged([v.clause(*each) for each in inner], members(*part)[0])) > 1:
            text = f"{'either' if word == 'and' else 'both'} {text}"
        is_flat = not any(members(*each)[0] for each in inner)
        texts.append(text)
        closed.append(brackets.clause(text) if is_flat else f"({text})")
    texts = brackets.last_open(texts, closed)
    if any(len(text.split()) > 12 or {"and", "or"} & set(text.split()) for text in texts):
        return f", {word} ".join(texts)
    return listed(texts, word)


def merged(clauses: list[str], word: str) -> list[str]:
    """The clauses, with those on what someone has said run together."""
    start = "someone has said " if word == "or" else "nobody has said "
    said = [text for text in clauses if re.fullmatch(f"{start}“[^”]*”", text)]
    if len(said) < 2:
        return clauses
    together = start + listed((text.removeprefix(start) for text in said), "or")
    return [together, *(text for text in clauses if text not in said)]


def presence(v: Voice, e: TypedExpr, positive: bool) -> str:
    e = e.args[0] if e.type is Type.CARDS and e.op is Op.AS_SET and not e.grain else e
    name = v.name(e) if e.op in (Op.TERM, Op.VARIABLE) else ""
    if e.grain and is_plural(name) and (e.op is Op.TERM or not e.args):
        whose = GrammaticalPerson.called(nouns.own_name(v, e).removesuffix(f"'s {name}"))
        whose = whose if whose.subject.endswith(" side") else v.player
        return f"{whose.has()} {'one or more' if positive else 'no'} {name}"
    if e.type is Type.CARDS and not (name and e.value in v.fold.lone_cards):
        return cards.presence(v, e, positive)
    if e.type is Type.SEATS and e.op in seats.LIMITS and seats.is_one(e):
        who, test = seats.acting(e, None)
        if test and (positive or e.op is not Op.MINUS):
            return v.about(seats.person(v, who)).clause(test, positive)
    someone = "someone" if positive else "nobody"
    if e.op is Op.CALL and e.value in (History.SAID, History.FIRST_TO, History.LAST_TO):
        return f"{someone} has said {quoted(e.args[0].value)}"
    if e.op is Op.SHARED and e.args[1].value is History.SAID:
        said = quoted(e.args[1].args[0].value)
        among = brackets.group(v.noun(e.args[0]))
        return f"{someone} {'on' if among.endswith(' side') else 'among'} {among} has said {said}"
    if e.op is Op.MINUS and e.args[0].op is Op.TERM and e.args[0].grain is Grain.TABLE:
        return f"{presence(v, e.args[0], positive)} other than {brackets.group(v.noun(e.args[1]))}"
    if name and nouns.own_name(v, e) == f"the {name}":
        if is_plural(name):
            return f"there are {'one or more' if positive else 'no'} {name}"
        return f"there is {a(name) if positive else f'no {name}'}"
    if e.type is Type.RANK:
        return f"{nouns.subject(v, e).be(positive)} set"
    if e.op is Op.TERM and e.type is not Type.SEAT:
        return own_condition(v, e, positive)
    if is_name(e, "partner"):
        return f"{v.player.has()} {'a' if positive else 'no'} partner"
    if e.type is Type.SEAT:
        return f"{someone} is {v.noun(e)}"
    return f"there are {'one or more' if positive else 'no'} {amounts.members(v, e)}"


def quantified(v: Voice, e: TypedExpr, positive: bool) -> str:
    if e.value == (Aggregate.ANY, "player") and is_name(e.args[0], "everyone"):
        who = "someone" if positive else "nobody"
        text = v.about(GrammaticalPerson.called(who)).clause(e.args[1])
        is_simple = not members(e.args[1], True)[0] and not re.search(r" (not|no) |\(|,", text)
        if is_simple and text.startswith(who) and len(re.findall("someone|nobody", text)) == 1:
            return text
    function = e.value[0] if positive else NEGATED[e.value[0]]
    member, inner = amounts.each_member(v, e, function.spec.english)
    return f"for {member}, {inner.clause(e.args[1], positive)}"


def inclusion(v: Voice, part: TypedExpr, whole: TypedExpr, positive: bool) -> str:
    some = f"({'and there is at least one' if positive else 'or there is none'})"
    if part.type is Type.CARDS:
        deed = "taken" * is_name(whole, "won") or "played" * is_name(whole, "cards_played")
        if deed and cards.is_named(part) and (positive or is_one_card(part)):
            return f"{v.player.has(positive)} {deed} {v.noun(part)}"
        if is_name(part, "hand") and positive:
            return f"{v.player.does('hold')} nothing but {cards.kind(v, whole, many=True)}"
        what = cards.kind(v, whole)
        what = re.sub(r"^a card (?=(in|of|among) (?!.* (that|for which) ))", "", what)
        if is_name(part, "meld"):  # which can only come from the hand
            what = re.sub(r"^a card (in your hand )?that ", "one that ", what)
        if is_one_card(part):
            return f"{nouns.subject(v, part).be(positive)} {what}"
        each = f"{'' if positive else 'not '}every {cards.bare(v, part)} is {what}"
        is_sure = any(map(is_one_card, operands(part, Op.UNION)))
        is_sure |= is_name(part, "meld") or is_name(part, "last_trick") or part.op is Op.EVERY
        return each if is_sure or part.reach is Reach.CONSTANT else f"{each} {some}"
    one = part.args[0] if part.op is Op.AS_SET else part
    who = nouns.subject(v, one)
    if one.type in (Type.SEATS, Type.SUITS):
        return f"{who.be(positive)} all among {v.noun(whole)} {some}"
    if whole.value is History.SAID:
        return f"{who.has(positive)} said {quoted(whole.args[0].value)}"
    if all(p.op is Op.AS_SET for p in operands(whole, Op.UNION)):
        return f"{who.be(positive)} {listed(map(v.noun, operands(whole, Op.UNION)), 'or')}"
    if is_name(whole, "active"):
        return f"{who.be()} {'still in' if positive else 'sitting out'}"
    group = nouns.subject(v, whole)
    if whole.op not in (*seats.LIMITS, Op.UNION) and group.subject.endswith(" side"):
        return f"{who.be(positive)} on {group.object}"
    is_several = group.many or whole.type is Type.SUITS
    return f"{who.be(positive)} {'one of ' * is_several}{group.object}"
