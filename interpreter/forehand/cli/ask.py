"""`forehand ask`: settles an argument about a position or a deal."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import click

from forehand.cli import output
from forehand.cli.options import (
    Setting,
    json_option,
    parse_options,
    ruleset_argument,
    setting_options,
)
from forehand.cli.table.typed_positions import find_seat, hands_and_piles
from forehand.english import counted
from forehand.game.api import Game, compiled_of, load
from forehand.language.model import Rules
from forehand.rulebook.lexicon import places_of, points_in_words
from forehand.session.menu import Menu
from forehand.session.wording import Wording

_PAIRS: dict[str, Any] = {"multiple": True, "callback": parse_options}


@click.command()
@ruleset_argument()
@setting_options
@click.option("--trump", metavar="SUIT", help="The trump suit or the contract.")
@click.option("--trick", metavar="CARDS", help="The cards of the trick, in the order played.")
@click.option("--hand", metavar="CARDS", help="The hand of the player whose turn it is.")
@click.option("--trick-number", type=int, metavar="N", help="Which trick it is; by default, 2.")
@click.option("--phase", metavar="NAME", help="The phase; by default the last that has tricks.")
@click.option("--pile", "piles", metavar="NAME=CARDS", help="The cards of a pile.", **_PAIRS)
@click.option("--set", metavar="NAME=VALUE", help="The value of a variable.", **_PAIRS)
@click.option(
    "--hands",
    multiple=True,
    metavar="CARDS/CARDS/...",
    help='A whole deal by seat, as in "AS KS / 7H / upcard=9C".',
)
@click.option(
    "--dealer", metavar="SEAT", help="Its dealer, by number or name; by default the last."
)
@click.option("--scores", metavar="N,N,...", help="Each seat's score before it.")
@click.option("--deal", type=int, metavar="N", help="Its number in the game.")
@click.option("--moves", metavar='"MOVE, MOVE ..."', default="", help="Its moves so far.")
@json_option
def ask(ruleset: str, setting: Setting, moves: str, as_json: bool, **flags: Any) -> None:
    """Settle a question: which cards are legal, who takes the trick, what a hand can meld.

    Give a position (--trump, --trick, --hand), or a deal and its moves (--hands, --moves).
    """
    from forehand.checking.questions import answer

    rules = load(ruleset, *setting)
    given = {key: value for key, value in flags.items() if value not in (None, {}, "", ())}
    if "hands" in given:
        named = [f"{name}={cards}" for name, cards in given.get("piles", {}).items()]
        given["hands"], given["piles"] = hands_and_piles([*given["hands"], *named])
    for name, value in given.get("set", {}).items():
        given["set"][name] = _with_suit_name(value, compiled_of(rules).rules)
    if "scores" in given:
        given["scores"] = given["scores"].replace(",", " ").split()
    names = places_of(rules) or [f"Seat {seat}" for seat in range(rules.players)]
    if "dealer" in given:
        given["dealer"] = find_seat(given["dealer"], names, "--dealer")
    understand = partial(_understand, Wording(rules, names, False))
    found = answer(rules, given, filter(None, map(str.strip, moves.split(","))), understand)
    if as_json:
        output.print_json(found)
    elif "to_move" in found:
        output.say("\n".join(_deal_lines(found)))
    else:
        if compiled_of(rules).setup.has_trumps and "trump" not in given:
            output.warn("note: this is with no trumps; --trump names them")
        counts_cards = any(any(strain.points) for strain in compiled_of(rules).setup.strains)
        worth = points_in_words(compiled_of(rules).rules, found["points"])
        tells_melds = bool(compiled_of(rules).setup.melds) and "hand" in given
        output.say("\n".join(_position_lines(found, worth if counts_cards else "", tells_melds)))


def _understand(wording: Wording, game: Game, typed: str) -> list[str]:
    """As at the table, except that a number is never a place in the menu."""
    assert game.player is not None
    meant = Menu(game.view(game.player), wording).understand(typed)
    numbers = {word for word in typed.split() if word.strip("[].").isdecimal()}
    return meant if numbers <= {word for move in meant for word in move.split()} else [typed]


def _with_suit_name(value: str, rules: Rules) -> str:
    """The value for `--set`, which is an expression unless it is a suit as the table shows it."""
    named = rules.pack.with_suit_names(value)
    return value if value in rules.words or rules.pack.find_suit(named) is None else named


def _position_lines(found: dict[str, Any], points: str, tells_melds: bool) -> Iterator[str]:
    if found["winner"]:
        verb, so_far = ("takes", "") if found["complete"] else ("is winning", " so far")
        worth = f", worth {points}{so_far}" if points else ""
        yield f"{found['winner']} {verb} the trick{worth}."
    if found["legal"]:
        yield f"Legal: {', '.join(found['legal'])}"
    by_rule: dict[tuple[str, str], list[str]] = {}
    for barred in found["barred"]:
        by_rule.setdefault((barred["rule"], barred["about"]), []).append(barred["card"])
    for (rule, about), cards in by_rule.items():
        yield f"Not legal: {', '.join(cards)}, by the rule `{rule}`. {about}".rstrip()
    if tells_melds:
        yield f"Melds: {counted(found['melds'], 'point') if found['best_melds'] else 'none'}"
        for meld in found["best_melds"]:
            yield f"  {meld['points']:>4}  {meld['name']}: {' '.join(meld['cards'])}"


def _deal_lines(found: dict[str, Any]) -> Iterator[str]:
    if refusal := found["illegal"]:
        yield f"Move {refusal['number']} is not legal. {refusal['reason']}"
    if found["scores"] is None:
        yield f"Seat {found['to_move']} may choose from: {', '.join(found['legal'])}"
        return
    seats = [f"seat {seat}" for seat in range(len(found["scores"]))]
    rows = [("", seats), *found["lines"].items(), ("total", found["scores"])]
    width = max(len(name) for name, _ in rows)
    for name, cells in rows:
        yield f"{name:<{width}}" + "".join(f" {cell:>8}" for cell in cells)
    if found["winners"]:
        yield "The game is won by " + " and ".join(seats[seat] for seat in found["winners"]) + "."
