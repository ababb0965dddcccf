"""Reads the document into the model, section by section."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from forehand import limits
from forehand.diagnostics import Diagnostic
from forehand.errors import RulesetError, problem
from forehand.language import model
from forehand.language.expressions import Op, Type, TypedExpr
from forehand.language.readers import card_sections, declarations
from forehand.language.readers.expression_reader import Reader
from forehand.language.readers.fields import heading, listed, mappings, scalars, section, text
from forehand.language.readers.melds import meld_class, read_melds
from forehand.language.readers.score_lines import Scoring
from forehand.language.readers.steps.choices import ARGUMENTS, PASS
from forehand.language.readers.steps.claims import ACCEPT, DOUBT
from forehand.language.readers.steps.kept_variables import declare_kept_variables
from forehand.language.readers.steps.picking import DONE, pick_word
from forehand.language.readers.steps.placement import check_claims, check_placement
from forehand.language.readers.steps.step_reader import StepReader
from forehand.language.readers.steps.targets import read_assignments, read_pile
from forehand.language.typecheck.scope import PLAYER, TABLE, Names, Scope, TooLongError, supplied
from forehand.source.messages.problems import Problems
from forehand.source.nodes import Mapping, Node, Scalar, Sequence, mappings_in

CUTS = ("anyone", "highest cut", "lowest cut")
STEP_SECTIONS = ("before_deal", "phases", "after_deal", "procedures", "calls")


def draft_rules(root: Mapping) -> tuple[model.Rules | None, list[Diagnostic]]:
    """The rules as far as they can be read, with stand-ins for what is faulty, and the problems."""
    problems = Problems()
    try:
        return _read(root, problems), problems.found
    except RulesetError as error:
        return None, [*problems.found, *error.diagnostics]
    except TooLongError as error:
        return None, [*problems.found, error.diagnostic]


def read_setting(root: Mapping, written: Mapping) -> model.Set:
    """Reads a `set` from outside the rules, such as an example's, with `player` in scope."""
    problems = Problems()
    try:
        assignments = read_assignments(written, PLAYER, declare(root, problems)[0])
    except TooLongError as error:
        raise RulesetError([error.diagnostic]) from None
    if problems.found:
        raise RulesetError(problems.found)
    return assignments


def declare(root: Mapping, problems: Problems) -> tuple[Reader, Scoring]:
    """A reader that knows every name of the ruleset, and the score lines to be read."""
    pack = card_sections.read_pack(root, problems)
    names = Names(pack, lambda name, span: scoring.before(name, span.place))
    reader = Reader(names, problems)
    scoring = Scoring(root, reader)
    choices = [choice for item in mappings_in(root) for choice in mappings(item, "choices")]
    choices += mappings(root, "calls")
    steps = [item for key in STEP_SECTIONS for item in _items_within(root.entries.get(key))]
    implied = (name for step in steps for name in _implied_choices(step))
    names.choices = frozenset((*(text(choice, "name") for choice in choices), *implied))
    names.advice = section(root, "advice")
    names.meld_classes = frozenset(map(meld_class, mappings(root, "melds")))
    names.words.update(names.meld_classes)
    listing = (choice for choice in choices if isinstance(choice.entries.get("word"), Sequence))
    names.words.update(word.text for choice in listing for word in scalars(choice, "word"))
    declarations.read_options(root, reader)
    declarations.read_names(root, reader)
    declare_kept_variables(root, steps, reader)
    return reader, scoring


def _implied_choices(step: Mapping) -> Iterator[str]:
    implied = {"pick": (pick_word(step), DONE), "auction": (PASS,), "claim": (ACCEPT, DOUBT)}
    return (name for verb, names in implied.items() if verb in step.keys for name in names)


def _items_within(node: Node | None) -> Iterator[Mapping]:
    """The items of every list of steps or choices in here, as they are written."""
    for item in node.items if isinstance(node, Sequence) else ():
        if isinstance(item, Mapping):
            yield item
            for child in item.entries.values():
                yield from _items_within(child)


