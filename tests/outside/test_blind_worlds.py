"""The worlds that let OpenSpiel's ISMCTS play Oh Hell fairly in the benchmark of strength."""

import random

from outside.blind_worlds import blind_worlds
from outside.test_open_spiel import pyspiel

OH_HELL = pyspiel.load_game("oh_hell", {"players": 4})


def position(actions):
    """The size of a hand, the dealer, the cards from seat 0 on, the upcard and then the moves."""
    state = OH_HELL.new_initial_state()
    for action in actions:
        state.apply_action_with_legality_check(action)
    return state


def cards_of_the_others(draw):
    return {card for _ in range(300) for card in draw().history()[3:6]}


def test_open_spiels_own_worlds_tell_which_cards_were_dealt():
    state, chance = position([1, 3, 5, 23, 10, 47, 51]), pyspiel.UniformProbabilitySampler(1, 0, 1)
    assert cards_of_the_others(lambda: state.resample_from_infostate(0, chance)) == {23, 10, 47}


def test_blind_worlds_use_every_unseen_card():
    draw = blind_worlds(position([1, 3, 5, 23, 10, 47, 51]), random.Random(1))
    assert cards_of_the_others(draw) == set(range(52)) - {5, 51}


def test_blind_worlds_are_legal_and_look_the_same_to_the_seat():
    chance = random.Random(1)
    for size in range(1, 13):
        state = position([size, size % 4, *chance.sample(range(52), 4 * size + 1)])
        while not state.is_terminal():
            world = position(blind_worlds(state, chance)().history())
            assert world.information_state_string() == state.information_state_string()
            state.apply_action(chance.choice(state.legal_actions()))
