"""A variant's house rules: the part of its rulebook that differs from the usual game's.

Both books are generated without their authors' words. An item is told only if its text and its
meaning both differ, since a change elsewhere can alter the wording alone.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import chain

from forehand import source
from forehand.checking.difference.matching import paired
from forehand.english import capitalised, sentence, sentences
from forehand.errors import RulesetError
from forehand.game.api import Ruleset, compiled_of
from forehand.game.compiled_ruleset import player_counts, rules_of
from forehand.language import model
from forehand.language.expressions import Op, TypedExpr
from forehand.rulebook.book import Book, Grid, Rule, Section, words_in
from forehand.rulebook.comparable import ItemRule
from forehand.rulebook.drafting import finished, in_full
from forehand.rulebook.english.voice import Mentions, Voice
from forehand.rulebook.prose import setting
from forehand.rulebook.writing import MEANINGS, notes, rule_sections, voice_for
from forehand.source.dependencies import entries_of

ORDERED = (model.Step, model.ScoreLine, model.PlayRule, model.WinningRule)
LONGEST_REPEAT = 12  # words that a usual rule shares with the new one, and that are given again


def house_rules(ruleset: Ruleset) -> Book:
    """What a player of the usual game needs to be told, at this table."""
    usual = _usual_game(ruleset)
    (theirs, was), (mine, now) = _drafts(voice_for(usual), voice_for(ruleset))
    chapters = {id(rule): title for title, rule in (*was, *now)}
    told: dict[str, list[Rule | Grid]] = {title: [] for title, _ in (*now, *was)}
    new_names = []
    for old, new, place in paired([r for _, r in was], [r for _, r in now], _order):
        if new and not old and _is_name(new):
            new_names.append(new)
        elif new or not _is_name(old):  # a name that is no longer needed is no rule that has gone
            title = chapters[id(new or old)]
            if new and not old:
                place = _new_place(new, [rule for chapter, rule in now if chapter == title], place)
            told[title] += _change(old, new, place)
    own, _ = notes(mine)
    said = {(note.title, note.text) for note in chain(*notes(theirs))}
    found = [Section("In short", tuple(finished(n) for n in own if (n.title, n.text) not in said))]
    found.append(Section("Options", tuple(_options(theirs, mine))))
    found += [Section(title, tuple(parts)) for title, parts in told.items()]
    found.append(Section("Words used here", _explanations(new_names, found)))
    sections = tuple(each for each in found if each.parts)
    about = f"Play {usual.name} as usual, but for these rules."
    if not sections:
        about = f"This is plain {usual.name}."
    return Book(f"{ruleset.name}: house rules", about, sections)


def _usual_game(ruleset: Ruleset) -> Ruleset:
    """The game that it is a variant of, with the usual options, at the nearest table."""
    usual = source.usual_game(compiled_of(ruleset).document)
    with suppress(RulesetError):  # a file of the user's may be sound only with its variant
        counts = player_counts(rules_of(usual))
        # An even table is most like another even one, which may have partners too.
        gaps = [
            (abs(count - ruleset.players) % 2, abs(count - ruleset.players)) for count in counts
        ]
        return Ruleset(usual, counts[gaps.index(min(gaps))])
    return Ruleset(compiled_of(ruleset).document, ruleset.players)


def _drafts(theirs: Voice, mine: Voice) -> list[tuple[Voice, list[tuple[str, Rule]]]]:
    """Each book's voice and contents, with each term that one of them names named in both.

    A term that one book spelled out could read just like its name in the other, though it differs.
    """
    shared = entries_of(theirs.rules.root, "terms").keys() & entries_of(mine.rules.root, "terms")
    named = theirs.described | mine.described
    while True:
        a, b = (
            replace(v, comparing=True, described=named, mentions=Mentions(), opened={})
            for v in (theirs, mine)
        )
        drafts = [(a, _contents(a)), (b, _contents(b))]
        if not (lone := (a.mentions.names.keys() ^ b.mentions.names.keys()) & (shared - named)):
            return drafts
        named |= lone


def _contents(v: Voice) -> list[tuple[str, Rule]]:
    """Each rule with its chapter, which it may change without changing itself."""
    return [
        (chapter.title, each)
        for chapter in rule_sections(v)
        for part in chapter.parts
        for each in (part.rules if isinstance(part, Rule) and part.text == MEANINGS else [part])
        if isinstance(each, Rule)
    ]


def _order(rule: Rule) -> object:
    """The list in which a rule's place matters, if there is one."""
    return isinstance(rule, ItemRule) and isinstance(rule.item, ORDERED) and type(rule.item)


def _new_place(rule: Rule, chapter: Sequence[Rule], place: str) -> str:
    """Where an added rule goes within its chapter, unless that goes without saying."""
    alike = [each for each in chapter if _order(each) == _order(rule)]
    is_step = _order(rule) is model.Step
    if not place or (rule is alike[-1] and not (is_step and alike[1:])):
        return ""
    return "first" if rule is alike[0] else place


def _is_name(rule: Rule | None) -> bool:
    return isinstance(rule, ItemRule) and isinstance(rule.item, TypedExpr)


def _options(theirs: Voice, mine: Voice) -> Iterator[Rule]:
    before = theirs.fold.setup.options
    for name, value in mine.fold.setup.options.items():
        if before.get(name, value) != value:
            option = mine.rules.options[name]
            text = sentence(f"{setting(value)} (usually {setting(before[name])})")
            about = mine.prose.of(option.node, despite_changes=True)
            yield Rule(capitalised(mine.title(option)), text, about=about)


