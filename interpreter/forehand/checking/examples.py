"""Runs a ruleset's worked examples, and says where each one differs from what it expects."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from forehand.checking.position import Position
from forehand.checking.written_moves import let_chances_go, play_list
from forehand.compiler import protocol
from forehand.compiler.melds.meld_table import MeldInstance
from forehand.diagnostics import Diagnostic, Place, did_you_mean
from forehand.errors import RulesetError, SettingError, UsageError, problem
from forehand.game.api import Game, Ruleset, compiled_of, state_of
from forehand.game.compiled_ruleset import CompiledRuleset, rules_of
from forehand.game.events import public_value
from forehand.game.origin import Origin, card_numbers, checked_origin
from forehand.game.stacking import stacked_deck
from forehand.language.expressions import Type
from forehand.language.model import ScoreLine
from forehand.language.pack import Pack
from forehand.language.readers.fields import (
    listed,
    mappings,
    number,
    scalars,
    section,
    text,
    whole_number,
)
from forehand.language.readers.reading import read_setting
from forehand.language.walking import names_read, parts_of
from forehand.source.nodes import Document, Mapping, Node, Scalar, Sequence, as_written, scalars_in

POSITION_KEYS = ("trump", "trick", "hand", "trick_number", "phase")
DEAL_KEYS = ("hands", "dealer", "scores", "deal")
OF_POSITIONS = ("winner", "points", "melds")
OF_DEALS = ("scores", "lines", "winners", "to_move", "variables", "next_deals")
_LEGAL = "the legal moves"
# In `JK as hearts` and `JK as ♥` the middle word is not the ace of spades.
_CARD = re.compile(r"[^\s,]+(?:\s+(?i:as)\s+(?:[^\W\d]{4,}|[^\w\s,]+(?![^\s,])))?")


@dataclass
class Outcome:
    """The result of one example, with its position or games, which shows the rules it used."""

    name: str
    problems: list[Diagnostic] = field(default_factory=list)
    position: Position | None = None
    games: list[Game] = field(default_factory=list)  # one for each deal
    melds: list[MeldInstance] = field(default_factory=list)


def run_examples(document: Document, examples: list[Mapping] | None = None) -> Iterator[Outcome]:
    """Runs the document's own examples, or others against its rules."""
    for example in rules_of(document).examples if examples is None else examples:
        outcome = Outcome(text(example, "name"))
        place = example.entries.get("name", example).place
        try:
            _run(document, example, outcome)
        except (SettingError, UsageError) as error:
            cause, help = str(error), ""
            if isinstance(error, SettingError):
                cause, help = error.diagnostics[0].message, error.diagnostics[0].help
            message = f"the example `{outcome.name}` cannot be set up: {cause}"
            outcome.problems.append(Diagnostic("bad-example", message, place, help))
        except RulesetError as error:
            outcome.problems += error.diagnostics
        yield outcome


def _check_cards(given: Mapping, pack: Pack) -> None:
    """Finds a misspelt card while its place is known."""
    for key in ("trick", "hand", "hands", "piles"):
        for scalar in scalars_in(given.entries[key]) if key in given.entries else ():
            for card in () if pack.find_card(scalar.text) is not None else _cards(scalar):
                if pack.find_card(card.partition(" ")[0]) is None:
                    start = max(scalar.text.find(card), 0)
                    place = scalar.place_within(start, start + len(card))
                    help = pack.how_to_write_a_card()
                    message = f"`{card}` is not a card of this deck"
                    raise problem("unknown-card", message, place, help)


