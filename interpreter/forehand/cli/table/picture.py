"""Draws the summary of a table, with the hands and the menu of moves."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from forehand.cli import output
from forehand.cli.table import hands
from forehand.english import capitalised
from forehand.game.api import Game, View
from forehand.session.contract import ContractWords, contract_in_words
from forehand.session.menu import Menu
from forehand.session.summary import Summary
from forehand.session.wording import Wording

COLOURS = ("red", "green", "blue", "yellow")
SPARE_COLUMNS = ("Points", "Said", "This deal")  # dropped in this order until the rest fit
FIXED_COLUMNS = ("Played", "Score", "Tricks")
LATEST_ROUNDS = 5  # of an auction


def draw(
    wording: Wording,
    size: tuple[int, int],
    view: View,
    menu: Menu | None = None,
    others: Sequence[View] = (),
    contract: ContractWords | None = None,
) -> list[RenderableType]:
    """The table as a seat sees it. With `others`, all the seats' views, every card is face up."""
    summary, (width, height) = Summary(wording, view, others, contract), size
    face_up = summary.face_up_hands()
    seats, spilled = _seats(wording, summary, view.seat if menu else None, width)
    facts = [*([contract.text] if contract else []), *spilled, *summary.facts(face_up)]
    rounds = [] if summary.in_play else summary.auction()[-LATEST_ROUNDS:]
    lines = auction_lines(wording, rounds, width)
    lines += hands.flowed(facts, width, "  ·  ")
    for seat, cards in face_up.items():
        label = f"{capitalised(wording.whose(seat))} hand"
        lines += hands.hand_lines(wording, label, cards, view.trump, menu, width)
    if menu:
        shown = {card for cards in face_up.values() for card in cards}
        room = height - len(lines) - len(wording.names) - 5
        lines += hands.menu_lines(wording, menu, shown, width, max(room, 2))
    title = Rule(painted(wording, summary.title(), "bold"), align="left", style="dim")
    return [title, seats, *(painted(wording, line) for line in lines)]


def draw_game(
    wording: Wording, size: tuple[int, int], game: Game, seat: int | None = None
) -> list[RenderableType]:
    """The table for a seat that is not being asked, or else with every card face up."""
    contract = contract_in_words(wording, game)
    if seat is not None:
        return draw(wording, size, game.view(seat), contract=contract)
    views = [game.view(each) for each in range(game.ruleset.players)]
    return draw(wording, size, views[0], others=views, contract=contract)


def auction_lines(wording: Wording, rows: list[list[str]], width: int) -> list[str]:
    if not rows:
        return []
    widest = max(cell_len(cell) for row in rows for cell in row)
    room = (width - len(hands.MARGIN) - hands.LABEL_WIDTH) // len(wording.names)
    size = max(widest + 2, min(room, 2 + max(map(cell_len, wording.names))), 8)
    labels = ["Auction", *[""] * len(rows)]
    return [
        f"{hands.MARGIN}{label:{hands.LABEL_WIDTH}}"
        + "  ".join(set_cell_size(cell, size - 2) for cell in row).rstrip()
        for label, row in zip(labels, [list(wording.names), *rows], strict=True)
    ]


def _seats(
    wording: Wording, summary: Summary, asked: int | None, width: int
) -> tuple[Table, list[str]]:
    """A row for each seat, and as facts the columns for which there is no room."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(no_wrap=True)
    # The trick keeps its place and its width all through the play.
    (title, played), *rest = summary.columns()
    columns = [(title, [cell.ljust(9 * summary.in_play) for cell in played]), *rest]
    columns = [(title, cells) for title, cells in columns if any(cells)]
    names = [f"{'>' if s == asked else ' '} {summary.label(s)}" for s in range(len(played))]
    room, spilled = width - max(map(cell_len, names)), []
    own = [title for title in dict(columns) if title not in (*SPARE_COLUMNS, *FIXED_COLUMNS)]
    for spare in (*SPARE_COLUMNS, *sorted(own, key=len, reverse=True)):
        if sum(2 + max(map(cell_len, (title, *cells))) for title, cells in columns) > room:
            spilled += summary.in_a_line(spare, dict(columns)[spare]) if spare in own else []
            columns = [column for column in columns if column[0] != spare]
    for title, _ in columns:
        is_words = title in ("Said", "Played")
        table.add_column(title, justify="left" if is_words else "right", no_wrap=title != "Said")
    for seat, name in enumerate(names):
        row = (painted(wording, cells[seat]) for _, cells in columns)
        table.add_row(Text(name, "bold" if seat == asked else ""), *row)
    return table, spilled


def painted(wording: Wording, text: str, style: str = "") -> Text:
    """The text with each card in the colour of its suit."""
    result = Text(text := output.harmless(text), style)
    for word in re.finditer(r"[^\s,.:()\]]+", text):
        if (colour := wording.colours.get(word.group(), "")) in COLOURS:
            result.stylize(colour, *word.span())
    return result
