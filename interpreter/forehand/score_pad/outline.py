"""Which of a ruleset's steps a pad runs, and which it must be told of.

A step of `before_deal`, `phases` or `after_deal` is *clear* if it needs no move, and reads only
what the pad knows or what will not change before the deal is scored. The pad runs those. Whatever
another step writes is unknown, and is asked for if it is needed. What such a step does to the
scores or to the course of the game is an *incident*, which the scorer reports.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, count
from typing import TypeVar

from forehand.compiler import Setup
from forehand.english import capitalised
from forehand.language import model
from forehand.language.expressions import Op, Reach, Span, Type, node
from forehand.language.model import Step, bare_step
from forehand.language.walking import expressions_in, may_pause, parts_of, steps_within
from forehand.rulebook.constant_folding import is_literal, is_name
from forehand.rulebook.lexicon import title
from forehand.score_pad.dependence import ACTIVE, ATTACKERS, CARDS, SUBTOTAL, TRUMP, Dependence
from forehand.source.nodes import Node, Scalar

Steps = tuple[Step, ...]
E = TypeVar("E", bound=model.Element)
_WITH_A_PLAYER = (model.Ask, model.Tricks, model.Declare, model.Contest)


@dataclass(eq=False)
class Incident:
    name: str  # for people, and in a saved pad
    steps: Steps
    has_player: bool

    @property
    def ends_the_deal(self) -> bool:
        return any(_is_exit(s.verb) and not (s.when or s.who) for s in self.steps)

    @property
    def ends_the_game(self) -> bool:
        return self.ends_the_deal and isinstance(self.steps[-1].verb, model.EndGame)


@dataclass(eq=False)
class Stretch:
    """Steps in a row that are not clear. Their incidents may come in any order, and often."""

    incidents: dict[object, Incident] = field(default_factory=dict)


@dataclass(frozen=True)
class Clear:
    step: Step
    needs_answers: bool


def marker(name: str, where: Node) -> Step:
    """A step at which the compiler calls whatever `Unit.answers` has under this name."""
    span = Span(Scalar("", where.place), 0, 0)
    test = node(Op.VARIABLE, Type.TRUTH, span, value=name, reach=Reach.PUBLIC)
    return bare_step(model.Do(()), where, test)


def unlike(name: str, taken: Container[str]) -> str:
    """The name, with a number after it if it is taken."""
    numbered = (f"{name} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _is_exit(verb: model.Verb) -> bool:
    is_unscored = isinstance(verb, model.EndDeal) and verb.how == "unscored"
    return is_unscored or isinstance(verb, model.EndGame)


def _is_jump(verb: model.Verb) -> bool:
    return isinstance(verb, model.SkipTo | model.EndDeal | model.AwardRest) and not _is_exit(verb)


def _is_redeal(verb: model.Verb) -> bool:
    return isinstance(verb, model.EndDeal) and verb.how == "redeal"


def _is_skip(verb: model.Verb) -> bool:
    return _is_jump(verb) and not (_is_redeal(verb) or isinstance(verb, model.AwardRest))


class Outline:
    """`sections` is for the pad. `marked` is the rules' own, with a marker before each incident."""

    def __init__(self, setup: Setup, also_read: object) -> None:
        rules, self.dependence = setup.rules, Dependence(setup)
        self._fold = self.dependence.fold
        self.incidents: list[Incident] = []
        self.unknown: set[str] = set()
        # No answer could stand for these, so every change to one is an incident.
        self._followed = {name for name, v in rules.variables.items() if v.lasts == "game"}
        accounts = (line.account for line in parts_of(model.ScoreLine, rules))
        self._followed |= {a.value for a in accounts if a and a.type is Type.NUMBER}
        if rules.keeps(ATTACKERS) and ACTIVE in self._writes(rules.before_deal):
            self._followed.add(ACTIVE)
        ending = (rules.ending.ends, rules.ending.winners, rules.deal.next_dealer)
        self.needed = self.dependence.reads((rules.scoring, ending, also_read))
        while more := self._read_by_what_is_kept(rules.top_steps) - self.needed:
            self.needed |= more
        self.sections: dict[str, list[Clear | Stretch]] = {}
        self.marked: dict[str, Steps] = {}
        self._outline("before_deal", rules.before_deal, rules.phases, [CARDS, TRUMP])
        is_dealt = rules.deal.trump and rules.deal.trump.reach is not Reach.CONSTANT
        self.unknown |= {CARDS, TRUMP} if is_dealt else {CARDS}
        self._outline("phases", rules.phases)
        self._outline("after_deal", rules.after_deal)
        self.changes_afterwards = bool(self._writes(rules.after_deal) & self.unknown & self.needed)

    def _can_run(self, step: Step) -> tuple[bool, bool]:
        """Whether its verb, and whether its `else`, can run at this table."""
        if step.who and is_name(self._fold(step.who), "no_seats"):
            return False, False
        test = step.when and self._fold(step.when)
        return not is_literal(test, False), bool(test) and not is_literal(test, True)

    def _rebuilt(self, step: Step, change: Callable[[Steps, model.Item], Steps]) -> Step:
        """The step with `change` made to each of its lists of steps that can run."""

        def within(element: E, owner: model.Item) -> E:
            fields: dict[str, object] = {}
            for name, value in vars(element).items():
                if isinstance(value, Step):
                    fields[name] = bare_step(model.Do(change((value,), owner)), value.node)
                elif name == "if_accepted" or not (value and isinstance(value, tuple)):
                    continue  # a claim's `steps` hold those
                elif isinstance(value[0], Step):
                    fields[name] = change(value, owner)
                elif isinstance(value[0], model.Choice):
                    fields[name] = tuple(
                        c if self.dependence.is_off(c) else within(c, c) for c in value
                    )
            return replace(element, **fields)  # type: ignore[type-var]

        runs, has_else = self._can_run(step)
        verb = within(step.verb, step) if runs else step.verb
        otherwise = change(step.otherwise, step) if has_else else step.otherwise
        return replace(step, verb=verb, otherwise=otherwise)

    def _live(self, steps: Iterable[Step]) -> list[Step]:
        """These steps and those within them, as far as their verbs can run."""
        found: list[Step] = []

        def visit(inner: Steps, _: object) -> Steps:
            for step in inner:
                found.extend([step] * self._can_run(step)[0])
                self._rebuilt(step, visit)
            return inner

        visit(tuple(steps), None)
        return found

    def _writes(self, steps: Iterable[Step]) -> set[str]:
        return {part for step in self._live(steps) for part in self.dependence.writes(step.verb)}

    def _effect(self, verb: model.Verb, wanted: set[str]) -> model.Verb | None:
        """As much of a verb as scores, ends the deal, or writes what is `wanted`."""
        if isinstance(verb, model.Set):
            kept = (a for a in verb.assignments if self.dependence.written_by(a[0]) & wanted)
            return model.Set(assignments) if (assignments := tuple(kept)) else None
        if isinstance(verb, model.SitOut | model.TakeSides | model.RevealSide):
            return verb if self.dependence.writes(verb) & wanted else None
        return verb if isinstance(verb, model.Post) or _is_exit(verb) else None

    def _kept(self, steps: Steps, wanted: set[str]) -> Steps:
        """Steps that need no move, cut down to their effects."""
        kept = []
        for step in steps:
            runs, has_else = self._can_run(step)
            step = self._rebuilt(step, lambda inner, _: self._kept(inner, wanted))
            verb = self._effect(step.verb, wanted - {CARDS}) if runs else None
            if runs and isinstance(step.verb, model.Do | model.Run | model.ForEach):
                inner = steps_within(model.inner_steps(step.verb))
                verb = step.verb if any(self._effect(s.verb, wanted) for s in inner) else None
            otherwise = step.otherwise if has_else else ()
            if verb or otherwise:
                kept.append(replace(step, verb=verb or model.Do(()), otherwise=otherwise))
        return tuple(kept)

    def _is_instant(self, step: Step) -> bool:
        """Whether it runs straight through, with no move and no jump."""
        verbs = [inner.verb for inner in self._live([step])]
        holders = (model.Pausing, model.Contest, model.Draw)
        return not any(isinstance(verb, holders) or _is_jump(verb) for verb in verbs)

    def _starts_afresh(self, step: Step) -> bool:
        """Whether it leaves nothing behind at a redeal, and reads nothing that is left behind."""
        rules, reads = self.dependence.rules, self.dependence.reads(step)
        lasting = self._writes(rules.before_deal) | self._followed
        only_sets = all(isinstance(s.verb, model.Set | model.Do) for s in self._live([step]))
        left = lasting & self._writes(rules.phases) | {SUBTOTAL}
        return only_sets and not (self._writes([step]) & lasting or reads & left)

    def _read_by_what_is_kept(self, top_steps: Steps) -> set[str]:
        followed = self.needed & self._followed
        kept = [self._kept((step,), self.needed) for step in top_steps if self._is_instant(step)]
        for step in self._live(top_steps):
            if not may_pause([step]):
                kept.append(self._kept((step,), followed))
        return self.dependence.reads(tuple(kept))

    def _outline(
        self, key: str, steps: Steps, later: Steps = (), dealt: Sequence[str] = ()
    ) -> None:
        outlined: list[Clear | Stretch] = []
        marked: list[Step] = []
        jumps = [[s.verb for s in self._live([step]) if _is_jump(s.verb)] for step in steps]
        for at, step in enumerate(steps):
            may_be_skipped = any(_is_skip(verb) for each in jumps[:at] for verb in each)
            may_run_again = any(_is_redeal(verb) for each in jumps[at:] for verb in each)
            is_sure = not may_be_skipped and (not may_run_again or self._starts_afresh(step))
            if is_sure and self._is_instant(step):
                kept = self._kept((step,), self.needed - self.unknown)
                reads = self.dependence.reads(kept)
                # All previews of the score share one routine, which is the one with answers.
                previews = any(e.op is Op.SCORING_BEFORE for e in expressions_in(kept))
                needs_answers = previews or bool(reads & self.unknown)
                changing = self._writes((*steps[at + 1 :], *later)) | {*dealt}
                changing |= self._writes([step]) & self.unknown
                if not (needs_answers and reads & (changing - self._followed)):
                    # Around a redeal, incidents come in any order, and so share one stretch.
                    is_before = may_run_again and outlined and isinstance(outlined[-1], Stretch)
                    place = len(outlined) - bool(is_before)
                    outlined[place:place] = [Clear(each, needs_answers) for each in kept]
                    marked.append(step)
                    continue
            self.unknown |= self._writes([step]) - self._followed
            if may_run_again:  # which undoes trumps that were set before the deal
                self.unknown |= self._writes(self.dependence.rules.before_deal) & {TRUMP}
            if not (outlined and isinstance(stretch := outlined[-1], Stretch)):
                outlined.append(stretch := Stretch())
            inner = self._with_incidents((step,), stretch, "", False)
            marked.append(replace(bare_step(model.Do(inner), step.node), name=step.name))
        self.sections[key] = [p for p in outlined if isinstance(p, Clear) or p.incidents]
        self.marked[key] = tuple(marked)

    def _with_incidents(self, steps: Steps, stretch: Stretch, name: str, has_player: bool) -> Steps:
        """Adds the incidents among these steps to the stretch, and puts a marker before each."""
        marked: list[Step] = []
        waiting, followed = list(_opened(steps, name)), self.needed & self._followed
        while waiting:
            step, name = waiting.pop(0)
            is_personal = has_player or step.who is not None
            effect = self._effect(step.verb, followed) if self._can_run(step)[0] else None
            step = self._rebuilt(step, partial(self._within, step, stretch, name, is_personal))
            if effect is None:
                marked.append(step)
                continue
            # The steps after it are part of the incident while all that they write is followed.
            run, is_bare = [step], step.is_bare
            while is_bare and waiting and self._is_followed(step, waiting[0][0]):
                run.append(waiting.pop(0)[0])
            kept = (bare_step(effect, step.node), *self._kept(tuple(run[1:]), followed))
            if isinstance(effect, model.Post) and not effect.from_scoring:
                name = title(effect.lines[0])
            mark = marker(self._incident(stretch, name, kept, is_personal).name, step.node)
            guarded = replace(step, verb=model.Do((mark, bare_step(step.verb, step.node))))
            marked += [mark, *run] if is_bare else [guarded]
        return tuple(marked)

    def _within(
        self,
        step: Step,
        stretch: Stretch,
        name: str,
        has_player: bool,
        inner: Steps,
        of: model.Item,
    ) -> Steps:
        if isinstance(of, model.Choice):
            name = title(of) if of.is_call else f"{name}: {title(of)}"
        if inner is not step.otherwise:
            is_each = isinstance(step.verb, model.ForEach) and step.verb.each.name == "player"
            has_player = has_player or is_each or isinstance(step.verb, _WITH_A_PLAYER)
        return self._with_incidents(inner, stretch, name, has_player)

    def _is_followed(self, *steps: Step) -> bool:
        return all(map(self._is_instant, steps)) and self._writes(steps) <= self._followed

    def _incident(self, stretch: Stretch, name: str, steps: Steps, has_player: bool) -> Incident:
        """A procedure or a call is read anew wherever it is used, and is still one incident."""
        key = (name, has_player, *(id(step.node) for step in steps))
        if key not in stretch.incidents:
            name = unlike(capitalised(name or "incident"), {each.name for each in self.incidents})
            stretch.incidents[key] = Incident(name, steps, has_player)
            self.incidents.append(stretch.incidents[key])
        return stretch.incidents[key]


def _opened(steps: Steps, name: str) -> Iterator[tuple[Step, str]]:
    """The steps with plain `do` and `run` opened up, each with the nearest name."""
    for step in steps:
        if step.is_bare and isinstance(step.verb, model.Do | model.Run):
            yield from _opened(model.inner_steps(step.verb), title(step) or name)
        else:
            yield step, title(step) or name
