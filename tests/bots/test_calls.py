"""Calls that a person would make: for the game, by the convention, and never falsely."""

from dataclasses import replace
from statistics import mode

import pytest

import forehand
from forehand.backends import choose_backend, native_is_available
from forehand.bots.policies import built_ins
from forehand.bots.policies.playouts import new_player
from forehand.bots.search.search_bot import SearchBot
from forehand.bots.training.training_run import TrainingRun
from forehand.compiler.protocol import Detail
from forehand.game.api import compiled_of
from tiny import dealt, tiny

pytestmark = pytest.mark.skipif(not native_is_available(), reason="llvmlite is not installed")

# Unless seat 0 holds the ace, the gamble wins 6 a third of the time, and otherwise loses 6.
RACE = """
players: {min: 2, max: 2}
deck: {suits: [clubs, hearts, spades], ranks: [A, K, Q, J]}
game: {ends: deal_number == 6}
phases:
  - ask: seat(0)
    choices:
      - {name: gamble, do: [{score: {name: bet, add: 6 if AH in seat(1).hand else -6}}]}
      - {name: safe}
  - {who: everyone, score: {name: luck, add: count(hand & clubs)}}
"""
BOAST = """
extends: euchre
phases:
  - name: boast
    before: play
    ask: everyone where holds(JS + JC + AS)
    choices: [{name: boast}, {name: pass, advised: false}]
"""


@pytest.fixture(scope="module")
def race():
    return TrainingRun(compiled_of(tiny(RACE)), None, effort=0.03).run()


def usual_choice(rules, policy, **start):
    """Over a dozen hands, since a search may misjudge a close call now and then."""
    views = (rules.new_game(seed, **start).view(0) for seed in range(12))
    bot = SearchBot("strong", 1, policy=policy)
    return mode(str(bot.choose(view)) for view in views if "AH" not in map(str, view.hand))


def test_a_bot_that_is_behind_gambles_a_deal_before_the_last_and_one_ahead_does_not(race):
    """The gamble costs 2 points on average, but 5 behind there is hardly another way to win."""
    assert usual_choice(tiny(RACE), race, deal=5, scores=[0, 0]) == "safe"
    assert usual_choice(tiny(RACE), race, deal=5, scores=[5, 0]) == "safe"
    assert usual_choice(tiny(RACE), race, deal=5, scores=[0, 5]) == "gamble"
    assert usual_choice(tiny(RACE), replace(race, outlook=()), deal=5, scores=[0, 5]) == "safe"


def test_the_chance_of_winning_is_not_inherited_where_low_now_wins(race):
    low = tiny(RACE.replace("deal_number == 6", "deal_number == 6, best: lowest"))
    backend = choose_backend("native", 64)
    players = (new_player(compiled_of(rules), race, backend) for rules in (tiny(RACE), low))
    assert [player.outlook.is_known for player in players] == [True, False]


@pytest.mark.parametrize("name", ["quick", "strong"])
def test_no_call_ends_the_game_against_advice_however_well_it_pays(name):
    rules = """
game: {ends: deal_number == 9}
phases:
  - ask: seat(0)
    choices:
      - {name: claim, advised: holds(AS), do: [{end_game: {winners: player}}]}
      - {name: pass, advised: not holds(AS)}
"""
    bot = SearchBot(name, 1)
    assert str(bot.rank(dealt(rules).view(0))[0][0]) == "pass"
    with_ace = dealt(rules, hands=["AS KC JH", "QC AH KH", "JC QH AC"])
    assert str(bot.rank(with_ace.view(0))[0][0]) == "claim"


def test_at_bridge_weak_hands_pass_and_an_opening_in_a_major_has_five_cards():
    rules, bot, weak, majors = forehand.load("bridge"), forehand.bot("quick", 1), [], []
    for seed in range(80):
        game = rules.new_game(seed)
        view = game.view(game.player)
        hand, call = [str(card) for card in view.hand], str(bot.choose(view))
        lengths = {suit: sum(card[-1] == suit for card in hand) for suit in "CDHS"}
        if sum("JQKA".find(card[0]) + 1 for card in hand) <= 9 and max(lengths.values()) <= 5:
            weak.append(call == "pass")
        if call[-1] in "HS":
            majors.append(lengths[call[-1]] >= 5)
    assert len(weak) >= 20 and sum(weak) >= 0.9 * len(weak)
    assert len(majors) >= 5 and sum(majors) >= 0.9 * len(majors)


def test_a_learner_finds_what_a_frozen_policy_cannot_answer():
    """The policy that is frozen has learned to fold, where folding cost nothing."""
    rules = """
players: {min: 2, max: 2}
game: {ends: deal_number == 9}
phases:
  - ask: left of dealer
    choices:
      - name: bluff
        do:
          - ask: dealer
            choices:
              - {name: see, do: [{score: {name: seen, add: SEEN}}]}
              - {name: fold, do: [{score: {name: folded, add: -3}}]}
      - {name: check}
"""
    timid = TrainingRun(compiled_of(tiny(rules.replace("SEEN", "-9"))), None, 0.01).run()
    table = tiny(rules.replace("SEEN", "1"))
    game = table.new_game(1)

    def opening(rival):
        policy = TrainingRun(compiled_of(table), None, 0.02, rival=rival).run()
        return str(SearchBot("quick", 1, policy=policy).choose(game.view(game.player)))

    assert (opening(None), opening(timid)) == ("check", "bluff")


def test_after_a_short_run_a_rare_new_decision_goes_by_its_advice():
    """The parent's weights like `pass`, and the question comes too seldom to teach them better."""
    rules = forehand.loads(BOAST)
    parent = built_ins.shipped_policy("euchre", 4)
    bot = SearchBot("quick", 1, policy=TrainingRun(compiled_of(rules), parent, 0.004).run())
    answers = []
    for seed in range(100):
        game = rules.new_game(seed)
        while not game.score_sheet and not game.view(0).trick:
            is_asked = forehand.Move("boast") in game.legal_moves()
            game.play(move := bot.choose(game.view(game.player)))
            answers += [str(move)] * is_asked
    assert set(answers) == {"boast"}


def test_a_pass_that_a_variant_adds_has_weights_of_its_own():
    variant, backend = compiled_of(forehand.loads(BOAST)), choose_backend("native", 64)
    parent = built_ins.shipped_policy("euchre", 4)
    choices = variant.program(Detail.EVENTS).choices
    passes = [group for group, c in enumerate(choices, 1) if c and c.name == "pass"]

    def blocks(policy):
        return {new_player(variant, policy, backend).memory.named.choices[each] for each in passes}

    assert len(blocks(TrainingRun(variant, parent, 0.004).run())) == len(blocks(parent)) + 1


def test_a_lost_deal_of_schnapsen_is_not_ended_by_a_false_claim():
    result = forehand.simulate("schnapsen", deals=500, bots="quick", seed=1, jobs=1)
    counts = {each.name: each.count for each in result.occurrences}
    assert counts["claim"] > 200 and counts.get("false claim", 0) == 0
