"""`forehand show`: a ruleset as one file that loads by itself."""

from __future__ import annotations

import click

from forehand.cli import output
from forehand.cli.options import Setting, json_option, ruleset_argument, setting_options


@click.command()
@ruleset_argument()
@setting_options
@click.option("--origins", is_flag=True, help="Say in comments which file each part came from.")
@json_option
def show(ruleset: str, setting: Setting, origins: bool, as_json: bool) -> None:
    """Print a ruleset with everything that it extends folded in.

    --players and -o become its defaults.
    """
    from forehand import source
    from forehand.checking.starter import with_defaults

    if origins and as_json:
        raise click.UsageError("JSON has no comments, so --origins cannot go with --json")
    document = with_defaults(ruleset, *setting)
    if as_json:
        output.print_json(source.to_data(document))
    else:
        output.print_document(source.to_yaml(document, origins))
