"""`forehand new`: starts a variant."""

from __future__ import annotations

import json
from pathlib import Path

import click

from forehand.cli import output
from forehand.cli.options import Setting, complete_ruleset, json_option, setting_options
from forehand.errors import UsageError


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@click.option(
    "--from",
    "parent",
    required=True,
    metavar="RULESET",
    shell_complete=complete_ruleset,
    help="The game to change: a built-in name or a path.",
)
@setting_options
@json_option
def new(file: Path, parent: str, setting: Setting, as_json: bool) -> None:
    """Start a variant in FILE, with all that it can change listed in comments.

    --players and -o become its defaults, and it extends each --rule.
    """
    from forehand.checking.starter import SCHEMA_FILE, starter

    if not file.name:
        raise UsageError("give the new file a name, such as mine.yaml")
    if file.suffix.lower() == ".json":
        raise UsageError(f"a starter has comments, so it is YAML: name it {file.stem}.yaml")
    path = file if file.suffix else file.with_suffix(".yaml")
    text = starter(parent, path, *setting).encode("utf-8", "backslashreplace")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as stream:
            stream.write(text)
    except FileExistsError:
        raise UsageError(f"{path} already exists, and is left as it is; use another name") from None
    _write_schema(path.with_name(SCHEMA_FILE))
    if as_json:
        output.print_json({"file": str(path), "extends": parent})
    else:
        output.say(f"Wrote {path}. Edit it, and then try:")
        for command in ("check", "play"):
            output.say(f"  forehand {command} {output.as_argument(str(path))}")


def _write_schema(path: Path) -> None:
    """Puts the schema where the new file's first line looks for it, unless one is there."""
    from forehand.source.schema_rules import editor_schema

    try:
        with path.open("x", encoding="ascii") as stream:
            stream.write(json.dumps(editor_schema(), indent=2) + "\n")
    except FileExistsError:
        pass
    except OSError as error:
        output.warn(f"note: {path}, which only an editor needs, was not written: {error.strerror}")