def _change(old: Rule | None, new: Rule | None, place: str) -> list[Rule | Grid]:
    if new is None:
        assert old
        gone = whole if isinstance(whole := _whole(old), Rule) else old
        return [Rule(gone.title, f"This no longer applies: {gone.text}".strip(), gone.rules)]
    if old is None:
        added = _whole(new)
        if isinstance(added, Rule) and place:
            added = replace(added, about=sentences(added.about, f"this comes {place}"))
        return [added]
    told = Rule(new.title, "") if _is_alike(old, new) else _revised(old, new)
    told = replace(told, about=sentences(told.about, f"this now comes {place}" * bool(place)))
    return [told] if told.about or told.rules or told.text else []


def _whole(rule: Rule) -> Rule | Grid:
    """In its author's words if it has any, and as a plain rule."""
    if isinstance(rule, ItemRule) and rule.whole:
        return finished(rule.whole) if isinstance(rule.whole, Rule) else rule.whole
    return _plain(rule)


def _plain(rule: Rule) -> Rule:
    inner = (part if isinstance(part := _whole(each), Rule) else each for each in rule.rules)
    return Rule(rule.title, rule.text, tuple(inner), rule.about)


def _is_alike(old: Rule, new: Rule) -> bool:
    if isinstance(old, ItemRule) and isinstance(new, ItemRule) and old.meaning == new.meaning:
        return True
    return in_full(old) == in_full(new)


def _revised(old: Rule, new: Rule) -> Rule:
    """Named parts are told only if they differ. Unnamed ones make sense only as a whole."""
    was, now = _whole(old), _whole(new)
    item = new.item if isinstance(new, ItemRule) else None
    is_term = isinstance(item, TypedExpr) and item.op is Op.TERM
    is_worded = isinstance(new, ItemRule) and new.whole and (is_term or not _is_name(new))
    if is_worded and isinstance(was, Rule) and isinstance(now, Rule) and now.text != was.text:
        return _with_usual(now, was)
    is_by_parts = all(_has_names(rule) or not rule.rules for rule in (old, new))
    if not (is_by_parts and (old.rules or new.rules)):
        # The sentences of a rule such as "the deck" stand alone.
        return _with_usual(_plain(new), _plain(old), is_whole=bool(item) or not new.title)
    pairs = [
        (a, b, _new_place(b, new.rules, place) if b and not a else place)
        for a, b, place in paired(old.rules, new.rules, _order)
    ]
    inner = tuple(r for pair in pairs for r in _change(*pair) if isinstance(r, Rule))
    if new.text == old.text:
        return Rule(new.title, "" if new.title or not inner else new.text, inner)
    return replace(_with_usual(Rule(new.title, new.text), Rule("", old.text)), rules=inner)


def _has_names(rule: Rule) -> bool:
    return any(part.title or _has_names(part) for part in rule.rules)


def _with_usual(new: Rule, old: Rule, is_whole: bool = True) -> Rule:
    """The rule, or only its new sentences, with as much of the usual one as differs."""
    was, now = _sentences(old), _sentences(new)
    gone, added = ([s for s in a if s not in b] for a, b in ((was, now), (now, was)))
    is_extended = was in (now[: len(was)], now[len(added) :]) and not (new.rules or old.rules)
    if added and not gone and (is_extended or not is_whole):
        return Rule(new.title, " ".join(added), about="The rest is as usual." * bool(was))
    if gone and not added and not (is_whole and now):
        return Rule(new.title, f"This no longer applies: {' '.join(gone)}")
    if not is_whole:
        new = Rule(new.title, " ".join(added))
    if old.rules and is_whole and (len(gone) > 2 or not (gone or added)):
        return replace(new, rules=(*new.rules, Rule("usually", old.text, old.rules)))
    usual = f"Usually: {_abridged(' '.join(gone or was), ' '.join(added))}"
    if bool(gone) != bool(added):
        usual = f"{'No longer' if gone else 'New here'}: {' '.join(gone or added)}"
    if new.rules:
        return replace(new, rules=(*new.rules, Rule("", "", about=usual)))
    return replace(new, about=sentences(new.about, usual))


def _abridged(old: str, new: str) -> str:
    """A long text without the clauses at either end that are far from any change."""
    was, now = (re.split(r"(?<=[,:.]) ", text) for text in (old, new))
    groups = list(SequenceMatcher(None, was, now, autojunk=False).get_grouped_opcodes(1))
    start, end = (groups[0][0][1], groups[-1][-1][2]) if groups else (0, 0)
    head, middle, tail = (" ".join(part) for part in (was[:start], was[start:end], was[end:]))
    head, tail = ("…" if len(part.split()) > LONGEST_REPEAT else part for part in (head, tail))
    return f"{head} {middle} {tail}".strip() if groups else old


def _sentences(rule: Rule) -> list[str]:
    own = filter(None, re.split(r"(?<=\.) (?=[A-Z“])", rule.text))
    return [*own, *(each for part in rule.rules for each in _sentences(part))]


def _explanations(names: Sequence[Rule], sheet: Sequence[Section]) -> tuple[Rule | Grid, ...]:
    """Those of the names that the sheet uses, or that their own explanations do."""
    found, text = [], " ".join(words_in(part) for section in sheet for part in section.parts)
    for name in names:
        told = _whole(name)
        is_empty = isinstance(told, Rule) and not (told.text or told.rules or told.about)
        if name.title.casefold() in text.casefold() and not is_empty:
            found.append(told)
            text += f" {words_in(told)}"
    return tuple(found)
