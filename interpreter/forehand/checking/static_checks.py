"""The checks that need no play: each table can be set up, all is used, and no pitfall is met."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from forehand.checking.findings import Findings
from forehand.checking.leak_checks import leaks
from forehand.checking.table_settings import Tables
from forehand.diagnostics import Diagnostic, Place, did_you_mean
from forehand.errors import RulesetError, SettingError
from forehand.game.api import compiled_of
from forehand.language import model
from forehand.language.expressions import Grain, Op, Type, TypedExpr
from forehand.language.readers.fields import mappings, scalars, section, text
from forehand.language.vocabulary import Name
from forehand.language.walking import all_steps, names_read, parts, steps_within
from forehand.source.nodes import Mapping, Node, scalars_in

_ADVICE = {
    "option": "a rule must read it, as in `when: options.{}`",
    "variable": "set it with the step `set`, and read it in a rule",
    "pile": "move cards to it with the step `move`",
    "term": "use its name in an expression",
    "table": "read it as in `{}[...]`",
    "procedure": "add the step `run: {}`",
    "call": "add it to `calls` in a step that has `tricks` or `ask`",
    "meld": "add a step such as `declare: melds`",
}


def check_statically(tables: Tables, findings: Findings) -> None:
    for table in tables.for_static_checks():
        try:
            ruleset = tables.ruleset(table)
            if table == tables.usual:
                compiled_of(ruleset).program()
        except SettingError:
            if table == tables.usual:
                raise
        except RulesetError as error:
            findings.add_at(table, error.diagnostics)
    rules = tables.rules
    findings.add(_no_way_to_end(rules))
    findings.add(_unused_definitions(rules, tables.document.file))
    findings.add(_names_of_nothing(rules, tables.document.file))
    findings.add(_trumps_from_no_card(rules))
    findings.add(leaks(rules))
    for step in _steps_with_a_player(rules):
        if isinstance(step.node, Mapping) and is_written_in(step.node, tables.document.file):
            findings.add_unless_known(_player_changed(step))
    for line in rules.scoring if rules.players.teams or rules.players.teams_by_table else ():
        findings.add(_counted_twice(line))


def _no_way_to_end(rules: model.Rules) -> Iterator[Diagnostic]:
    can_stop = any(isinstance(step.verb, model.EndGame) for step in all_steps(rules))
    if rules.ending.ends is None and not can_stop:
        help = "add `game: {ends: highest(score) >= 100}`, or `ends: true` for a game of one deal"
        yield Diagnostic("endless-game", "nothing ends this game", rules.ending.place, help)


def _trumps_from_no_card(rules: model.Rules) -> Iterator[Diagnostic]:
    trump, patterns, upcard = rules.deal.trump, rules.deal.patterns, ("pile", "upcard")
    is_turned = any(pattern.turn_up for pattern in patterns) or upcard in names_read(patterns)
    if trump and upcard in names_read(trump) and not is_turned:
        message = "trumps come from the `upcard`, but the deal turns no card up"
        help = "add `turn_up: next card` or `turn_up: last card` to the pattern"
        yield Diagnostic("no-upcard", message, trump.place, help, severity="warning")


def _counted_twice(line: model.ScoreLine) -> Iterator[Diagnostic]:
    """A warning if the line adds up both partners' shares, and is posted for each of them."""
    for total in () if line.who else line.amount.walk():
        if total.op not in (Op.ADD, Op.UNION):
            continue
        for own, other in permutations(total.args, 2):
            is_partners = other.op is Op.OF_SEAT and other.args[0].value is Name.PARTNER
            if is_partners and other.args[1].span.text == own.span.text:
                message = f"`{line.name}` counts for each partner, so a side gets this twice"
                help = f"write `side.{own.span.text}`, here and in any `when`, to count it once"
                yield Diagnostic("counted-twice", message, total.place, help, severity="warning")


