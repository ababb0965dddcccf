"""Reads a ruleset and everything that it extends into one document."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace

from forehand import limits
from forehand.diagnostics import Diagnostic, Place
from forehand.errors import RulesetError, problem
from forehand.source import built_ins
from forehand.source.files import File, find_file, open_file, open_parent, read_one, real_path
from forehand.source.merging.family import Member, in_order, merged
from forehand.source.merging.merger import Merger
from forehand.source.merging.stale_words import without_stale_words
from forehand.source.messages.problems import Problems
from forehand.source.nodes import Document, Mapping, Scalar, from_plain, scalars_in


def read(
    ruleset: str | os.PathLike[str], *, lenient: bool = False, rules: Iterable[str] = ()
) -> Document:
    """The ruleset with this built-in name or at this path. Raises RulesetError with every problem.

    `rules` names built-in house rules of its game, which are added. With `lenient`, faulty parts
    are left out and listed in `problems`, and the error is raised only when some file cannot be
    read at all.
    """
    written = os.fspath(ruleset)
    place = Place(written, 1, 1)
    if isinstance(ruleset, str) and built_ins.is_built_in(written):
        file = str(built_ins.built_in_path(written))
    elif os.path.exists(written) and not os.path.isdir(written):
        file = written
    else:
        file = find_file(written, "", place)
    return _document(open_file(file, place), lenient, _Family(), rules)


def read_text(
    text: str,
    file: str,
    *,
    lenient: bool = False,
    opens_files: bool = True,
    stands_alone: bool = False,
) -> Document:
    """Like `read`, for the text of `file`.

    Without `opens_files` it may extend only built-ins, and with `stands_alone` nothing.
    """
    whole = File(file, text, scale=limits.RECORD_RULESET_FILES if stands_alone else 1)
    return _document(whole, lenient, _Family(opens_files, stands_alone), ())


def game_of(document: Document) -> str | None:
    """The name of the built-in game that this is, or is a variant of."""
    usual = document.variant_of
    return usual.text.lower() if isinstance(usual, Scalar) and _is_game(usual.text) else None


def usual_game(document: Document) -> Document:
    """The game that this is a variant of, or else the document itself."""
    if isinstance(document.variant_of, Mapping):
        return Document(document.variant_of, document.file, document.files)
    return read(game) if (game := game_of(document)) else document


def with_settings(document: Document, settings: dict[str, object]) -> Document:
    """The same ruleset with other defaults. Its examples assume the old ones, and are dropped."""
    merger = Merger(Problems())
    merger.root = document.root
    change = from_plain(settings, Place("the command line", 1, 1))
    assert isinstance(change, Mapping)
    root = without_stale_words(document.root, merger.apply(change, frozenset()))
    return replace(document, root=root, files=(*document.files, change.place.file))


def _is_game(name: str) -> bool:
    return name.lower() in built_ins.built_in_names()


def _document(file: File, lenient: bool, family: _Family, rules: Iterable[str]) -> Document:
    try:
        parents = family.visit(file, ())
        if family.is_whole and (rules := tuple(rules)):
            family.add_rules(file, rules)
        if family.is_whole:
            root, problems, warnings, variant_of = merged(members := family.members())
            family.problems.extend(problems)
            if root and (lenient or not family.problems):
                files = tuple(m.file.name for m in members if m.file is not _NO_EXAMPLES)
                report = family.report()
                return Document(root, file.name, files, parents, report, warnings, variant_of)
    except RulesetError as error:
        family.problems.extend(error.diagnostics)
    raise RulesetError(family.report())


# Applied after added house rules, since examples bind only the last file.
_NO_EXAMPLES = File("", "{}", is_trusted=True)


class _Family:
    """A file and its ancestors: each once, parents first."""

    def __init__(self, opens_files: bool = True, stands_alone: bool = False) -> None:
        self.opens_files, self.stands_alone = opens_files, stands_alone
        self.files: dict[str, File] = {}
        self.problems: list[Diagnostic] = []
        self.is_whole = True
        #: For each file that was met, by its real path, the longest chain that starts with it.
        self.heights: dict[str, int] = {}
        #: For each file, by its name, all that it extends directly or not.
        self.ancestors: dict[str, frozenset[str]] = {}
        self.names: dict[str, str] = {}  # by real path

    def members(self) -> tuple[Member, ...]:
        return in_order([Member(file, self.ancestors[name]) for name, file in self.files.items()])

    def add_rules(self, file: File, rules: tuple[str, ...]) -> None:
        """Adds house rules of the game that `file`, which has been visited, belongs to."""
        place, usual = Place(file.name, 1, 1), merged(self.members()).variant_of
        if not isinstance(usual, Scalar) or not _is_game(usual.text):
            message = "this is no variant of a built-in game, so there are no house rules to add"
            raise problem("unknown-rule", message, place, "list your own files under `extends`")
        game, known = usual.text.lower(), built_ins.house_rule_names(usual.text.lower())
        # A flattened variant already holds its game.
        own = real_path(str(built_ins.built_in_path(game)))
        self.names.setdefault(own, file.name)
        self.heights.setdefault(own, 1)
        for rule in rules:
            name = built_ins.plain(rule.lower().removeprefix(f"{game}/")).replace(" ", "-")
            if name not in known:
                hint = (
                    built_ins.suggest_house_rule(game, name) or f"`forehand list {game}` names them"
                )
                raise problem("unknown-rule", f"`{game}` has no house rule `{rule}`", place, hint)
            path = str(built_ins.built_in_path(f"{game}/{name}"))
            if real_path(path) not in self.heights:
                self.visit(open_file(path, place), ())
        self.files[""], self.ancestors[""] = _NO_EXAMPLES, frozenset()

    def visit(self, file: File, chain: tuple[str, ...]) -> tuple[str, ...]:
        """Adds the file after all that it extends, and returns its parents."""
        self.heights[real_path(file.name)] = 1
        self.names[real_path(file.name)], self.ancestors[file.name] = file.name, frozenset()
        root, problems, *_ = read_one(file)
        self.problems.extend(problems)
        if root is None:
            self.is_whole = False
            return ()
        parents = []
        extends = root.entries.get("extends")
        for target in scalars_in(extends) if extends else ():
            try:
                parents.append(self.follow(target.text, target.place, (*chain, file.name)))
            except RulesetError as error:
                self.problems.extend(error.diagnostics)
                self.is_whole = False
        self.files[file.name] = file
        return tuple(dict.fromkeys(parents))

    def follow(self, target: str, place: Place, chain: tuple[str, ...]) -> str:
        """Visits a parent of the chain's last file, and returns its name as `read` takes it."""
        if self.stands_alone:
            message = "a record's ruleset must stand alone, without `extends`"
            raise problem("unknown-key", message, place)
        if built_ins.is_built_in(target):
            name, file = target.lower(), str(built_ins.built_in_path(target))
        elif not self.opens_files and len(chain) == 1:  # a built-in game may have its own pieces
            message = f"a ruleset given as text can extend only built-in rulesets, not `{target}`"
            hint = built_ins.suggest_ruleset(target, built_ins.part_names())
            raise problem("unknown-ruleset", message, place, hint)
        else:
            file = find_file(target, os.path.dirname(chain[-1]), place)
            name = os.path.abspath(file)
        real, descendants = real_path(file), [real_path(link) for link in chain]
        if real in descendants:
            circle = (*chain[descendants.index(real) :], file)
            message = "these files extend each other in a cycle: "
            message += " -> ".join(map(os.path.basename, circle))
            hint = "a built-in game is named without `.yaml`" if len(circle) == 2 else ""
            raise problem("extends-cycle", message, place, hint)
        if len(chain) + self.heights.get(real, 1) > limits.EXTENDED_FILES:
            message = f"this chain of `extends` is over the limit of {limits.EXTENDED_FILES} files"
            raise problem("extends-too-long", message, place)
        if real not in self.heights:
            self.visit(open_parent(file, target, place), chain)
        parent = self.names[real]
        self.ancestors[chain[-1]] |= {parent, *self.ancestors[parent]}
        self.heights[descendants[-1]] = max(self.heights[descendants[-1]], self.heights[real] + 1)
        return name

    def report(self) -> tuple[Diagnostic, ...]:
        """The problems file by file, each file's from top to bottom."""
        files = {file: at for at, file in enumerate(self.files)}
        found = dict.fromkeys(self.problems)
        return tuple(sorted(found, key=lambda d: (files.get(d.file, -1), d.file, d.line, d.column)))