def _run(document: Document, example: Mapping, outcome: Outcome) -> None:
    options, given = section(example, "options"), section(example, "given")
    chosen = {name: text(options, name) for name in options.entries}
    ruleset = Ruleset(document, number(example, "players"), chosen)
    _check_cards(given, compiled_of(ruleset).rules.pack)
    is_deal = any(key in example.entries for key in ("moves", "next_deals"))
    is_deal |= any(key in given.entries for key in DEAL_KEYS)
    strays = [(given, key) for key in POSITION_KEYS if is_deal]
    strays += [(example, key) for key in (OF_POSITIONS if is_deal else OF_DEALS)]
    for owner, key in strays:
        if key in owner.entries:
            kind = "a deal with `moves`" if is_deal else "a single position"
            message = f"`{key}` has no meaning in an example of {kind}"
            raise problem("bad-example", message, owner.keys[key].place)
    expecting = {"legal", *OF_POSITIONS, *OF_DEALS} - {"next_deals"}
    if not any(expecting & part.entries.keys() for part in _deals_of(example)):
        raise UsageError("it expects nothing, such as `legal`, `winner` or `scores`")
    expectations = _deals if is_deal else _position
    for place, what, expected, found in expectations(ruleset, example, outcome):
        if expected != found:
            wish = f"the example `{outcome.name}` expects {what} {expected}"
            message = f"{wish}, but the rules give {found}"
            notes = _reasons(outcome.position, example) if what == _LEGAL else ()
            outcome.problems.append(Diagnostic("example-failed", message, place, notes=notes))


def _deals_of(example: Mapping) -> list[Mapping]:
    return [example, *mappings(example, "next_deals")]


def _reasons(position: Position | None, example: Mapping) -> tuple[str, ...]:
    """The rules that bar cards which the example takes to be legal."""
    wanted = {move.text.upper() for move in scalars(example, "legal")}
    barred = position.judge()[1].items() if position else ()
    return tuple(
        f"`{rule.name}` bars {card}" for card, rule in barred if str(card).upper() in wanted
    )


def _cards(node: Node) -> list[str]:
    """A list of cards, or one text with spaces between them."""
    if isinstance(node, Sequence):
        return [item.text for item in node.items if isinstance(item, Scalar)]
    return _CARD.findall(node.text) if isinstance(node, Scalar) else []


def _piles(given: Mapping) -> dict[str, list[str]]:
    return {name: _cards(cards) for name, cards in section(given, "piles").entries.items()}


def _numbers(parent: Mapping, key: str) -> list[int]:
    return [whole_number(scalar) for scalar in scalars(parent, key)]


_Expectation = tuple[Place, str, object, object]  # where, of what, expected and found


def _legal(ruleset: Ruleset, example: Mapping, found: list[str]) -> Iterator[_Expectation]:
    if "legal" in example.entries:
        key = compiled_of(ruleset).notation.key
        expected = [move.text for move in scalars(example, "legal")]
        if sorted(set(map(key, expected))) != sorted(map(key, found)):
            texts = (f"[{', '.join(moves)}]" for moves in (expected, found))
            yield example.entries["legal"].place, _LEGAL, next(texts), next(texts)


def given_position(ruleset: Ruleset, given: Mapping) -> Position:
    root, setting = compiled_of(ruleset).rules.root, given.entries.get("set")
    return Position(
        ruleset,
        trump=text(given, "trump") or None,
        trick=_cards(given.entries.get("trick", given)),
        hand=_cards(given.entries.get("hand", given)),
        trick_number=number(given, "trick_number"),
        phase=text(given, "phase") or None,
        piles=_piles(given),
        setting=read_setting(root, setting) if isinstance(setting, Mapping) else None,
    )


def _position(ruleset: Ruleset, example: Mapping, outcome: Outcome) -> Iterator[_Expectation]:
    expects = example.entries
    position = outcome.position = given_position(ruleset, section(example, "given"))
    if "legal" in expects:
        yield from _legal(ruleset, example, [str(card) for card in position.judge()[0]])
    if "winner" in expects:
        winner, wanted = position.winner(), text(example, "winner")
        key = compiled_of(ruleset).notation.key
        found = str(winner[1]) if winner else "nobody" if position.trick else "none"
        if key(found) != key(wanted):
            yield expects["winner"].place, "the winner", wanted, found
    if "points" in expects:
        yield expects["points"].place, "points of", number(example, "points"), position.points()
    if "melds" in expects:
        outcome.melds = position.best_melds()
        total = sum(meld.points for meld in outcome.melds)
        yield expects["melds"].place, "melds of", number(example, "melds"), total


