"""What each seat is shown and may answer, without a server."""

import json
import sys
from functools import partial
from uuid import uuid4

import pytest

import forehand
from forehand.errors import IllegalMoveError
from forehand.records import Sitter
from forehand.session.autosave import Autosave
from forehand.web.server.forms import Refusal
from forehand.web.table.match import Match
from tiny import dealt

# Seat 0 has the same cards in both, and the ace of spades is with seat 2 or in the stock.
HELD = ["AC KC JH", "QC AH KH", "JC QH AS"]
NOT_HELD = ["AC KC JH", "QC AH KH", "JC QH KS"]
ASKING = """
  - ask: everyone where holds(AS)
    choices: [{name: boast, do: [{set: {leader: player}}]}, {name: pass}]
"""
BEFORE_THE_LEAD = f"phases:{ASKING}  - tricks: all"
BEFORE_MORE_CARDS = f"phases:\n  - {{tricks: 1}}{ASKING}  - deal: 1\n  - tricks: all"
DOUBLE = """
calls: [{name: double, out_of_turn: true, when: count(hand) == 3}]
phases: [{tricks: all, calls: [double]}]
"""


class Watched:
    """A match of people, with each different picture that a seat, or the room, would be sent."""

    def __init__(self, game, folder):
        seats = tuple(Sitter("human", name) for name in ("Ann", "Bob", "Cy", "Di"))
        autosave = Autosave()
        autosave.path = self.path = folder / f"{uuid4()}.forehand"
        self.match = Match(game, seats[: game.ruleset.players], autosave, 1)
        self.sent = {seat: [] for seat in (*range(game.ruleset.players), None)}
        self.look()

    def look(self):
        for seat, sent in self.sent.items():
            for picture in json.loads(json.dumps(self.match.pictures(seat))):
                sent += [picture] * (sent[-1:] != [picture])

    def ask(self, seat):
        return self.sent[seat][-1]["ask"]

    def play(self, *moves):
        for seat, move in moves:
            assert self.match.play(seat, self.ask(seat)["ticket"], move, is_sure=True) == ""
            self.look()
        return self

    @property
    def moves(self):
        history = self.match.session.game.history
        return [(seat, str(move)) for seat, move in history if str(move) != "wait"]


@pytest.fixture
def watched(tmp_path, monkeypatch):
    monkeypatch.setenv("FOREHAND_DATA", str(tmp_path))
    return lambda game: Watched(game, tmp_path)


@pytest.mark.parametrize("order", [[(2, "pass"), (0, "AC")], [(0, "AC"), (2, "pass")]])
def test_a_private_question_that_is_declined_changes_no_message_to_the_others(watched, order):
    asked = watched(dealt(BEFORE_THE_LEAD, hands=HELD)).play(*order, (1, "QC"))
    unasked = watched(dealt(BEFORE_THE_LEAD, hands=NOT_HELD)).play((0, "AC"), (1, "QC"))
    assert asked.moves == [(2, "pass"), (0, "AC"), (1, "QC")]
    for seat in (0, 1, None):
        assert asked.sent[seat] == unasked.sent[seat]
        assert [picture["turn"] for picture in asked.sent[seat]] == [0, 1, 2]


def test_an_early_answer_lapses_if_the_private_question_is_taken_up(watched):
    table = watched(dealt(BEFORE_THE_LEAD, hands=HELD)).play((0, "AC"), (2, "boast"))
    assert table.moves == [(2, "boast")]
    assert table.sent[0][-1]["turn"] == 2


