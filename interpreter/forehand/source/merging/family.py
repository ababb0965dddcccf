"""Merges a file and its ancestors into one tree, and reports those that do not go together."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from forehand.diagnostics import Diagnostic
from forehand.english import capitalised, listed, sentences
from forehand.errors import RulesetError
from forehand.source import built_ins
from forehand.source.dependencies import entries_of
from forehand.source.files import File, read_one
from forehand.source.merging.directives import THE_REST, says
from forehand.source.merging.merger import Merger
from forehand.source.merging.stale_words import without_stale_words
from forehand.source.messages import conflicts
from forehand.source.messages.problems import Problems
from forehand.source.nodes import Mapping, Node, Scalar, Sequence, from_plain, scalars_in, without


class Member(NamedTuple):
    file: File
    #: The names of all the files that it extends, directly or not.
    ancestors: frozenset[str]

    @property
    def root(self) -> Mapping:
        root = read_one(self.file).root
        assert root  # or its family would not be whole
        return root

    @property
    def is_variant(self) -> bool:
        """Shared pieces are there to be added to."""
        return not all(map(built_ins.is_part, self.ancestors))


class Merged(NamedTuple):
    #: The sound part, if there is any.
    root: Mapping | None
    problems: tuple[Diagnostic, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()
    #: The game that it is a variant of: a built-in's name, or the game itself.
    variant_of: Node | None = None


def in_order(members: list[Member]) -> tuple[Member, ...]:
    """Built-in house rules that stand together go by name, so their order makes no difference."""
    ordered: list[Member] = []
    for are_rules, run in groupby(members, lambda m: built_ins.is_house_rule(m.file.name)):
        together = list(run)
        if are_rules:
            together.sort(key=lambda member: (len(member.ancestors), member.file.name))
        ordered += together
    return tuple(ordered)


@lru_cache(maxsize=64)
def merged(members: tuple[Member, ...]) -> Merged:
    """The same texts give the very same tree, by which later stages know their earlier work."""
    merger, stages = Merger(Problems()), []
    try:
        for at, member in enumerate(members):
            before, warned = merger.root, member.is_variant and not member.file.is_trusted
            own = _with_house_rule_named(member.root, before, members[:at])
            root = merger.apply(own, member.ancestors if warned else frozenset())
            if before:
                root = without_stale_words(before, root)
            if len(member.ancestors) < at and member.is_variant:
                # Its words were written without the files beside it.
                root = without_stale_words(_alone(member, members) or root, root)
            merger.root = root
            stages.append(root)
        clashes = _conflicts(members, stages, merger.problems.found)
    except RulesetError as error:
        return Merged(None, (*merger.problems.found, *error.diagnostics))
    problems, warnings = merger.new_items.beside(merger.problems.found)
    if refusals := tuple(clash for clash in clashes if clash.severity == "error"):
        return Merged(None, refusals)
    return Merged(merger.root, problems, (*warnings, *clashes), _usual_game(members, stages))


def _alone(member: Member, members: tuple[Member, ...], itself: bool = True) -> Mapping | None:
    """What a member gives with only its own ancestors, or what it was written against."""
    ancestors = tuple(other for other in members if other.file.name in member.ancestors)
    return merged((*ancestors, member) if itself else ancestors).root


def _conflicts(
    members: tuple[Member, ...], stages: list[Mapping], faults: list[Diagnostic]
) -> list[Diagnostic]:
    """For each pair of which neither extends the other, the first way in which they clash."""
    pairs = [
        (first, second, at)
        for (_, first), (at, second) in combinations(enumerate(members), 2)
        if first.file.name not in second.ancestors and first.is_variant and second.is_variant
    ]
    if not pairs:
        return []
    found, values = [], list(map(conflicts.values_of, stages))
    alone = {m: conflicts.values_of(_alone(m, members)) for m in {pair[0] for pair in pairs}}
    changed = {
        m: conflicts.changes(conflicts.values_of(_alone(m, members, itself=False)), alone[m])
        for m in alone
    }
    written = {m: conflicts.values_of(m.root) for m in {pair[1] for pair in pairs}}
    places = {fault.place for fault in faults}
    for first, second, at in pairs:
        names = built_ins.name_of_file(first.file.name), built_ins.name_of_file(second.file.name)
        barred = [s for s in conflicts.excluded(first.root) if s.text == names[1]]
        barred += [s for s in conflicts.excluded(second.root) if s.text == names[0]]
        at_stake = [route for route in changed[first] if (*route, THE_REST) not in written[second]]
        route = conflicts.first_undone(at_stake, alone[first], values[at - 1], values[at])
        removed = {route[-1] for route in changed[first] if route not in alone[first]}
        missed = [s for s in scalars_in(second.root) if s.place in places and s.text in removed]
        if missed:
            reason = f"the second needs `{missed[0].text}`, which the first removes"
            found.append(conflicts.cannot_combine(*names, reason, missed[0].place))
        elif barred:
            found.append(
                conflicts.cannot_combine(*names, "one rules out the other", barred[0].place)
            )
        elif route:
            value, last = values[at].get(route), values[-1].get(route)
            is_refused = first.file.is_trusted and second.file.is_trusted
            is_settled = last is not None and last != value  # by a file that extends both
            place = value.place if value else second.root.place
            if is_refused or not is_settled:
                found.append(conflicts.undoing(*names, route, place, is_refused))
    return found


def _with_house_rule_named(
    own: Mapping, inherited: Mapping | None, earlier: tuple[Member, ...]
) -> Mapping:
    """The file, with its `house_rule` written out as a title and a note."""
    rule, file = entries_of(own, "house_rule"), without(own, "house_rule", "variant_of")
    if "name" not in rule or not inherited:
        return file

    def texts(entries: dict[str, Node], key: str) -> list[str]:
        return [s.text for s in scalars_in(entries[key])] if key in entries else []

    title = "Unnamed game"
    names: list[str] = []
    for root in (*(member.root for member in earlier), own):
        if "name" in root.entries:
            (title,), names = texts(root.entries, "name"), []
        else:
            names += texts(entries_of(root, "house_rule"), "name")
    others = listed(texts(rule, "also_called"), "or")
    about = sentences(
        *texts(rule, "about"),
        others and f"it is also called {others}",
        *(f"source: {source}" for source in texts(rule, "source")),
    )
    note = {"name": capitalised(texts(rule, "name")[0]), "about": about}
    written = notes.items if isinstance(notes := own.entries.get("notes"), Sequence) else ()
    name = f"{title} with {listed(dict.fromkeys(names))}" if names else title
    added = from_plain({"name": name, "notes": [note, *written]}, rule["name"].place)
    assert isinstance(added, Mapping)
    return Mapping(file.entries | added.entries, file.keys | added.keys, file.place)


def _usual_game(members: tuple[Member, ...], stages: list[Mapping]) -> Node | None:
    """The last built-in game among them, or else the first whole game, if another follows it."""
    games = built_ins.built_in_names()
    for member in reversed(members):
        if written := member.root.entries.get("variant_of"):
            return written if isinstance(written, Scalar) else _restored(member.root, written)
        if member.file.is_trusted and (name := built_ins.name_of_file(member.file.name)) in games:
            return Scalar(name, member.root.place)
    whole = (s for s in stages[:-1] if {"players", "deck", "deal", "phases"} <= s.entries.keys())
    return next(whole, None)


def _restored(root: Mapping, sections: Node) -> Mapping:
    """The game of which a flattened variant gives just the sections that differ."""
    assert isinstance(sections, Mapping)
    rest = without(root, "variant_of", "examples")
    whole = Mapping(rest.entries | sections.entries, rest.keys | sections.keys, sections.place)
    return without(whole, *(key for key, node in whole.entries.items() if says(node, "remove")))
