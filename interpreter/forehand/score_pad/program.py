"""Compiles a pad's programs. They tell their host what they score, and ask it what they lack."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple, cast

from forehand.backends.python.machine import PythonMachine
from forehand.backends.python.statements import EMIT
from forehand.backends.recursion import deep_recursion
from forehand.compiler import Compiled, Setup
from forehand.compiler.catalogue import EventKind
from forehand.compiler.expressions import lower
from forehand.compiler.intermediate import arithmetic as x
from forehand.compiler.intermediate import ir
from forehand.compiler.programs.score_trace import PostingSite, compile_part
from forehand.compiler.programs.whole_game import write_game
from forehand.compiler.protocol import Detail
from forehand.compiler.steps import flow
from forehand.compiler.unit import NUMBERS, Context, Unit
from forehand.game.api import Ruleset, compiled_of
from forehand.game.auditing import raise_any_fault
from forehand.language import model
from forehand.language.expressions import Op, Reach, Span, Type, TypedExpr, node
from forehand.language.model.facts import Fact
from forehand.language.vocabulary import Name
from forehand.language.walking import parts_of
from forehand.rulebook.lexicon import line_titles
from forehand.score_pad.dependence import ATTACKERS
from forehand.score_pad.expectations import Expectation
from forehand.score_pad.outline import Clear, Incident, Outline, Stretch, marker
from forehand.score_pad.unknowns import Unknown, Unknowns
from forehand.source.dependencies import entries_of
from forehand.source.nodes import Scalar

AFTERWARDS = "after the deal"
Listener = Callable[[tuple[int, ...]], None]  # hears the number of a notice, and its values


class Hosted(PythonMachine):
    """Runs a program whose events go at once to a listener, which may change the state."""

    def __init__(self, compiled: Compiled) -> None:
        super().__init__(compiled.program, copies=0)
        self.compiled = compiled
        self._names[EMIT] = lambda listener, event, _: listener(event)

    def run(self, cells: list[int], listener: Listener, move: int = 0) -> None:
        self.advance(cells, move, cast(list[int], listener))
        raise_any_fault(self.compiled, cells)


class NotifyingUnit(Unit):
    """A unit whose only events are `notices`, among them each score line as it is posted."""

    def __init__(self, setup: Setup, notices: list[Any]) -> None:
        super().__init__(setup, Detail.PLAIN, lower)
        self._notices = notices

    def notify(self, notice: object, values: Iterable[ir.Expr] = ()) -> None:
        self.b.add(ir.Emit((x.const(len(self._notices)), *values), 0))
        self._notices.append(notice)

    def ask(self, notice: object, values: Iterable[ir.Expr], holds: Type) -> ir.Expr:
        self.notify(notice, values)
        return self.b.keep(self.cell(self.layout.answer, holds))

    def event(self, kind: EventKind, item: Any = None, **fields: Any) -> None:
        super().event(kind, item, **fields)
        if kind == "score":
            self.notify(item, (fields["seat"], fields["amount"]))

    def mark(self, name: str, write: Callable[[Context], object]) -> model.Step:
        """A step in whose place `write` writes the code."""
        self.answers[name] = lambda cx, _: (write(cx), x.FALSE)[1]
        return marker(name, self.rules.root)


class NextIncident(NamedTuple):
    """Asks for the place among `here` of the next incident, or -1. It may be one of `later`."""

    here: tuple[Incident, ...]
    later: tuple[Incident, ...]
    moment: str  # of the deal, once they are over


class PadProgram:
    """A ruleset without its play, and with these of its facts."""

    @deep_recursion()
    def __init__(self, ruleset: Ruleset, facts: Sequence[Fact]) -> None:
        self.ruleset, self.setup, self.facts = ruleset, compiled_of(ruleset).setup, facts
        conditions = tuple(replace(fact, meaning=None) for fact in facts)  # type: ignore[arg-type]
        self.outline = Outline(self.setup, conditions)
        self.unknowns = Unknowns(self.setup, self.outline, facts)
        self.titles = line_titles(self.setup.rules)
        self.expected: dict[str, Expectation] = {}  # by the key of an unknown; a trial fills it
        self.notices: list[Any] = []
        self._span = Span(Scalar("", self.setup.rules.root.place), 0, 0)
        self.side = node(Op.NAME, Type.SEATS, self._span, value=Name.SIDE)
        unit = self._unit()
        unit.rules = self._without_play(unit)
        unit.before_posting = lambda cx, line: unit.notify(
            PostingSite(line, tuple(cx.bound), cx.closed), cx.bound.values()
        )
        self._teach_answers(unit)
        self.machine = Hosted(write_game(unit))
        self._routine = cache(self._routine_for)

    @property
    def outdated(self) -> list[str]:
        """The facts that the ruleset has and the pad does without."""
        used = {fact.name for fact in self.facts}
        return [name for name in entries_of(self.setup.rules.root, "facts") if name not in used]

    def value(
        self, e: TypedExpr, bound: dict[str, int], cells: list[int], listener: Listener
    ) -> int:
        """The value of an expression that has answers in it."""
        machine, routine = self._routine(e, tuple(bound))
        result = machine.call(routine, cells, [*bound.values()], cast(list[int], listener))
        raise_any_fault(machine.compiled, cells)
        return int(result)

    @deep_recursion()
    def _routine_for(self, e: TypedExpr, names: tuple[str, ...]) -> tuple[Hosted, int]:
        unit = self._unit()
        self._teach_answers(unit)
        compiled, routine, _ = compile_part(self.setup, e, names, closed=False, unit=unit)
        return Hosted(compiled), routine

    def _unit(self) -> NotifyingUnit:
        return NotifyingUnit(self.setup, self.notices)

    def _teach_answers(self, unit: NotifyingUnit) -> None:
        def ask(unknown: Unknown, cx: Context, e: TypedExpr) -> ir.Expr:
            return unit.ask(unknown, [cx.bound[name] for name in unknown.names], e.type)

        for unknown in self.unknowns.found.values():
            unit.answers[unknown.variable] = partial(ask, unknown)
        for name, guard in self.unknowns.guards.items():
            unit.answers[name] = partial(lambda guard, *_: unit.ask(guard, (), Type.TRUTH), guard)

    def _without_play(self, unit: NotifyingUnit) -> model.Rules:
        rules, outline, put_in = self.setup.rules, self.outline, self.unknowns.put_in
        before, phases, after = (
            [step for part in section for step in self._steps(unit, part, key)]
            for key, section in outline.sections.items()
        )
        phases += self._taking_sides(outline.needed)
        if outline.changes_afterwards:
            after.insert(0, unit.mark(AFTERWARDS, lambda _: unit.notify(AFTERWARDS)))
        ending = replace(rules.ending, start=None, worth=None)
        after += self._taking_sides(outline.dependence.reads((ending, rules.deal.next_dealer)))
        trump = rules.deal.trump
        deal = replace(
            rules.deal,
            patterns=(
                replace(rules.deal.patterns[0], when=None, packets=(), times=None, turn_up=None),
            ),
            trump=trump if trump and trump.reach is Reach.CONSTANT else None,
            next_dealer=put_in(rules.deal.next_dealer),
        )
        return replace(
            rules,
            before_deal=tuple(before),
            deal=deal,
            phases=tuple(phases),
            scoring=put_in(rules.scoring),
            after_deal=tuple(after),
            ending=replace(put_in(ending), start=rules.ending.start),
            contract=None,
            invariants=(),
        )

    def _steps(self, unit: NotifyingUnit, part: Clear | Stretch, section: str) -> list[model.Step]:
        if isinstance(part, Clear):
            return self._answered(part.step) if part.needs_answers else [part.step]
        here, every = tuple(part.incidents.values()), self.outline.incidents
        is_afterwards = section == "after_deal" and self.outline.changes_afterwards
        notice = NextIncident(here, (*every[every.index(here[0]) :],), AFTERWARDS * is_afterwards)
        bodies = [(self._given(each), self._answered(*each.steps)) for each in here]

        def write(cx: Context) -> None:
            chosen = unit.b.local(0, *NUMBERS)

            def is_another() -> ir.Expr:
                unit.b.set(chosen, unit.ask(notice, (), Type.NUMBER))
                return x.le(0, chosen)

            with unit.b.loop(is_another):
                for place, (given, steps) in enumerate(bodies):
                    with unit.b.when(x.eq(chosen, place)):
                        bound = {name: cx.lower(answer) for name, answer in given.items()}
                        if "player" in bound:
                            bound["player"] = x.narrowed(bound["player"], *unit.seats)
                        flow.run(replace(cx, bound=bound), steps)

        return [unit.mark(here[0].name, write)]

    def _given(self, incident: Incident) -> dict[str, TypedExpr]:
        """An answer for each name that the steps around an incident supply to it."""
        free = self.unknowns.free_names
        own = {each.name for each in parts_of(model.Each, incident.steps)} | {"player"}
        wholes = parts_of(TypedExpr, incident.steps)
        used = (p for e in wholes for p in e.walk() if p.op is Op.BOUND and p.value in free(e))
        given = {e.value: e for e in used if e.value not in own}
        if incident.has_player and any(map(self._needs_player, incident.steps)):
            given = {"player": node(Op.BOUND, Type.SEAT, self._span, value="player"), **given}
        return {name: self.unknowns.asked(e, is_given=True) for name, e in given.items()}

    def _needs_player(self, step: model.Step) -> bool:
        verb, read = step.verb, cast(object, step)
        if isinstance(verb, model.Post) and not step.who:
            if not verb.from_scoring and verb.lines[0].who is None:
                return True
            read = (step.when, verb.until, None if verb.from_scoring else verb.lines[0].who)
        wholes = parts_of(TypedExpr, read)
        return bool(step.children) or any("player" in self.unknowns.free_names(e) for e in wholes)

    def _answered(self, *steps: model.Step) -> list[model.Step]:
        sides = self._taking_sides(self.outline.dependence.reads(steps))
        return [*sides, *self.unknowns.put_in(steps)]

    def _taking_sides(self, reads: set[str]) -> list[model.Step]:
        if ATTACKERS not in reads & self.outline.unknown:
            return []
        variable = self.setup.rules.variables[ATTACKERS]
        attackers = node(Op.VARIABLE, Type.SEATS, variable.start.span, value=ATTACKERS)
        verb = model.TakeSides(self.unknowns.asked(replace(attackers, reach=Reach.PUBLIC)), False)
        return [model.bare_step(verb, variable.node)]
