"""Examples that expect variables, and that go over several deals."""

import pytest

import forehand
from tiny import FORCED, tiny_text

BOCK = """
variables:
  stake: {start: 1, lasts: game}
  taken: {start: 0, per: player, by: suit}
  best: {start: nobody}
phases:
  - name: play
    tricks: all
    after_trick: [{set: {best: player, "taken[clubs]": "taken[clubs] + 1"}}]
scoring: [{name: tricks, add: tricks_won * stake}]
after_deal: [{set: {stake: 2 if highest(tricks_won) == 3 else 1}}]
game: {ends: deal_number == 3}
examples:
  - name: a sweep doubles the next deal
    given: {hands: [[AC, KC, QC], [AH, KH, QH], [AS, KS, QS]]}
    moves: ...
    scores: [3, 0, 0]
    variables: {stake: 2, best: 0, "taken[clubs]": [3, 0, 0], "taken[hearts]": 0}
    next_deals:
      - given: {hands: [[AC, KC, QH], [AH, KH, QC], [AS, KS, QS]]}
        moves: AH, AS, QH, KH, KS, KC, QC, QS, AC
        scores: [2, 4, 0]
        variables: {stake: 1}
      - {to_move: 2, variables: {best: nobody}}
"""


def problems(tmp_path, old="", new=""):
    assert old in BOCK
    (tmp_path / "bock.yaml").write_text(tiny_text(BOCK.replace(old, new)), "utf-8")
    return [
        found.message for found in forehand.check(tmp_path / "bock.yaml", static=True).diagnostics
    ]


def test_what_lasts_is_carried_into_the_next_deal(tmp_path):
    assert problems(tmp_path) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{stake: 2,", "{stake: -2,", "expects `stake` to be -2, but the rules give 2"),
        ("best: 0", "best: nobody", "expects `best` to be nobody, but the rules give 0"),
        ('": [3, 0, 0]', '": [3, 0]', "to be [3, 0], but the rules give [3, 0, 0]"),
        ("{stake: 1}", "{stakes: 1}", "there is no variable `stakes`"),
        ("[2, 4, 0]", "[1, 2, 0]", "but the rules give [2, 4, 0]"),
        (", QS, AC\n        scores: [2, 4, 0]\n        variables: {stake: 1}", "", "is not over"),
        ("deal_number == 3", "deal_number == 2", "the game is over"),
    ],
)
def test_a_wrong_expectation_is_told(tmp_path, old, new, message):
    [told] = problems(tmp_path, old, new)
    assert message in told


ONE_BID = 'examples: [{name: one bid, given: {hands: [[AC]]}, moves: "MOVES", to_move: 1}]'


@pytest.mark.parametrize("moves", ["pass, AC", "pass, bid 1, AC", "pass, bid 1, pass, AC"])
def test_the_moves_may_have_those_that_were_forced(moves):
    ruleset = forehand.loads(tiny_text((FORCED + ONE_BID).replace("MOVES", moves)))
    report = forehand.check(ruleset, static=True)
    assert (report.diagnostics, report.examples) == ([], 1)
