"""What a table says of a deal is true, and says why."""

import pytest

from forehand.records import Sitter
from forehand.session.narration.commentary import Commentary
from forehand.session.scores import deal_sheets, workings
from forehand.session.session import Session
from forehand.session.summary import Summary
from forehand.session.turn import Turn
from tiny import dealt
from web.rooms import NAMES, played_on, staged


def session_of(game):
    return Session(game, tuple(Sitter("human", name) for name in NAMES[: game.ruleset.players]))


def test_melds_that_lapse_for_want_of_a_trick_are_explained():
    hands = "9C 8C 7C 6C 8D 7D 6D 6S 7S / AC KC AD KD AS KS JH 9H AH / / / upcard=6H"
    game = staged("jass", hands)
    while not game.score_sheet:
        melds = game.player == 0 and "meld" in str(game.legal_moves())
        moves = game.view(0).advised_moves() if melds else game.legal_moves()
        game.play(moves[0] if melds or "pass" not in map(str, moves) else "pass")
    say = session_of(game).wording
    (missed,) = (
        w for w in workings(say, game, deal_sheets(say, game)[0]) if "not count" in w.heading
    )
    assert missed.heading == "Melds, 70, does not count for Ann"
    assert missed.steps == ((1, "Tricks 0"),)


def test_a_game_that_ends_by_a_false_claim_says_so():
    game = played_on(staged("jass", scores="900,0,0,0"), lambda g: "claim" in str(g.legal_moves()))
    game.play("claim")
    ending = deal_sheets(session_of(game).wording, game)[0].ending
    assert ending.startswith('Ann says "claim", and that ends the game.')
    assert "You win if you have reached the target" in ending


def test_a_call_on_a_dummy_s_turn_is_told_as_that_of_who_made_it():
    rules = """
    calls: [{name: knock, when: not said(knock)}]
    phases: [{tricks: all, leader: dealer, played_by: seat(0), calls: [knock]}]
    """
    session = session_of(dealt(rules, "knock"))
    assert Commentary(session.wording, 1).rejoin(session.game)[-1] == 'Ann says "knock".'


def story(game):
    return Commentary(session_of(game).wording, 0).rejoin(game)


def test_trumps_that_a_bid_names_are_told_once_the_auction_is_over():
    rules = """
    phases:
      - auction: everyone
        choices:
          - {name: bid, number: [1, 2, 3], suit: suits, do: [{set: {trump: suit}}]}
          - {name: pass}
      - {tricks: all}
    """
    assert "Trumps" not in str(story(dealt(rules, "bid 1H, bid 2S, pass")))
    lines = story(dealt(rules, "bid 1H, bid 2S, pass, pass, AC"))
    assert [line for line in lines if "Trumps" in line] == lines[-2:-1] == ["Trumps are spades."]


def test_a_variable_that_is_set_to_what_it_was_is_no_news():
    rules = """
    variables: {bolts: {start: 2, lasts: game}, bonus: {start: 0}, pot: {start: 0, lasts: game}}
    phases:
      - tricks: all
        after_trick:
          - {set: {bolts: 2 if trick_number == 1 else 0, bonus: 0}}
          - {score: {name: ante, pay: 1, to: pot}}
          - {set: {pot: 0}}
    """
    for moves, news in (("AC, QC, JC", []), ("AC, QC, JC, KC, AH, AS", ["Bolts: now 0."])):
        told = [line for line in story(dealt(rules, moves)) if ": now" in line]
        assert [line for line in told if line != "Pot: now 0."] == news
        assert "Pot: now 0." in told


def test_nobody_is_the_declarer_before_the_bidding_is_over():
    for moves in ("", "bid 18"):
        turn = session_of(game := staged("skat", moves=moves)).turn(game.player)
        summary = Summary(session_of(game).wording, turn.view, (), turn.contract)
        told = [*summary.values(), *map(summary.label, range(3))]
        assert "declarer" not in str(told).lower()


def test_the_sheet_counts_the_tricks_in_the_unit_that_the_seats_showed():
    game = staged("french-tarot", moves="bid garde_contre", players=4)
    played_on(game, lambda game: game.score_sheet)
    taken = deal_sheets(session_of(game).wording, game)[0].taken["card points in tricks"]
    total = sum(int(cell.removesuffix("½") or 0) + 0.5 * cell.endswith("½") for cell in taken)
    assert 91 - 6 * 4.5 <= total <= 91 - 6 * 0.5  # the pack, less the dog


@pytest.mark.parametrize("step", ["pick: 2", "pick: 2, at_least: 1"])
def test_a_hint_goes_on_to_the_end_of_a_choice_of_several_cards(step):
    game = dealt(f"phases: [{{who: everyone, {step}, to: discards}}, {{tricks: all}}]")
    turn = Turn(game, 0, session_of(game).wording)
    whole = turn.followed_through(turn.cards["JH"])
    for move in whole:
        game.play(move)
    assert (len(whole), game.player) == (2, 1)
