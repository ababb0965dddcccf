"""Samples at every decision of variants that add private questions and calls anywhere in a deal.

`python tests/sampling/test_generated_variants.py FIRST LAST` tries other seeds.
"""

import json
import random
import sys

import pytest

import forehand
from forehand.game.api import compiled_of, state_of
from forehand.language import model

BASES = ["agram", "bridge", "ecarte", "euchre", "julepe", "piquet", "skat", "twenty-eight"]
BASES += ["preferans", "mighty"]
WORDS = ("knock", "boast", "wink")


def some_test(chance, cards):
    """A condition on a hand, which only its holder can work out."""
    one, other = chance.sample(cards, 2)
    return chance.choice([f"holds({one})", f"holds({one}) or holds({other})", f"not holds({one})"])


def some_steps(chance, name):
    return chance.choice([[], [{"score": {"name": name, "add": 1}}]])


def question(chance, cards, name):
    test, yes = some_test(chance, cards), {"name": name, "do": some_steps(chance, name)}
    step = {"name": f"asking {name}", "choices": [yes, {"name": "pass"}]}
    if chance.random() < 0.6:
        return {**step, "ask": f"everyone where {test}"}
    yes["when"] = test
    return {**step, "ask": chance.choice(["everyone", "dealer", "left of dealer"])}


def call(chance, cards, name, kinds):
    when = f"not said({name})" + chance.choice(["", f" and ({some_test(chance, cards)})"])
    flags = dict.fromkeys(chance.choice(kinds), True)
    return {"name": name, "when": when, "do": some_steps(chance, name), **flags}


def variant(seed):
    chance, base = random.Random(seed), BASES[seed % len(BASES)]
    plain = forehand.load(base)
    cards, phases, calls = [str(card) for card in plain.cards], {}, []
    steps = [step for step in compiled_of(plain).rules.phases if step.name]
    play = next(step for step in steps if isinstance(step.verb, model.Tricks))
    asks = [step for step in steps if type(step.verb) in (model.Ask, model.Auction)]
    text = {"extends": base, "name": f"variant {seed}"}
    for name in WORDS[: chance.randint(1, 3)]:
        place = chance.choice(["before_deal", "phase", "phase", "trick", "call", "call", "ask"])
        if place == "before_deal":
            text.setdefault(place, []).append(question(chance, cards, name))
        elif place == "phase":
            where = {chance.choice(["before", "after"]): chance.choice(steps).name}
            phases[name] = {**question(chance, cards, name), **where}
        elif place == "trick":
            hook = chance.choice(["before_card", "after_card", "after_trick"])
            early = {**question(chance, cards, name), "when": "trick_number <= 2"}
            phases.setdefault(play.name, {"name": play.name}).setdefault(hook, []).append(early)
        else:
            step = chance.choice(asks) if place == "ask" and asks else play
            kinds = [[], ["out_of_turn"], ["secret"], *[["unlisted"]] * (step is play)]
            calls.append(call(chance, cards, name, kinds))
            listing = phases.setdefault(step.name, {"name": step.name})
            listing.setdefault("calls", []).append(name)
    more = {"phases": list(phases.values()), "calls": calls}
    return json.dumps(text | {key: items for key, items in more.items() if items})


def sample_a_deal(text, seed):
    """Through the first deal and into the second, for the seat that is asked and for another."""
    game, chance = forehand.loads(text).new_game(seed), random.Random(seed)
    bot, left = forehand.bot("random", seed), 3
    while not game.is_over and (left := left - bool(game.score_sheet)):
        seat = chance.choice([game.player, chance.randrange(len(game.scores))])
        view = game.view(seat)
        sample = view.sample(seed)
        assert sample.view(seat).to_dict() == view.to_dict()
        added = [m for m in (*game.legal_moves(), *game.unlisted_moves()) if str(m) in WORDS]
        is_bold = added and chance.random() < 0.6
        game.play(chance.choice(added) if is_bold else bot.choose(game.view(game.player)))
    again = sample.rewound(0)
    for _, move in sample.history:
        again.play(move)
    assert state_of(again).cells == state_of(sample).cells


@pytest.mark.parametrize("seed", range(len(BASES)))
def test_every_decision_of_a_generated_variant_has_a_sample(seed):
    sample_a_deal(variant(seed), seed)


JACK = """
extends: twenty-eight
phases:
  - name: jack
    before: auction
    ask: everyone where holds(JC)
    choices: [{name: knock}, {name: pass}]
"""
KNOCK = """
extends: bridge
calls: [{name: knock, when: player == dummy and not said(knock)}]
phases: [{name: play, calls: [knock]}]
"""


def test_a_card_that_was_spoken_of_came_in_the_first_part_of_the_deal():
    game, bot = forehand.loads(JACK).new_game(20), forehand.bot("random", 20)
    while "JC" not in (str(move) for _, move in game.history[3:]):
        moves = list(map(str, game.legal_moves()))
        game.play("knock" if "knock" in moves else bot.choose(game.view(game.player)))
    assert str(game.history[0][1]) == "knock"
    for seat in range(4):
        for seed in range(8):
            assert "JC" in map(str, game.view(seat).sample(seed).rewound(0).view(3).hand)


def test_a_call_on_the_dummys_turn_is_the_declarers():
    game, bot = forehand.loads(KNOCK).new_game(1), forehand.bot("random", 1)
    while "knock" not in map(str, game.legal_moves()):
        game.play(bot.choose(game.view(game.player)))
    declarer = game.player
    game.play("knock")
    view = game.view((declarer + 1) % 4)
    assert view.sample(1).view(view.seat).to_dict() == view.to_dict()
    assert (view.events[-1].name, view.events[-1].seat) == ("knock", declarer)


if __name__ == "__main__":
    for number in range(int(sys.argv[1]), int(sys.argv[2])):
        try:
            sample_a_deal(variant(number), number)
        except (forehand.ForehandError, AssertionError) as error:
            print(number, variant(number), f"{error!r:.300}", sep="\n  ", flush=True)
