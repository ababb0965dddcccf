"""A deal in brief: the cards, what was said, the tricks, and the working of the score."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from forehand.english import capitalised, listed, sentences
from forehand.game.api import Game, Ruleset
from forehand.game.events import Event, PileName
from forehand.rulebook.book import Book, Grid, Rule, Section
from forehand.rulebook.drafting import finished
from forehand.rulebook.lexicon import called, places_of
from forehand.rulebook.score_explanation.line_working import deal_working
from forehand.session.narration.event_feed import Heard
from forehand.session.narration.narrator import Narrator
from forehand.session.wording import Wording
from forehand.session.worked_deal.typical_deal import all_heard, typical_deal

TOLD = ("choice", "move", "meld", "meld_shown", "rest")  # kinds of event, besides the last trumps
COMPASS = {
    2: ("South", "North"),
    3: ("West", "East", "South"),
    4: ("West", "North", "East", "South"),
}


def with_worked_deal(book: Book, ruleset: Ruleset) -> Book:
    """The book with one more chapter, unless the rules fail or never finish a deal."""
    if (game := typical_deal(ruleset)) is None:
        return book
    parts = tuple(finished(part) if isinstance(part, Rule) else part for part in _account(game))
    return replace(book, sections=(*book.sections, Section("A worked deal", parts)))


def _account(game: Game) -> Iterator[Rule | Grid]:
    heard, players = all_heard(game), game.ruleset.players
    heard = heard[max(n for n, one in enumerate(heard) if one.event.kind == "deal") :]
    events = [one.event for one in heard]
    names = places_of(game.ruleset)
    if len(names) < players:
        names = COMPASS.get(players) or tuple(f"Player {seat + 1}" for seat in range(players))
    words = Wording(game.ruleset, names, symbols=True)
    start = next((n for n, event in enumerate(events) if event.kind == "card"), len(events))
    trump = next((event.value for event in reversed(events) if event.kind == "trump"), None)
    sides = [words.seats(words.side(seat)) for seat in range(words.compiled.setup.teams)]
    seating = f"{listed(names)} sit in that order, and {names[events[0].seat or 0]} deals"
    teams = f"{sides[0]} play against {listed(sides[1:])}" * (len(sides) < players)
    yield Rule("", sentences(seating, teams))
    yield from _hands(words, events[:start], trump)
    narrator = Narrator(words)
    named = [one for one in heard[:start] if one.event.kind == "trump"][-1:]
    before = [one for one in heard[:start] if one.event.kind in TOLD or one in named]
    if told := narrator.tell(before) + narrator.new_trumps():
        yield Rule("before the play", " ".join(told))
    yield from _tricks(words, events[start:], trump)
    if told := narrator.tell(list(filter(_is_news, heard[start:]))):
        yield Rule("meanwhile", " ".join(told))
    yield from _score(words, game, trump)
    totals = map("{} {:,}".format, sides, game.score_sheet[0].scores)
    yield Rule("for the deal", "; ".join(totals))


def _is_news(one: Heard) -> bool:
    is_drawn = one.event.source is not None and one.event.source.name in ("stock", "upcard")
    return one.event.kind in (*TOLD, "trump") and not is_drawn


def _hands(words: Wording, events: Sequence[Event], trump: str | None) -> Iterator[Grid]:
    dealt: dict[PileName, list[object]] = {}
    for event in events:
        if event.kind == "dealt" and event.target:
            dealt.setdefault(event.target, []).extend(event.cards or ())
    rows = []
    for pile in sorted(dealt, key=lambda pile: (pile.name != "hand", pile.name, pile.owner)):
        whose = "the" if pile.owner is None else words.whose(pile.owner)
        name = f"{whose} {called(words.compiled.rules, pile.name)}".removesuffix("'s hand")
        rows.append((capitalised(name), words.cards(dealt[pile], trump)))
    if rows:
        yield Grid("", ("Dealt to", "Cards"), tuple(rows))


def _tricks(words: Wording, events: Sequence[Event], trump: str | None) -> Iterator[Grid]:
    is_steady = not words.compiled.rules.points_under and all(e.kind != "trump" for e in events)
    has_points = is_steady and words.points((), trump) is not None
    rows, played = list[tuple[str, ...]](), list[Event]()
    for event in events:
        if event.kind == "card":
            played.append(event)
        elif event.kind == "trick" and played:
            worth = words.card_points(words.points(event.cards or (), trump) or 0)
            cards = " ".join(words.move(each.move) for each in played)
            winner = "nobody" if event.seat is None else words.names[event.seat]
            row = str(len(rows) + 1), words.names[played[0].seat or 0], cards, winner
            rows.append((*row, *[worth] * has_points))
            played = []
    if rows:
        columns = ("Trick", "Led by", "Cards", "Won by", *["Card points"] * has_points)
        yield Grid("", columns, tuple(rows))


def _score(words: Wording, game: Game, trump: str | None) -> Iterator[Rule]:
    lines, told = [], set[str]()
    workings = deal_working(game, -1, words.names, lambda cs: words.cards(cs, trump), face_up=True)
    for _, alike in groupby(workings, lambda working: (working.line, working.amount)):
        first, *others = alike
        rest = listed(words.names[seat] for working in others for seat in working.seats)
        steps = () if first.is_plain else _nested(list(first.steps), told)
        lines.append(Rule("", sentences(first.heading, rest and f"the same for {rest}"), steps))
    if lines:
        yield Rule("the score", "", tuple(lines))


def _nested(steps: list[tuple[int, str]], told: set[str], depth: int = 1) -> tuple[Rule, ...]:
    """Takes the steps of this depth from the front of the list. None is `told` a second time."""
    rules = []
    while steps and steps[0][0] >= depth:
        level, text = steps.pop(0)
        inner = _nested(steps, told, level + 1)
        if text not in told:
            told.add(text)
            rules.append(Rule("", text, inner))
    return tuple(rules)