def _read(root: Mapping, problems: Problems) -> model.Rules:
    if not {"players", "deck"} & root.entries.keys():
        message = "this is neither a variant nor a whole game: it has no `extends` and no `deck`"
        help = "to change a game, add a line such as `extends: GAME`; `forehand list` names them"
        raise problem("missing-key", message, root.place, help)
    players = declarations.read_players(root, problems)
    reader, scoring = declare(root, problems)
    names, steps = reader.names, StepReader(root, reader, scoring)
    if not listed(root, "phases"):
        problems.missing(root, "`phases`, such as `[{name: play, tricks: all}]`", "ruleset")
    fields = {key: steps.steps(root, key, TABLE) for key in ("before_deal", "phases", "after_deal")}
    check_placement(fields, problems)
    _check_size(fields, problems)
    options = section(root, "options")
    requirements = {
        name: reader.optional_constant(section(options, name), "requires", Type.TRUTH)
        for name in names.options
    }
    deck = card_sections.read_deck(root, reader)
    rankings = card_sections.read_rankings(root, reader)
    check_claims(fields["phases"], rankings, problems)
    points_under = card_sections.read_under(section(root, "points"), reader)
    ranks_under = card_sections.read_under(section(root, "ranks"), reader)
    order_changes = card_sections.read_order_changes(root, reader)
    winning, contract = _winning(root, reader), _contract(root, reader)
    deal, melds = _deal(root, reader), read_melds(root, reader)
    melding, lines = _melding(root, reader), scoring.all
    ending, invariants = _ending(root, reader), _requirements(root, "invariants", TABLE, reader)
    _check_unused(steps, reader)
    return model.Rules(
        name=text(root, "name", "Unnamed game"),
        about=text(root, "about"),
        family=text(root, "family"),
        also_called=tuple(name.text.strip() for name in scalars(root, "also_called")),
        notes=tuple(model.Item(*heading(note)) for note in mappings(root, "notes")),
        players=players,
        options=names.options,
        option_requirements={name: test for name, test in requirements.items() if test},
        pack=names.pack,
        deck=deck,
        rankings=rankings,
        order_changes=order_changes,
        points_under=points_under,
        ranks_under=ranks_under,
        point_parts=card_sections.POINT_PARTS.get(text(section(root, "points"), "counted_in"), 1),
        last_of_equals_wins=text(section(root, "ranks"), "equal_cards") == "last",
        piles=names.piles,
        variables=names.variables,
        labels=names.labels,
        lists=names.lists,
        words=tuple(sorted(names.words)),
        deal=deal,
        melds=melds,
        melding=melding,
        lead=steps.lead,
        follow=steps.follow,
        winning=winning,
        **fields,
        scoring=lines,
        ending=ending,
        contract=contract,
        invariants=invariants,
        examples=tuple(mappings(root, "examples")),
        remembered=frozenset(names.remembered),
        root=root,
    )


def _check_size(sections: dict[str, tuple[model.Step, ...]], problems: Problems) -> None:
    """Refuses procedures that run each other too many times, before the work of inlining them."""

    @cache
    def size(step: model.Step) -> int:
        return 1 + sum(map(size, step.children))

    for step in (step for steps in sections.values() for step in steps):
        if size(step) > limits.PROGRAM_SIZE:
            message = f"with procedures opened up, the rules may have {limits.PROGRAM_SIZE:,} parts"
            problems.add("limit", message, step.place)


def _check_unused(steps: StepReader, reader: Reader) -> None:
    """Checks the terms, procedures and calls that nothing uses, with every name in scope."""
    names = reader.names
    # A released ruleset may have a `rank` or a `picked` of its own, which must not be hidden.
    own = {name for name in ("rank", "picked") if names.declares(name)}
    bound = (name for name in (*ARGUMENTS, "picked") if name not in own)
    anywhere = (*names.meld_scope, *supplied(*bound, words=frozenset(names.words)))
    steps.read_unused(anywhere)
    for name, meaning in names.terms.items():
        if name not in names.used:
            reader.expression(meaning, None, anywhere)


