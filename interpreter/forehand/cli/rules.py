"""`forehand rules`: the rulebook, in the terminal or as a page."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path

import click

from forehand.cli import output
from forehand.cli.options import Setting, json_option, ruleset_argument, setting_options
from forehand.errors import UsageError
from forehand.game.api import compiled_of, load


@click.command("rules")
@ruleset_argument()
@setting_options
@click.option(
    "--html",
    "page",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write a printable page instead.",
)
@click.option(
    "--house-rules",
    "only_changes",
    is_flag=True,
    help="Give only what a variant, or an option, changes in the usual game.",
)
@json_option
def rules(
    ruleset: str, setting: Setting, page: Path | None, only_changes: bool, as_json: bool
) -> None:
    """Give a game's rules in plain English, for these players and options."""
    from forehand.checking.difference.house_rules import house_rules as sheet_of
    from forehand.rulebook.rendering.page import as_page
    from forehand.rulebook.rendering.terminal import TerminalBook
    from forehand.rulebook.writing import write_rulebook
    from forehand.session.worked_deal.account import with_worked_deal

    loaded = load(ruleset, *setting)
    book = sheet_of(loaded) if only_changes else with_worked_deal(write_rulebook(loaded), loaded)
    if page:
        if page.exists() and any(
            page.samefile(file) for file in compiled_of(loaded).document.files
        ):
            raise UsageError(f"`{page}` is a ruleset, so the page needs another name")
        page.write_text(as_page(book), encoding="utf-8")
        output.warn(f"Wrote {page}.")
    if as_json:
        output.print_json(asdict(book))
    elif not page:
        output.console().print(TerminalBook(book))
