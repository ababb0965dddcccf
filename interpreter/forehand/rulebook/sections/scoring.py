"""Score lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, assert_never

from forehand.english import THEY, YOU, GrammaticalPerson, quoted, sentences
from forehand.language import model
from forehand.language.expressions import (
    ARITHMETIC,
    MEMBER_OF,
    Grain,
    Op,
    Reach,
    Type,
    TypedExpr,
    node,
)
from forehand.language.readers import fields
from forehand.rulebook.book import Rule, words_in
from forehand.rulebook.constant_folding import is_literal, is_name, literal
from forehand.rulebook.drafting import live_steps, on_condition, own_words, titled, under
from forehand.rulebook.english import amounts, nouns, seats
from forehand.rulebook.english.voice import Voice
from forehand.rulebook.sections import lists
from forehand.source.nodes import Mapping


def score_lines(v: Voice) -> list[Rule]:
    lines = (line for line in as_written(v.rules.scoring) if _can_score(v, line))
    return [titled(v, line, partial(posted, v.about(YOU), _as_yours(v, line))) for line in lines]


def as_written(lines: Iterable[model.ScoreLine]) -> Iterator[model.ScoreLine]:
    """The lines, with those that were made from one for each word of a list as one again."""
    for _, run in groupby(lines, lambda line: id(line.node)):
        first, *others = alike = list(run)
        if not others or not isinstance(first.node, Mapping):
            yield from alike
            continue
        general: dict[str, Any] = {
            key: _for_any_word(e, vars(others[0])[key], {})
            for key, e in vars(first).items()
            if isinstance(e, TypedExpr)
        }
        each = model.Each("", tuple(line.word for line in alike))
        name, label = (fields.text(first.node, key) for key in ("name", "label"))
        yield replace(first, name=name, label=label, each=each, **general)


def _for_any_word(a: TypedExpr, b: TypedExpr, done: dict[TypedExpr, TypedExpr]) -> TypedExpr:
    """What two readings of one expression share, with the name that stood for their words."""
    if a not in done and a is not b:
        args = tuple(_for_any_word(x, y, done) for x, y in zip(a.args, b.args, strict=True))
        if a.op is Op.LITERAL and a.value != b.value:
            done[a] = replace(a, op=Op.BOUND, value=a.span.text, reach=Reach.PUBLIC)
        else:
            done[a] = replace(a, args=args, reach=max([a.reach, *(arg.reach for arg in args)]))
    return done.get(a, a)


def opening(v: Voice, told: list[Rule]) -> Iterator[Rule]:
    """How the lines are to be read, as far as that matters here."""
    lines = [line for line in v.rules.scoring if _can_score(v, line)]
    runs_on = any("points for this deal" in words_in(rule) for rule in told)
    generated = (line for line in lines if not v.words(line.node))
    has_pot = any(line.account and line.account.type is Type.NUMBER for line in generated)
    if len(lines) > 1:
        text = sentences(
            "at the end of each deal, go through these lines in order",
            "“Points for this deal” are what has been scored in it so far" * runs_on,
            "work out each line for everyone before any of it is paid" * has_pot,
        )
        yield Rule("", text)


def within_a_step(v: Voice, line: model.ScoreLine) -> list[Rule]:
    if own := own_words(v, line.node, line):
        return [Rule("", own)]
    rules = posted(v, line)
    return [*rules[:-1], replace(rules[-1], about=v.prose.of(line.node))]


def _as_yours(v: Voice, line: model.ScoreLine) -> model.ScoreLine:
    """The line with its `who` turned into a condition on the player."""
    # "The taker's side's points" is harder to read than "your side's points".
    own = [part for whole in line.inputs for part in v.ready(whole).walk() if part.grain]
    is_crowded = any(v.has_teams or part.op in (Op.OF_SEAT, Op.OF_SEATS) for part in own)
    if line.who is None or (_is_role(v.ready(line.who)) and not (v.exact or is_crowded)):
        return line
    tests = [*seats.membership(v.ready(line.who)), *filter(None, [line.when])]
    when = node(Op.AND, Type.TRUTH, line.who.span, *tests) if tests else None
    # It is still the side that scores, if the line reads nothing of one partner.
    when = when and replace(when, grain=line.when.grain if line.when else Grain.TABLE)
    return replace(line, who=None, when=when)


def _is_role(who: TypedExpr) -> bool:
    seat = who.lone_seat
    return seat is not None and seat.op in (Op.NAME, Op.VARIABLE, Op.TERM) and not seat.grain


def _can_score(v: Voice, line: model.ScoreLine) -> bool:
    if is_name(line.amount, "meld_points") and not v.exact:
        verbs = (step.verb for step in live_steps(v, v.rules.top_steps))
        if not any(isinstance(verb, model.Declare) for verb in verbs):
            return False
    idle = 1 if line.verb is model.Posting.MULTIPLY else 0
    return not v.is_off(line.when) and (v.exact or not is_literal(v.fold(line.amount), idle))


def settled(v: Voice, verb: model.Post) -> str:
    text = "the deal is scored as it stands"
    if later := v.rules.scoring[len(verb.lines) :]:
        text = f"the deal is scored, stopping short of {quoted(later[0].name)}"
    if verb.until and not v.is_off(verb.until):
        test = v.live_test(verb.until)
        stop = f"as soon as {v.clause(test)}" if test else "after the first"
        text += f" (the lines count one at a time, and the counting stops {stop})"
    return text


def for_each(v: Voice, each: model.Each) -> tuple[str, Voice]:
    """The words that open what is done for each member, and the voice in which to tell it."""
    members = each.members
    if isinstance(members, tuple):
        return f"for {nouns.word_list(v, members, each=True)}", v
    group, type = amounts.one_of(v, v.ready(members), "each"), MEMBER_OF[members.type][1]
    naming, inner = ("", v) if each.name == "suit" else v.going_over(each.name, type)
    return f"for {group}{naming}", inner


def posted(v: Voice, line: model.ScoreLine) -> list[Rule]:
    if line.each:
        opening, inner = for_each(v if v.has_player else v.about(THEY), line.each)
        return under(opening, posted(replace(v, members=inner.members), replace(line, each=None)))
    by_side = v.has_teams and all(part.grain < Grain.SEAT for part in line.inputs)
    who, test, scorer = line.who and v.ready(line.who), v.live_test(line.when), v.player
    if who and (who.lone_seat or not seats.person(v, who).many):
        scorer = seats.person(v, who)
        v = v.about(scorer)
    elif who or not v.has_player:
        scorer = GrammaticalPerson.called("each side" if by_side else "each player")
        if who and not is_name(who, "everyone"):
            scorer = seats.person(v, who) if by_side else seats.each(v, who)
        v = v.about(THEY)
        if test and test.grain:
            return under(f"for {scorer.object}", posted(v, replace(line, who=None)))
    if by_side and scorer == v.player and not scorer.subject.endswith("side"):
        scorer = GrammaticalPerson.called(f"{scorer.possessive} side")
    change = _change(v if v.player == YOU else v.about(THEY), line, scorer)
    if scorer.subject == "your side" and not v.exact:
        change = replace(change, text=change.text.replace(" your side's ", " its "))
    return on_condition(v, test, [change])


def _change(v: Voice, line: model.ScoreLine, scorer: GrammaticalPerson) -> Rule:
    amount = v.ready(line.amount)
    match line.verb:
        case model.Posting.MULTIPLY:
            points = f"{scorer.possessive} points for this deal"
            if is_literal(amount, 2) and not v.exact:
                return Rule("", f"{points} are doubled")
            return lists.after(f"{points} are multiplied by ", _said(v, line, amount))
        case model.Posting.ADD | model.Posting.PAY:
            gains = line.verb is model.Posting.ADD
        case _:
            assert_never(line.verb)
    if line.account is None:
        if gains and (loss := _negated(amount)):
            amount, gains = loss, False
        # Where the lowest score is best, to "lose" points would sound like a penalty.
        fall = "subtract" if v.rules.ending.best == "lowest" and not v.exact else "lose"
        return lists.after(f"{scorer.does('score' if gains else fall)} ", _said(v, line, amount))
    account = v.ready(line.account)
    other = v.noun(account)
    if account.type is Type.SEATS and not (v.has_teams and v.fold.setup.teams == 2):
        other = seats.one_of(v, account)
    deed = scorer.does("take" if gains else "pay")
    way = "from" if gains else "into" if account.type is Type.NUMBER else "to"
    if amount.op is account.op is Op.VARIABLE and amount.value == account.value:
        return Rule("", f"{deed} {way} {other} as much as it holds")
    said = _said(v, line, amount)
    if said.rules:
        return lists.after(f"{deed} {way} {other} ", said)
    if amount.op in (*ARITHMETIC, Op.CHOOSE) and len(said.text.split()) > 5:
        return lists.after(f"{deed} this amount {way} {other}: ", said)
    return Rule("", f"{deed} {said.text} {way} {other}")


def _said(v: Voice, line: model.ScoreLine, amount: TypedExpr) -> Rule:
    rate, unit = amount.args if amount.op is Op.MULTIPLY else (literal(amount, 1), amount)
    counted = unit.args[1] if unit.op in (Op.OF_SEAT, Op.OF_SEATS) else unit
    if rate.op is Op.LITERAL and is_name(counted, "tricks_won"):
        return Rule("", f"{rate.value:,} for each of {v.noun(unit)}")
    if is_name(amount, "meld_points") and v.player == YOU and not v.exact:
        return Rule("", "the value of your melds that count")
    # After the line's own "if", an "otherwise" would seem to answer that.
    if amount.op is Op.CHOOSE and (v.live_test(line.when) or line.account):
        if v.exact or all(case.op is Op.LITERAL for case in amount.args[1:]):
            return Rule("", v.noun(amount))
        return lists.by_cases(v, amount)
    return lists.value(v, amount)


def _negated(e: TypedExpr) -> TypedExpr | None:
    """The size of an amount that is written as a loss."""
    if e.op is Op.LITERAL and e.value < 0:
        return literal(e, -e.value)
    if e.op is Op.MULTIPLY and (left := _negated(e.args[0])):
        return replace(e, args=(left, e.args[1]))
    return e.args[0] if e.op is Op.NEGATE else None
