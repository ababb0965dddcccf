"""Decisions as rules: who is asked, for how long, and what each answer does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import assert_never

from forehand.english import (
    THEY,
    YOU,
    GrammaticalPerson,
    in_words,
    listed,
    quoted,
    sentence,
    sentences,
)
from forehand.language import model
from forehand.language.expressions import Op, TypedExpr
from forehand.language.vocabulary import Function
from forehand.rulebook.book import Rule
from forehand.rulebook.comparable import ItemRule
from forehand.rulebook.constant_folding import is_literal, is_name
from forehand.rulebook.drafting import choices_of, is_plain, on_condition, titled
from forehand.rulebook.english import nouns, seats, suits
from forehand.rulebook.english.voice import Voice
from forehand.rulebook.sections import actions, lists

TellSteps = Callable[[Voice, Iterable[model.Step]], list[Rule]]  # `steps.told`


def asked(v: Voice, step: model.Step, verb: model.Ask, told: TellSteps) -> list[Rule]:
    group, test = v.ready(verb.seats), None
    if not (step.repeat_while or step.times):
        group, test = seats.acting(group, None)
    speaker = v.about(seats.person(v, group)) if group.lone_seat else v
    return on_condition(speaker, test, [_question(v, step, verb, group, told)])


def _question(
    v: Voice, step: model.Step, verb: model.Ask, group: TypedExpr, told: TellSteps
) -> Rule:
    who, first = seats.each(v, group), step.starting_with
    is_round = who.subject.startswith("each ")
    opening = f"starting with {v.noun(v.ready(first))}, " if first and is_round else ""
    choices = [choice for choice in choices_of(v, verb) if not choice.is_call]
    calls = [choice for choice in choices_of(v, verb) if choice.is_call]
    is_single = len(choices) == 1 and not (step.repeat_while or v.exact)
    if is_single and (deed := _only_choice(v, step, who, choices[0], calls, told)):
        return replace(lists.after(opening, deed), about=v.prose.of(choices[0].node))
    prompt = "" if v.exact else v.prose.of(step.node, "prompt", despite_changes=True)
    often = f" {v.how_often(v.ready(step.times))}" if step.times else ""
    is_holder = group.op is Op.WHERE and group.args[1].value is Function.HOLDS
    often = " in turn" * (is_round and not (opening or is_holder)) + often
    question = f"{opening}{who.does('choose')}{often}."
    if prompt:
        question = f"{opening}{who.be()} asked{often}: “{sentence(prompt)}”"
    rounds = "this is repeated" if group.lone_seat else "this goes on round the table"
    if test := v.live_test(step.repeat_while):
        rounds += f" until {v.clause(test, False)}"
    is_long = step.repeat_while or step.times or not group.lone_seat
    ends = [quoted(choice.name) for choice in choices if is_long and choice.name in verb.until]
    more = sentences(
        rounds if step.repeat_while else "",
        f"the asking stops as soon as someone says {listed(ends, 'or')}" if ends else "",
        calls_offered(v, verb, "before answering"),
        "the question is asked even if it has only one answer" * (verb.always and v.exact),
    )
    answers = [offered(v.about(YOU), choice, told) for choice in choices]
    if not v.exact and not any(rule.text or rule.rules or rule.about for rule in answers):
        words = listed((quoted(choice.name) for choice in choices), "or")
        return Rule("", f"{question} {sentences(f'the answer is {words}', more)}")
    return Rule("", f"{question} {more}".strip(), tuple(answers))


def _only_choice(
    v: Voice,
    step: model.Step,
    who: GrammaticalPerson,
    choice: model.Choice,
    calls: Sequence[model.Choice],
    told: TellSteps,
) -> Rule | None:
    """A question with one kind of answer, told as what the player does."""
    if choice.is_idle and calls:
        return Rule("", f"{who.subject} may now call {_names(v, calls)}")
    is_described = v.words(choice.node)
    if calls or choice.again or v.live_test(choice.when) or is_described or not choice.argument:
        return None
    they, among = v if who == YOU else v.about(THEY), choice.cards and v.ready(choice.cards)
    moves = [each.verb if _is_bare(each) else None for each in choice.steps]
    match moves:
        case [model.MoveCards() as move] if among and among.is_pile and not choice.where:
            if is_name(move.cards, "card"):
                count = v.quantity(v.ready(step.times), "card") if step.times else "one card"
                to = actions.destination(they, move.to)
                return Rule("", f"{who.does('put')} {count} from {they.noun(among)} {to}")
    if step.times:
        return None
    deed, effects = _choosing(they, choice, told)
    if who.subject in ("each player", "each player still in") and not choice.secret:
        who = GrammaticalPerson.called(f"{who.subject}, in turn,")
    verb, _, rest = deed.partition(" ")
    if all(map(is_plain, effects)):
        later = sentences(*(rule.text for rule in effects))
        return Rule("", f"{who.does(verb)} {rest}. {later}".strip())
    return Rule("", f"{who.does(verb)} {rest}. Then:", tuple(effects))


def _is_bare(step: model.Step) -> bool:
    return step.is_bare and not step.name


def _names(v: Voice, calls: Sequence[model.Choice]) -> str:
    for call in calls:
        v.mentions.calls.setdefault(call.name, call)
    return listed((quoted(call.name) for call in calls), "or")


def calls_offered(v: Voice, verb: model.Verb, when: str) -> str:
    live = [call for call in choices_of(v, verb) if call.is_call]
    free = [call for call in live if call.out_of_turn and not v.live_test(call.out_of_turn)]
    groups = (("at any time", free), (when, [call for call in live if call not in free]))
    offers = (f"{at}, you may call {_names(v, calls)} (see below)" for at, calls in groups if calls)
    return sentences(*offers)


def offered(v: Voice, choice: model.Choice, told: TellSteps, more: Sequence[str] = ()) -> Rule:
    rule = titled(v, choice, lambda: _answer(v, choice, told, more))
    if isinstance(rule, ItemRule):
        return replace(rule, meaning=hash((rule.meaning, *more)))
    return rule


def _answer(v: Voice, choice: model.Choice, told: TellSteps, more: Sequence[str]) -> list[Rule]:
    test = v.live_test(choice.when)
    allowed = [lists.after("allowed only if ", lists.condition(v, test))] if test else []
    deed, effects = _choosing(v, choice, told)
    after = [
        "you then choose again" if choice.again and not choice.is_call else "",
        "this ends your turn" if choice.is_call and not choice.again else "",
        "it is not listed among the legal moves" * (choice.is_unlisted and v.exact),
        "the others are not told the card" * bool(choice.cards and choice.secret and v.exact),
    ]
    if v.exact and choice.advised:
        advice = v.live_test(choice.advised)
        when = "never" if v.is_off(choice.advised) else "always"
        when = f"when {v.clause(advice)}" if advice and advice.op is not Op.LITERAL else when
        after.append(f"bots are advised to choose it {when}")
    before = [Rule("", text) for text in (_out_of_turn(v, choice), deed, *more) if text]
    rules = [*allowed, *before, *effects, *(Rule("", text) for text in after if text)]
    plain = list(takewhile(is_plain, rules))
    # Run together, a sentence that follows an "if" might seem to fall under it.
    while not v.exact and any(rule.text.startswith(("if ", "for ")) for rule in plain[:-1]):
        plain.pop()
    if len(plain) < len(rules):
        plain = [rule for rule in plain if rule not in effects]
    rest = rules[len(plain) :]
    text = sentences(*(rule.text for rule in plain))
    if len(rest) == 1 and not (rest[0].about or (rest[0].title and (v.exact or rest[0].rules))):
        return [Rule("", f"{text} {sentence(rest[0].text)}".strip(), rest[0].rules)]
    return [Rule("", text, tuple(rest))]


def _choosing(v: Voice, choice: model.Choice, told: TellSteps) -> tuple[str, list[Rule]]:
    """What is to be named or picked, and what follows."""
    first = choice.steps[0] if choice.steps else None
    assignments = first.verb.assignments if first and isinstance(first.verb, model.Set) else ()
    if first and assignments and _is_bare(first) and not v.exact:
        (target, value), *others = assignments
        is_argument = value.op is Op.BOUND and value.value != "player"
        is_told = target.ownerless.value not in v.unsaid
        is_pair = isinstance(choice.argument, model.NumberAndSuit)
        is_simple = not (others or v.live_test(choice.where) or choice.cards or is_pair)
        if is_argument and is_told and is_simple:
            deed = _argument(v, choice)
            pause = "," * (", " in deed or " for which " in deed)
            return f"{deed}{pause} as {actions.role(v, v.ready(target))}", told(v, choice.steps[1:])
    limits = []
    if choice.cards and (card := lists.card(v, v.ready(choice.cards))).rules:
        limits.append(lists.after("it must be ", card))
    if (test := v.live_test(choice.where)) and (condition := lists.condition(v, test)).rules:
        limits.append(lists.after("the choice is allowed only if ", condition))
        choice = replace(choice, where=None)
    return _argument(v, choice), [*limits, *told(v, choice.steps)]


def _out_of_turn(v: Voice, choice: model.Choice) -> str:
    if choice.out_of_turn is None or v.is_off(choice.out_of_turn):
        return ""
    test = v.live_test(choice.out_of_turn)
    return f"you need not wait for your turn if {v.clause(test)}" if test else ""


def _argument(v: Voice, choice: model.Choice) -> str:
    if choice.argument is None:
        return ""
    text = f"{'pick' if choice.cards else 'name'} {_what(v, choice.argument)}"
    # Whether a card is seen depends on what is then done with it, which the steps tell.
    if choice.secret and not choice.cards:
        text = text.replace("name ", "choose in secret ", 1)
    test = v.live_test(choice.where)
    return f"{text}, provided that {v.clause(test)}" if test else text


def _what(v: Voice, argument: model.Argument) -> str:
    match argument:
        case None:
            return ""
        case model.NumberList():
            return listed((f"{number:,}" for number in argument.numbers), "or")
        case model.NumberRange():
            least, most = (v.noun(v.ready(end)) for end in (argument.least, argument.most))
            is_plain_range = most[:1].isdigit() and " " not in most
            steps = f", in steps of {argument.step:,}" * (argument.step > 1)
            return f"a number from {least} {'to' if is_plain_range else 'up to'} {most}{steps}"
        case model.NumberAndSuit():
            return f"{_what(v, argument.number)}, and {suits.any_of(v, v.ready(argument.among))}"
        case model.SuitAmong():
            return suits.any_of(v, v.ready(argument.among))
        case model.CardAmong():
            card = lists.card(v, v.ready(argument.among))
            return "a card" if card.rules else card.text
        case model.SeatAmong():
            return seats.one_of(v, v.ready(argument.among), "any")
        case model.WordList():
            return nouns.word_list(v, argument.words, each=False)
        case model.RankList():
            return f"a rank ({listed((v.pack.ranks[rank] for rank in argument.ranks), 'or')})"
    assert_never(argument)


def picking(v: Voice, verb: model.Pick) -> Rule:
    """What is picked and where it goes, to follow the word "put"."""
    choice, most = verb.choices[0], v.ready(verb.count)
    assert choice.cards
    count, among = v.quantity(most, "card"), v.ready(choice.cards)
    if verb.least:
        least = v.ready(verb.least)
        fewest = in_words(least.value) if least.op is Op.LITERAL else v.noun(least)
        count = f"{'up to' if is_literal(least, 0) else f'at least {fewest} and at most'} {count}"
    text = f"{count} from {v.noun(among)} {actions.destination(v, verb.to)}"
    each = Rule("", "")
    if among.op is not Op.PILE:
        each = lists.after(". Each in turn must be ", lists.card(v, among))
        text = f"{count} {actions.destination(v, verb.to)}{each.text}"
    if v.exact:
        text += f", each with the move {quoted(choice.name)}"
        advice = v.live_test(choice.advised)
        text += f". Bots are advised to pick a card when {v.clause(advice)}" if advice else ""
    return Rule("", text, each.rules)
