"""Suits with ranks of their own, cards in no suit, and cards that are left out."""

import pytest

import forehand
from forehand.rulebook.writing import write_rulebook
from tiny import dealt, texts, tiny

UNEVEN = """
deck:
  suits: [clubs, {name: hearts, ranks: [K, 1, 2]}, {name: tarots, ranks: [12, 11, 3, 2, 1]}]
  ranks: [K, 2, 1]
  extras: [{name: fool, card: FO, copies: 2}]
follow: [{name: follow suit, must: suit_led}]
deal: {patterns: [{name: two each, packets: [2]}], trump: %s}
"""


def winner(cards, trump="tarots", more=""):
    """The seat that takes a trick of these cards, each of which is its player's whole hand."""
    rules = (UNEVEN % trump).replace("packets: [2]", "packets: [1]") + more
    scoring = "scoring: [{name: tricks, add: tricks_won}]"
    return dealt(rules + scoring, cards.replace(" ", ","), cards.split()).scores.index(1)


def value(expression, rules):
    line = f"phases: [{{say: hello}}]\nscoring: [{{name: it, add: '{expression}'}}]"
    return dealt(f"{rules}\n{line}", hands=[]).scores[0]


@pytest.mark.parametrize(
    ("cards", "trump", "seat"),
    [
        ("1C 2C 1H", "tarots", 1),
        ("2H 1H KC", "tarots", 1),
        ("2H 1H KC", "hearts", 1),
        ("3T 12T 11T", "tarots", 1),
        ("3T 11T 12T", "none", 2),
        ("KC 2C 1T", "tarots", 2),
    ],
)
def test_a_suit_with_its_own_ranks_goes_by_their_order(cards, trump, seat):
    assert winner(cards, trump) == seat


def test_a_written_order_of_trumps_or_of_a_contract_comes_before_a_suits_own():
    order = "[1, 2, 3, 11, 12, K]"
    assert winner("12T 1T 3T", more=f"ranks: {{trump: {order}}}\n") == 1
    contracts = f"contracts: [{{name: low, ranks: {{plain: {order}}}}}, {{name: high}}]\n"
    assert winner("12T 1T 3T", "low", contracts) == 1
    assert winner("12T 1T 3T", "high", contracts) == 0


def test_a_suit_has_only_its_own_ranks():
    rules = UNEVEN % "tarots"
    counts = [value(f"count({cards})", rules) for cards in ("deck", "clubs", "trumps", "every K")]
    assert counts == [13, 3, 5, 2]
    with pytest.raises(forehand.RulesetError, match="`12H` is not a card of this deck"):
        value("count(12H)", rules)


def test_only_the_cards_that_exist_count_toward_the_limit():
    tarocks = f"{{name: tarocks, ranks: {list(range(22, 0, -1))}}}"
    suits = f"[clubs, spades, hearts, diamonds, {tarocks}]"
    assert len(tiny(f"deck: {{suits: {suits}, ranks: [K, Q, N, J, 10, 9, 8, 7]}}").cards) == 54


def test_the_rulebook_gives_each_suit_its_ranks():
    book = str(write_rulebook(tiny(UNEVEN % "tarots")))
    assert "Clubs have the ranks K, 2 and 1. Hearts have the ranks K, 1 and 2." in book
    assert "12, 11, 3, 2, 1" in book
    assert "loses to any card of a suit" in book


@pytest.mark.parametrize(
    ("cards", "seat"),
    [("FO 1C KH", 1), ("FO 1C KC", 2), ("FO FO 2H", 2), ("1C FO KH", 0), ("FO KC 1T", 2)],
)
def test_a_card_in_no_suit_loses_even_when_it_is_led(cards, seat):
    assert winner(cards) == seat


def test_after_a_card_in_no_suit_the_next_card_sets_the_suit():
    game = dealt(UNEVEN % "tarots", "FO", ["FO KC", "1H 2C", "KH 3T"])
    assert texts(game.legal_moves()) == "2C 1H"
    game.play("1H")
    assert texts(game.legal_moves()) == "KH"


@pytest.mark.parametrize(
    ("cards", "count"),
    [("hearts", 2), ("trumps", 2), ("every J", 2), ("above(JC)", 4), ("every Q", 0), ("deck", 8)],
)
@pytest.mark.parametrize("copies", [1, 2])
def test_cards_that_are_left_out_are_in_no_suit_or_rank(cards, count, copies):
    rules = f"""
deck:
  suits: [clubs, hearts, spades]
  ranks: [A, K, Q, J]
  copies: {copies}
  without: JH + every Q
deal: {{patterns: [{{name: one each, packets: [1]}}], trump: hearts}}"""
    assert value(f"count({cards})", rules) == count * copies
