"""The review finds real losses, at their true size, from what the seat knew."""

import pytest

from forehand.game.api import state_of
from forehand.session.review.costly_moves import is_sure, review_game
from forehand.session.review.review_trials import Verdict
from forehand.session.review.review_words import review_lines
from forehand.session.wording import Wording
from guessing import GUESSING, guessed
from tiny import dealt

EFFORT = 0.01
POINTS = {"A": 30, "K": 4, "Q": 3, "J": 2}


@pytest.fixture(scope="module")
def game():
    return guessed(seed=1, deals=30, folds=(4, 17))


def test_it_lists_the_true_mistakes_and_not_the_unlucky_guesses(game):
    review = review_game(game, 0, effort=EFFORT)
    assert (review.examined, sorted(m.deal for m in review.mistakes)) == (30, [4, 17])
    assert review.mistakes[0].loss >= review.mistakes[1].loss
    for mistake in review.mistakes:
        hand = game.rewound(mistake.number).view(0).hand
        # A guess wins three of the fifteen cards that the seat does not hold.
        worth = 3 * (117 - sum(POINTS.get(card.rank, 0) for card in hand)) / 15
        assert (str(mistake.move), str(mistake.better)[:5]) == ("fold", "guess")
        assert abs(mistake.loss - worth) < 4 * mistake.error < worth / 2


def test_it_is_the_same_on_any_number_of_cores(game):
    assert review_game(game, 0, effort=EFFORT, jobs=1) == review_game(
        game, 0, effort=EFFORT, jobs=3
    )


def test_it_is_the_same_wherever_the_unseen_cards_lay():
    rules = GUESSING.replace("DEALS", "31")
    lucky = dealt(rules, "fold", ["9C 9H 9S", "AC AH AS", "10C 10H 10S"])
    unlucky = dealt(rules, "fold", ["9C 9H 9S", "10C 10H 10S", "JC JH JS"])
    [found], [other] = (review_game(game, 0, effort=EFFORT).mistakes for game in (lucky, unlucky))
    assert found == other
    wording = Wording(lucky.ruleset, ["You", "Bob", "Cy"], symbols=False)
    text = "\n".join(review_lines(wording, lucky, review_game(lucky, 0, effort=EFFORT)))
    assert "Deal 1: fold cost about 2" in text
    assert "Your hand: 9C   9H   9S" in text
    assert "AC" not in text


def test_more_moves_examined_need_more_evidence():
    verdict = Verdict(better=0, gain=3.0, error=1.0, worlds=1_000)
    assert is_sure(verdict, 0.0, examined=10)  # the 0.5% point of the normal curve is 2.58
    assert not is_sure(verdict, 0.0, examined=100)  # and the 0.05% point is 3.29
    assert not is_sure(verdict, 0.5, examined=10)
    assert not is_sure(verdict._replace(error=0.0, worlds=5), 0.0, examined=1)


def test_the_progress_can_stop_it_and_the_game_is_untouched(game):
    def give_up(done, total):
        raise TimeoutError

    cells = state_of(game).cells.copy()
    with pytest.raises(TimeoutError):
        review_game(game, 0, give_up, effort=EFFORT)
    assert state_of(game).cells == cells


def test_a_seat_that_never_chose_has_nothing_to_review(game):
    assert review_game(game, 1).to_dict() == {"seat": 1, "examined": 0, "mistakes": []}