def _steps_with_a_player(rules: model.Rules) -> Iterator[model.Step]:
    """The steps around which `player` already stands for a seat."""
    waiting, met = list(rules.top_steps), set()
    while waiting:
        if id(step := waiting.pop()) in met:
            continue
        met.add(id(step))
        if step.who:
            yield from steps_within(step.children)
        elif isinstance(step.verb, model.Ask | model.Tricks | model.Declare | model.Contest):
            yield from steps_within(model.inner_steps(step.verb))
            waiting += step.otherwise
        else:
            waiting += step.children


def _player_changed(step: model.Step) -> Iterator[Diagnostic]:
    """A warning if `when` reads `player` beside a `who` that has made that another seat."""
    if not (step.who and step.when):
        return
    who = step.who.lone_seat or step.who
    is_another = who.grain is not Grain.TABLE or step.who.lone_seat
    if not is_another or _is_player(who.meaning):
        return
    for test in step.when.walk():
        is_guard = any(side.value is Name.ACTIVE for side in test.args)
        if test.type is Type.TRUTH and any(map(_is_player, test.args)) and not is_guard:
            message = f"`who` has changed `player`, which here means `{step.who.span.text}`"
            help = (
                "to test the player from outside, put the `when` on a `do` around this step; "
                "or else write `who: ... where ...`"
            )
            yield Diagnostic("player-changed", message, test.place, help, "warning")
            return


def _is_player(expr: TypedExpr) -> bool:
    return (expr.op, expr.value) == (Op.BOUND, "player")


def is_written_in(node: Node, file: str) -> bool:
    """Whether the file wrote or changed any of this."""
    return any(scalar.place.file == file for scalar in scalars_in(node))


def _unused_definitions(rules: model.Rules, file: str) -> Iterator[Diagnostic]:
    used = list(parts(replace(rules, option_requirements={})))
    read = names_read(tuple(part for part in used if isinstance(part, TypedExpr)))
    for kind in ("option", "variable", "pile", "term", "table"):
        defined = section(rules.root, f"{kind}s")
        for name, key in defined.keys.items():
            is_fixed = kind == "option" and rules.options[name].fixed
            if (kind, name) not in read and key.place.file == file and not is_fixed:
                yield _unused(kind, name, key.place)
    reached = {id(part.node) for part in used if isinstance(part, model.Item)}
    for kind in ("procedure", "call"):
        for item in mappings(rules.root, f"{kind}s"):
            if id(item) not in reached and is_written_in(item, file):
                yield _unused(kind, text(item, "name"), item.entries["name"].place)
    declared = {name for part in used if isinstance(part, model.Declare) for name in part.classes}
    for meld in () if ("call", "melds_in") in read else rules.melds:
        if meld.meld_class not in declared and is_written_in(meld.node, file):
            yield _unused("meld", meld.name, meld.place)


def _names_of_nothing(rules: model.Rules, file: str) -> Iterator[Diagnostic]:
    """What a variant may inherit though it names nothing, but its own author has mistyped."""
    items = [part for part in parts(rules.top_steps) if isinstance(part, model.Choice | model.Step)]
    names, advice = {item.name for item in items}, section(rules.root, "advice")
    for table in (advice, *(section(advice, name) for name in advice.entries)):
        for name, key in table.keys.items():
            if name not in names and key.place.file == file:
                message, help = f"no choice or step is called `{name}`", did_you_mean(name, names)
                yield Diagnostic("unused", message, key.place, help, "warning")
    for card in scalars(section(rules.root, "deck"), "spare"):
        if rules.pack.find_card(card.text) is None and card.place.file == file:
            message, help = f"`{card.text}` is not in this deck", rules.pack.how_to_write_a_card()
            yield Diagnostic("unused", message, card.place, help, "warning")


def _unused(kind: str, name: str, place: Place) -> Diagnostic:
    deed = {"option": "reads", "procedure": "runs", "call": "offers", "meld": "declares"}
    message = f"nothing {deed.get(kind, 'uses')} the {kind} `{name}`"
    code = "unused-option" if kind == "option" else "unused"
    help = f"{_ADVICE[kind].format(name)}; or remove it"
    return Diagnostic(code, message, place, help, "warning")
