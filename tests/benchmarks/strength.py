"""Measures how well the bots play and learn, and prints the figures of docs/bots.md.

    pip install -e ".[dev]" endplay
    python tests/benchmarks/strength.py [--share 1] [--results strength.jsonl] [MATCH ...]

A MATCH is the start of a label, such as `strong` or `strong skat`. Each deal or block of deals adds
a line to the results, so a run that is stopped goes on where it left off, and several runs may
share the file. Slow things, such as the release's learning, are kept in a folder of the same name.
`--share 0` only reports. Intervals are 95%, over deals. Time is CPU time.
"""

import argparse
import json
import math
import sys
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

import strength_bridge as bridge
import strength_learning as learning
import strength_positions as positions
import strength_schieber as schieber
from released_bot import against_release, released, released_games
from strength_arena import as_released, cut_down, duel
from strength_ismcts import TABLES, against_ismcts

import forehand
from forehand.bots.search.searcher import LEVELS, Level
from forehand.bots.training.on_demand import policy_for
from forehand.experiments.simulation import intervals
from forehand.game.api import compiled_of
from forehand.source import built_in_names

SECONDS = 0.02  # for a move of `strong`, where it is timed
QUICK = LEVELS["quick"]
RELEASED_QUICK = Level(card_effort=20_000, choice_effort=60_000, rivals=3, margin=0.2)
AGAINST_RELEASE = {
    "jass": 200,
    "julepe": 400,
    "schieber": 300,
    "skat": 600,
    "spades": 100,
    "euchre": 500,
    "hearts": 150,
    "oh-hell": 160,
    "bridge": 100,
}


class Match(NamedTuple):
    play: Callable  # from the number of a deal, or of a block of deals, to a row of figures
    rows: int
    describe: Callable  # from the rows to a line


def ratio(rows, top, bottom=None, scale=1):
    """One column over another, or else over the deals."""
    pairs = [(row[top], 1 if bottom is None else row[bottom]) for row in rows]
    total, size = map(sum, zip(*pairs, strict=True))
    residuals = sum((part - whole * total / max(size, 1)) ** 2 for part, whole in pairs)
    found = intervals.mean(total, size, len(pairs), residuals)
    value, low, high = (
        math.nan if x is None else x * scale for x in (found.value, found.low, found.high)
    )
    digits = 0 if scale > 1 else 2
    return f"{value:.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def lead(rows):
    return f"lead {ratio(rows, 0)}"


def timed_lead(rows):
    sums = [sum(column) for column in zip(*rows, strict=True)]
    ours, theirs = (1000 * sums[1 + side] / sums[3 + side] for side in range(2))
    return f"{lead(rows)}, with {ours:.1f} ms a move against {theirs:.1f}"


def auctions(rows):
    shares = (ratio(rows, column, column + 1, 100) for column in (0, 2, 4))
    return "{}% of games bid, {}% real suits, {}% of weak hands opened".format(*shares)


def count(what):
    return lambda rows: f"{sum(row[0] for row in rows)} of {sum(row[1] for row in rows)} {what}"


def lead_and_share(rows):
    played = sum(row[1] for row in rows)
    return f"lead {ratio(rows, 0, 1)}, or {ratio(rows, 2, 1)}% of the spread, in {played:,} deals"


def today(name, level=QUICK):
    rules = compiled_of(forehand.load(name))
    return rules, policy_for(rules), level


def duel_match(sides, blocks, block):
    """`sides` gives the challenger and the holder, and is called only if they are to play."""
    arena = cache(lambda: duel(*sides(), block))
    return Match(lambda number: arena()(number), blocks, lead_and_share)


