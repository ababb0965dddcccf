"""What `make_fixtures.py` wrote with a release holds in every later one. Never edit those files."""

import io
import json
from pathlib import Path

import pytest

import forehand
from compatibility.make_fixtures import outcome, output_of
from forehand.cli.main import run

RELEASES = [Path(__file__).with_name(name) for name in ("format-1", "release-2")]
# The others print wording, paths or lists that may grow, so only their fields are promised.
SAME_VALUES = ("ask-position", "ask-deal", "play", "replay", "resume")
# Defaults that have since been corrected. CHANGELOG.md names each.
OLD_DEFAULTS = {"pinochle": {"maximum_bid": 500}}


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def files(pattern):
    paths = [path for release in RELEASES for path in sorted(release.glob(pattern))]
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parents[1].name}-{p.stem}")


def fields(value, path=""):
    """Every place in a JSON value that is not null, with its type."""
    if isinstance(value, dict):
        return {place for key in value for place in fields(value[key], f"{path}.{key}")}
    if isinstance(value, list):
        return {place for item in value for place in fields(item, f"{path}[]")}
    return set() if value is None else {(path, type(value).__name__)}


def cut_to(new, old):
    """The new value, less any fields that were added since the old one."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: cut_to(new[key], old[key]) for key in new if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [cut_to(*pair) for pair in zip(new, old, strict=True)]
    return new


def assert_stands_as_saved(game, saved):
    now = outcome(game)
    assert set(now.pop("legal")) >= set(saved["legal"])
    assert now == {key: saved[key] for key in now}


@files("games/*.json")
def test_a_seed_and_its_moves_play_the_same_game(path):
    saved = read(path)
    ruleset = saved.get("ruleset") or path.parents[1] / "variants" / saved["variant"]
    options = OLD_DEFAULTS.get(ruleset)
    game = forehand.load(ruleset, saved["players"], options).new_game(seed=saved["seed"])
    for move in saved["moves"]:
        game.play(move)
    assert_stands_as_saved(game, saved)


@files("records/*.forehand")
def test_a_record_opens_whole(path):
    game = forehand.load_game(path)
    assert_stands_as_saved(
        game, read(path.parents[1] / "games" / f"{path.stem}-{len(game.scores)}.json")
    )


@files("outputs/*.json")
def test_a_command_keeps_its_json(path, monkeypatch, capsys):
    def in_this_process(words, folder, data):
        monkeypatch.chdir(folder)
        monkeypatch.setenv("FOREHAND_DATA", data)
        monkeypatch.setattr("sys.stdin", io.StringIO())
        return run(words), capsys.readouterr().out

    saved = read(path)
    now = output_of(saved["command"], path.parents[1], in_this_process)
    assert now["status"] == saved["status"]
    if path.stem in SAME_VALUES:
        assert cut_to(now["json"], saved["json"]) == saved["json"]
    elif path.stem == "schema":
        assert set(now["json"]["properties"]) >= set(saved["json"]["properties"])
    else:
        lost = fields(saved["json"]) - fields(now["json"])
        # Which items of a built-in game have prose of their own is no part of the format.
        prose = ("[].about", "[].in_words") if path.stem == "show" else ()
        assert not [place for place, _ in lost if not place.endswith(prose)]
