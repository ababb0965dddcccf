"""The pages that `--html` writes."""

import json
import re
import sys
from html.parser import HTMLParser

import pytest

from forehand.cli.main import run

pytest.importorskip("jinja2")
pytest.importorskip("matplotlib")

BRIEFLY = ["--bots", "random", "--seed", "2", "--jobs", "1"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data

    def values(self, *names):
        return [value for name, value in self.attributes if name in names]


@pytest.fixture
def write(tmp_path, capsys):
    def page_and_data(*arguments):
        path = tmp_path / "page.html"
        assert run([*arguments, *BRIEFLY, "--json", "--html", str(path)]) == 0
        return Page(path), json.loads(capsys.readouterr().out)

    return page_and_data


def test_a_comparison_has_its_findings_and_charts_and_needs_nothing_else(write):
    page, found = write("compare", "jass", "--with", "undertrump=true", "--games", "40")
    assert page.tags.count("svg") == 4
    answers = [sentence for answer in found["answers"] for sentence in answer["sentences"]]
    for said in (*answers, found["parting"]["b"], *(m["name"] for m in found["measures"])):
        assert said.replace("`", "") in page.text
    ids = page.values("id")
    assert len(ids) == len(set(ids))
    links = page.values("href", "src", "xlink:href", "clip-path")
    assert {re.sub(r"^(url\()?#|\)$", "", link) for link in links} <= set(ids)


def test_a_sweep_has_a_chart_for_each_measure_that_changes(write):
    page, _ = write("compare", "julepe", "--with", "ante=2,5", "--games", "40")
    assert {"spread of scores", "score ante: points"} <= set(page.values("aria-label"))
    assert "deals a game" not in page.values("aria-label")
    assert "The answers at ante=5" in page.text


def test_a_simulation_has_its_scores_and_charts(write):
    page, found = write("simulate", "jass", "--deals", "300")
    assert page.tags.count("svg") == 3
    assert all(f"{score:.2f}" in page.text for score in found["mean_scores"])


@pytest.mark.parametrize("command", ["simulate", "compare"])
def test_a_single_game_makes_a_page(write, command):
    page, _ = write(command, "julepe", "--games", "1")
    assert "svg" in page.tags


def test_names_from_a_ruleset_stay_text(write, tmp_path):
    name = "<script>$\\\\x$ 札 {{7}}"
    house = tmp_path / "house.yaml"
    line = f'{{name: "{name}", add: 9, before: setback}}'
    house.write_text(f'extends: jass\nname: "{name}"\nscoring: [{line}]', encoding="utf-8")
    page, _ = write("compare", "jass", str(house), "--games", "30")
    assert "script" not in page.tags
    assert "score <script>$\\x$ 札 {{7}}: times (0" in page.text


@pytest.mark.parametrize("command", ["simulate", "compare"])
@pytest.mark.parametrize(
    "name, complaint",
    [
        ("absent/page.html", "no folder"),
        (".", "is a folder"),
        ("a.yaml", ".html"),
        ("a.json", ".html"),
    ],
)
def test_a_bad_path_is_refused_before_any_play(capsys, tmp_path, command, name, complaint):
    assert run([command, "jass", "--deals", str(10**15), "--html", str(tmp_path / name)]) == 2
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize("command", ["simulate", "compare"])
def test_a_missing_extra_is_named_before_any_play(capsys, monkeypatch, tmp_path, command):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert run([command, "jass", "--deals", str(10**15), "--html", str(tmp_path / "a.html")]) == 2
    assert "the extra `report`" in capsys.readouterr().err


def test_ctrl_c_before_any_game_has_ended_still_makes_a_page(capsys, monkeypatch, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("forehand.experiments.comparison.study.total_games", interrupt)
    assert run(["compare", "julepe", *BRIEFLY, "--html", str(tmp_path / "a.html")]) == 130
    assert "No game was finished" in capsys.readouterr().out
    assert "No game was finished" in Page(tmp_path / "a.html").text
