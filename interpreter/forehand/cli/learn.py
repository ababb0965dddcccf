"""`forehand learn`: teaches the bots a ruleset now, or for longer than they would by themselves."""

from __future__ import annotations

from dataclasses import replace

import click

from forehand import limits
from forehand.cli import output
from forehand.cli.options import (
    Setting,
    effort_option,
    jobs_option,
    json_option,
    ruleset_argument,
    setting_options,
)
from forehand.errors import ForehandError
from forehand.extras import install_hint


@click.command("learn")
@ruleset_argument()
@setting_options
@effort_option(
    limits.LEARNING_EFFORT,
    "How much to learn. 2, which takes under a minute on two cores, is the usual for a new game, "
    "and 0.4 for a variant.",
)
@jobs_option
@json_option
def learn(
    ruleset: str, setting: Setting, effort: float | None, jobs: int | None, as_json: bool
) -> None:
    """Teach the bots a ruleset by self-play. Nobody has to: they learn when they first need to.

    What they learn is kept in the cache, and used from then on. Ctrl-C keeps it too, if it is more
    than they knew.
    """
    from forehand.backends import native_is_available
    from forehand.bots.policies import cache
    from forehand.bots.training.on_demand import course_for
    from forehand.bots.training.training_run import Interrupted
    from forehand.game.api import compiled_of, load

    rules = load(ruleset, *setting)
    if not native_is_available():
        raise ForehandError(f"learning needs native code; {install_hint('fast')}")
    run, is_known = course_for(compiled_of(rules), jobs)
    kept, path = cache.fetch(run.key), None
    had, wanted = kept.effort if kept else 0.0, effort or (0.0 if is_known else run.effort)
    if is_needed := wanted > had + 0.001:
        try:
            kept = replace(run, effort=wanted).run(jobs)
        except Interrupted as stop:
            if stop.policy.effort > max(had, run.effort) and cache.keep(run.key, stop.policy):
                output.warn(f"Stopped at an effort of {stop.policy.effort:.2f}, which is kept.")
            raise
        if (path := cache.keep(run.key, kept)) is None:
            raise ForehandError(f"what was learned cannot be kept in {cache.folder()}")
    if as_json:
        facts = {"name": rules.name, "players": rules.players, "learned": is_needed}
        output.print_json({**facts, "effort": kept.effort if kept else 0.0})
    elif is_needed:
        output.say(f"The bots have learned {rules.name} for {rules.players} players: {path}")
    else:
        more = f"{max(2, 2 * had):g}"
        output.say(f"The bots know {rules.name} already. To teach them more, add --effort {more}.")
