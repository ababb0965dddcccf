"""Questions in words, and answers as people give them and as a saved pad keeps them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from forehand import limits
from forehand.english import GrammaticalPerson, capitalised, listed, mixed_number, spoken
from forehand.errors import UsageError
from forehand.game.events import public_value
from forehand.language.expressions import MEMBER_OF, Op, Type
from forehand.rulebook.lexicon import Lexicon, called, title
from forehand.rulebook.quoting import in_english
from forehand.score_pad.deal import Question
from forehand.score_pad.unknowns import Unknown

Answer = str | list[str]  # a number, or the names of one or several choices
MOST_BUTTONS = 28  # for a range of numbers, beyond which the number is typed
OTHERS = "others "
_NUMBER = re.compile(r"([-+]?)(\d{1,12})?(?:[.,](\d{1,6})|(?:^|\s+)(\d)/([1-9]))?")
_FRACTIONS = {"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4", "−": "-"}


@dataclass
class Prompt:
    """A question for a person. Without `choices`, it wants a number."""

    key: str
    label: str  # beside its answer
    text: str
    choices: dict[str, str] = field(default_factory=dict)  # what people call each, by its name
    count: range | None = None  # how many are chosen, if the answer is a list
    numbers: range = range(-limits.PAD_NUMBER, limits.PAD_NUMBER + 1)  # in parts of a point
    parts: int = 1
    values: dict[str, int] = field(default_factory=dict)  # of the choices, for the program
    whole: int | None = None  # of which the others' share may be given, after `OTHERS`
    why_no_more: str = ""
    question: Question | None = None
    blank: Answer | None = None  # the answer that goes without saying

    def value(self, answer: object) -> int:
        """What the program takes the answer for. UsageError says why it cannot be."""
        names: list[Any] = answer if isinstance(answer, list) else [answer]
        if isinstance(answer, list) != (self.count is not None) or {*map(type, names)} - {str}:
            raise UsageError("that is not an answer to this question")
        if not self.choices:
            return self._number(names[0])
        if any(name not in self.choices for name in names):
            raise UsageError(f"the answer must be {listed(self.choices.values(), 'or')}")
        if self.count is None:
            return self.values.get(names[0], 0)
        if len({*names}) not in self.count:
            fewest, most = self.count.start, self.count.stop - 1
            raise UsageError(f"choose {fewest}" + f" to {most}" * (most > fewest))
        return sum(1 << self.values[name] for name in {*names})

    def shown(self, answer: Answer) -> str:
        if isinstance(answer, list):
            return listed(text for name, text in self.choices.items() if name in answer) or "none"
        return self.choices.get(answer) or mixed_number(self._number(answer), self.parts)

    def _number(self, text: str) -> int:
        whole = self.whole if text.startswith(OTHERS) else None
        typed = text if whole is None else text.removeprefix(OTHERS)
        typed = "".join(_FRACTIONS.get(char, char) for char in typed).strip()
        if not (found := _NUMBER.fullmatch(typed)) or not any(found.groups()[1:]):
            raise UsageError(f"`{text[:20]}` is not a number")
        sign, units, decimals, top, bottom = found.groups()
        exact = Fraction(f"{units or 0}.{decimals or 0}") + Fraction(f"{top or 0}/{bottom or 1}")
        number = exact * self.parts * (-1 if sign == "-" else 1)
        if number.denominator != 1 or (decimals and self.parts == 1):
            unit = f"a multiple of 1/{self.parts}" if self.parts > 1 else "a whole number"
            raise UsageError(f"it must be {unit}")
        if not self.numbers:
            raise UsageError("no number fits the earlier answers: change one of those")
        if whole is not None and (number := whole - number) not in self.numbers:
            ends = (mixed_number(whole - self.numbers[end], self.parts) for end in (-1, 0))
            raise UsageError(f"the others must have from {' to '.join(ends)}")
        if number < self.numbers.start:
            raise UsageError(
                f"it cannot be less than {mixed_number(self.numbers.start, self.parts)}"
            )
        if number >= self.numbers.stop:
            most = mixed_number(self.numbers.stop - 1, self.parts)
            raise UsageError(f"it cannot be more than {most}{self.why_no_more}")
        return int(number)


def name_of(unknown: Unknown, words: Lexicon) -> str:
    """What a value is called, without its owner."""
    e, rules = unknown.meaning, words.compiled.rules
    if unknown.fact:
        return title(unknown.fact)
    if e.op in (Op.TERM, Op.VARIABLE) and (e.op is Op.TERM or not e.args):
        return called(rules, e.value, e.type)
    phrase = in_english(words.ruleset, e, GrammaticalPerson.called("the player"))
    return re.sub("^the (player's |player )?", "", phrase)


def prompt_for(question: Question, words: Lexicon) -> Prompt:
    e, fact = question.unknown.meaning, question.unknown.fact
    owner = "" if question.asks_who else "".join(_side(words, group) for group in question.groups)
    name = name_of(question.unknown, words)
    label = "By" if e.op is Op.BOUND and e.value == "player" else capitalised(name)
    text = fact.ask if fact and fact.ask else _generated(question, words)
    if owner and fact and fact.ask:
        text = f"{owner}: {text}"
    prompt = Prompt(question.key, f"{label}, {owner}" if owner else label, text, question=question)
    prompt.parts = fact.parts if fact else 1
    prompt.count, values = question.count, question.values
    if question.count is not None or (e.type is Type.TRUTH and not question.names):
        prompt.blank = "no" if question.count is None else []
    elif e.type is Type.NUMBER and question.names.get(0):
        prompt.blank = "0"
    if isinstance(values, range) and not 0 < len(values) <= MOST_BUTTONS:
        prompt.numbers, prompt.whole = values, question.whole
        if question.groups and question.left == values.stop - 1:
            prompt.why_no_more = ", which is all that is left"
        return prompt
    for value in values:
        choice, shown = _choice(question, prompt, value, words)
        is_none = choice == "none" and fact and fact.none
        own = fact.none if fact and is_none else question.names.get(value)
        prompt.choices[choice], prompt.values[choice] = own or shown, value
    return prompt


def _side(words: Lexicon, seats: Sequence[int]) -> str:
    return " & ".join(words.names[seat] for seat in seats)


def _generated(question: Question, words: Lexicon) -> str:
    e, seat = question.unknown.meaning, question.bound.get("player")
    if e.op is Op.BOUND:
        which = "The" if e.type is Type.NUMBER else "Which"
        return "By whom?" if e.value == "player" else f"{which} {spoken(e.value)}?"
    is_one = seat is not None and not question.asks_who
    person = words.person(seat or 0) if is_one else GrammaticalPerson.called("the player")
    phrase = in_english(words.ruleset, e, person)
    types = {part.value: part.type for part in e.walk() if part.op is Op.BOUND}
    others = (
        f"{spoken(name)}: {words.value(types[name], public_value(words.compiled, types[name], n))}"
        for name, n in question.bound.items()
        if name != "player"
    )
    phrase += "".join(f" ({other})" for other in others)
    if e.type is Type.TRUTH:
        return f"{'For whom is' if question.asks_who else 'Is'} it true that {phrase}?"
    return f"{capitalised(phrase)}?"


def _choice(question: Question, prompt: Prompt, value: int, words: Lexicon) -> tuple[str, str]:
    """Its name, which does not change with the players' names, and what people call it."""
    type = question.unknown.meaning.type
    if question.asks_who:
        group = next(group for group in question.groups if group[0] == value)
        return str(min(question.people[seat] for seat in group)), _side(words, group)
    if type is Type.NUMBER:
        return mixed_number(value, prompt.parts), mixed_number(value, prompt.parts)
    if type is Type.CARDS:
        copy, face = divmod(value, words.compiled.setup.sets.faces)
        return (text := words.pack.faces[face].text) + "+" * copy, words.move(text)
    type = MEMBER_OF[type][1] if type in MEMBER_OF else type
    plain = public_value(words.compiled, type, value)
    shown = words.value(type, plain)
    if type is Type.SEAT and plain is not None:
        return str(question.people[value]), words.names[value]
    name = shown if type is Type.TRUTH else "none" if plain is None else str(plain)
    return name, capitalised(shown)
