"""Chooses the tables to check: numbers of players, and values of the options."""

from __future__ import annotations

import math
import random
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, islice, product
from typing import NamedTuple

from forehand import limits
from forehand.english import listed
from forehand.errors import RulesetError, SettingError
from forehand.game.api import Ruleset
from forehand.game.compiled_ruleset import checked_setting, player_counts, rules_of
from forehand.language import model
from forehand.language.expressions import Type
from forehand.language.walking import names_read
from forehand.source.nodes import Document, as_written

_DRAWS_FOR_A_MIXTURE = 20

SetOption = tuple[str, model.OptionValue]


class TableSetting(NamedTuple):
    players: int
    changes: tuple[SetOption, ...]  # the options that are set
    is_usual: bool

    def describe(self, with_players: bool = True) -> str:
        parts = [f"{self.players} players"] if with_players else []
        for name, value in self.changes:
            parts.append(f"`{name}: {as_written(value)}`")
        return listed(parts)


class Tables:
    """The tables to check, varying all that is not given. The usual one always comes first."""

    def __init__(
        self, document: Document, players: int | None, options: Mapping[str, object]
    ) -> None:
        self.document, self.rules = document, rules_of(document)
        self._is_open = players is None and not options
        usual, values = checked_setting(self.rules, players, options)
        others = [n for n in player_counts(self.rules) if n != usual and players is None]
        self._counts = [usual, *others]
        self._given = tuple((name, values[name]) for name in options)
        self._changes = {
            name: [(name, value) for value in _other_values(option)]
            for name, option in self.rules.options.items()
            if not option.fixed and name not in options
        }
        self.usual = self._table(usual)

    def ruleset(self, table: TableSetting) -> Ruleset:
        return Ruleset(self.document, table.players, dict(table.changes))

    def _table(self, players: int, changes: Iterable[SetOption | None] = ()) -> TableSetting:
        made = tuple(filter(None, changes))
        is_usual = self._is_open and players == self._counts[0] and not made
        return TableSetting(players, (*self._given, *made), is_usual)

    def for_static_checks(self) -> list[TableSetting]:
        """Every mixture of what the deck, the deal and the other constants depend on."""
        rules = self.rules
        meld_points = tuple(meld.points for meld in rules.melds)
        starts = (rules.variables, rules.ending.start)
        read = names_read((rules.deck, rules.rankings, rules.deal.patterns, meld_points, starts))
        needs = rules.option_requirements.items()
        read |= names_read(tuple(test for name, test in needs if ("option", name) in read))
        axes = [[None, *changes] for n, changes in self._changes.items() if ("option", n) in read]
        mixtures: Iterable[tuple[SetOption | None, ...]]
        if math.prod(map(len, axes)) * len(self._counts) <= limits.TABLES_CHECKED:
            mixtures = sorted(product(*axes), key=lambda mixture: -mixture.count(None))
        else:
            chance = random.Random(0)
            mixtures = [(), *((change,) for axis in axes for change in axis[1:])]
            mixtures += [tuple(map(chance.choice, axes)) for _ in range(limits.TABLES_CHECKED)]
        tables = (self._table(count, mixture) for mixture in mixtures for count in self._counts)
        return list(dict.fromkeys(islice(tables, limits.TABLES_CHECKED)))

    def for_trials(self) -> list[TableSetting]:
        """Each number of players, each option changed alone, and mixtures that pair them up."""
        tables = [self._table(count) for count in self._counts]
        singles = (change for changes in self._changes.values() for change in changes)
        for change in islice(singles, limits.OPTIONS_TRIED_ALONE):
            allowed = filter(self._is_allowed, (self._table(n, [change]) for n in self._counts))
            tables += islice(allowed, 1)
        return [*tables, *self._mixtures(tables)]

    def _mixtures(self, chosen: list[TableSetting]) -> Iterator[TableSetting]:
        """Tables with several changes, each with as many new pairs of them as can be found."""
        chance = random.Random(0)
        # The end of a range, such as a target of 1, may leave the other options nothing to do.
        discrete = [o for o in self.rules.options.values() if o.type is Type.TRUTH or o.one_of]
        axes = [
            [None, *self._changes.get(o.name, ())] for o in discrete[: limits.OPTIONS_TRIED_ALONE]
        ]
        met = {pair for table in chosen for pair in _pairs(table)}
        for _ in range(limits.MIXTURES_TRIED):
            drawn = [
                self._table(chance.choice(self._counts), map(chance.choice, axes))
                for _ in range(_DRAWS_FOR_A_MIXTURE)
            ]
            drawn.sort(key=lambda table: -len(_pairs(table) - met))
            best = next(filter(self._is_allowed, (t for t in drawn if _pairs(t) - met)), None)
            if best is None:
                return
            met |= _pairs(best)
            yield best

    def _is_allowed(self, table: TableSetting) -> bool:
        try:
            self.ruleset(table)
        except RulesetError as error:
            return not isinstance(error, SettingError)
        return True


def _pairs(table: TableSetting) -> set[tuple[object, object]]:
    return set(combinations((table.players, *table.changes), 2))


def _other_values(option: model.Option) -> list[model.OptionValue]:
    """The values to try: of a range, its ends, and 1 if the default of 0 seems to mean off."""
    values: Iterable[model.OptionValue | None] = option.one_of or (True, False)
    if option.type is Type.NUMBER and not option.one_of:
        is_off = option.default == 0 and option.most is None
        values = (option.least, option.most, 1 if is_off else None)
    return [v for v in dict.fromkeys(values) if v is not None and v != option.default]
