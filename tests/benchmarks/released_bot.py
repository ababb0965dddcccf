"""The bots of the second release, which run in another process from that release's source.

This file is also that process's program, so it imports forehand late, and each its own.
"""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from functools import cache
from io import BytesIO
from pathlib import Path

RELEASE = "ccad901e31e0c3797d6b772a408fe0278cee1e53"
_folder = tempfile.TemporaryDirectory()


@cache
def release_folder():
    command, root = ["git", "archive", RELEASE], Path(__file__).parents[2]
    archive = subprocess.run(command, cwd=root, capture_output=True, check=True)
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(_folder.name, filter="data")
    return Path(_folder.name)


def released_games():
    return sorted(path.stem for path in (release_folder() / "rulesets").glob("*.yaml"))


def released(name):
    """A game's rules as they were released, and its policy. Today's code can run both."""
    import forehand
    from forehand.bots.policies.policy import read_policy
    from forehand.game.api import compiled_of

    rules = forehand.load(release_folder() / "rulesets" / f"{name}.yaml")
    shipped = release_folder() / "interpreter/forehand/bots/policies/shipped"
    return compiled_of(rules), read_policy(
        (shipped / f"{name}-{rules.players}.policy").read_bytes()
    )


def _start(*arguments):
    return subprocess.Popen(
        [sys.executable, __file__, *arguments],
        env={**os.environ, "PYTHONPATH": str(release_folder() / "interpreter")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def learned_by_release(name, folder):
    """What it learns from nothing at five times its usual effort, and the usual's CPU seconds."""
    from forehand.bots.policies.policy import read_policy

    path = folder / f"{name}.policy"
    if not path.exists():
        folder.mkdir(exist_ok=True)
        _start(name, "5", str(path)).communicate()
    return read_policy(path.read_bytes()), float(_start(name, "1", os.devnull).communicate()[0])


class ReleasedBot:
    def __init__(self):
        self._process = _start()

    def choose(self, name, start, moves, seconds):
        """Its move after these moves of a game, and the CPU seconds that it took."""
        print(json.dumps([name, start, moves, seconds]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


released_bot = cache(ReleasedBot)


@cache
def _ours(name, seconds):
    import forehand
    from forehand.bots.search.search_bot import SearchBot

    return forehand.load(name), SearchBot("strong", 1, seconds, clock=time.process_time)


def against_release(name, seconds, number):
    """Our lead in a deal that we play from every side; then each side's CPU seconds and moves."""
    from forehand.game.api import compiled_of

    (rules, ours), start = _ours(name, seconds), {"seed": number, "deal": 1 + number % 4}
    teams, lead, spent, made = compiled_of(rules).setup.teams, 0.0, [0.0, 0.0], [0, 0]
    for team in range(teams):
        game, moves = rules.new_game(**start), []
        while not game.score_sheet:
            move, *others = game.legal_moves()
            is_theirs = game.player % teams != team
            if others and is_theirs:
                move, took = released_bot().choose(name, start, moves, seconds)
            elif others:
                view, started = game.view(game.player), time.process_time()
                move, took = ours.choose(view), time.process_time() - started
            spent[is_theirs] += took if others else 0
            made[is_theirs] += bool(others)
            game.play(move)
            moves.append(str(move))
        scores = game.score_sheet[0].scores[:teams]
        lead += (scores[team] - (sum(scores) - scores[team]) / (teams - 1)) / teams
    return [-lead if compiled_of(rules).rules.ending.best == "lowest" else lead, *spent, *made]


def learn(name, effort, path):
    from forehand.bots.training.course import Course

    import forehand
    from forehand.game.api import compiled_of

    rules = compiled_of(forehand.load(name))
    Course(rules, None, 0.004).run(1)  # so that compiling is not counted
    started = time.process_time()
    policy = Course(rules, None, float(effort)).run(1)
    print(time.process_time() - started)
    Path(path).write_bytes(policy.to_bytes())


def serve():
    import forehand
    from forehand.bots.search.search_bot import SearchBot

    load = cache(forehand.load)
    bot_for = cache(lambda seconds: SearchBot("strong", 1, seconds, clock=time.process_time))
    playing, made = None, []
    for line in sys.stdin:
        name, start, moves, seconds = json.loads(line)
        if playing != (name, start) or moves[: len(made)] != made:
            playing, made, game = (name, start), [], load(name).new_game(**start)
        for move in moves[len(made) :]:
            game.play(move)
        made, view, started = moves, game.view(game.player), time.process_time()
        move = str(bot_for(seconds).choose(view))
        print(json.dumps([move, time.process_time() - started]), flush=True)


if __name__ == "__main__":
    learn(*sys.argv[1:]) if sys.argv[1:] else serve()
