"""Enters deals on a pad: as a person would, or with the true answers of trial deals."""

from functools import cache

import forehand
from forehand.english import mixed_number
from forehand.rulebook.lexicon import Lexicon
from forehand.score_pad.prompts import prompt_for
from forehand.score_pad.proof import tried
from forehand.score_pad.rows import DealEntry
from forehand.score_pad.sheet import ScorePad

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"]


@cache
def program(game, players=None, **options):
    return tried(forehand.load(game, players, options), 0).pad


def new_pad(game, players=None, people=None, **options):
    """Ann deals first."""
    compiled = program(game, players, **options)
    return ScorePad(compiled, NAMES[: people or compiled.ruleset.players], 0)


def asking(pad):
    return pad.rows[pad.open_row].deal.open


def picked(prompt, text):
    """The answer that these buttons give, as in "Ann+Bob", or else the number that is typed."""
    names = {shown: name for name, shown in prompt.choices.items()}
    if prompt.count is not None:
        return [names[each] for each in text.split("+") if each != "none"]
    return names.get(text, text)


def enter(pad, answers):
    """Answers one question after another. Gives the totals."""
    for text in answers.split(", "):
        index, deal = pad.open_row, pad.rows[pad.open_row].deal
        prompt = deal.instead if deal.instead and text in deal.instead.choices else deal.open
        pad.answer(index, prompt.key, picked(prompt, text))
    return pad.totals(pad.standing)


def correct(pad, index, label, text):
    prompt = next(p for p in pad.rows[index].deal.answered.values() if p.label == label)
    pad.answer(index, prompt.key, picked(prompt, text))
    return pad.totals(pad.standing)


def as_given(asked, words):
    """A trial's answer in the form in which a page sends it."""
    if not isinstance(asked, tuple):
        return asked.name if asked else "none"
    prompt, value = prompt_for(asked[0], words), asked[1]
    if prompt.count is not None:
        return [name for name, each in prompt.values.items() if value >> each & 1]
    if prompt.choices:
        return next(name for name, each in prompt.values.items() if each == value)
    return mixed_number(value, prompt.parts)


def enter_again(trial, deals):
    """Puts a trial's first deals through what people see: the questions and the working."""
    ruleset = trial.pad.ruleset
    words = Lexicon(ruleset, NAMES[: ruleset.players], False)
    for before, asked, lines in trial.kept[:deals]:
        answers = {key: as_given(each, words) for key, each in asked.items()}
        entry = DealEntry(trial.pad, before, words, answers | {"played": "yes"})
        assert entry.open is None, (entry.open, entry.objection)
        assert entry.deal.lines == lines
        explained = {working.line for working in entry.workings()}
        assert explained >= {name for name, each in lines.items() if any(each)}, (lines, explained)
