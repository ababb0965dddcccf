"""`forehand diff`: what differs between two rulesets."""

from __future__ import annotations

import shutil
import textwrap
from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING

import click

from forehand.cli import output
from forehand.cli.options import Setting, json_option, ruleset_argument, setting_options

if TYPE_CHECKING:
    from forehand.checking.difference import Change, Difference

LONGEST_LINE = 100


@click.command("diff")
@ruleset_argument("a")
@ruleset_argument("b")
@setting_options
@json_option
def diff(a: str, b: str, setting: Setting, as_json: bool) -> None:
    """List what B changes in A, and which of A's examples then come out differently.

    With --players or -o, only what matters at that table is compared.
    """
    from forehand import source
    from forehand.checking.difference import difference

    old, new = (source.read(name, lenient=True, rules=setting.house_rules) for name in (a, b))
    found = difference(old, new, setting.players, setting.options)
    if as_json:
        output.print_json(asdict(found))
        return
    if not found.changes:
        output.say("The rules are the same.")
    for number, (section, changes) in enumerate(groupby(found.changes, lambda c: c.section)):
        output.say("\n" * bool(number) + section)
        for change in changes:
            _print_change(change)
    _print_examples(found)


def _print_change(change: Change) -> None:
    _say(f"{change.kind.capitalize()} “{change.rule}”", 2)
    for label, text in (("was", change.before), ("now", change.after)):
        if text:
            _say(f"{label}: {text}", 4, 9)
    if change.about and (change.kind == "added" or change.section == "Options"):
        _say(f"({change.about})", 4)


def _print_examples(found: Difference) -> None:
    if found.examples:
        share = f"{len(found.examples)} of {found.examples_run}"
        output.say(f"\nExamples of {found.a} that come out differently ({share})")
    elif found.changes and found.examples_run:
        output.say(f"\nEvery example of {found.a} comes out the same.")
    for example in found.examples:
        _say(f"“{example.name}”: {example.outcome}", 2, 4)


def _say(text: str, indent: int, hanging: int = 0) -> None:
    width = max(min(shutil.get_terminal_size().columns, LONGEST_LINE), 20)
    first, later = " " * indent, " " * (hanging or indent)
    output.say(textwrap.fill(text, width, initial_indent=first, subsequent_indent=later))
