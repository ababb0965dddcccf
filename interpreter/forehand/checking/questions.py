"""Answers a question from a real table, with the very rules that play the game."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from collections.abc import Mapping as Given
from typing import Any

from forehand.checking.examples import DEAL_KEYS, POSITION_KEYS, given_deal, given_position
from forehand.checking.position import Position
from forehand.checking.written_moves import let_chances_go, play_list, play_written
from forehand.diagnostics import Place
from forehand.errors import IllegalMoveError, RulesetError, UsageError
from forehand.game.api import Game, Ruleset, compiled_of
from forehand.source.nodes import Mapping, from_plain

_TYPED = Place("the command line", 1, 1)

Understand = Callable[[Game, str], list[str]]  # the moves that a typed answer stands for


def answer(
    ruleset: Ruleset, given: Given[str, object], moves: Iterable[str], understand: Understand
) -> dict[str, Any]:
    """Plain data about a position or a deal, which is described as in an example."""
    moves, written = list(moves), from_plain(given, _TYPED)
    assert isinstance(written, Mapping)
    is_deal = bool(moves) or any(key in given for key in DEAL_KEYS)
    if is_deal and (stray := next((key for key in POSITION_KEYS if key in given), None)):
        flag = "--" + stray.replace("_", "-")
        raise UsageError(f"{flag} describes one position, so it cannot go with a whole deal")
    if not is_deal and "hand" not in given and "trick" not in given:
        raise UsageError('say what to judge, as in --trump hearts --trick "QC 6H" --hand "AC 7C"')
    try:
        if is_deal:
            return _about_deal(given_deal(ruleset, written), moves, understand)
        return _about_position(ruleset, given_position(ruleset, written), "hand" in given)
    except RulesetError as error:
        fault = error.diagnostics[0]
        if fault.file != _TYPED.file:
            raise
        raise UsageError("; ".join(filter(None, (fault.message, fault.help)))) from None


def _about_position(ruleset: Ruleset, position: Position, has_hand: bool) -> dict[str, Any]:
    faces, winner = compiled_of(ruleset).notation.faces, position.winner()
    is_complete = len(position.trick) == ruleset.players
    legal, barred = position.judge() if has_hand and not is_complete else ([], {})
    melds = position.best_melds() if has_hand else []
    return {
        "trump": position.trump,
        "trick": [str(faces[face]) for face in position.trick],
        "complete": is_complete,
        "winner": str(winner[1]) if winner else None,
        "winning_seat": winner[0] if winner else None,
        "points": position.points(),
        "legal": [str(card) for card in legal],
        "barred": [
            {"card": str(card), "rule": rule.name, "about": rule.about}
            for card, rule in barred.items()
        ],
        "melds": sum(meld.points for meld in melds),
        "best_melds": [
            {"name": m.meld.name, "cards": [str(faces[n]) for n in m.faces], "points": m.points}
            for m in melds
        ],
    }


def _about_deal(dealt: Game, moves: list[str], understand: Understand) -> dict[str, Any]:
    def play(game: Game, typed: str) -> None:
        let_chances_go(ahead := game.copy())
        for meant in [typed] if ahead.is_over else understand(ahead, typed):
            if game.score_sheet:
                raise IllegalMoveError
            play_written(game, meant)

    game, refused = play_list(dealt, moves, play)
    if refused and game.score_sheet:
        raise UsageError(f"the deal is over before move {refused.number}, `{refused.move}`")
    let_chances_go(game)
    row = next(iter(game.score_sheet), None)
    return {
        "illegal": refused and refused._asdict(),
        "to_move": None if row else game.player,
        "legal": [] if row else [str(move) for move in game.legal_moves()],
        "scores": list(row.scores) if row else None,
        "lines": {line.name: list(line.scores) for line in row.lines} if row else {},
        "winners": list(game.winners),
    }
