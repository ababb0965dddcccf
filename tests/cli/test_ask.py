import json
import shlex

import pytest

from forehand.cli.main import run
from tiny import FORCED, tiny_text


@pytest.fixture
def ask(capsys):
    def answer(line):
        assert run(["ask", *shlex.split(line), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return answer


def test_it_names_the_legal_cards_and_the_rule_that_bars_each_other(capsys):
    assert run(shlex.split('ask jass --trump hearts --trick "QC 6H" --hand "AC 7C AH"')) == 0
    assert capsys.readouterr().out == (
        "6H is winning the trick, worth 3 points so far.\n"
        "Legal: AC, 7C\n"
        "Not legal: AH, by the rule `follow suit`.\n"
        "Melds: none\n"
    )


def test_each_card_is_barred_by_its_own_rule(ask):
    found = ask('jass --trump H --trick qc --hand "a♣, 7c, 8s"')
    assert found["legal"] == ["AC"]
    assert {(b["card"], b["rule"]) for b in found["barred"]} == {
        ("7C", "beat the trick"),
        ("8S", "follow suit"),
    }


def test_options_and_the_number_of_players_count(ask):
    position = 'jass --trump hearts --trick "6C JH" --hand "7H 8S"'
    assert ask(position)["legal"] == ["7H", "8S"]
    assert ask(f"{position} -o undertrump=yes")["legal"] == ["7H"]
    found = ask('jass --players 3 --trump hearts --trick "AH 9H JC"')
    assert (found["complete"], found["winner"], found["points"]) == (True, "9H", 11 + 14 + 2)


def test_it_finds_the_best_melds(ask):
    found = ask('jass --trump hearts --hand "JC JD JH JS QH KH"')
    assert found["melds"] == 200 + 20 + 20
    assert {meld["name"] for meld in found["best_melds"]} == {"four jacks", "sequence", "marriage"}


def test_it_takes_all_that_an_example_is_given(ask):
    assert ask('julepe --trump hearts --trick "10C JK as clubs 9C"')["winner"] == "JK as clubs"
    joker = 'julepe --trump spades --trick QC --hand "JK 8D"'
    assert ask(f"{joker} --set joker_turned_up=true")["legal"] == ["JK"]
    assert ask('hearts --hand "2C AC" --trick-number 1')["legal"] == ["2C"]
    assert ask('hearts --hand "5H 8D"')["legal"] == ["8D"]
    assert len(ask('hearts --hand "5H 8D" --pile won=2H')["legal"]) == 2
    free = 'jass-two-handed --trump H --trick QC --hand "AC 8S" --phase "play with the stock"'
    assert ask(free)["legal"] == ["AC", "8S"]


def test_it_scores_a_deal_and_finds_the_first_illegal_move(ask):
    spades = " ".join(rank + "S" for rank in "AKQJT98765432")
    deal = f'bridge --dealer 0 --hands "{spades}" --moves'
    assert ask(f'{deal} "bid 7S, pass, pass, pass, ..."')["scores"] == [1510, -1510, 1510, -1510]
    found = ask(f'{deal} "bid 7S, bid 1C, pass"')
    assert (found["illegal"]["number"], found["to_move"]) == (2, 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "say what to judge"),
        ("--hand 2C", "`2C`, which is not a card"),
        ("--trick AC --hand AC", "AC more often"),
        ("--trump harts --hand AC", "did you mean `hearts`?"),
        ("--hand AC --set targt=1", "did you mean `target`?"),
        ('--trick "AC KC QC JC 10C"', "at most 4 cards"),
        ("--hand AC --moves pass", "--hand describes one position"),
        ("--scores 1,2,3,x", "`x` is not a whole number"),
    ],
)
def test_a_senseless_question_is_wrong_usage(line, cause, capsys):
    assert run(["ask", "jass", *shlex.split(line)]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "typed",
    ['--dealer North --moves "bid 1S, pass, bid 2H"', '--dealer 0 --moves "1S, pass, 2h"'],
    ids=["seat", "bids"],
)
def test_moves_and_seats_are_typed_as_at_the_table(ask, typed):
    found = ask(f"bridge --hands AS {typed}")
    assert (found["illegal"], found["to_move"], found["legal"][1]) == (None, 3, "bid 2S")


def test_a_suit_in_a_move_may_be_its_letter(ask):
    for bid in ("bid 18", "18"):
        assert ask(f'skat --hands JC --moves "{bid}, pass, pass, hand, game C"')["illegal"] is None


def test_a_number_is_never_a_place_in_a_menu(ask):
    assert ask("whist --hands AS --moves 1")["illegal"]["move"] == "1"


@pytest.mark.parametrize("moves", ["pass, AC", "pass, bid 1, AC", "pass, bid 1, pass, AC"])
def test_a_list_of_moves_may_have_those_that_were_forced(ask, tmp_path, moves):
    (tmp_path / "forced.yaml").write_text(tiny_text(FORCED), "utf-8")
    found = ask(f'{(tmp_path / "forced.yaml").as_posix()} --hands AC --moves "{moves}"')
    assert (found["illegal"], found["to_move"]) == (None, 1)


def test_points_are_shown_in_the_parts_that_the_game_counts(capsys):
    run(shlex.split('ask tressette --trick "AC 3C 2C KC"'))
    run(shlex.split('ask tressette --trick "AC 3C"'))
    assert capsys.readouterr().out == (
        "3C takes the trick, worth 2 points.\n3C is winning the trick, worth 1 1/3 points so far.\n"
    )


def test_the_second_ten_of_hearts_beats_only_the_first(ask, tmp_path):
    (tmp_path / "aces.yaml").write_text(
        "extends: doppelkopf\n"
        "contracts: [{name: high_ace, after: aces, suit: diamonds, ranks: {trump: [AD, 10H]}}]"
    )
    position = f"{(tmp_path / 'aces.yaml').as_posix()} --trump high_ace --trick"
    assert ask(f'{position} "AD 10H"')["winner"] == "AD"
    assert ask(f'{position} "10H 10H"')["winning_seat"] == 1
