"""`forehand check`: reports every fault of some rulesets."""

from __future__ import annotations

import glob
import os
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import click

from forehand.cli import output
from forehand.cli.options import (
    Setting,
    json_option,
    ruleset_argument,
    seed_option,
    setting_options,
)
from forehand.english import counted

if TYPE_CHECKING:
    from forehand.checking import Report
    from forehand.diagnostics import Diagnostic

TRIALS_KEPT = 100  # records in the cache, which are the latest


def _expanded(
    context: click.Context, parameter: click.Parameter, names: tuple[str, ...]
) -> tuple[str, ...]:
    """The names, with each pattern replaced by its files, since Windows shells leave that to us."""
    found: list[str] = []
    for name in names:
        is_pattern = any(sign in name for sign in "*?[") and not os.path.exists(name)
        found += (is_pattern and sorted(glob.glob(name, recursive=True))) or [name]
    return tuple(found)


@click.command()
@ruleset_argument("rulesets", nargs=-1, required=True, metavar="RULESET...", callback=_expanded)
@setting_options
@click.option("--static", is_flag=True, help="Leave out the trial games.")
@click.option("--deals", type=click.IntRange(1), metavar="N", help="Trial deals; by default 1,000.")
@seed_option
@json_option
def check(
    rulesets: tuple[str, ...],
    setting: Setting,
    static: bool,
    deals: int | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Look for faults: in the text, at every table, in the examples, and in trial games.

    Every number of players and every option is tried, except those that you set.
    """
    from forehand import checking

    players, options, house_rules = setting
    deals = deals or checking.USUAL_DEALS
    reports: list[Report] = []
    paths: dict[Diagnostic, str] = {}
    for name in rulesets:
        trying = partial(checking.check, name, players, options, rules=house_rules)
        if static:
            report = trying(static=True)
        else:
            with output.progress(f"Trying {name}", deals) as done:
                report = trying(seed=seed, deals=deals, progress=done)
        paths |= {fault: path for fault, text in report.records.items() if (path := _keep(text))}
        if not as_json:
            _print(name, report, paths)
        reports.append(report)
    if as_json:
        output.print_json(_as_data(reports, paths))
    raise click.exceptions.Exit(0 if all(report.ok for report in reports) else output.AT_FAULT)


def _keep(record: str) -> str | None:
    """Saves a trial game's record in the cache folder, and returns its path."""
    import hashlib

    import platformdirs

    data = record.encode("utf-8", "backslashreplace")
    folder = platformdirs.user_cache_path("forehand", appauthor=False) / "trials"
    path = folder / f"{hashlib.sha256(data).hexdigest()[:10]}.game"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        with suppress(OSError):  # another check may be clearing up too
            by_age = sorted(folder.glob("*.game"), key=lambda old: old.stat().st_mtime_ns)
            for old in by_age[:-TRIALS_KEPT]:
                old.unlink()
    except OSError as error:
        output.warn(f"note: a trial game could not be saved in {folder}: {error.strerror}")
        return None
    return str(path)


def _print(name: str, report: Report, paths: dict[Diagnostic, str]) -> None:
    for diagnostic in report.diagnostics:
        if path := paths.get(diagnostic):
            note = f"to see it happen: forehand replay {output.as_argument(path)}"
            diagnostic = replace(diagnostic, notes=(*diagnostic.notes, note))
        output.say(diagnostic.render(), end="\n\n")
    severities = [diagnostic.severity for diagnostic in report.diagnostics]
    found = _counts(error=severities.count("error"), warning=severities.count("warning"))
    tried = _counts(**{"example": report.examples, "trial deal": report.deals})
    output.say(f"{name}: {found or 'no problems found'}" + (f" ({tried})" if tried else ""))
    if report.ok and (without := report.score_pad.get("without")):
        facts = ", ".join(f"`{fact}`" for fact in without)
        output.say(f"  Its score pad does without these facts, which its rules outdate: {facts}")


def _counts(**counts: int) -> str:
    return ", ".join(counted(n, what) for what, n in counts.items() if n)


def _as_data(reports: list[Report], paths: dict[Diagnostic, str]) -> dict[str, object]:
    diagnostics = dict.fromkeys(found for report in reports for found in report.diagnostics)
    return {
        "ok": all(report.ok for report in reports),
        "diagnostics": [found.to_dict() | {"record": paths.get(found)} for found in diagnostics],
        "rulesets": [{k: v for k, v in r.to_dict().items() if k != "diagnostics"} for r in reports],
    }
