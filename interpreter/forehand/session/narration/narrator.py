"""Tells in words what an audience has heard."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby
from typing import assert_never

from forehand.english import capitalised, counted, listed, spoken
from forehand.game.events import Event, PileName
from forehand.language.expressions import Op
from forehand.language.vocabulary import Name
from forehand.language.walking import names_set
from forehand.rulebook.lexicon import called, points_in_words
from forehand.session.auction import auction_choices
from forehand.session.narration.event_feed import Heard
from forehand.session.trick_points import TrickPoints
from forehand.session.wording import Wording

LONGEST_SENTENCE = 78


class Narrator:
    """Turns one audience's events into sentences, which depend on what it has said before."""

    def __init__(self, wording: Wording) -> None:
        self._say, self._points = wording, TrickPoints(wording)
        self._trump: str | None = None
        self._told_trump: str | None = None
        self._calls = auction_choices(wording.compiled)
        self._is_after_a_bid = False  # that names trumps, which a higher one may yet replace
        self._in_trick = self._in_play = self._is_dealt = self._is_awarded = False
        self._deal = 0

    def tell(self, heard: list[Heard]) -> list[str]:
        # The score sheet follows the end of a deal, and says all that these would.
        is_over = any(event.kind == "deal_over" for event, _ in heard)
        lines, previous = list[str](), ""
        for (kind, is_call), group in groupby(_condensed(heard), self._kind):
            run = list(group)
            if kind not in ("trump", "variable"):
                set_by_it = names_set(run[-1].site.item.steps) if is_call else ()
                self._is_after_a_bid = (Op.NAME, Name.TRUMP) in set_by_it
                lines += [] if is_call or kind in ("deal", "deal_over") else self.new_trumps()
            recount = self._recount(run)
            if kind == "cut":
                lines += self._cut([event for event, _ in run])
            elif kind == "score":
                lines += [] if is_over else self._scores([event for event, _ in run])
            elif kind == "side":
                lines += self._sides([event for event, _ in run])
            elif kind == "variable":
                # A choice says itself what it sets.
                lines += [] if previous == "choice" else map(self._variable, run)
            elif kind != "shuffle" or self._is_dealt:
                lines += map(self._sentence, run)
            lines.append(recount)
            previous = kind
        return self._joined([line for line in lines if line])

    def _kind(self, heard: Heard) -> tuple[str, bool]:
        """The event's kind, and whether it is a call in an auction."""
        return heard.event.kind, heard.site.kind == "choice" and heard.site.item in self._calls

    def new_trumps(self) -> list[str]:
        """What trumps are, unless that has been said. An auction's are told once it is over."""
        if self._trump == self._told_trump:
            return []
        self._told_trump = self._trump
        if self._trump is None:
            return ["There are no trumps."]
        opening = "The contract is" if self._say.is_contract(self._trump) else "Trumps are"
        return [f"{opening} {self._say.suit(self._trump)}."]

    def _recount(self, run: list[Heard]) -> str:
        """Counts along, and says so if these events changed what the earlier tricks are worth."""
        may_change = run[0].event.kind in ("trump", "variable")
        before = self._points.by_seat() if may_change else []
        for event, _ in run:
            self._points.hear(event)
        if not may_change or (after := self._points.by_seat()) == before:
            return ""
        changed = (seat for seat, points in enumerate(after) if points != before[seat])
        say = self._say
        shares = listed(f"{say.card_points(after[seat])} for {say.who(seat)}" for seat in changed)
        return f"The tricks so far now count {shares}."

    def _joined(self, lines: list[str]) -> list[str]:
        """Joins what one player does in a row into one sentence, if it fits on a line."""
        names = sorted(self._say.names, key=len, reverse=True)

        def subject(line: str) -> str:
            name = next((name for name in names if line.startswith(f"{name} ")), "")
            return "" if line.startswith(f"{name} and ") else name

        joined = []
        for name, run in groupby(lines, subject):
            group = list(run)
            whole = f"{name} {listed([line[len(name) + 1 : -1] for line in group])}."
            joined += [whole] if name and len(whole) <= LONGEST_SENTENCE else group
        return joined

    def _sentence(self, heard: Heard) -> str:
        say, (event, site) = self._say, heard
        seat, amount = event.seat or 0, event.amount or 0
        match kind := site.kind:
            case "deal":
                again, self._deal = amount == self._deal, amount
                self._trump = self._told_trump = None
                self._in_trick = self._in_play = self._is_dealt = self._is_awarded = False
                return f"{say.does(seat, 'deal')}{' again' if again else ''}."
            case "dealt":
                self._is_dealt = True
                if event.target and event.target.name == "upcard":
                    return f"{self._cards(event)} is turned up."
                if site.item and event.target and event.target.owner is not None and event.cards:
                    return f"{say.does(event.target.owner, 'get')} {self._cards(event)}."
            case "shuffle":
                return f"The stock is shuffled, and has {counted(amount, 'card')}."
            case "move" if event.source and event.target:
                return self._movement(event, event.source, event.target)
            case "show" if event.cards:
                if event.source and event.source.owner is not None:
                    return f"{say.does(event.source.owner, 'show')} {self._cards(event)}."
                place = f" in {self._pile(event.source)}" if event.source else ""
                return f"Shown{place}: {self._cards(event)}."
            case "value" if event.value is not None:
                name = spoken(event.name or "")
                label = name if event.seat is None else f"{say.whose(seat)} {name}"
                return f"{capitalised(label)}: {say.value(site.item.value.type, event.value)}."
            case "say":
                return f"{'' if event.seat is None else say.names[seat] + ': '}{event.value}"
            case "trump":
                self._trump = event.value
                return "" if self._is_after_a_bid else "".join(self.new_trumps())
            case "sit_out":
                return f"{say.does(seat, 'sit')} out."
            case "choice" | "no_meld":
                said = say.said(event.move or event.name)
                return f'{say.does(seat, "say")} "{said}"{"" if event.move else " in secret"}.'
            case "card":
                verb = "play" if self._in_trick else "lead"
                self._in_trick = self._in_play = True
                return f"{say.does(seat, verb)} {say.move(event.move)}."
            case "trick":
                self._in_trick = False
                return self._trick_taken(event)
            case "rest":
                self._is_awarded = True
                return f"{say.does(seat, 'get')} {counted(amount, 'more trick')}." if amount else ""
            case "meld" if not event.cards:
                return f"{say.does(seat, 'declare')} a meld of {amount}."
            case "meld" | "meld_shown":
                cards = " ".join(map(say.move, event.cards or ()))
                verb = "declare" if event.kind == "meld" else "show"
                return f"{say.does(seat, verb)} {cards} ({say.meld(event.name or '')}, {amount})."
            case "move" | "show" | "value" | "leader" | "deal_over" | "game_over":
                pass  # unseen, or no news
            case "cut" | "score" | "variable" | "side":
                pass  # `tell` words these
            case "asking" | "play_rule" | "meld_rule" | "step":
                pass  # nobody hears these
            case _:
                assert_never(kind)
        return ""

    def _trick_taken(self, trick: Event) -> str:
        if trick.seat is None:
            return f"Nobody takes trick {trick.amount}."
        say, points = self._say, self._points.of_trick(trick)
        worth = f" ({points_in_words(say.compiled.rules, points)})" if points else ""
        return f"{say.does(trick.seat, 'take')} trick {trick.amount}{worth}."

    def _sides(self, events: list[Event]) -> list[str]:
        say, latest = self._say, {event.seat or 0: event.value for event in events}
        sides = {side: [s for s in latest if latest[s] == side] for side in latest.values()}
        if len(latest) == len(say.names) and sides.keys() == {"attackers", "defenders"}:
            against = say.seats(sides["defenders"])
            return [f"{say.together(sides['attackers'], 'play')} against {against}."]
        hows = {side: f"on the {side}' side" if side else "alone" for side in sides}
        return [f"{say.together(seats, 'play')} {hows[side]}." for side, seats in sides.items()]

    def _cards(self, event: Event) -> str:
        if event.cards:
            return self._say.cards(event.cards, self._trump)
        return "a card" if event.amount == 1 else f"{event.amount} cards"

    def _pile(self, pile: PileName) -> str:
        name = called(self._say.compiled.rules, pile.name)
        if pile.owner is None:
            return f"the {name}"
        name = {"hand": "hand", "won": "tricks"}.get(pile.name, f"{name} pile")
        return f"{self._say.whose(pile.owner)} {name}"

    def _movement(self, event: Event, source: PileName, target: PileName) -> str:
        say, cards = self._say, self._cards(event)
        if target.name == "hand" and target.owner is not None:
            if source.name == "stock":
                return f"{say.does(target.owner, 'draw')} {cards}."
            if source.name == "upcard":
                return f"{say.does(target.owner, 'take')} the upcard {cards}."
            if source.owner not in (None, target.owner):
                return f"{say.does(target.owner, 'get')} {cards} from {say.who(source.owner or 0)}."
            return f"{say.does(target.owner, 'take')} {cards} from {self._pile(source)}."
        if source.name == "hand" and source.owner is not None:
            if target.name == "won" and self._is_awarded:
                return f"{say.does(source.owner, 'lay')} down {cards}."
            if target.name == "discards":
                return f"{say.does(source.owner, 'discard')} {cards}."
            if target.name == "upcard":
                return f"{say.does(source.owner, 'leave')} {cards} as the upcard."
            if target.owner is None or target.name == "won":
                return f"{say.does(source.owner, 'put')} {cards} into {self._pile(target)}."
            return f"{say.does(source.owner, 'set')} {cards} aside."
        if target.name == "discards" and not event.cards:
            return ""
        if source.name == "stock" and target.owner is None and event.cards:
            return f"{cards} {'is' if event.amount == 1 else 'are'} turned up."
        verb = "goes" if event.amount == 1 else "go"
        return f"{capitalised(cards)} {verb} from {self._pile(source)} to {self._pile(target)}."

    def _cut(self, events: list[Event]) -> list[str]:
        say = self._say
        cuts = (f"{say.who(e.seat or 0)} {say.cards(e.cards or ())}" for e in events)
        return [f"The cut for deal: {', '.join(cuts)}."]

    def _scores(self, events: list[Event]) -> list[str]:
        seats: dict[tuple[str, int], list[int]] = {}
        for event in events:
            same = seats.setdefault((event.name or "", event.amount or 0), [])
            same += [seat for seat in self._say.side(event.seat or 0) if seat not in same]
        return [
            f"{capitalised(self._say.line(name))}: {amount:+} for {self._say.seats(sorted(who))}."
            for (name, amount), who in seats.items()
        ]

    def _variable(self, heard: Heard) -> str:
        event, variable = heard.event, heard.site.item
        is_news = self._in_play or (variable.lasts == "game" and self._is_dealt)
        if not (variable.shown and is_news):
            return ""
        say = self._say
        name = called(say.compiled.rules, variable.name, variable.start.type)
        label = capitalised(name + spoken(event.name or "").removeprefix(spoken(variable.name)))
        if event.seat is not None:
            owners = say.side(event.seat) if variable.per == "side" else [event.seat]
            label += f" for {say.seats(owners)}"
        return f"{label}: now {say.value(variable.start.type, event.value)}."


def _condensed(heard: list[Heard]) -> list[Heard]:
    """Leaves out what the next event says again, and tells cards that go one way together."""
    kept: list[Heard] = []
    for one in heard:
        event = one.event
        if event.kind == "move" and kept and _picks_a_card(kept[-1], event):
            kept.pop()
        last = kept[-1].event if kept else Event("")
        if event.kind == last.kind == "move" and _goes_alike(last, event):
            cards = (*(last.cards or ()), *(event.cards or ())) or None
            amount = (last.amount or 0) + (event.amount or 0)
            kept[-1] = one._replace(event=replace(event, cards=cards, amount=amount))
        elif event.kind == last.kind == "variable" and last == replace(event, value=last.value):
            kept[-1] = one
        else:
            kept.append(one)
    return kept


def _picks_a_card(heard: Heard, movement: Event) -> bool:
    is_pick = heard.site.kind == "choice" and heard.site.item.cards
    return bool(is_pick) and movement.amount == 1


def _goes_alike(first: Event, second: Event) -> bool:
    same_way = (first.source, first.target) == (second.source, second.target)
    return same_way and bool(first.cards) == bool(second.cards)
