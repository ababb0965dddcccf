"""Puts rules together. Until a rule is `finished`, its text has no capital or full stop."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from forehand.english import quoted, sentence, sentences, spoken
from forehand.language import model
from forehand.language.expressions import Op, TypedExpr
from forehand.language.walking import expressions_in
from forehand.rulebook.book import Grid, Rule
from forehand.rulebook.comparable import ItemRule, meaning_of
from forehand.rulebook.english.voice import Voice
from forehand.rulebook.sections import lists
from forehand.source.merging.stale_words import numbers_in
from forehand.source.nodes import Node

LONGEST_CHAIN = 26  # words
# What follows such a clause could be taken to fall under it.
_QUALIFIED = re.compile(r"\b(if|long|otherwise|over|each)\b|^(then|for) |^[A-Z]|\.$")


def provided(v: Voice, test: TypedExpr | None, text: str) -> str:
    live = v.live_test(test)
    return f"if {v.clause(live)}, {text}" if live else text


def on_condition(
    v: Voice, test: TypedExpr | None, rules: Sequence[Rule], positive: bool = True
) -> list[Rule]:
    """The rules under a condition that has been made ready, if there is one."""
    if test is None or not rules:
        return list(rules)
    when = lists.condition(v, test, positive)
    if not when.rules:
        return under(f"if {when.text}", rules)
    first, *others = rules
    if is_plain(first) and not others and not re.search(r"\.|: |\bif\b|; ", first.text):
        return [lists.after(f"{first.text} if ", when)]
    return [lists.after("if ", when), *under("then", rules, "")]


def is_plain(rule: Rule) -> bool:
    return not (rule.title or rule.rules or rule.about)


def chained(rules: Sequence[Rule]) -> list[Rule]:
    """Runs unconditional clauses together, as in "do this, then do that"."""
    chain: list[Rule] = []
    for rule in rules:
        pair = (*chain[-1:], rule)
        is_bare = all(is_plain(r) and not _QUALIFIED.search(r.text) for r in pair)
        is_short = sum(len(each.text.split()) for each in pair) <= LONGEST_CHAIN
        if chain and is_bare and is_short and ". " not in chain[-1].text:
            chain[-1] = Rule("", f"{chain[-1].text}, then {rule.text}")
        else:
            chain.append(rule)
    return chain


def under(opening: str, rules: Sequence[Rule], pause: str = ",") -> list[Rule]:
    """The rules after an opening such as "if you won the trick"."""
    if len(rules) == 1 and not rules[0].title and not rules[0].text.startswith("if "):
        pause = ":" if rules[0].text[:1].isupper() and rules[0].text.endswith(".") else pause
        return [replace(rules[0], text=f"{opening}{pause} {rules[0].text}")]
    return [Rule("", f"{opening}:", tuple(rules))] if rules else []


def headed(v: Voice, item: model.Item, text: str, rules: Sequence[Rule] = ()) -> Rule:
    if own := own_words(v, item.node, item):
        return Rule(v.title(item), own)
    rule = Rule(v.title(item), text, tuple(rules), v.prose.of(item.node))
    # A procedure is a step, but where it is explained is no part of the rules.
    is_apart = v.mentions.procedures.get(item.name) is item
    return for_comparing(v, rule, item.name if is_apart else item, item, item.name, item.node)


def for_comparing(
    v: Voice,
    rule: Rule,
    item: object,
    meant: object,
    name: str,
    node: Node,
    whole: Rule | Grid | None = None,
) -> Rule:
    if not v.comparing:
        return rule
    if own := v.prose.of(node, "in_words"):
        whole = Rule(rule.title, own)
    meaning = meaning_of(meant, v.fold, v.meanings)
    return ItemRule(rule.title, rule.text, rule.rules, rule.about, item, name, meaning, whole)


def titled(v: Voice, item: model.Item, tell: Callable[[], Sequence[Rule]]) -> Rule:
    """An item in its author's words, or else as `tell` tells it."""
    rules = () if own_words(v, item.node, item) else tell()
    if len(rules) == 1 and not rules[0].title:
        rule = headed(v, item, rules[0].text, rules[0].rules)
        return replace(rule, about=sentences(rule.about, rules[0].about))
    return headed(v, item, "", rules)


def own_words(v: Voice, written: Node, meaning: object) -> str:
    """What the author would say in place of the generated words. A comparison goes by the rules.

    The names in the words, and the calls that the `meaning` offers, are still to be explained.
    """
    if not (words := v.words(written)):
        return ""
    found = []
    for e in expressions_in(meaning):
        if e.op in (Op.TERM, Op.TABLE) or (e.op is Op.VARIABLE and _is_notable(v, e.value)):
            said = re.escape(v.name(e))
            place = re.search(rf"\b{said}\b", words, re.IGNORECASE)
            if place and not _is_spelt_out(v.fold(e), words):
                found.append((place.start(), e.name, e))
    for _, name, e in sorted(found, key=lambda use: use[0]):
        if (use := v.kept(v.fold(e))).op is e.op:
            v.mentions.names.setdefault(name, use)
    within = meaning.steps if isinstance(meaning, model.Choice) else ()
    for step in live_steps(v, [meaning] if isinstance(meaning, model.Step) else within):
        if isinstance(step.verb, model.Run) and quoted(step.verb.procedure.name) in words:
            v.mentions.procedures.setdefault(step.verb.procedure.name, step.verb.procedure)
        for call in choices_of(v, step.verb):
            if call.is_call:
                v.mentions.calls.setdefault(call.name, call)
    return words


def _is_notable(v: Voice, name: str) -> bool:
    variable = v.rules.variables[name]
    return variable.lasts == "game" or not variable.shown


def _is_spelt_out(e: TypedExpr, words: str) -> bool:
    """Whether this is a table of plain numbers, all of which the words give."""
    if e.op is not Op.TABLE or any(value.op is not Op.LITERAL for value in e.args[1:]):
        return False
    return {str(value.value) for value in e.args[1:]} <= {"0", *numbers_in(words)}


def choices_of(v: Voice, verb: model.Verb) -> list[model.Choice]:
    """The choices and calls that are not switched off."""
    return [choice for choice in model.choices_in(verb) if not v.is_off(choice.when)]


def live_steps(v: Voice, steps: Iterable[model.Step]) -> list[model.Step]:
    """These steps and all within them, but for those that are switched off at this table."""
    seen: dict[model.Step, bool] = {}
    waiting = list(steps)[::-1]
    while waiting:
        if (step := waiting.pop()) not in seen:
            seen[step] = not v.is_off(step.when)
            inner = model.inner_steps(step.verb) if seen[step] else ()
            off = {s for c in model.choices_in(step.verb) if v.is_off(c.when) for s in c.steps}
            waiting += [s for s in reversed((*inner, *step.otherwise)) if s not in off]
    return [step for step, is_live in seen.items() if is_live]


def in_full(rule: Rule) -> str:
    """A finished rule with all its parts, as one paragraph."""
    inner = (f"{sentence(part.title)} {in_full(part)}".strip() for part in rule.rules)
    return " ".join(filter(None, (rule.text, *inner)))


def finished(rule: Rule) -> Rule:
    inner = tuple(map(finished, rule.rules))
    text = re.sub(r"^“.", lambda start: start[0].upper(), sentence(rule.text))
    title, about = spoken(rule.title), sentence(rule.about)
    return replace(rule, title=title, text=text, rules=inner, about=about)
