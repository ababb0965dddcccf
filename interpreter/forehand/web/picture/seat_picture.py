"""The picture of a game that one seat gets, made from its view and from what it has heard."""

from __future__ import annotations

from collections import Counter

from forehand.english import capitalised, spoken
from forehand.game.api import Game, View, state_of
from forehand.rulebook.lexicon import YOU, called
from forehand.session.contract import ContractWords, contract_in_words
from forehand.session.narration.event_feed import EventFeed, Heard, Onlooker
from forehand.session.narration.narrator import Narrator
from forehand.session.private_question_masking import Appearance
from forehand.session.private_questions import private_steps
from forehand.session.session import Session
from forehand.session.summary import Summary
from forehand.session.wording import Wording
from forehand.web.picture.heard_deal import HeardDeal
from forehand.web.server.forms import Data

_DRAWN_APART = ("Played", "Score", "Said", "Tricks")


class SeatPicture:
    """Follows a game for a seat, or with no seat for the room, until a move is undone.

    Where a deal ends, or a private question could be put, and more is heard after that, there is
    an interim picture on which nobody has the turn. It is sent whether or not anyone is asked, so
    a table can stand there for as long as the answer takes, and be shown nothing untrue.
    """

    def __init__(self, session: Session, seat: int | None) -> None:
        game = session.game
        names = [YOU if n == seat else name for n, name in enumerate(session.wording.names)]
        self.wording = Wording(game.ruleset, names, symbols=False)
        self._seat, self._audience = seat, Onlooker.ROOM if seat is None else seat
        self._feed = EventFeed(self._audience, private_steps(game.ruleset))
        self._feed.join(game)
        self._narrator, self._deal = Narrator(self.wording), HeardDeal(self.wording, seat)
        self._lines: list[str] = []  # of this deal
        self._scored, self._scores = len(state_of(game).past_deals) - game.is_over, game.scores
        self._last: Data | None = None  # the latest trick that was taken
        self._viewed: Data = {}  # what the latest view of this deal added to the picture
        self._has_news = self._is_at_a_pause = False

    def look(self, game: Game, seen: Appearance | None, is_long_wait: bool) -> list[Data]:
        """The pictures since the last look at the real game, which is `seen` in this way."""
        pictures = []
        for heard, ended, halt in self._feed.catch_up(game):
            if heard and self._is_at_a_pause:
                pictures.append(self._interim())
            self._hear(heard)
            if ended is not None:
                state = state_of(game)
                totals, layout = state.past_deals[ended].cells, state.program.layout
                seats = range(layout.players)
                self._scores = tuple(int(totals[layout.scores + n % layout.teams]) for n in seats)
                self._scored = ended + 1
            self._is_at_a_pause |= self._has_news and (ended is not None or halt is not None)
        if seen is not None:
            pictures.append(self._whole(game, seen))
        elif self._is_at_a_pause or (self._has_news and is_long_wait):
            pictures.append(self._interim())
        return pictures

    def lines_since(self, earlier: Game, game: Game) -> list[str]:
        """The part of the story that lies between the two."""
        feed, narrator = EventFeed(self._audience), Narrator(self.wording)
        feed.join(earlier)
        for stretch in feed.catch_up(earlier):
            narrator.tell(stretch.heard)
        return [line for stretch in feed.catch_up(game) for line in narrator.tell(stretch.heard)]

    def _hear(self, heard: list[Heard]) -> None:
        for event, _ in heard:
            if event.kind == "deal":
                if event.amount != self._deal.number and self._deal.number:
                    self._lines = []
                self._deal, self._viewed = HeardDeal(self.wording, self._seat, event), {}
            self._last = self._deal.hear(event) or self._last
        self._lines = self._lines + self._narrator.tell(heard)
        self._has_news |= bool(heard)

    def _interim(self) -> Data:
        deal, seats = self._deal, self._viewed.get("seats") or [{}] * len(self._scores)
        self._has_news = self._is_at_a_pause = False
        return {
            "contract": "",
            "auction": [],
            "is_bidding": False,
            "piles": [],
            "facts": [],
            **self._viewed,
            "seat": self._seat,
            "deal": deal.number,
            "dealer": deal.dealer,
            "scored": self._scored,
            "is_interim": True,
            "is_over": False,
            "winners": (),
            "turn": None,
            "ask": None,
            "trump": deal.trump,
            "trick": deal.trick,
            "last": self._last,
            "lines": self._lines,
            "shown": deal.shown,
            "received": list(deal.received),
            "seats": [
                {**seats[n], "score": score, "cards": deal.sizes[n], "tricks": deal.tricks[n]}
                for n, score in enumerate(self._scores)
            ],
            "hands": [
                {"seat": seat, "suits": self.wording.by_suit(cards, deal.trump, alternates=True)}
                for seat, cards in deal.hands.items()
            ],
        }

    def _whole(self, game: Game, seen: Appearance) -> Data:
        contract = contract_in_words(self.wording, seen.game)
        self._scores = game.scores
        self._viewed = (
            {"contract": contract.text, "named_trump": contract.trump} if contract else {}
        )
        if self._seat is not None:
            self._add_view(seen.game.view(self._seat), contract)
        return self._interim() | {
            "is_interim": False,
            "is_over": game.is_over,
            "winners": game.winners,
            "turn": self._seat if seen.game.player == self._seat else seen.player,
        }

    def _add_view(self, view: View, contract: ContractWords | None) -> None:
        say, summary = self.wording, Summary(self.wording, view, (), contract)
        known, columns, face_up = summary.known, dict(summary.columns()), summary.face_up_hands()
        seats, piles = list[Data](), []
        for seat in range(len(self._scores)):
            cells = ((name, cells[seat]) for name, cells in columns.items())
            figures = [cell for cell in cells if cell[1] and cell[0] not in _DRAWN_APART]
            place = {"figures": figures, "said": columns["Said"][seat], "tags": summary.tags(seat)}
            seats.append({**place, "is_out": seat not in known["active"]})
        for pile in known["piles"]:
            name, owner = pile["name"], pile["owner"]
            is_drawn = name not in ("won", "discards") and not (name == "hand" and owner in face_up)
            cards = pile["known"] if is_drawn else []
            cards = cards and say.cards(cards, known["trump"]).split()
            if name == "hand":
                seats[owner]["holds"], self._deal.sizes[owner] = cards, pile["count"]
            elif is_drawn and pile["count"] and (cards or owner is None):
                label = called(say.compiled.rules, name)
                label = label if owner is None else f"{say.whose(owner)} {label}"
                piles.append({"name": capitalised(label), "count": pile["count"], "cards": cards})
        self._deal.hands = {view.seat: []} | face_up
        self._deal.tricks = Counter(dict(enumerate(known["tricks_won"])))
        self._viewed |= {"seats": seats, "piles": piles, "facts": list(summary.values())}
        self._viewed |= {"auction": summary.auction(), "is_bidding": not summary.in_play}


def deck_of(wording: Wording) -> Data:
    """All that the page needs to draw any card of the pack."""
    pack, extras = wording.pack, wording.compiled.rules.deck.extras
    fields = ("name", "letter", "colour", "symbol", "label", "ranks", "sign")
    return {
        "suits": [{field: getattr(suit, field) for field in fields} for suit in pack.suits],
        "contracts": [{field: getattr(each, field) for field in fields} for each in pack.contracts],
        "pattern": pack.pattern,
        "rank_names": pack.rank_names,
        "extras": {pack.faces[extra.face].text: spoken(extra.name) for extra in extras},
    }
