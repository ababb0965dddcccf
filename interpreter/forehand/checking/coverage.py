"""Which of the checked file's rules have been seen to do something, in an example or a trial."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import dropwhile, pairwise

from forehand.checking.examples import Outcome
from forehand.checking.overruled_rules import overruler
from forehand.checking.static_checks import is_written_in
from forehand.checking.trial_game import TrialDeal
from forehand.compiler import Compiled, protocol
from forehand.compiler.catalogue import MELD_CHOICE
from forehand.compiler.intermediate import ir
from forehand.diagnostics import Diagnostic
from forehand.game.api import Ruleset, compiled_of, state_of
from forehand.language import model
from forehand.language.walking import all_steps, names_read
from forehand.source.nodes import Mapping

# For a step that may run and yet do nothing: the event that follows its note when it does not.
_EFFECTS = {
    model.MoveCards: ("move", "never moved a card"),
    model.Swap: ("move", "never moved a card"),
    model.SitOut: ("sit_out", "never made anyone sit out"),
}
_EXAMPLE = "if it is only rare, add an example that shows it"


class Coverage:
    """The items seen so far, known by their nodes, as a procedure is read afresh for each use."""

    def __init__(self, rules: model.Rules, file: str) -> None:
        self._rules, self._file = rules, file
        self._seen: set[int] = set()
        self.taken: set[int] = set()  # the choices that trial players have made
        self._effective: set[int] = set()
        self._counted: dict[ir.Program, set[tuple[int, int]]] = {}
        verbs = [step.verb for step in all_steps(rules)]
        self._declared = {n for v in verbs if isinstance(v, model.Declare) for n in v.classes}

    def note_example(self, outcome: Outcome) -> None:
        if outcome.position:
            self._note_log(outcome.position.compiled, outcome.position.log)
            self._seen.update(id(instance.meld.node) for instance in outcome.melds)
        for game in outcome.games:
            state = state_of(game)
            for log in (*(past.log for past in state.past_deals), state.log):
                self._note_log(state.program, log)
            made = (move.codes[-1] for move in state.history)
            self._note_offers(game.ruleset, [*made, *state.codes().values()])

    def note_deal(self, ruleset: Ruleset, deal: TrialDeal) -> None:
        compiled = compiled_of(ruleset).program()
        self._note_log(compiled, deal.log)
        self._note_offers(ruleset, deal.offered)
        for group in {move // protocol.CHOICE for _, _, move in deal.moves} - {0}:
            if choice := compiled.choices[group - 1]:
                self.taken.add(id(choice.node))
        for stop in deal.offered_cards:
            if choice := compiled.decisions[stop].card_choice:
                self._seen.add(id(choice.node))

    def _note_log(self, compiled: Compiled, log: list[int]) -> None:
        # Most deals bring nothing new, so only pairs of events that are new get a look.
        counted = self._counted.setdefault(compiled.program, set())
        sites = log[protocol.LOG_START : log[0] : protocol.EVENT_SIZE]
        for pair in set(pairwise([*sites, *sites[-1:]])) - counted:
            counted.add(pair)
            item, following = compiled.sites[pair[0]].item, compiled.sites[pair[1]].kind
            if isinstance(item, model.Item):
                self._seen.add(id(item.node))
            if isinstance(item, model.Step) and following in _EFFECTS.get(type(item.verb), ()):
                self._effective.add(id(item.node))

    def _note_offers(self, ruleset: Ruleset, moves: Iterable[int]) -> None:
        choices = compiled_of(ruleset).program().choices
        for move in moves:
            number, argument = divmod(move, protocol.CHOICE)
            if number - 1 == MELD_CHOICE:
                self._seen.add(id(compiled_of(ruleset).setup.melds[argument].meld.node))
            elif number and (choice := choices[number - 1]):
                self._seen.add(id(choice.node))

    def idle(self) -> list[tuple[model.Item, str, str]]:
        """The outermost items that did nothing, each with its kind and what it never did."""
        rules = self._rules
        melds = [meld for meld in rules.melds if meld.meld_class in self._declared]
        found = [
            *self._among(rules.deal.patterns, "deal pattern", "was never used"),
            *self._among(melds, "meld", "could never be declared"),
            *self._among(rules.melding, "rule of melding", "never barred a meld"),
            *self._among((*rules.lead, *rules.follow), "rule", "never changed the legal cards"),
            *self._among(rules.winning, "rule", "never applied"),
            *self._among_steps(rules.top_steps, set()),
            *self._among(rules.scoring, "score line", "never changed a score"),
        ]
        unique = {id(entry[0].node): entry for entry in found}
        return [entry for entry in unique.values() if self._is_of_concern(entry[0])]

    def _among(
        self, items: Iterable[model.Item], kind: str, lack: str
    ) -> list[tuple[model.Item, str, str]]:
        return [(item, kind, lack) for item in items if id(item.node) not in self._seen]

    def _among_steps(
        self, steps: Iterable[model.Step], met: set[int]
    ) -> Iterator[tuple[model.Item, str, str]]:
        for step in steps:
            if id(step) in met:
                continue
            met.add(id(step))
            verb, choices = step.verb, model.choices_in(step.verb)
            if id(step.node) not in self._seen:
                yield step, "step", "never ran"
                ran = (other for other in step.otherwise if id(other.node) in self._seen)
                yield from self._among_steps(ran, met)
                continue
            is_for_good = isinstance(verb, model.SitOut) and verb.for_good
            if type(verb) in _EFFECTS and not is_for_good and id(step.node) not in self._effective:
                yield step, "step", _EFFECTS[type(verb)][1]
            elif isinstance(verb, model.Post) and not verb.from_scoring:
                yield from self._among(verb.lines, "score line", "never changed a score")
            elif isinstance(verb, model.Ask) and not any(id(c.node) in self._seen for c in choices):
                yield step, "step", "never gave anyone a choice"
            else:
                yield from self._among(choices, "choice", "was never offered")
            barred = [choice for choice in choices if id(choice.node) not in self._seen]
            unreachable = {id(inner) for choice in barred for inner in choice.steps}
            inner = [inner for inner in model.inner_steps(verb) if id(inner) not in unreachable]
            yield from self._among_steps((*inner, *step.otherwise), met)

    def _is_of_concern(self, item: model.Item) -> bool:
        """Whether the checked file wrote it, and no fixed option has switched it off."""
        if not isinstance(item.node, Mapping) or not is_written_in(item.node, self._file):
            return False
        read = names_read(getattr(item, "when", None))
        return not any(o.fixed and ("option", o.name) in read for o in self._rules.options.values())

    def idle_duties(self) -> list[model.PlayRule]:
        """Each `must` that did nothing, if the checked file wrote it or a rule above it."""
        return [
            rule
            for rules in (self._rules.lead, self._rules.follow)
            for rule in dropwhile(lambda rule: not self._is_of_concern(rule), rules)
            if rule.verb is model.Duty.MUST and id(rule.node) not in self._seen
        ]

    def warnings(self, deals: int, ruleset: Ruleset) -> Iterator[Diagnostic]:
        explained = set()
        for rule in self.idle_duties():
            earlier = overruler(ruleset, rule)
            if earlier and (own := next(filter(self._is_of_concern, (rule, earlier)), None)):
                explained.add(id(rule.node))
                message = f"the rule `{rule.name}` never applies: `{earlier.name}` bars its cards"
                help = "rules narrow the legal cards in order; place the stronger one `before:`"
                yield Diagnostic("overruled", message, own.place, help, "warning")
        for item, kind, lack in self.idle():
            if id(item.node) in explained:
                continue
            subject = f"the {kind} `{item.name}`" if item.name else f"this {kind}"
            message = f"{subject} {lack} in {deals:,} trial deals"
            yield Diagnostic("never-applied", message, item.place, _advice(item), "warning")


def _advice(item: model.Item) -> str:
    if isinstance(item, model.Pattern):
        return "the first pattern that fits is used, so place this one with `before:`"
    if isinstance(item, model.PlayRule):
        return f"a rule above it may leave it nothing to do; {_EXAMPLE}"
    return f"see whether its `when` can hold; {_EXAMPLE}" if getattr(item, "when", 0) else _EXAMPLE
