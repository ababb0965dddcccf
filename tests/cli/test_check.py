import json
import subprocess
import sys
from pathlib import Path

import pytest

from forehand.cli.main import run

BROKEN = Path(__file__).parent.parent / "broken"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "my cache")
    return tmp_path / "my cache"


def test_a_sound_ruleset_succeeds_and_says_what_was_tried(capsys):
    assert run(["check", "jass", "--static"]) == 0
    assert capsys.readouterr().out.startswith("jass: no problems found (")


def test_a_diagnostic_shows_the_line_with_a_caret(capsys):
    assert run(["check", str(BROKEN / "misspelt-name.yaml")]) == 1
    lines = capsys.readouterr().out.split("\n")
    assert lines[0] == "error[unknown-name]: nothing is called `won_last_trik`"
    assert lines[4].index("^" * len("won_last_trik")) == lines[3].index("won_last_trik")


def test_json_is_one_value_with_the_problems_of_every_ruleset(capsys):
    files = [str(BROKEN / "single-equals.yaml"), "jass", str(BROKEN / "near-name.yaml")]
    assert run(["check", *files, "--static", "--json"]) == 1
    result = json.loads(capsys.readouterr().out)
    assert [(d["severity"], d["code"], d["file"], d["line"]) for d in result["diagnostics"]] == [
        ("error", "syntax", files[0], 3),
        ("error", "near-name", files[2], 3),
    ]
    assert [ruleset["ok"] for ruleset in result["rulesets"]] == [False, True, False]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ([str(BROKEN / "option-that-nothing-reads.yaml")], 0),
        ([str(BROKEN / "more-tricks-than-cards.yaml")], 0),
        (["absent.yaml"], 1),
        ([], 2),
        (["jass", "--players", "9"], 2),
        (["jass", "--players", "3", "-o", "drop_out=true"], 2),
    ],
)
def test_the_status_says_who_is_at_fault(arguments, status):
    assert run(["check", "--static", *arguments]) == status


@pytest.mark.parametrize("name", ["more-tricks-than-cards", "broken-invariant"])
def test_replay_shows_the_record_of_a_failed_trial(name, cache, capsys):
    assert run(["check", str(BROKEN / f"{name}.yaml"), "--deals", "5", "--json"]) == 1
    [fault] = json.loads(capsys.readouterr().out)["diagnostics"]
    assert Path(fault["record"]).parent == cache / "trials"
    assert run(["replay", fault["record"]]) == 1
    shown = capsys.readouterr()
    assert "Seat 0" in shown.out and f"error[{fault['code']}]" in shown.err


def test_a_fault_is_still_told_when_its_record_cannot_be_saved(cache, capsys):
    cache.write_text("a file where the folder should be")
    assert run(["check", str(BROKEN / "more-tricks-than-cards.yaml"), "--deals", "5"]) == 1
    shown = capsys.readouterr()
    assert "error[no-move]" in shown.out and "could not be saved" in shown.err


def test_the_text_of_a_ruleset_cannot_command_the_terminal(tmp_path, capsys):
    path = tmp_path / "loud.yaml"
    path.write_text('extends: jass\nscoring: [{name: "\\e[2J[bold]", remove: true}]\n')
    run(["check", str(path)])
    shown = capsys.readouterr().out
    assert "\x1b" not in shown and "\\x1b[2J[bold]" in shown


def test_a_static_check_of_a_sound_file_imports_nothing_heavy():
    script = (
        "import sys; from forehand.cli.main import run; run(['check', 'jass', '--static']); "
        "print(sorted({'rich', 'llvmlite', 'numpy'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.endswith("\n[]\n")


def test_the_cache_keeps_only_the_latest_trial_games(piped, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    (folder := tmp_path / "trials").mkdir()
    for number in range(120):
        (folder / f"old-{number}.game").touch()
    shown = piped("check", BROKEN / "division-by-no-tricks.yaml", "--deals", 10).out
    kept = [path.name for path in folder.iterdir()]
    assert len(kept) == 100 and any(name in shown for name in kept)