def _moves(example: Mapping) -> Iterator[tuple[str, Place]]:
    for scalar in scalars(example, "moves"):
        start = 0
        for move in scalar.text.split(","):
            if move.strip():
                begin = start + len(move) - len(move.lstrip())
                yield move.strip(), scalar.place_within(begin, start + len(move))
            start += len(move) + 1


def given_deal(ruleset: Ruleset, given: Mapping) -> Game:
    dealer, deal = number(given, "dealer"), number(given, "deal")
    dealer, deal = ruleset.players - 1 if dealer is None else dealer, 1 if deal is None else deal
    scores = _numbers(given, "scores") or None
    origin = checked_origin(compiled_of(ruleset).setup, 0, dealer, None, scores, deal)
    if isinstance(setting := given.entries.get("set"), Mapping):
        origin = replace(origin, carried=_carried(ruleset, origin, setting))
    return _dealt(ruleset, origin, given)


def _dealt(ruleset: Ruleset, origin: Origin, given: Mapping) -> Game:
    hands, dealer = [_cards(hand) for hand in listed(given, "hands")], origin.dealer or 0
    deck = stacked_deck(
        ruleset, dealer, hands, _piles(given), origin.scores, origin.deal, carried=origin.carried
    )
    order = tuple(card_numbers(compiled_of(ruleset).setup, deck, "the deal"))
    return Game(ruleset, replace(origin, shuffles={(origin.deal, 0): order}))


def _next_deal(game: Game, written: Mapping, name: str) -> Game:
    """A game that goes on from the one deal that another has played."""
    state, ended = state_of(game), _end_of_deal(game)
    if game.is_over or not ended or state.moves_in_deal():
        cause = "the moves above go on into it" if ended else "the deal above is not over"
        cause = "the game is over" if game.is_over else cause
        message = f"the example `{name}` cannot go on to this deal: {cause}"
        raise problem("example-failed", message, written.place)
    given, carried = section(written, "given"), ended[: state.program.layout.deal_start]
    _check_cards(given, state.ruleset.rules.pack)
    dealer, number = carried[protocol.NEXT_DEALER], carried[protocol.DEAL_NUMBER] + 1
    origin = Origin(0, dealer, deal=number, carried=carried[protocol.DEAL_NUMBER :])
    return _dealt(game.ruleset, origin, given)


def _end_of_deal(game: Game) -> tuple[int, ...]:
    """The cells as the game's first deal ended, or none if it has not."""
    return next((past.cells for past in state_of(game).past_deals if past.row), ())


def _carried(ruleset: Ruleset, origin: Origin, written: Mapping) -> tuple[int, ...]:
    """What earlier deals would have left behind, with these variables set."""
    rules, setup = compiled_of(ruleset).rules, compiled_of(ruleset).setup
    setting, layout = read_setting(rules.root, written), setup.layout
    lasting = {("variable", name) for name, v in rules.variables.items() if v.lasts == "game"}
    for target, _ in setting.assignments:
        if lasting.isdisjoint(names_read(target)):
            message = f"`{target.span.text}` starts afresh in each deal, so it cannot be given"
            raise problem("bad-example", message, target.place, "let the `moves` bring it about")
    cells = Position(ruleset, setting=setting).cells[: layout.deal_start]
    cells[protocol.DEAL_NUMBER], cells[protocol.NEXT_DEALER] = origin.deal - 1, origin.dealer or 0
    scores = origin.scores or [setup.constant(rules.ending.start)] * layout.teams
    cells[layout.scores : layout.scores + layout.teams] = scores[: layout.teams]
    return tuple(cells[protocol.DEAL_NUMBER :])


def _deals(ruleset: Ruleset, example: Mapping, outcome: Outcome) -> Iterator[_Expectation]:
    game = given_deal(ruleset, section(example, "given"))
    for written in _deals_of(example):
        game = game if written is example else _next_deal(game, written, outcome.name)
        game = _played(game, written, outcome)
        yield from _deal(game, written, outcome)
        yield from _variables(game, section(written, "variables"))


