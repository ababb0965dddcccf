"""A ruleset without facts has a pad that gives the engine's scores, however it is written."""

import pytest

from forehand.errors import UsageError
from forehand.score_pad import saving
from forehand.score_pad.proof import tried
from forehand.score_pad.sheet import ScorePad
from score_pad.scorers import NAMES, asking, enter, enter_again
from tiny import tiny

USUAL = """
points: {plain: {A: 11, K: 4, Q: 3, J: 2}}
game: {ends: deal_number >= 5}
scoring: [{name: tricks, add: tricks_won}]
"""
RULES = {
    "a line for each suit": """
scoring: [{name: suit, for_each: suit in suits, add: count(won & suit), when: won & suit}]
""",
    "a sum over cards": """
tables: {worth: {A: 5, hearts: 2, otherwise: 0}}
scoring: [{name: worth, add: "sum(worth[card] for card in won)"}]
""",
    "a score in each trick": """
phases: [{tricks: all, after_trick: [{score: {name: trick, add: points(last_trick)}}]}]
""",
    "a stake that is raised before the deal": """
variables: {stake: {start: 1, lasts: game}}
before_deal:
  - {ask: everyone, choices: [{name: raise, do: [{set: {stake: stake + 1}}]}, {name: pass}]}
scoring: [{name: tricks, add: tricks_won * stake}]
""",
    "a value that is read before and after it changes": """
variables: {bid: {start: 1}, first: {start: 0}}
phases:
  - {set: {bid: deal_number}}
  - {score: {name: early, who: dealer, add: bid}}
  - {ask: everyone, choices: [{name: more, do: [{set: {bid: bid + 1}}]}, {name: pass}]}
  - {set: {first: bid}}
  - {tricks: all, after_trick: [{when: player == dealer, set: {bid: bid * 2}}]}
scoring: [{name: late, who: last_winner, add: bid - first}]
""",
    "a lasting count of what was dealt": """
variables: {aces: {start: 0, per: player, lasts: game}}
phases: [{who: everyone, set: {aces: aces + count(hand & every A)}}, {tricks: all}]
scoring: [{name: aces, add: aces}]
""",
    "lasting cards": """
variables: {lucky: {start: nothing, lasts: game}}
scoring: [{name: lucky, add: count(won & lucky)}]
after_deal: [{set: {lucky: last_trick}}]
""",
    "a pot that is paid into by a call": """
variables: {pot: {start: 0, lasts: game}}
calls: [{name: bet, out_of_turn: true, when: pot < 9, do: [{score: {name: bet, pay: 2, to: pot}}]}]
phases: [{tricks: all, calls: [bet]}]
scoring: [{name: pot, who: last_winner, when: tricks_won > 1, add: pot, from: pot}]
""",
    "a jump over a step that scores": """
phases:
  - {ask: dealer, choices: [{name: skip, do: [{skip_to: play}]}, {name: pass}]}
  - {score: {name: fee, who: dealer, pay: 3}}
  - {name: play, tricks: all}
""",
    "a redeal that leaves a score and a lasting count": """
variables: {redeals: {start: 0, lasts: game}, stake: {start: 0}, kept: {start: 0}}
before_deal: [{set: {kept: 1, trump: hearts}}]
phases:
  - {set: {stake: redeals + kept}}
  - {score: {name: fee, who: dealer, pay: 1}}
  - ask: dealer
    when: kept < 3
    choices:
      - {name: again, do: [{set: {redeals: redeals + 1, kept: kept + 1}}, {redeal: true}]}
      - {name: pass}
  - {tricks: all}
scoring: [{name: tricks, add: tricks_won * stake * (2 if trump == hearts else 1)}]
""",
    "a deal that ends early": """
phases:
  - tricks: all
    after_trick:
      - {when: AS in last_trick, end_deal: scored}
      - {when: AH in last_trick, do: [{score: {name: ace, add: 7}}, {end_deal: unscored}]}
""",
    "a game that ends in mid-deal": """
phases:
  - tricks: all
    after_trick:
      - when: score + scoring_before(bonus) >= 4
        do: [{settle: {before: bonus}}, {end_game: {winners: player}}]
scoring: [{name: tricks, add: tricks_won}, {name: bonus, add: 1, when: won_last_trick}]
""",
    "a question after the deal": """
variables: {next: {start: nobody}}
deal: {patterns: [{name: three, packets: [3]}], next_dealer: next}
scoring: [{name: tricks, add: tricks_won + count(next == player)}]
phases: [{tricks: all}, {set: {next: last_winner}}]
after_deal:
  - {ask: last_winner, choices: [{name: name, seat: everyone, do: [{set: {next: seat}}]}]}
""",
    "players who drop out": """
game: {ends: count(dropped_out) > 0 or deal_number > 8, winners: everyone - dropped_out}
after_deal: [{drop_out: everyone where tricks_won == 0 and score < 2}]
""",
    "sides that are taken twice": """
phases:
  - {take_sides: dealer}
  - {score: {name: alone, who: defenders, pay: 1, to: attackers}}
  - {tricks: 1, after_trick: [{take_sides: dealer + player}]}
  - {tricks: all}
scoring:
  - {name: side, add: side.tricks_won}
  - {name: more, add: 2, when: points(side.won) > points(opponents.won)}
  - {name: own, add: 1, when: subtotal > tricks_won + 1}
""",
    "partners": """
players: {min: 4, max: 4, teams: 2}
scoring:
  - {name: cards, add: 2 * points(won) - 1}
  - {name: square, add: tricks_won * tricks_won}
  - {name: double, multiply: 2, when: AS in side.won}
""",
    "several hands in one deal": """
variables: {hands: {start: 0}}
phases:
  - while: hands < 2
    do:
      - {tricks: 1}
      - {score: {name: hand, who: last_winner, add: hands + 1}}
      - {set: {hands: hands + 1}}
""",
    "a lasting count by suit, for each seat": """
variables: {led: {start: 0, per: player, by: suit, lasts: game}}
phases:
  - tricks: all
    after_card: [{when: player == leader, set: {"led[suit(card)]": "led[suit(card)] + 1"}}]
scoring: [{name: led, add: "sum(led[suit] * led[suit] for suit in suits)"}]
""",
    "a line that is ruled out": """
variables: {taker: {start: nobody}}
phases:
  - {ask: dealer, choices: [{name: take, do: [{set: {taker: player}}]}, {name: pass}]}
  - {tricks: all}
scoring:
  - {name: taken, who: taker, add: tricks_won}
  - {name: least, who: everyone where not won, when: not taker, add: 1}
""",
    "a score that needs no play": "scoring: [{name: fee, who: dealer, pay: deal_number}]",
}


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_pad_gives_the_engines_lines_and_totals(rules):
    trial = tried(tiny(USUAL + rules), 60, kept=8)
    assert (trial.drift, trial.deals) == (None, 60)
    enter_again(trial, 8)


