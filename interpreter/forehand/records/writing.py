"""Writes a game as the text of a record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from forehand import source
from forehand.compiler import protocol
from forehand.game.api import Game, Ruleset, compiled_of, state_of
from forehand.game.compiled_ruleset import CompiledRuleset
from forehand.game.origin import Origin, Shuffles
from forehand.game.state import PastMove
from forehand.records.format import FORMAT, INDENT, TITLE, Sitter, check_digits
from forehand.source.nodes import as_written


def head_text(ruleset: Ruleset, origin: Origin, seats: Sequence[Sitter], *more: str) -> str:
    """All that comes before the first deal, with `more` lines for the table."""
    table = _checked([*_table(ruleset, origin, seats), *more])
    return f"{TITLE} {FORMAT}\n\n{_ruleset_part(ruleset)}{table}"


def deal_texts(game: Game, first: int, stacked: Shuffles) -> dict[int, str]:
    """The parts of the deals from `first` on, in time that the earlier ones do not add to.

    `stacked` has the origin's shuffles for those deals.
    """
    state = state_of(game)
    shuffles = takewhile(lambda item: item[0][0] >= first, reversed(state.shuffled))
    moves = list(takewhile(lambda made: made.deal >= first, reversed(state.history)))
    deals = _deals(game.ruleset, {**stacked, **dict(shuffles)}, reversed(moves))
    for deal, scores in scores_by_deal(game, first).items():
        deals[deal].append(_words("scored", *scores))
    if game.is_over:
        deals[state.deal_number].append(_words("winners", *game.winners))
    return _deal_parts(deals)


def end_text(deals: int) -> str:
    return f"end {deals}\n"


def fault_record_text(
    ruleset: Ruleset, origin: Origin, moves: Sequence[PastMove], code: str
) -> str:
    """The record of a game in which the rules themselves fail, on the last move if there is one."""
    head = head_text(ruleset, origin, (), f"fault {code}")
    parts = _deal_parts(_deals(ruleset, origin.shuffles, moves))
    return "".join([head, *parts.values(), end_text(len(parts))])


def _deal_parts(deals: dict[int, list[str]]) -> dict[int, str]:
    return {deal: _checked([f"deal {deal}", *lines]) for deal, lines in sorted(deals.items())}


def _checked(lines: Iterable[str]) -> str:
    lines = list(lines)
    return "\n".join([*lines, f"check {check_digits(lines)}\n\n"])


def _words(*words: object) -> str:
    return " ".join(map(str, words))


@lru_cache(maxsize=8)
def _ruleset_part(ruleset: Ruleset) -> str:
    lines = source.to_yaml(compiled_of(ruleset).document).rstrip("\n").split("\n")
    return _checked(["ruleset", *(INDENT + line if line else "" for line in lines)])


def _table(ruleset: Ruleset, origin: Origin, seats: Sequence[Sitter]) -> Iterator[str]:
    yield "table"
    yield f"engine {compiled_of(ruleset).setup.revision}"
    yield f"players {ruleset.players}"
    for name, value in ruleset.options.items():
        yield f"option {name} = {as_written(value)}"
    for number, seat in enumerate(seats):
        yield _words("seat", number, seat.kind, *seat.name.split() or [str(number)])
    # Python refuses to write a huge number in decimal.
    yield f"seed {origin.seed if origin.seed.bit_length() < 1000 else hex(origin.seed)}"
    if origin.game_number:
        yield f"game {origin.game_number}"
    if origin.carried is not None:
        yield from _carried_lines(compiled_of(ruleset), origin.carried)
        return
    if origin.deal != 1:
        yield f"first {origin.deal}"
    if origin.dealer is not None:
        yield f"dealer {origin.dealer}"
    if origin.scores is not None:
        yield _words("scores", *origin.scores)


def _carried_lines(ruleset: CompiledRuleset, carried: tuple[int, ...]) -> Iterator[str]:
    """The start of a game that began between two deals, as a sample does."""
    layout, cells = ruleset.setup.layout, dict(enumerate(carried, protocol.DEAL_NUMBER))
    yield f"after {cells[protocol.DEAL_NUMBER]}"
    yield f"dealer {cells[protocol.NEXT_DEALER]}"
    seats = range(layout.players)
    yield _words("scores", *(int(cells[layout.scores + seat % layout.teams]) for seat in seats))
    for name, variable in sorted(ruleset.rules.variables.items()):
        if variable.lasts == "game":
            yield _words("variable", name, *(int(cells[at]) for at in ruleset.cells_of(variable)))


def _deals(ruleset: Ruleset, shuffles: Shuffles, moves: Iterable[PastMove]) -> dict[int, list[str]]:
    deals, faces = defaultdict[int, list[str]](list), compiled_of(ruleset).notation.faces
    for deal, number in sorted(shuffles, key=lambda which: (which[1] < protocol.FIRST_CUT, which)):
        kind = "cut" if number >= protocol.FIRST_CUT else "shuffle"
        cards = (faces[face] for face in shuffles[deal, number])
        deals[deal].append(_words(kind, number % protocol.FIRST_CUT + 1, *cards))
    for made in moves:
        deals[made.deal].append(f"{made.seat} {made.move}")
    return deals


def scores_by_deal(game: Game, first: int) -> dict[int, tuple[int, ...]]:
    """Each seat's change in each deal from `first` on that this game has played to its end."""
    state = state_of(game)
    origin, last = state.origin, state.deal_number - (not game.is_over)
    first = max(first, origin.deal if origin.carried is None else origin.carried[0] + 1)
    rows = (past.row for past in reversed(state.past_deals) if past.row)
    return {deal: row.scores for deal, row in zip(range(last, first - 1, -1), rows, strict=False)}