def _variables(game: Game, expected: Mapping) -> Iterator[_Expectation]:
    """The values as the deal ended, or as they stand if it has not."""
    state = state_of(game)
    ruleset, layout, cells = state.ruleset, state.program.layout, _end_of_deal(game) or state.cells
    places = {
        f"{name}[{key}]" if variable.by else name: (variable, offset)
        for name, variable in ruleset.rules.variables.items()
        for offset, key in enumerate(variable.keys_at(layout.players))
    }
    for name, node in expected.entries.items():
        if name not in places:
            message, place = f"there is no variable `{name}`", expected.keys[name].place
            raise problem("unknown-name", message, place, did_you_mean(name, places))
        variable, offset = places[name]
        seats = range(1 if variable.per == "table" else layout.players)
        addresses = (ruleset.cells_of(variable, seat)[offset] for seat in seats)
        found = [_value_text(ruleset, variable.start.type, cells[at]) for at in addresses]
        is_by_seat = variable.per != "table" and isinstance(node, Sequence)
        each = node.items if isinstance(node, Sequence) and is_by_seat else [node] * len(found)
        wanted = [" ".join(part.text for part in scalars_in(item)) or "none" for item in each]
        if [_words(ruleset, text) for text in wanted] != [_words(ruleset, text) for text in found]:
            shown = (f"[{', '.join(ts)}]" if len(ts) > 1 else "".join(ts) for ts in (wanted, found))
            yield node.place, f"`{name}` to be", next(shown), next(shown)


def _value_text(ruleset: CompiledRuleset, type: Type, cell: int) -> str:
    value = public_value(ruleset, type, cell)
    if value is None or value == ():
        return {Type.SEAT: "nobody", Type.SEATS: "nobody", Type.RANK: "no_rank"}.get(type, "none")
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return as_written(value)


def _words(ruleset: CompiledRuleset, text: str) -> list[tuple[str, tuple[int, ...]]]:
    """A value, the same however its members are spelled or ordered."""
    words = (word for word in text.replace(",", " ").split() if word not in ("none", "nobody"))
    return sorted(map(ruleset.notation.key, words))


def _played(dealt: Game, example: Mapping, outcome: Outcome) -> Game:
    moves = list(_moves(example))
    game, refused = play_list(dealt, [move for move, _ in moves])
    outcome.games.append(game)
    if refused:
        turn = "" if game.is_over else f", with seat {game.player} to move"
        message = f"in the example `{outcome.name}`{turn}, {refused.reason}"
        raise problem("example-failed", message, moves[refused.number - 1][1])
    let_chances_go(game)
    return game


def _deal(game: Game, example: Mapping, outcome: Outcome) -> Iterator[_Expectation]:
    ruleset, expects = game.ruleset, example.entries
    yield from _legal(ruleset, example, [str(move) for move in game.legal_moves()])
    if "to_move" in expects:
        yield expects["to_move"].place, "the turn of seat", number(example, "to_move"), game.player
    if "winners" in expects:
        winners = sorted(_numbers(example, "winners"))
        yield expects["winners"].place, "the winners", winners, list(game.winners)
    for key in ("scores", "lines"):
        if key in expects and not game.score_sheet:
            moves = ", ".join(map(str, game.legal_moves()))
            message = f"the deal of the example `{outcome.name}` is not over"
            help = f"seat {game.player} is to choose from {moves}; a final `...` plays it out"
            raise problem("example-failed", message, expects[key].place, help)
    if "scores" in expects:
        found = list(game.score_sheet[0].scores)
        yield expects["scores"].place, "the scores", _numbers(example, "scores"), found
    lines = section(example, "lines")
    every = parts_of(ScoreLine, compiled_of(ruleset).rules) if lines.entries else ()
    known = [line.name for line in every]
    for name, node in lines.entries.items():
        if name not in known:
            message, place = f"there is no score line called `{name}`", lines.keys[name].place
            raise problem("unknown-name", message, place, did_you_mean(name, known))
        posted = {line.name: list(line.scores) for line in game.score_sheet[0].lines}
        found = posted.get(name, [0] * ruleset.players)
        yield node.place, f"`{name}` to be", _numbers(lines, name), found