def test_a_question_without_a_fact_is_in_the_rulebooks_words():
    pad = ScorePad.new(tiny(USUAL + "scoring: [{name: cards, add: points(won)}]"), NAMES[:3])
    assert asking(pad).text == "The card points in Ann's tricks?"
    assert asking(pad).numbers == range(61)
    assert enter(pad, "20, 4, 22") == [20, 4, 22]


def test_a_pad_takes_names_as_a_table_does():
    pad = ScorePad.new(tiny(USUAL))
    pad.seat(names := ["\u0645\u0647\u200c\u0644\u0642\u0627", "B", "C"], 0)
    assert pad.names == names


def test_a_number_beyond_the_trials_stands_only_if_it_is_given_twice():
    pad = ScorePad.new(tiny(USUAL), NAMES[:3])
    pad = saving.from_bytes(saving.to_bytes(pad), "pad")
    for answers, doubt in (("4", "makes 4 in all"), ("2, 2", "makes 4"), ("0, 0", "makes 2")):
        with pytest.raises(UsageError, match=f"{doubt}.* always 3. If it is right, enter it again"):
            enter(pad, answers)
    assert enter(pad, "0") == [2, 0, 0]


def test_nobody_is_asked_whom_a_line_is_for_once_it_is_ruled_out():
    pad = ScorePad.new(tiny(USUAL + RULES["a line that is ruled out"]), NAMES[:3])
    assert enter(pad, "Ann, 2") == [2, 0, 0]
    assert enter(pad, "Nobody, Bob") == [3, 0, 1]
