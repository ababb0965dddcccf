"""Warns of rules that tell the table more than their author is likely to have meant."""

from __future__ import annotations

from collections.abc import Iterator

from forehand.diagnostics import Diagnostic
from forehand.language import model
from forehand.language.expressions import Op
from forehand.language.secrecy import hides_won, reads_won
from forehand.language.walking import may_pause, parts_of


def leaks(rules: model.Rules) -> Iterator[Diagnostic]:
    yield from _variables_set_from_face_down_cards(rules)
    for choice in parts_of(model.Choice, rules.top_steps):
        yield from _called_card_shown_in_place(choice)


def _variables_set_from_face_down_cards(rules: model.Rules) -> Iterator[Diagnostic]:
    # Once no decision is left, what the table learns can do no harm.
    end = max((n + 1 for n, step in enumerate(rules.phases) if may_pause([step])), default=0)
    for verb in parts_of(model.Set, rules.phases[:end]) if hides_won(rules) else ():
        for target, value in verb.assignments:
            thing = target.ownerless
            is_open = thing.op is Op.VARIABLE and not rules.variables[thing.value].secret
            if is_open and reads_won(value):
                message = f"everyone sees `{thing.value}`, which tells of face-down cards in `won`"
                help = "give it `secret: true`, count `last_trick`, or leave this to `scoring`"
                yield Diagnostic("tells-hidden-cards", message, value.place, help, "warning")


def _called_card_shown_in_place(choice: model.Choice) -> Iterator[Diagnostic]:
    among = choice.cards.meaning if choice.cards else None
    if not among or among.op is not Op.MINUS:
        return
    whole, part = among.args
    if part.meaning.value != "hand" or any(each.op is Op.PILE for each in whole.walk()):
        return
    for verb in (step.verb for step in choice.steps):
        if isinstance(verb, model.Show) and verb.holder is None:
            shown = verb.value.meaning
            if (shown.op, shown.value) == (Op.BOUND, "card"):
                message = "this also tells the table who holds the card"
                help = "add `holder: false` to name the card alone, or else `holder: true`"
                yield Diagnostic("tells-hidden-cards", message, verb.value.place, help, "warning")
