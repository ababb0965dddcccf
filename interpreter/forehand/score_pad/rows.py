"""One row of the sheet: a deal, scored from its saved answers as far as they go."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from forehand.compiler import protocol
from forehand.english import mixed_number, sentence
from forehand.errors import RulesetError, UsageError
from forehand.game.score_replay import NoValueError, PostedLine
from forehand.language.expressions import Op, Type, TypedExpr
from forehand.rulebook.lexicon import Lexicon, title
from forehand.rulebook.score_explanation.line_working import Working, explain
from forehand.score_pad.deal import Deal, ImpossibleError, Question
from forehand.score_pad.outline import Incident
from forehand.score_pad.program import PadProgram
from forehand.score_pad.prompts import Answer, Prompt, prompt_for

NOTHING_MORE = "none"
EVENT = "What happened"


class _Unanswered(NoValueError):
    pass


@dataclass
class DealEntry:
    """Scores a deal. If the answers run out, or one cannot be, `open` is the next question."""

    pad: PadProgram
    before: list[int]
    words: Lexicon
    answers: dict[str, Answer]
    people: Sequence[int] = ()
    answered: dict[str, Prompt] = field(default_factory=dict)
    worked: dict[str, str] = field(default_factory=dict)  # the last shares of totals, by label
    open: Prompt | None = None
    objection: str = ""  # to the answer that `open` has
    instead: Prompt | None = None  # the ways in which the deal may have ended early

    def __post_init__(self) -> None:
        self.deal, self._is_over = Deal(self.pad, self.before, self, self.people), False
        try:
            self.deal.run()
            if not self.answered:
                self._value(Prompt("played", "Played", "Is the deal over?", {"yes": "Yes"}))
        except _Unanswered:
            pass
        except ImpossibleError as error:
            self._object(str(error))
        except RulesetError as error:
            if not self.answered:
                raise
            self._object(f"the rules cannot score this: {error.diagnostics[0].message}")
        self._is_over = True

    def _object(self, reason: str) -> None:
        self.open, self.objection = self.answered.popitem()[1], sentence(reason)

    def _value(self, prompt: Prompt) -> int:
        if prompt.key in self.answers:
            try:
                value = prompt.value(self.answers[prompt.key])
                self.answered[prompt.key] = prompt
                return value
            except UsageError as error:
                self.objection = sentence(str(error))
        self.open = prompt
        raise _Unanswered

    def answer(self, question: Question) -> int:
        if self._is_over and question.key not in self.answered:
            raise _Unanswered  # by the working, which may read more than the scoring did
        prompt = prompt_for(question, self.words)
        if event := self.answers.get(question.moment):
            prompt.text = f"{event}: {prompt.text}"
        return self._value(prompt)

    def worked_out(self, question: Question, value: int) -> None:
        if not self._is_over and question.left is not None and question.count is None:
            prompt = prompt_for(question, self.words)
            self.worked[prompt.label] = mixed_number(value, prompt.parts)

    def incident(self, moment: str, possible: Sequence[Incident]) -> Incident | None:
        """Those that end the deal are offered beside the next question, and cost no answer."""
        is_asked = not all(each.ends_the_deal for each in possible)
        choices = {
            each.name: each.name + " (ends the game)" * each.ends_the_game for each in possible
        }
        choices[NOTHING_MORE] = "Nothing more" if is_asked else "Played to the end"
        text = "What happened next in the deal?" if is_asked else "How did the deal end?"
        prompt = Prompt(moment, EVENT, text, choices, blank=NOTHING_MORE)
        prompt = self.answered.get(moment, prompt)
        if not is_asked and moment not in self.answers:
            self.instead = self.instead or prompt
            return None
        self._value(prompt)
        return next((each for each in possible if each.name == self.answers[moment]), None)

    def doubt(self, key: str) -> str:
        """Why the answer with this key is unlikely, if it is."""
        prompt = self.answered.get(key)
        question = prompt.question if prompt else None
        expected = (
            question and question.is_unbounded and self.pad.expected.get(question.unknown.key)
        )
        if not (question and expected):
            return ""
        alike = (
            p
            for p in self.answered.values()
            if p.question and p.question.is_unbounded and p.question.unknown is question.unknown
        )
        given = {each.key: each.value(self.answers[each.key]) for each in alike}
        # After a correction, the others may be about to change too.
        shares = [*given.values()] if question.is_for_each and [*given][-1] == key else []
        return expected.doubt(given[key], shares, len(shares) == self.pad.setup.players)

    def workings(self) -> list[Working]:
        """How each line came about, as far down as the answers tell."""
        nothing: Any = SimpleNamespace(cards=0, heard=())  # is unseen, and no card was heard of
        lines, rest = self.pad.unknowns.lines, (self.words.compiled, nothing, nothing, self.deal)
        postings = (
            _Posted(lines.get(site.line, site.line), bound, cells, site.closed, *rest, moment)
            for site, bound, cells, moment in self.deal.posted
        )
        return explain(postings, self.words, reword=self._as_entered)

    def _as_entered(self, e: TypedExpr, value: int, usual: str) -> str:
        """A part of a working that a fact stands for has the fact's words too."""
        read, facts = self.pad.unknowns.value_of(e), self.pad.unknowns.facts
        fact = next((each.fact for each in facts if read and each.variable == read.value), None)
        name = self.deal.names(fact).get(value, "") if fact else ""
        if not fact or e.type is Type.TRUTH:
            return name if name and fact and not fact.ask else usual
        if fact.parts > 1:
            return f"{usual} ({mixed_number(value, fact.parts)} {title(fact)})"
        named = f"{fact.label} {value}" if fact.label and e.op is Op.CALL else usual
        return f"{named} ({name})" if name and value else named


@dataclass(frozen=True)
class _Posted(PostedLine):
    deal: Deal
    moment: str

    def is_open(self, expr: TypedExpr) -> bool:
        return expr not in self.deal.pad.unknowns.whole_terms

    def value(self, expr: TypedExpr) -> int:
        deal = copy.copy(self.deal)
        deal.cells, deal.moment, deal.under_way = self.cells.copy(), self.moment, []
        deal.cells[protocol.ACTOR] = 0
        with suppress(RulesetError, ImpossibleError):
            if answered := deal.pad.unknowns.value_of(expr):
                return deal.value(answered, dict(self.bound))
        raise NoValueError
