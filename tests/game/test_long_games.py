"""No move, view, copy or undo costs more for the deals that are over."""

import pickle
import random
import tracemalloc

import pytest

import forehand
from forehand.game.api import state_of
from forehand.game.persistent_list import PersistentList
from forehand.records import Sitter
from forehand.session.session import Session
from tiny import tiny

ENDLESS = "{scoring: [{name: tricks, add: tricks_won}], game: {ends: false}}"


def move_on(game, moves):
    for _ in range(moves):
        game.play(game.legal_moves()[0])
    return game


def peak_of(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_copy_allocates_as_little_late_in_a_game():
    game = tiny(ENDLESS).new_game(seed=1)
    early, late = (peak_of(move_on(game, 9 * deals).copy) for deals in (10, 200))
    assert late < 1.5 * early


def test_a_move_and_an_undo_allocate_as_little_late_in_a_game(tmp_path, monkeypatch):
    monkeypatch.setenv("FOREHAND_DATA", str(tmp_path))
    game, peaks = tiny(ENDLESS).new_game(seed=1), []
    for deals in (10, 500):
        session = Session(move_on(game, 9 * deals), (Sitter("human", "N"),) * 3)
        session.autosave.save_as(game, tmp_path / "game")

        def undo_into_the_last_deal_and_play(session=session):
            session.apply(session.propose_undo())
            session.apply(session.turn(session.game.player).propose("1"))

        peaks.append(peak_of(undo_into_the_last_deal_and_play))
        session.autosave.close()
        assert forehand.load_game(tmp_path / "game").history == session.game.history
    assert peaks[1] < 1.5 * peaks[0]


@pytest.mark.parametrize("name", ["julepe", "piquet", "ecarte"])
def test_a_rewound_game_is_the_game_as_it_stood(name):
    game, chance, stages = forehand.load(name).new_game(3), random.Random(3), []

    def facts(game):
        state = state_of(game)
        views = [game.view(seat).to_dict() for seat in range(len(game.scores))]
        return views, state.log[:], state.shuffles, game.score_sheet, game.history

    while len(game.score_sheet) < 3 and not game.is_over:
        stages.append(facts(game))
        game.play(chance.choice(game.legal_moves()))
    for moves in range(0, len(stages), 3):
        assert facts(game.rewound(moves)) == stages[moves]


def test_a_rewound_sample_keeps_its_reshuffle():
    game = forehand.load("piquet").new_game(1)
    while not any(str(move).startswith("meld") for move in game.legal_moves()):
        game.play(game.legal_moves()[0])
    assert (1, 1) in state_of(game).shuffles
    for seed in range(5):
        sample = game.view(0).sample(seed)
        again = sample.rewound(0)
        for _, move in sample.history:
            again.play(move)
        assert state_of(again).shuffles == state_of(sample).shuffles


def test_a_persistent_list_is_a_list_whose_copies_share_their_start():
    plain = list(range(70))
    whole = PersistentList.of(plain)
    for count in range(71):
        branch = whole.first(count).plus("new")
        assert list(branch) == [*plain[:count], "new"]
        assert (branch[-1], branch[2:-1], len(branch)) == ("new", plain[2:count], count + 1)
    assert list(whole) == plain
    assert len(pickle.loads(pickle.dumps(PersistentList.of(range(5_000))))) == 5_000
