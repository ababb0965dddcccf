"""`forehand rules` and `forehand diff`, as they are typed."""

import json

import pytest

from forehand.cli.main import run


@pytest.fixture
def mild(tmp_path):
    path = tmp_path / "mild.yaml"
    path.write_text('extends: jass\nname: "Mild\\e[2J"\nscoring: [{name: setback, add: -50}]')
    return str(path)


def test_rules_are_for_the_table_that_is_asked_for(capsys):
    assert run(["rules", "hearts", "-o", "target=2000", "--json"]) == 0
    book = json.loads(capsys.readouterr().out)
    [game] = [section for section in book["sections"] if section["title"] == "The game"]
    assert "2,000 or more" in game["parts"][0]["text"]


def test_the_page_is_written_in_utf_8_and_nothing_is_printed(tmp_path, capsys):
    assert run(["rules", "schieber", "--html", str(tmp_path / "page.html")]) == 0
    assert "Stöck" in (tmp_path / "page.html").read_text(encoding="utf-8")
    assert not capsys.readouterr().out


def test_the_page_never_overwrites_its_ruleset(mild, capsys):
    assert run(["rules", mild, "--html", mild]) == 2
    assert "is a ruleset" in capsys.readouterr().err
    assert run(["rules", mild]) == 0


def test_a_page_in_a_missing_folder_is_an_error_that_names_it(tmp_path, capsys):
    assert run(["rules", "jass", "--html", str(tmp_path / "nowhere" / "page.html")]) == 1
    assert "nowhere" in capsys.readouterr().err


def test_diff_prints_before_and_after_as_plain_text(mild, capsys):
    assert run(["diff", "jass", mild]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "Changed “setback” was: " in text
    assert text.index("you lose 100.") < text.index("you lose 50.")
    assert "\x1b" not in text


def test_diff_as_json(mild, capsys):
    assert run(["diff", mild, mild, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["changes"] == []


def test_a_broken_ruleset_is_reported_at_its_line(tmp_path, capsys):
    (path := tmp_path / "bad.yaml").write_text("extends: jass\nscoring: [{name: cards, add: wonn}]")
    for command in (["rules", str(path)], ["diff", "jass", str(path)]):
        assert run(command) == 1
        assert "bad.yaml:2" in capsys.readouterr().err


def test_house_rules_are_only_what_the_variant_changes(mild, capsys):
    assert run(["rules", mild, "--house-rules"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "you lose 50. Usually: " in text
    assert "THE CARDS" not in text


def test_a_variant_that_was_shown_still_knows_its_game(tmp_path, piped):
    (path := tmp_path / "ours.yaml").write_text(
        "extends: bridge\nscoring: [{name: part score, add: 75}]"
    )
    path.write_text(piped("show", path).out, "utf-8")
    sheet = " ".join(piped("rules", path, "--house-rules").out.split())
    assert "Play Bridge as usual" in sheet and "75" in sheet