def _deal(root: Mapping, reader: Reader) -> model.Deal:
    deal = section(root, "deal")
    if not mappings(deal, "patterns"):
        reader.problems.missing(deal, "`patterns`, such as `[{name: all, packets: [5]}]`", "deal")
    first: TypedExpr | str = text(deal, "first_dealer", "anyone").lower()
    if first not in CUTS:
        first = reader.expression(deal.entries["first_dealer"], Type.SEAT, TABLE)
    return model.Deal(
        first_dealer=first,
        next_dealer=reader.optional(deal, "next_dealer", Type.SEAT, TABLE),
        patterns=tuple(_pattern(item, reader) for item in mappings(deal, "patterns")),
        trump=reader.optional(deal, "trump", Type.SUIT, TABLE),
        place=deal.place,
    )


def _pattern(item: Mapping, reader: Reader) -> model.Pattern:
    packets = []
    for packet in listed(item, "packets"):
        if isinstance(packet, Mapping):
            to = packet.entries.get("to")
            cards = reader.needed(packet, "cards", Type.NUMBER, TABLE, "packet")
            packets.append(model.Packet(cards, read_pile(to, TABLE, reader) if to else None))
        else:
            packets.append(model.Packet(reader.expression(packet, Type.NUMBER, TABLE), None))
    if not packets:
        reader.problems.missing(item, "`packets`", "deal pattern")
    return model.Pattern(
        *heading(item),
        when=reader.when(item, TABLE),
        packets=tuple(packets),
        times=reader.optional(item, "times", Type.NUMBER, TABLE),
        turn_up=text(item, "turn_up") or None,
    )


def _requirements(
    root: Mapping, key: str, scope: Scope, reader: Reader
) -> tuple[model.Requirement, ...]:
    return tuple(
        model.Requirement(
            *heading(item),
            reader.when(item, scope),
            reader.needed(item, "require", Type.TRUTH, scope, "rule"),
        )
        for item in mappings(root, key)
    )


def _melding(root: Mapping, reader: Reader) -> tuple[model.Requirement, ...]:
    scope = reader.names.meld_scope
    if not mappings(root, "melds"):
        return ()
    if "melding" in root.entries:
        return _requirements(root, "melding", scope, reader)
    rule = Scalar("meld in hand - melded(meld_class)", root.entries["melds"].place)
    require = reader.expression(rule, Type.TRUTH, scope)
    return (model.Requirement("a card serves once in each class", "", rule, "", None, require),)


def _ending(root: Mapping, reader: Reader) -> model.Ending:
    game = section(root, "game")
    return model.Ending(
        start=reader.optional_constant(game, "start", Type.NUMBER),
        ends=reader.optional(game, "ends", Type.TRUTH, TABLE),
        best=text(game, "best", "highest"),
        winners=reader.optional(game, "winners", Type.SEATS, TABLE),
        worth=reader.optional(game, "worth", Type.NUMBER, PLAYER),
        place=game.place,
    )


def _winning(root: Mapping, reader: Reader) -> tuple[model.WinningRule, ...]:
    scope = supplied("player", "card")
    return tuple(
        model.WinningRule(
            *heading(item),
            reader.when(item, scope),
            reader.needed(item, "winner", Type.SEAT, scope, "rule"),
        )
        for item in mappings(root, "winning")
    )


def _contract(root: Mapping, reader: Reader) -> model.Contract | None:
    written = section(root, "contract")
    if not written.entries:
        return None
    holder = reader.needed(written, "holder", Type.SEAT, TABLE, "contract")
    kind = reader.optional(written, "kind", None, PLAYER)
    if kind and kind.op is not Op.FAULTY and kind.type not in (Type.SUIT, Type.WORD, Type.RANK):
        message = f"a contract's `kind` is a suit, a word or a rank, not {kind.type.value}"
        reader.problems.add("wrong-type", message, kind.place, "list other values under `shows`")
    shows = tuple(reader.expression(value, None, PLAYER) for value in listed(written, "shows"))
    for shown in filter(None, (holder, kind, *shows)):
        reader.public(shown, "the contract")
    return model.Contract(holder, kind, shows, reader.optional(written, "made", Type.TRUTH, PLAYER))
