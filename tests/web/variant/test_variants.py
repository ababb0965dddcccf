"""Editing a variant without typing, and having it checked and compared apart."""

import asyncio
import json
import shlex
import sys

import psutil
import pytest

from forehand import limits
from forehand.errors import ForehandError
from forehand.web.server.forms import Form, Refusal
from forehand.web.table.plan import TablePlan, described
from forehand.web.variant import house_rules
from forehand.web.variant.child_process import Job, run_apart

JASS = TablePlan("jass")


def edited(plan, **fields):
    return house_rules.edited(plan, Form(json.dumps(fields).encode()))


def field(plan, item):
    return next(each for each in house_rules.views(plan)["numbers"] if each["item"] == item)


def test_players_that_are_written_as_one_number_can_be_chosen():
    plan = edited(TablePlan(text="extends: hearts\nplayers: 3\n"), players=3)
    assert plan.ruleset().players == 3


def test_an_option_has_one_value_in_play_for_guests_and_in_the_download():
    plan = TablePlan(text="extends: hearts\noptions: {target: 50}  # short evenings\n")
    for other in (
        edited(plan, option="target", value="70"),
        TablePlan("", plan.text, 4, (("target", "70"),)),
    ):
        assert other.ruleset().options["target"] == 70
        assert house_rules.text_of(other) == plan.text.replace("50", "70")
        assert "70" in str(described(other)["changes"])
        assert "50" not in str(described(other)["changes"])


def test_a_change_that_is_taken_back_leaves_no_line():
    path = field(JASS, "Last trick")["path"]
    plan = edited(edited(JASS, rule="jass/all-tricks", on=True), path=path, numbers=[12])
    assert [rule["name"] for rule in house_rules.views(plan)["rules"] if rule["is_on"]] == [
        "jass/all-tricks"
    ]
    assert field(plan, "Last trick")["pieces"] == ["", "12", ""]
    plan = edited(edited(plan, path=path, numbers=[5]), rule="jass/all-tricks", on=False)
    assert plan.text == "extends: jass\n"


def test_a_rule_that_is_ticked_settles_an_option_that_the_host_had_set():
    plan = edited(TablePlan("hearts"), option="must_break_hearts", value="false")
    plan = edited(edited(plan, option="target", value="50"), rule="hearts/black-maria", on=True)
    assert "must_break_hearts" not in plan.text
    assert plan.ruleset().options["target"] == 50


def test_rules_that_exclude_each_other_are_refused_by_name():
    plan = edited(TablePlan("hearts"), rule="hearts/black-maria", on=True)
    with pytest.raises(ForehandError, match=r"(?i)new.moon"):
        edited(plan, rule="hearts/new-moon", on=True).ruleset()


@pytest.mark.parametrize("game", ["jass", "skat", "sueca", "tressette"])
def test_a_number_of_each_kind_can_be_changed_and_is_told(game):
    plan = TablePlan(game)
    for each in {each["section"]: each for each in house_rules.views(plan)["numbers"]}.values():
        numbers = [int(piece) + 7 for piece in each["pieces"][1::2]]
        changed = edited(plan, path=each["path"], numbers=numbers)
        (again,) = (n for n in house_rules.views(changed)["numbers"] if n["path"] == each["path"])
        assert list(map(int, again["pieces"][1::2])) == numbers
        assert described(changed)["changes"]
        played = changed.ruleset().new_game(1)
        while not played.score_sheet:
            played.play(played.legal_moves()[-1])


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [("CHECK_SECONDS", 0.05, "0.05 seconds"), ("CHECK_MEGABYTES", 15, "15 MB of memory")],
)
def test_a_check_past_a_limit_is_killed_even_behind_a_launcher(
    monkeypatch, tmp_path, limit, value, cause
):
    """In a Windows venv, `sys.executable` starts the real Python as a child and waits for it."""
    (launcher := tmp_path / "python").write_text(
        f'#!/bin/sh\n{shlex.quote(sys.executable)} "$@"\ntrue'
    )
    launcher.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(launcher))
    monkeypatch.setattr(limits, limit, value)
    # Otherwise the clock would stop it, even if its processor time went uncounted.
    monkeypatch.setattr("forehand.web.variant.child_process._PATIENCE", 10_000)
    before = psutil.Process().children()
    with pytest.raises(Refusal, match=cause):
        asyncio.run(run_apart(Job("check", TablePlan(text="extends: hearts")), lambda: True))
    assert set(psutil.Process().children()) <= set(before)