def test_the_table_stands_at_the_same_true_picture_whether_or_not_anyone_is_asked(watched):
    trick = [(0, "AC"), (1, "QC"), (2, "JC")]
    table = watched(dealt(BEFORE_MORE_CARDS, hands=HELD)).play(*trick)
    for waiting in (table, watched(table.match.session.game)):  # and after a restart
        for picture in (waiting.sent[seat][-1] for seat in (0, 1, None)):
            assert (picture["turn"], picture["trick"], picture["last"]["winner"]) == (None, [], 0)
            assert [seat["cards"] for seat in picture["seats"]] == [2, 2, 2]
        assert waiting.sent[1][-1]["hands"] == [{"seat": 1, "suits": [["AH", "KH"]]}]
    table.play((2, "pass"))
    unasked = watched(dealt(BEFORE_MORE_CARDS, hands=NOT_HELD)).play(*trick)
    assert table.sent[0][:-1] == unasked.sent[0][:-1]  # the last has the card that was dealt
    assert table.sent[None] == unasked.sent[None]


def test_a_move_sent_twice_is_made_once_even_if_it_is_legal_again(watched):
    table = watched(dealt("phases: [{ask: everyone, times: 2, choices: [{name: a}, {name: b}]}]"))
    ticket = table.ask(0)["ticket"]
    table.play((0, "a"))
    with pytest.raises(Refusal, match="moved on"):
        table.match.play(0, ticket, "a", is_sure=True)
    assert table.moves == [(0, "a")]


def test_a_seat_cannot_answer_for_another(watched):
    table = watched(dealt("name: plain"))
    with pytest.raises(Refusal, match="moved on"):
        table.match.play(1, table.ask(0)["ticket"], "AC", is_sure=True)


def test_a_call_out_of_turn_is_good_after_another_card_but_only_once(watched):
    table = watched(dealt(DOUBLE))
    ticket = table.ask(2)["ticket"]
    table.play((0, "AC"))
    table.match.play(2, ticket, "double", is_sure=True)
    with pytest.raises(Refusal, match="moved on"):
        table.match.play(2, ticket, "double", is_sure=True)
    assert table.moves == [(0, "AC"), (2, "double")]


def test_a_card_that_crosses_another_s_call_is_played(watched):
    table = watched(dealt(DOUBLE))
    ticket = table.ask(0)["ticket"]
    table.play((2, "double"))
    table.match.play(0, ticket, "AC", is_sure=True)
    assert table.moves == [(2, "double"), (0, "AC")]


def test_a_chance_to_call_outlasts_a_restart(watched):
    first = watched(dealt(DOUBLE)).play((0, "AC"))
    again = watched(forehand.load_game(first.path)).play((2, "double"))
    assert again.moves == [(0, "AC"), (2, "double")]


def test_the_table_waits_unseen_for_a_person_who_wants_every_chance(watched):
    table = watched(dealt(DOUBLE))
    table.match.reseat(table.match.seats, alert={2})
    table.play((0, "AC"), (1, "QC"))
    assert table.moves == [(0, "AC")]
    assert table.sent[0][-1]["turn"] == 1
    table.play((2, "wait"))
    assert table.moves == [(0, "AC"), (1, "QC")]


def test_an_undo_needs_every_person_and_spoils_the_old_tickets(watched):
    table = watched(dealt("name: plain"))
    match, ticket = table.match, table.ask(0)["ticket"]
    table.play((0, "AC"), (1, "QC"))
    match.ask_to_undo(0)
    match.answer_undo(1, agrees=True)
    match.answer_undo(2, agrees=False)
    assert (len(table.moves), match.undo) == (2, None)
    match.ask_to_undo(0)
    match.answer_undo(2, agrees=True)
    assert len(table.moves) == 2
    match.answer_undo(1, agrees=True)
    assert table.moves == []
    assert forehand.load_game(table.path).history == ()
    with pytest.raises(Refusal, match="moved on"):
        match.play(0, ticket, "AC", is_sure=True)


@pytest.mark.parametrize(
    ("step", "most", "stops"),
    [
        ("{who: everyone, pick: 2, to: discards}", 2, {}),
        ("{who: everyone, pick: 2, at_least: 1, to: discards}", 2, {"1": "done"}),
        ("{ask: everyone, choices: [{name: discard, card: hand}]}", 1, {}),
    ],
)
def test_the_page_is_told_how_many_cards_go_at_once(watched, step, most, stops):
    table = watched(dealt(f"phases: [{step}]"))
    assert table.ask(0)["pick"] == {
        "name": "discard",
        "label": "Discard",
        "most": most,
        "stops": stops,
    }