def duels():
    for name in released_games():
        yield (
            f"policy {name}",
            duel_match(lambda n=name: (today(n), (*as_released(*released(n)), QUICK)), 100, 200),
        )
        yield (
            f"quick {name}",
            duel_match(
                lambda n=name: (today(n), (*as_released(*released(n)), RELEASED_QUICK)), 100, 20
            ),
        )
    for name in AGAINST_RELEASE:
        yield (
            f"search {name}",
            duel_match(lambda n=name: (today(n, cut_down("strong", 0.05)), today(n)), 150, 1),
        )
    for name in built_in_names():
        yield f"random {name}", duel_match(lambda n=name: (today(n), today(n, None)), 50, 10)


def matches(folder):
    strong, quick = positions.usual("strong"), positions.usual("quick")
    yield from duels()
    for name in learning.UNSEEN:
        yield f"learning {name}", duel_match(partial(learning.rivals, name, folder), 100, 100)
    for name, deals in AGAINST_RELEASE.items():
        yield f"strong {name}", Match(partial(against_release, name, SECONDS), deals, timed_lead)
    for name, table in TABLES.items():
        yield f"ismcts {name}", Match(partial(against_ismcts, table, SECONDS), 30, timed_lead)
    yield (
        "pyschieber",
        Match(
            partial(schieber.at_schieber, schieber.Challengers, SECONDS / 4),
            100,
            lambda rows: f"{ratio(rows, 0)}% of the points",
        ),
    )
    for name, bot in (("quick", quick), ("strong", strong)):
        yield f"bridge bidding {name}", Match(partial(bridge.bidding, bot), 300, auctions)
    yield (
        "bridge play",
        Match(
            partial(bridge.declarer_play, quick, strong, positions.timed(SECONDS / 4)),
            120,
            lambda rows: f"{ratio(rows, 0, 1)} tricks thrown away",
        ),
    )
    yield (
        "nils",
        Match(
            partial(positions.nils, SECONDS / 2),
            250,
            lambda rows: f"{ratio(rows, 0, 1, 100)}% made, {ratio(rows, 1)} a deal",
        ),
    )
    yield "claims", Match(partial(positions.claims, SECONDS / 20), 1000, count("claims false"))
    for name in ("quick", "strong"):
        yield (
            f"last bid {name}",
            Match(partial(positions.last_bid, name), 200, count("bids raised")),
        )
    yield "joker", Match(positions.joker_kept, 3000, count("jokers kept"))
    yield "endgame", Match(positions.open_endgame, 100, count("moves lose"))
    for name, call in learning.CALLS.items():
        yield (
            f"incentive {name}",
            Match(
                partial(learning.calls_made, name),
                150,
                lambda rows, call=call: f"`{call}` " + ", ".join(ratio(rows, n) for n in range(3)),
            ),
        )
    for name in learning.UNADVISED:
        yield (
            f"unadvised {name}",
            Match(
                partial(learning.without_advice, name),
                200,
                lambda rows: (
                    f"{ratio(rows, 0, scale=100)}% played, {ratio(rows, 1, 0, 100)}% ahead"
                ),
            ),
        )


def read_results(path):
    results = defaultdict(list)
    for line in path.read_text().splitlines() if path.exists() else ():
        label, *row = json.loads(line)
        results[label].append(row)
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("starts", nargs="*", metavar="MATCH")
    parser.add_argument("--share", type=float, default=1, help="of each match's usual deals")
    parser.add_argument("--results", type=Path, default=Path("strength.jsonl"))
    arguments = parser.parse_args()
    for label, match in matches(arguments.results.with_suffix("")):
        if not label.startswith(tuple(arguments.starts or [""])):
            continue
        rows = read_results(arguments.results)[label]
        numbers = range(len(rows), round(match.rows * arguments.share))
        if numbers and match.describe is timed_lead:
            match.play(10**6)  # so that compiling is not counted
        for number in numbers:
            rows.append(match.play(number))
            with arguments.results.open("a") as file:
                file.write(json.dumps([label, *rows[-1]]) + "\n")
        if rows:
            print(f"{label:28} {match.describe(rows)}; {len(rows):,} rows", flush=True)


if __name__ == "__main__":
    main()
