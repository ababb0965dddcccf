"""Applies one file to what it inherits.

Mappings merge by key and lists of named items by name. A file that extends nothing is applied to
an empty ruleset, so the directives mean the same everywhere and none is left in the result.
"""

from __future__ import annotations

import re
from dataclasses import replace

from forehand.diagnostics import did_you_mean
from forehand.source.merging.directives import (
    THE_REST,
    arrange,
    has_directive,
    inserted,
    is_placed,
    is_switch,
    says,
)
from forehand.source.messages.new_items import NewItems
from forehand.source.messages.problems import Problems
from forehand.source.messages.score_order import check_score_order
from forehand.source.messages.typos import TypoIndex
from forehand.source.nodes import (
    Mapping,
    Node,
    Route,
    Scalar,
    Sequence,
    name_of,
    scalars_in,
    without,
)
from forehand.source.parsing import duplicate_key

# An item has one key of its section's group, so a new one drives out the inherited one.
_ONE_OF = {
    "scoring": ("add", "pay", "multiply"),
    "lead": ("must", "never", "may"),
    "follow": ("must", "never", "may"),
    "melds": ("run", "of_a_kind", "cards"),
}
# The keys that go with one of those.
_COMPANIONS = {"add": "from", "pay": "to", "of_a_kind": "size", "run": "suit", "cards": "suit"}
# Sections whose keys are names that the ruleset makes up.
_DEFINITIONS = ("options", "variables", "terms", "piles", "tables")


