"""Lays out a hand with the number of each legal card beneath it, and the other moves in a list."""

from __future__ import annotations

import textwrap
from collections.abc import Collection, Sequence
from itertools import groupby

from rich.cells import cell_len

from forehand.english import spoken
from forehand.language import model
from forehand.rulebook.lexicon import title
from forehand.session.menu import BEST_MELDS, Menu, MenuEntry
from forehand.session.wording import Wording

MARGIN = "  "
LABEL_WIDTH = 14
LONGEST_RUN = 4  # of numbers that are listed one by one


def flowed(items: Sequence[str], width: int, gap: str = "   ") -> list[str]:
    """Wraps items into lines, splitting only those that are longer than a line."""
    lines: list[str] = []
    for item in items:
        if lines and cell_len(lines[-1] + gap + item) < width:
            lines[-1] += gap + item
        else:
            lines += wrapped(MARGIN + item, width)
    return lines


def wrapped(line: str, width: int) -> list[str]:
    """A line that is too long goes on further in than it began."""
    if cell_len(line) <= width:
        return [line]
    indent = " " * min(len(line) - len(line.lstrip()) + 4, width // 2)
    return textwrap.wrap(line, width - 1, subsequent_indent=indent, break_on_hyphens=False)


def hand_lines(
    wording: Wording,
    label: str,
    cards: Sequence[str],
    trump: str | None,
    menu: Menu | None,
    width: int,
) -> list[str]:
    marks: dict[str, str] = {}
    for number, entry in menu.entries.items() if menu else ():
        if entry.card:
            marks[entry.card] = str(number) if _is_only_the_card(entry) else "*"
    indent = len(MARGIN) + max(LABEL_WIDTH, cell_len(label) + 2)
    rows = [[MARGIN + label + " " * (indent - cell_len(MARGIN + label)), " " * indent]]
    for suit in wording.by_suit(cards, trump):
        sizes = [max(cell_len(wording.move(card)), len(marks.get(card, ""))) for card in suit]
        # A suit is split only if it is longer than a line.
        if (
            cell_len(rows[-1][0]) + sum(sizes) + len(suit)
            > width
            >= indent + sum(sizes) + len(suit)
        ):
            rows.append([" " * indent, " " * indent])
        for card, size in zip(suit, sizes, strict=True):
            text, mark = wording.move(card), marks.get(card, "")
            if cell_len(rows[-1][0]) + size >= width:
                rows.append([" " * indent, " " * indent])
            rows[-1][0] += text + " " * (size + 1 - cell_len(text))
            rows[-1][1] += mark.ljust(size + 1)
        rows[-1] = [line + "  " for line in rows[-1]]
    return [line.rstrip() for row in rows for line in row if line.strip()]


def _is_only_the_card(entry: MenuEntry) -> bool:
    return entry.card in (str(entry.move), entry.argument)


def menu_lines(
    wording: Wording, menu: Menu, shown: Collection[str], width: int, room: int | None = None
) -> list[str]:
    """The moves that are not marked under the cards `shown`, in at most `room` lines."""
    rest = {
        number: entry
        for number, entry in menu.entries.items()
        if not (entry.card in shown and _is_only_the_card(entry))
    }
    items = [f"[{BEST_MELDS}] all your best melds"] if menu.is_melding else []
    for (choice, is_own), group in groupby(
        rest.items(), lambda p: (p[1].choice, p[0] == p[1].amount)
    ):
        run, name = list(group), title(choice) if choice else ""
        if choice and is_own and len(run) > LONGEST_RUN:
            items.append(f"{name} {_span([number for number, _ in run])} (type the number)")
        elif choice and room is not None and _is_ladder([entry for _, entry in run]):
            first, last = (wording.move(entry.argument) for _, entry in (run[0], run[-1]))
            example = run[0][1].argument.lower()
            items.append(f"{name} {first} to {last} (type it, as in {example})")
        elif choice and choice.cards and room is not None and len(run) > 2 * LONGEST_RUN:
            cards = " ".join(wording.move(entry.argument) for _, entry in run)
            items.append(f"{name} (type the card): {cards}")
        elif choice and len(run) > 2 * LONGEST_RUN:
            texts = [f"[{n}] {spoken(wording.move(entry.argument))}" for n, entry in run]
            items += [f"{name}: {texts[0]}", *texts[1:]]
        else:
            for number, entry in run:
                note = f" ({entry.note})" if entry.note else ""
                text = f"{name} {entry.argument}" if choice else entry.move
                items.append(f"[{number}] {spoken(wording.move(text))}{note}")
    lines = flowed(items, width, "  " if len(items) > 2 * LONGEST_RUN else "   ")
    if room is not None and len(lines) > room:
        lines[room - 1 :] = [f"{MARGIN}... and more: `help` lists every move"]
    return lines


def _is_ladder(entries: list[MenuEntry]) -> bool:
    """Whether these are many bids of a number and a suit, with no gap among them."""
    choice = entries[0].choice
    if not (choice and isinstance(choice.argument, model.NumberAndSuit)):
        return False
    bids = [entry.argument for entry in entries]
    suits = [bid.lstrip("0123456789") for bid in bids]
    levels = [int(bid.removesuffix(suit)) for bid, suit in zip(bids, suits, strict=True)]
    order = [suit for level, suit in zip(levels, suits, strict=True) if level == levels[-1]]
    every = [f"{level}{suit}" for level in range(levels[0], levels[-1] + 1) for suit in order]
    return len(bids) > 2 * LONGEST_RUN and every[-len(bids) :] == bids


def _span(numbers: list[int]) -> str:
    runs = [
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ]
    parts = [
        part
        for run in runs
        for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 3 else map(str, run))
    ]
    return ", ".join(parts if len(parts) <= 10 else [*parts[:8], "...", parts[-1]])
