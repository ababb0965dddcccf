"""How fast `quick` learns, and whether it learns what a ruleset pays for."""

import re
import time
from functools import cache
from pathlib import Path

import yaml
from released_bot import learned_by_release, released

import forehand
from forehand import source
from forehand.bots.policies import cache as policy_cache
from forehand.bots.policies.policy import read_policy
from forehand.bots.search.search_bot import SearchBot
from forehand.bots.search.searcher import LEVELS
from forehand.bots.training.on_demand import policy_for
from forehand.bots.training.shared_start import distil
from forehand.bots.training.training_run import NEW_GAME_EFFORT, TrainingRun
from forehand.game.api import compiled_of
from forehand.source.nodes import to_plain

FOLDER = Path(__file__).parent
# For each house rule, the call that it should make commoner or rarer.
CALLS = {
    "free-nil": "bid 0",
    "paid-loner": "alone",
    "rich-null": "game null",
    "dear-julepe": "play",
    "rich-zero": "bid 0",
    "rich-undenufe": "trump undenufe",
}
UNADVISED = ("skat", "bridge", "ladder", "called-ace", "widow")
_LEFT_OUT = ("advised", "advice", "examples")
UNSEEN = ("skat", "hearts", "spades", "schieber", "euchre", "schnapsen", "french-tarot", "julepe")
_TOO_ALIKE = ("julepe-spanish",)
_PROBE = 0.15  # an effort that shows what a unit costs


def _start_without_unseen(folder):
    path = folder / "start.policy"
    if not path.exists():
        names = [name for name in source.built_in_names() if name not in UNSEEN + _TOO_ALIKE]
        games = [compiled_of(forehand.load(name)) for name in names]
        path.write_bytes(distil([(game, policy_for(game)) for game in games]).to_bytes())
    return read_policy(path.read_bytes())


def _timed(run):
    started = time.process_time()
    return run.run(jobs=1), time.process_time() - started


def rivals(name, folder):
    """What is learned of a new game in the release's usual time, and by it in five times that."""
    (rules, _), (theirs, seconds) = released(name), learned_by_release(name, folder)
    start = _start_without_unseen(folder)
    TrainingRun(rules, start, 0.004).run(jobs=1)  # so that compiling is not counted
    effort = _PROBE * seconds / _timed(TrainingRun(rules, start, _PROBE))[1]
    ours, took = _timed(TrainingRun(rules, start, effort))
    print(f"{name}: an effort of {effort:.2f} took {took:.0f} s, against {seconds:.0f} s")
    return (rules, ours, LEVELS["quick"]), (rules, theirs, LEVELS["quick"])


def first_deal(rules, bot, number):
    """The game after one deal, which is not always a game's first."""
    game = rules.new_game(seed=number, deal=1 + number % 4)
    while not game.score_sheet:
        game.play(bot.choose(game.view(game.player)))
    return game


@cache
def _tables(house_rule):
    path = FOLDER / "house_rules" / f"{house_rule}.yaml"
    names = (yaml.safe_load(path.read_text())["extends"], path)
    return [(forehand.load(name), forehand.bot("quick", 1)) for name in names]


def calls_made(house_rule, number):
    """How often the call is made without the house rule and with it, and the difference."""
    games = (first_deal(rules, bot, number) for rules, bot in _tables(house_rule))
    usual, changed = (sum(str(m) == CALLS[house_rule] for _, m in game.history) for game in games)
    return [usual, changed, changed - usual]


def _without_advice(node):
    if isinstance(node, dict):
        return {k: _without_advice(v) for k, v in node.items() if k not in _LEFT_OUT}
    return [_without_advice(item) for item in node] if isinstance(node, list) else node


@cache
def _unadvised(name):
    """Learned from nothing: as variants, Skat and Bridge would inherit what their advice taught."""
    path = FOLDER / "new_games" / f"{name}.yaml"
    plain = _without_advice(to_plain(source.read(path if path.exists() else name).root))
    rules = forehand.loads(yaml.safe_dump(plain, sort_keys=False))
    course = TrainingRun(compiled_of(rules), None, NEW_GAME_EFFORT)
    policy = policy_cache.fetch(course.key) or course.run()
    policy_cache.keep(course.key, policy)
    return rules, SearchBot("quick", 1, policy=policy)


def without_advice(name, number):
    """Whether the deal was played, and whether the last bidder ended ahead of the table."""
    game = first_deal(*_unadvised(name), number)
    bidders = [seat for seat, move in game.history if re.match("bid|hold", str(move))]
    scores = game.score_sheet[0].scores
    return [bool(bidders), bool(bidders) and scores[bidders[-1]] * len(scores) > sum(scores)]