class Merger:
    """Builds `root` from files that are applied parents first."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.root: Mapping | None = None
        self.removed: set[Route] = set()
        self.words: set[str] = set()
        self.new_items = NewItems()
        #: The file that brought in each named item.
        self.authors: dict[Route, str] = {}
        self.ancestors: frozenset[str] = frozenset()

    def apply(self, file: Mapping, ancestors: frozenset[str]) -> Mapping:
        """Merges the next file, which is warned about the items of its `ancestors` alone."""
        inherited, self.ancestors = self.root and without(self.root, "examples"), ancestors
        if inherited:
            self.new_items.start(file)
            self.words = {w for s in scalars_in(file) for w in re.findall(r"\w+", s.text)}
        self.root = self.mapping(inherited, without(file, "extends", "$schema"), ())
        if inherited:
            check_score_order(inherited, file, self.root, self.problems)
        return self.root

    def merge(self, old: Node | None, new: Node, route: Route) -> Node:
        if route == ("players",) and isinstance(new, Scalar):
            new = _spelled_out(new, "min", "max", "default")
        if route[0] == "terms" and isinstance(old, Scalar) and len(route) == 2:
            old = _spelled_out(old, "is")
        is_labelled = route[0] == "terms" and isinstance(old, Mapping) and "label" in old.entries
        if is_labelled and isinstance(new, Scalar):
            new = _spelled_out(new, "is")  # a term keeps its label, as it keeps its name
        if isinstance(new, Mapping) and route[-1] == "score" and len(route) > 2:
            return self.item(old, new, route, _ONE_OF["scoring"])
        if isinstance(new, Mapping):
            return self.mapping(old if isinstance(old, Mapping) else None, new, route)
        if isinstance(new, Sequence) and route[0] != "examples" and _adds_members(new):
            return self.with_members(old, new, route)
        if isinstance(new, Sequence):
            return self.sequence(old.items if isinstance(old, Sequence) else (), new, route)
        return new

    def mapping(self, old: Mapping | None, new: Mapping, route: Route) -> Mapping:
        if old is None or says(new, "replace"):
            old = Mapping({}, {}, new.place)
        new = without(new, *(key for key in ("remove", "replace") if is_switch(new, key)))
        if "points" in route:
            new = self.spelled_as(old, new)
        elif len(route) == 1 and route[0] in _DEFINITIONS:
            new = self.without_typos(old, new, route[0])
        if route == ("options",):
            new = self.option_settings(old, new)

        merged = Mapping(dict(old.entries), dict(old.keys), new.place)
        for key, value in new.entries.items():
            if not says(value, "remove"):
                merged.entries[key] = self.merge(old.entries.get(key), value, (*route, key))
                merged.keys[key] = new.keys[key]
            elif self.can_remove(new.keys[key], list(old.entries), route):
                del merged.entries[key], merged.keys[key]
        if route == ("players",):
            return _default_within_range(merged, new)
        return _with_comment_in_words(merged, new)

    def sequence(self, old: tuple[Node, ...], new: Sequence, route: Route) -> Sequence:
        if not any(isinstance(item, Mapping) for item in new.items):
            return new
        unnamed = next((item for item in new.items if not name_of(item)), None)
        if unnamed and _is_meant_to_merge(old, new):
            message = "this item has no name, so its list cannot be merged with the inherited one"
            self.problems.add("needs-name", message, unnamed.place, "give it a `name`")
            new = Sequence(tuple(filter(name_of, new.items)), new.place)
        elif unnamed or not any(map(name_of, old)):
            old = ()

        # Unnamed items go by their position, which no name can be mistaken for.
        items: dict[str | int, Node] = {
            name.text if (name := name_of(item)) else at: item for at, item in enumerate(old)
        }
        inherited = [key for key in items if isinstance(key, str)]
        leaving = {name.text for i in new.items if says(i, "remove") and (name := name_of(i))}
        typos = TypoIndex(name for name in inherited if name not in leaving)
        group = _ONE_OF.get(route[0], ())
        written: dict[str, Scalar] = {}
        placed: list[tuple[str | int, Mapping]] = []
        added: list[tuple[Scalar, Mapping]] = []
        for at, item in enumerate(new.items, len(old)):
            name = name_of(item)
            key = name.text if name else at
            if not isinstance(item, Mapping):
                items[key] = self.merge(None, item, route)
            elif name and name.text in written:
                message = (
                    f"`{name.text}` already names the item on line {written[name.text].place.line}"
                )
                hint = "put the two together, or give one another name"
                self.problems.add("duplicate-name", message, name.place, hint)
            elif says(item, "remove"):
                if not name:
                    hint = "say which item: {name: ..., remove: true}"
                    self.problems.add("needs-name", "`remove` needs a name", item.place, hint)
                elif self.can_remove(name, inherited, route):
                    items.pop(key, None)
            elif not name or key in items or self.can_add(name, item, inherited, typos, route):
                if name and key not in items:
                    added.append((name, item))
                items[key] = self.item(items.get(key), item, (*route, str(key)), group)
                if is_placed(item):
                    placed.append((key, item))
            if name and not says(item, "remove"):
                written.setdefault(name.text, name)
        order = arrange(list(items), placed, route[-1], self.problems)
        kept = {key: items[key] for key in order if isinstance(key, str)}
        self.note_added(added, kept, set(written), route)
        return Sequence(tuple(items[key] for key in order), new.place)

    def with_members(self, old: Node | None, new: Sequence, route: Route) -> Sequence:
        """A plain list in which `...` stands for what is inherited."""
        # Elsewhere a key that is absent has a default, and a lone word may name a list.
        if route[-1] != "calls" and not (isinstance(old, Sequence) and _is_plain(old)):
            message = (
                f"`...` stands for the inherited list, but `{route[-1]}` inherits no list here"
            )
            self.problems.add("unknown-name", message, new.place, "write the whole list")
        inherited, written = list(scalars_in(old)) if old else [], list(scalars_in(new))
        members = inserted(inherited, written, _card_key, self.problems)
        return Sequence(tuple(members), new.place)

    def note_added(
        self,
        added: list[tuple[Scalar, Mapping]],
        items: dict[str, Node],
        written: set[str],
        route: Route,
    ) -> None:
        """Keeps who added these items, and warns of those that do not say where they go."""
        self.authors |= {(*route, name.text): name.place.file for name, _ in added}
        known = {k: v for k, v in items.items() if self.authors.get((*route, k)) in self.ancestors}
        for name, item in added:
            if not is_placed(item) and not self.new_items.is_full:
                self.new_items.unplaced(name, item, known, written, route[-1])

    def item(self, old: Node | None, new: Mapping, route: Route, group: tuple[str, ...]) -> Mapping:
        inherited = old if isinstance(old, Mapping) else None
        if inherited and any(key in new.entries for key in group):
            kept = {_COMPANIONS.get(key) for key in group if key in new.entries}
            gone = [key for key in group if key not in new.entries]
            gone += {_COMPANIONS[key] for key in gone if key in _COMPANIONS} - kept
            inherited = without(inherited, *gone)
        merged = self.mapping(inherited, without(new, "before", "after", "and_when"), route)
        if added := new.entries.get("and_when"):
            conditions = [merged.entries[key] for key in ("when",) if key in merged.entries]
            every = tuple(scalar for node in (*conditions, added) for scalar in scalars_in(node))
            merged.entries["when"] = Sequence(every, added.place) if conditions else added
            merged.keys["when"] = Scalar("when", new.keys["and_when"].place)
        return merged

    def can_remove(self, name: Scalar, known: list[str], route: Route) -> bool:
        """Whether the name is there to remove. Two variants may both remove the same thing."""
        if name.text in known:
            self.removed.add((*route, name.text))
            return True
        if (*route, name.text) not in self.removed:
            message = f"there is no inherited `{name.text}` to remove"
            self.problems.add("unknown-name", message, name.place, did_you_mean(name.text, known))
        return False

    def can_add(
        self, name: Scalar, item: Mapping, known: list[str], typos: TypoIndex, route: Route
    ) -> bool:
        """Whether a name that is not inherited is surely meant as a new one."""
        if (near := typos.near(name.text)) and not is_placed(item):
            self.problems.add(
                "near-name",
                f"`{name.text}` would be new in `{route[-1]}`, but it is very like `{near}`",
                name.place,
                f"did you mean `{near}`? If it is new, place it with `before:` or `after:`",
            )
            return False
        if "and_when" in item.entries or (says(item, "replace") and not is_placed(item)):
            deed = "add a condition to" if "and_when" in item.entries else "replace"
            message = f"there is no inherited `{name.text}` in `{route[-1]}` to {deed}"
            self.problems.add("unknown-name", message, name.place, did_you_mean(name.text, known))
            return False
        return True

    def without_typos(self, old: Mapping, new: Mapping, section: str) -> Mapping:
        """Leaves out a definition that is like an inherited one, and that its file never uses."""
        typos = TypoIndex(key for key in old.entries if not says(new.entries.get(key), "remove"))
        mistyped = []
        for key, value in new.entries.items():
            is_setting = section == "options" and not isinstance(value, Mapping)
            if key in old.entries or key in self.words or is_setting or says(value, "remove"):
                continue
            if near := typos.near(key):
                message = f"`{key}` would be new in `{section}`, but it is very like `{near}`"
                hint = f"did you mean `{near}`? Nothing in this file uses `{key}`"
                self.problems.add("near-name", message, new.keys[key].place, hint)
                mistyped.append(key)
            elif self.ancestors and not self.new_items.is_full:
                unchanged = [other for other in old.entries if other not in new.entries]
                self.new_items.unused(new.keys[key], unchanged, section)
        return without(new, *mistyped)

    def option_settings(self, old: Mapping, new: Mapping) -> Mapping:
        """The options, with each plain value written out as a new default."""
        options = Mapping({}, new.keys, new.place)
        for key, value in new.entries.items():
            place, option = new.keys[key].place, old.entries.get(key)
            if not isinstance(value, Mapping):
                if option is None:
                    hint = did_you_mean(key, old.entries)
                    if not hint.startswith("did"):
                        hint += "; " * bool(hint) + f"a new option is `{key}: {{default: ...}}`"
                    self.problems.add("unknown-option", f"there is no option `{key}`", place, hint)
                    continue
                value = _spelled_out(value, "default")
            sets_default = "default" in value.entries and "fixed" not in value.entries
            fixed = option.keys.get("fixed") if isinstance(option, Mapping) else None
            if fixed and sets_default and not says(value, "replace"):
                message = f"the option `{key}` cannot be set, because it is fixed"
                self.problems.add("fixed-option", message, place, f"it is fixed at {fixed.place}")
            else:
                options.entries[key] = _keeping_fallback(option, value)
        return options

    def spelled_as(self, old: Mapping, new: Mapping) -> Mapping:
        """A table of points, with its ranks and cards spelled as the inherited table has them."""
        inherited = {_card_key(key): key for key in old.entries}
        written: dict[str, Scalar] = {}
        table = Mapping({}, {}, new.place)
        for key, scalar in new.keys.items():
            plain = _card_key(key)
            if plain in written:
                self.problems.append(duplicate_key(scalar, written[plain]))
                continue
            written[plain] = scalar
            spelling = inherited.get(plain, key)
            table.entries[spelling] = new.entries[key]
            table.keys[spelling] = replace(scalar, text=spelling)
        return table


def _is_plain(node: Sequence) -> bool:
    return all(isinstance(item, Scalar) for item in node.items)


def _adds_members(node: Sequence) -> bool:
    return _is_plain(node) and any(item.text == THE_REST for item in scalars_in(node))


def _spelled_out(value: Node, *keys: str) -> Mapping:
    """The mapping that a plain value is short for."""
    named = {key: Scalar(key, value.place) for key in keys}
    return Mapping(dict.fromkeys(keys, value), named, value.place)


def _with_comment_in_words(item: Mapping, change: Mapping) -> Mapping:
    """An item's `in_words` replace its `about`, so a variant's new one is added to them."""
    about, words = change.entries.get("about"), item.entries.get("in_words")
    if isinstance(about, Scalar) and isinstance(words, Scalar) and "in_words" not in change.entries:
        item.entries["in_words"] = replace(words, text=f"{words.text} {about.text}")
    return item


def _default_within_range(players: Mapping, change: Mapping) -> Mapping:
    """The players, with an inherited default moved into a new `min` or `max` that rules it out."""
    usual = players.entries.get("default")
    if "default" in change.entries or not isinstance(usual, Scalar):
        return players
    for key, sign in (("min", 1), ("max", -1)):
        bound = change.entries.get(key)
        if isinstance(bound, Scalar) and sign * (int(bound.text) - int(usual.text)) > 0:
            players.entries["default"] = bound
    return players


def _keeping_fallback(option: Node | None, change: Mapping) -> Mapping:
    """The change, with the old default kept for the tables that lack what the option requires."""
    inherited = (
        option.entries if isinstance(option, Mapping) and not says(change, "replace") else {}
    )
    is_moved = not {"default", "fixed"}.isdisjoint(change.entries)
    if not is_moved or not {"requires", "default"} <= inherited.keys() or "otherwise" in inherited:
        return change
    kept = _spelled_out(inherited["default"], "otherwise")
    return Mapping(kept.entries | change.entries, kept.keys | change.keys, change.place)


def _card_key(text: str) -> str:
    """One spelling for all the ways to write a rank or a card."""
    text = " ".join(
        text.casefold().translate(str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", "\ufe0f")).split()
    )
    return re.sub(r"^t(?=\w?$| of )", "10", text)


def _is_meant_to_merge(old: tuple[Node, ...], new: Sequence) -> bool:
    """Whether a list speaks of inherited items, so that replacing them all would be a surprise."""
    inherited = {name.text for item in old if (name := name_of(item))}
    written = {name.text for item in new.items if (name := name_of(item))}
    is_bare = any(isinstance(item, Scalar) for item in new.items)
    return (
        bool(inherited)
        and not is_bare
        and (bool(inherited & written) or any(map(has_directive, new.items)))
    )
