"""Writes the fixtures of a release: variants, records and each command's JSON.

Run it once for each release, with that release installed: `python make_fixtures.py FOLDER`.
It uses only public names, so that it works with any release.
"""

import json
import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import forehand

COOKBOOK = Path(__file__).parents[2] / "docs" / "cookbook.md"
COMMANDS = {
    "ask-position": "ask jass --trump hearts --trick 'QC 6H' --hand 'AC 7C AH'",
    "ask-deal": "ask julepe --players 2 --dealer 0 --hands 'AS KS / 2C' --moves 'play, pass'",
    "check": "check friday.yaml --deals 40 --seed 1",
    "check-broken": "check broken.yaml",
    "compare": "compare jass --with drop_out=true --deals 300 --seed 1 --jobs 1 --bots random",
    "diff": "diff jass friday.yaml",
    "list": "list",
    "new": "new {scratch}/mine.yaml --from hearts",
    "play": "play euchre --seats random,random,random,random --seed 3 --save {scratch}/a.forehand",
    "replay": "replay friday.forehand",
    "resume": "resume {scratch}/friday.forehand",
    "rules": "rules julepe",
    "schema": "schema",
    "show": "show friday.yaml",
    "simulate": "simulate spades --deals 200 --seed 1 --jobs 1 --bots random",
}


def in_a_process(words, folder, data):
    done = subprocess.run(
        [sys.executable, "-m", "forehand", *words],
        cwd=folder,
        env={**os.environ, "FOREHAND_DATA": data},
        input="",
        capture_output=True,
        text=True,
    )
    return done.returncode, done.stdout


def output_of(command, folder, run=in_a_process):
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "friday.forehand").write_bytes((folder / "friday.forehand").read_bytes())
        words = [word.format(scratch=scratch) for word in shlex.split(command)]
        status, out = run([*words, "--json"], folder, scratch)
    installed = re.escape(str(Path(forehand.__file__).parent))
    text = re.sub(installed, "{package}", out.replace(scratch, "{scratch}"))
    return {"command": command, "status": status, "json": json.loads(text)}


def played(rules, seed):
    """Two deals of advised moves and a few moves of the third, with what they came to."""
    game, rng, moves, extra = rules.new_game(seed=seed), random.Random(seed), [], 5
    while not game.is_over and extra:
        moves.append(str(rng.choice(game.view(game.player).advised_moves())))
        game.play(moves[-1])
        extra -= len(game.score_sheet) >= 2
    return game, {"players": rules.players, "seed": seed, "moves": moves, **outcome(game)}


def outcome(game):
    return {
        "sheet": [{line.name: list(line.scores) for line in row.lines} for row in game.score_sheet],
        "scores": list(game.scores),
        "player": game.player,
        "legal": [str(move) for move in game.legal_moves()],
        "hands": [[str(card) for card in game.view(s).hand] for s in range(len(game.scores))],
    }


def write_json(path, value):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(value, ensure_ascii=False) + "\n", encoding="utf-8")


def main(folder):
    for name, command in COMMANDS.items():
        write_json(folder / "outputs" / f"{name}.json", output_of(command, folder))
    (folder / "records").mkdir(exist_ok=True)
    for name in sorted(path.stem for path in (COOKBOOK.parents[1] / "rulesets").glob("*.yaml")):
        for players in range(1, 13):
            try:
                rules = forehand.load(name, players=players)
            except forehand.RulesetError:
                continue
            game, facts = played(rules, seed=players)
            if players == forehand.load(name).players:
                game.save(folder / "records" / f"{name}.forehand")
            write_json(folder / "games" / f"{name}-{players}.json", {"ruleset": name, **facts})
    (folder / "variants").mkdir(exist_ok=True)
    recipes = r"^### (.+?)\n.*?```yaml\n(.*?)```"
    for title, text in re.findall(recipes, COOKBOOK.read_text(encoding="utf-8"), re.S | re.M):
        stem = re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-")
        path = folder / "variants" / f"{stem}.yaml"
        path.write_text(text, encoding="utf-8")
        _, facts = played(forehand.load(path), seed=1)
        write_json(folder / "games" / f"{stem}.json", {"variant": path.name, **facts})


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
