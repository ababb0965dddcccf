"""Finds one ruleset file, opens it and reads it by itself."""

from __future__ import annotations

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from forehand import limits
from forehand.diagnostics import Diagnostic, Place
from forehand.errors import RulesetError, problem
from forehand.source import built_ins
from forehand.source.decoding import clean, decode
from forehand.source.messages.problems import Problems
from forehand.source.messages.recognising import resembles_a_ruleset
from forehand.source.nodes import Mapping
from forehand.source.parsing import parse
from forehand.source.validation import validate

SUFFIXES = (".yaml", ".yml", ".json")
_MOST_NEIGHBOURS = 1_000  # that are looked through for a misspelt name


class File(NamedTuple):
    name: str
    text: str
    #: A built-in file is held to the schema by the tests, which spares every start the time.
    is_trusted: bool = False
    #: How many times the limits on a file's size it may be.
    scale: int = 1


class Reading(NamedTuple):
    #: The sound part, if there is any.
    root: Mapping | None
    problems: tuple[Diagnostic, ...]
    is_ruleset: bool = True


@lru_cache(maxsize=64)
def read_one(file: File) -> Reading:
    problems, written, root = Problems(), None, None
    try:
        written = parse(clean(file.text, file.name, file.scale), file.name, problems, file.scale)
        root = validate(written, problems, file.is_trusted)
        found = tuple(problems.found)
    except RulesetError as error:
        found = (*problems.found, *error.diagnostics)
    return Reading(root, found, is_ruleset=not found or resembles_a_ruleset(written, file.text))


def open_parent(file: str, target: str, place: Place) -> File:
    """A file that `extends` names. A stranger can name any file, so only a ruleset gets further."""
    parent = open_file(file, place)
    if not read_one(parent).is_ruleset:
        message = f"`{target}` is not a ruleset, or has mistakes that hide what it is"
        help = f"if it is meant to be one, `forehand check {file}` shows them"
        raise problem("not-a-ruleset", message, place, help)
    return parent


def open_file(file: str, place: Place) -> File:
    try:
        if built_ins.is_built_in_file(file):
            return File(file, Path(file).read_text("utf-8"), is_trusted=True)
        with open(file, "rb") as stream:
            return File(file, decode(stream.read(limits.FILE_BYTES + 1), file))
    except OSError as error:
        message = f"`{file}` cannot be opened: {(error.strerror or 'it is unreadable').lower()}"
        raise problem("unreadable-file", message, place) from None


def find_file(written: str, folder: str, place: Place) -> str:
    """The ordinary file that a path means, given with either kind of slash and maybe no suffix."""
    spellings = (written, written.replace("\\", "/"))
    for path in (os.path.join(folder, spelling) for spelling in spellings):
        for file in (path, *(path + suffix for suffix in SUFFIXES)):
            if os.path.isfile(file):
                tidy = os.path.normpath(file)
                return tidy if real_path(tidy) == real_path(file) else file
    if written and os.path.isdir(path):
        raise problem("unknown-ruleset", f"`{written}` is a folder, not a ruleset file", place)
    beside = _neighbours(path, os.path.dirname(spellings[1]))
    hint = built_ins.suggest_ruleset(written, [*built_ins.part_names(), *beside[:_MOST_NEIGHBOURS]])
    if built_ins.is_built_in(stem := Path(written).stem):
        hint = f"did you mean `{stem}`? A built-in game is named without a folder or `.yaml`"
    elif not hint:
        hint = "`forehand list` names the built-in games"
        hint += "; a path starts from the folder of this file" * bool(place.source_line)
    message = f"`{written}` is neither a built-in ruleset nor a file"
    raise problem("unknown-ruleset", message, place, hint)


def _neighbours(path: str, prefix: str) -> list[str]:
    """The ruleset files beside a missing one, as they would be written."""
    try:
        names = os.listdir(os.path.dirname(path) or ".")
    except (OSError, ValueError):
        return []
    return [os.path.join(prefix, name) for name in sorted(names) if name.endswith(SUFFIXES)]


def real_path(file: str) -> str:
    return os.path.normcase(os.path.realpath(file))
