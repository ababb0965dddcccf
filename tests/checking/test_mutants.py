"""A damaged ruleset gets a located diagnostic, or plays. It never causes an internal error.

FOREHAND_MUTANTS sets how many are tried.
"""

import os
import random

import pytest

import forehand
from checking.mutation import assert_located, mutant
from forehand import source
from forehand.game.api import compiled_of
from forehand.game.compiled_ruleset import player_counts
from forehand.rulebook.writing import write_rulebook
from forehand.source.nodes import to_plain

MUTANTS = int(os.environ.get("FOREHAND_MUTANTS", "50"))
BATCH = 50


def play_a_little(path, chance):
    ruleset = forehand.load(path)
    if chance.random() < 0.2:
        ruleset = forehand.load(
            path, players=chance.choice(player_counts(compiled_of(ruleset).rules))
        )
    game = ruleset.new_game(seed=chance.getrandbits(32))
    for _ in range(100):
        if game.is_over or len(game.score_sheet) >= 2:
            break
        game.play(str(chance.choice(game.legal_moves())))
    game.view(chance.randrange(ruleset.players)).to_dict()


def try_mutant(seed, path):
    """Says how far the mutant got."""
    path.write_text(mutant(seed), encoding="utf-8")
    report = forehand.check(path, static=seed % 100 != 25, deals=20)
    if not report.ok:
        assert_located(report.diagnostics)
        return "refused"
    if seed % 10 == 0:
        document = source.read(path)
        shown = source.read_text(source.to_yaml(document), "shown")
        assert to_plain(shown.root) == to_plain(document.root)
    try:
        play_a_little(path, random.Random(seed))
    except forehand.RulesetError as error:
        assert_located(error.diagnostics)
        return "failed in play"
    return "played"


@pytest.mark.parametrize("first", range(0, MUTANTS, BATCH))
def test_a_mutant_gets_a_located_diagnostic_or_plays(first, tmp_path):
    outcomes = set()
    for seed in range(first, first + BATCH):
        print("mutant", seed)
        outcomes.add(try_mutant(seed, tmp_path / "mutant.yaml"))
    assert {"refused", "played"} <= outcomes


SMALL = """
players: {min: 4, max: 4, teams: 2}
deck: {suits: [clubs, hearts, spades], ranks: [A, K, Q]}
deal: {patterns: [{name: hands, packets: [2]}]}
game: {ends: deal_number == 2}
"""
ACES = "phases: [{tricks: all}]\nscoring: [{name: aces, multiply: 1 + count(aces)}]\n"
ODD_RULES = {
    "nothing is set": "phases: [{ask: dealer, choices: [{name: a, rank: [A, K], do: [set: {}]}]}]",
    "a list of one": ACES + "terms: {aces: [hand & every A]}",
    "a list of three": ACES + "terms: {aces: [hand, won, every A]}",
    "empty shuffle": "phases: [{who: dealer, draw: 3, if_empty: [shuffle: discards]}, tricks: 2]",
}


@pytest.mark.parametrize("rules", ODD_RULES.values(), ids=ODD_RULES)
def test_a_rule_with_fewer_or_more_parts_than_usual_is_checked_told_and_sampled(rules, tmp_path):
    (path := tmp_path / "odd.yaml").write_text(SMALL + rules)
    assert forehand.check(path, static=True).ok
    ruleset = forehand.load(path)
    assert "dealer" in repr(write_rulebook(ruleset))
    game = ruleset.new_game(1)
    view = game.view(game.player)
    assert view.sample(1).view(view.seat).hand == view.hand
