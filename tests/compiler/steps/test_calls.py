"""Calls out of turn, and the unlisted calls by which a player concedes or claims."""

import pytest

import forehand
from forehand.checking.written_moves import play_written
from forehand.game.api import state_of
from forehand.records import Sitter
from forehand.session.session import Session
from tiny import dealt, texts

DOUBLE = """
calls: [{name: double, out_of_turn: true, when: count(hand) == 3 and player not in said(double)}]
phases: [{tricks: all, calls: [double]}]
scoring: [{name: doubled, add: 1, when: player in said(double)}]
"""
CONCEDE = """
points: {plain: {A: 11}}
calls:
  - {name: concede, unlisted: true, when: player != dealer, do: [{award_rest: dealer}]}
  - {name: boast, unlisted: true, number: [1, 2], do: [{show: number}]}
phases: [{tricks: all, calls: [concede, boast]}]
scoring:
  - {name: tricks, add: 100 * tricks_won + count(won)}
  - {name: last, add: 1000, when: won_last_trick}
"""


def turn(game):
    return game.player, texts(game.legal_moves())


def test_each_other_seat_has_its_chance_before_a_card_until_its_deadline():
    game = dealt(DOUBLE)
    for expected, move in [
        ((1, "wait double"), "wait"),
        ((2, "wait double"), "wait"),
        ((0, "AC KC JH double"), "AC"),
        ((2, "wait double"), "wait"),
        ((1, "QC AH KH double"), "QC"),
        ((2, "JC QH AS double"), "JC"),
        ((0, "KC JH"), "KC"),
    ]:
        assert turn(game) == expected
        game.play(move)


def test_a_call_gives_the_others_a_new_chance():
    assert turn(dealt(DOUBLE, "wait, double")) == (1, "wait double")


def test_a_chance_that_goes_by_leaves_no_trace():
    before, after = dealt(DOUBLE), dealt(DOUBLE, "wait, wait")
    assert all(before.view(seat).events == after.view(seat).events for seat in range(3))
    assert before.view(2).to_dict() == after.view(2).to_dict()


def test_the_random_bot_waits_unless_it_is_advised_to_call():
    assert texts(dealt(DOUBLE).view(1).advised_moves()) == "wait"
    eager = DOUBLE.replace("out_of_turn: true", "out_of_turn: true, advised: holds(AH)")
    assert texts(dealt(eager).view(1).advised_moves()) == "double"


def test_a_hurried_deal_has_no_chances():
    game = dealt(DOUBLE)
    state_of(game).cells[state_of(game).program.layout.hurried] = 1
    game.play("wait")
    game.play("AC")
    assert game.player == 1


@pytest.mark.parametrize("moves", ["", "wait, double", "wait, wait, AC, double, QC"])
def test_samples_and_records_keep_the_calls(moves, tmp_path):
    game = dealt(DOUBLE, moves)
    for seat in range(3):
        assert game.view(seat).sample(1).view(seat).to_dict() == game.view(seat).to_dict()
    game.save(tmp_path / "game")
    assert forehand.load_game(tmp_path / "game").history == game.history


def test_a_call_out_of_turn_can_end_an_auction():
    text = """
    calls: [{name: double, out_of_turn: true, when: said(bid) and player != last_to(bid)}]
    phases:
      - ask: everyone
        while: in_a_row(pass) < 3
        until: double
        calls: [double]
        choices: [{name: bid}, {name: pass}]
      - {tricks: all}
    """
    assert turn(dealt(text, "bid")) == (2, "wait double")
    assert turn(dealt(text, "bid, double")) == (0, "AC KC JH")


def test_a_seat_that_folds_to_a_knock_plays_no_card():
    text = """
    calls:
      - name: knock
        out_of_turn: true
        when: not said(knock)
        do: [{ask: others, choices: [{name: stay}, {name: fold, do: [{sit_out: player}]}]}]
    phases: [{tricks: all, calls: [knock]}]
    """
    assert turn(dealt(text, "wait, wait, AC, knock, stay, fold")) == (2, "JC QH AS")


def test_an_example_names_the_caller_and_lets_other_chances_go_by():
    game = dealt(DOUBLE)
    for move in ("AC", "double by 2", "..."):
        play_written(game, move)
    assert game.scores == (0, 0, 1)
    with pytest.raises(forehand.IllegalMoveError, match="seat 0 has no chance"):
        play_written(dealt(DOUBLE, "wait, wait, AC"), "double by 0")


def test_a_session_waits_for_people_who_can_still_call_until_a_move_is_made():
    session = Session(dealt(DOUBLE), tuple(Sitter("human", name) for name in "ABC"))
    assert (session.game.player, session.chance(0)) == (0, None)
    session.apply(session.propose_call(2, "double"))
    assert [e.seat for e in session.game.view(0).events if e.kind == "choice"] == [2]
    for card in ("AC", "QC"):
        session.apply(session.turn(session.game.player).propose(card))
    with pytest.raises(forehand.IllegalMoveError, match="cannot call now"):
        session.propose_call(1, "double")
    session.apply(session.propose_undo())
    assert turn(session.game) == (1, "QC AH KH double")


def test_the_first_move_of_a_menu_is_not_a_call_that_nothing_urges():
    session = Session(dealt(DOUBLE), tuple(Sitter("human", name) for name in "ABC"))
    assert texts(entry.move for entry in session.turn(0).menu.entries.values()) == "AC KC JH double"


def test_a_session_asks_those_who_want_every_chance():
    session = Session(dealt(DOUBLE), tuple(Sitter("human", name) for name in "ABC"))
    session.alert.add(2)
    session.apply(session.turn(0).propose("AC"))
    assert turn(session.game) == (2, "wait double")


@pytest.mark.parametrize(
    "step",
    [
        "choices: [{name: stay}, {name: leave, again: true, do: [{sit_out: player}]}]",
        "times: 2, choices: [{name: stay}, {name: leave, do: [{sit_out: player}]}]",
        "calls: [leave], choices: [{name: stay}, {name: think}]",
    ],
)
def test_a_seat_that_has_sat_out_is_not_asked_again_among_the_active(step):
    text = "calls: [{name: leave, do: [{sit_out: player}]}]\nphases: [{ask: active, %s}]"
    assert dealt(text % step, "leave").player == 1


def test_an_unlisted_call_is_open_but_not_among_the_legal_moves():
    game = dealt(CONCEDE)
    assert texts(game.legal_moves()) == "AC KC JH"
    assert texts(game.unlisted_moves()) == "concede boast 1 boast 2"
    with pytest.raises(forehand.IllegalMoveError, match="`concede` is not open now"):
        dealt(CONCEDE, "AC, QC, concede")


@pytest.mark.parametrize(
    ("moves", "scores"),
    [("", (0, 0, 1309)), ("AC,", (0, 0, 1309)), ("AC, QC, JC, JH,", (103, 0, 1206))],
)
def test_the_rest_of_the_tricks_and_cards_are_awarded(moves, scores):
    assert dealt(CONCEDE, f"{moves}concede").scores == scores


def test_samples_and_records_keep_an_unlisted_call(tmp_path):
    game = dealt(CONCEDE, "AC, Boast 2, QC")
    assert game.view(0).sample(1).view(0).to_dict() == game.view(0).to_dict()
    game.play("JC")
    game.play("concede")
    game.save(tmp_path / "game")
    assert forehand.load_game(tmp_path / "game").scores == game.scores == (103, 0, 1206)