def test_several_cards_go_together_or_not_at_all(watched):
    table = watched(dealt("phases: [{who: everyone, pick: 2, to: discards}]"))
    with pytest.raises(IllegalMoveError):
        table.play((0, "discard AC AS"))
    assert table.play((0, "discard AC JH")).moves == [(0, "discard AC"), (0, "discard JH")]


def test_cards_that_went_together_come_back_together(watched):
    table = watched(dealt("phases: [{who: everyone, pick: 2, to: discards}]"))
    table.play((0, "discard AC JH"), (1, "discard AH KH")).match.ask_to_undo(1)
    for seat in (0, 2):
        table.match.answer_undo(seat, agrees=True)
    assert table.moves == [(0, "discard AC"), (0, "discard JH")]


def test_a_request_to_undo_looks_the_same_from_either_secret_side(watched):
    rules = """
    phases:
      - {take_sides: everyone where holds(KH), secret: true}
      - {tricks: 1}
      - {ask: defenders, choices: [{name: double}, {name: pass}]}
      - {tricks: all}
    """
    told = []
    for hands in (["AC KC JH", "QC AH KH", "JC QH AS"], ["AC KC JH", "QC AH QH", "JC KH AS"]):
        table = watched(dealt(rules, "AC, QC, JC, pass, pass", hands))
        table.match.ask_to_undo(1)
        told.append(table.match.undo.describe(table.match.follower(0), range(3)))
    assert told[0] == told[1]
    assert told[0]["lines"][0] == "Bob plays QC."


def test_a_dummy_is_face_up_for_all_and_played_by_another(watched):
    rules = "phases: [{show: dealer.hand}, {tricks: all, leader: dealer, played_by: seat(0)}]"
    table = watched(dealt(rules))
    assert (table.ask(0)["owner"], sorted(table.ask(0)["cards"])) == (2, ["AS", "JC", "QH"])
    assert {hand["seat"] for hand in table.sent[1][-1]["hands"]} == {1, 2}
    assert table.ask(2) is None


def test_suits_of_one_colour_are_kept_apart(watched):
    game = forehand.load("hearts").new_game(1)
    suits = watched(game).sent[0][-1]["hands"][0]["suits"]
    assert [suit[0][-1] for suit in suits] == ["C", "D", "S", "H"]


def test_a_hand_is_sorted_by_the_trumps_of_the_moment(watched):
    rules = "ranks: {trump: [JC, A, K, Q, J]}\nphases: [{set: {trump: spades}}, {tricks: all}]"
    assert watched(dealt(rules)).sent[2][-1]["hands"][0]["suits"] == [["JC", "AS"], ["QH"]]


def lines_run(action):
    """A measure of work that no other load on the machine can change."""
    lines, tracer = 0, sys.gettrace()

    def count(frame, event, argument):
        nonlocal lines
        lines += event == "line"
        return count

    sys.settrace(count)
    try:
        action()
    finally:
        sys.settrace(tracer)
    return lines


@pytest.mark.parametrize("measured", ["move", "undo"])
def test_a_served_game_does_no_more_work_for_the_deals_that_are_over(watched, measured):
    def undo(table):
        table.match.ask_to_undo(0)
        for seat in (1, 2):
            table.match.answer_undo(seat, agrees=True)
        table.look()
        assert table.match.session.game.player == 0

    def work_after(deals):
        game = dealt("{scoring: [{name: tricks, add: tricks_won}], game: {ends: false}}")
        for _ in range(9 * deals):
            game.play(game.legal_moves()[0])
        table = watched(game)
        move = partial(table.play, (0, str(game.legal_moves()[0])))
        return {"move": lines_run(move), "undo": lines_run(partial(undo, table))}[measured]

    assert work_after(300) < 1.2 * work_after(6)
