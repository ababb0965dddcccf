"""A score pad: what was entered, and the rows that follow from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from forehand import limits
from forehand.compiler import protocol
from forehand.diagnostics import visible
from forehand.english import listed
from forehand.errors import RulesetError, UsageError
from forehand.game.api import Ruleset, compiled_of
from forehand.game.events import seats_in
from forehand.language.expressions import Type
from forehand.rulebook.lexicon import Lexicon, checked_name, places_of
from forehand.score_pad.deal import first_state
from forehand.score_pad.program import PadProgram
from forehand.score_pad.prompts import Answer, Prompt
from forehand.score_pad.proof import tried
from forehand.score_pad.rows import DealEntry

OPENING_DEALS = 200  # on which a new pad is tried


class Adjustment(NamedTuple):
    side: int
    amount: int
    note: str


Entry = dict[str, Answer] | Adjustment  # a deal's answers, by their questions' keys


@dataclass(frozen=True)
class Standing:
    """The table between two deals."""

    cells: list[int]
    people: tuple[int, ...]  # by seat, and then one who sits out
    bench: dict[int, int] = field(default_factory=dict)  # that one's cells, as if for seat 0


@dataclass(frozen=True)
class Row:
    before: Standing
    after: Standing | None  # None until the deal is fully entered
    deal: DealEntry | None


def usual_names(ruleset: Ruleset) -> list[str]:
    places = places_of(ruleset)
    return [places[n] if n < len(places) else f"Player {n + 1}" for n in range(ruleset.players)]


def has_a_bench(ruleset: Ruleset) -> bool:
    """Whether one more can join, with the dealer sitting out: nothing may tie one to a seat."""
    rules, players = compiled_of(ruleset).rules, ruleset.players
    lasting = [v for v in rules.variables.values() if v.lasts == "game"]
    is_tied = any({v.start.type, v.by} & {Type.SEAT, Type.SEATS} for v in lasting)
    is_fixed = rules.players.teams_at(players) < players or rules.deal.next_dealer
    return not (is_tied or is_fixed or rules.ending.winners or players < rules.players.most)


class ScorePad:
    """Each change is checked first, and raises UsageError with nothing changed if it cannot be."""

    def __init__(
        self, program: PadProgram, names: Sequence[str], dealer: int, entries: Sequence[Entry] = ()
    ) -> None:
        self.program, self.ruleset, self._setup = program, program.ruleset, program.setup
        self.names, self.dealer = list(names), dealer
        self.entries: list[Entry] = []
        self.rows: list[Row] = []  # for each entry up to the first that is unfinished
        self._doubted: object = None  # the latest answer that was refused only as unlikely
        self.seat(names, dealer)
        self._change(0, list(entries))

    @classmethod
    def new(cls, ruleset: Ruleset, names: Sequence[str] = ()) -> ScorePad:
        """A fact that a variant has made untrue is found here, and the pad does without it."""
        trial = tried(ruleset, OPENING_DEALS)
        if trial.drift:
            raise RulesetError([trial.drift])
        return cls(trial.pad, [*names, *usual_names(ruleset)[len(names) :]], 0)

    def seat(self, names: Sequence[str], dealer: int) -> None:
        """Names the players in the order of play, and who deals first."""
        names, players = [checked_name(name) for name in names], self._setup.players
        counts = [players, players + 1][: 1 + has_a_bench(self.ruleset)]
        if len(names) not in counts:
            raise UsageError(f"give {listed(map(str, counts), 'or')} names, not {len(names)}")
        if not all(names):
            raise UsageError(f"a name has 1 to {limits.NAME_CHARACTERS} characters")
        if len({name.casefold() for name in names}) < len(names):
            raise UsageError("two players cannot have the same name")
        if dealer not in range(len(names)):
            raise UsageError("the dealer must be one of the players")
        if any(self.entries) and len(names) != len(self.names):
            raise UsageError("nobody can join or leave once something has been entered")
        self.names, self.dealer = names, dealer
        self._change(0, self.entries)

    @property
    def _has_extra(self) -> bool:
        return len(self.names) > self._setup.players

    @property
    def sides(self) -> list[str]:
        """Those who have a score, each of which is a column."""
        teams = self._setup.teams + self._has_extra
        return [" & ".join(self.names[team::teams]) for team in range(teams)]

    @property
    def standing(self) -> Standing:
        return self.rows[-1].after or self.rows[-1].before

    @property
    def open_row(self) -> int | None:
        """The entry whose question is being asked. None once the game is over."""
        return None if self.rows[-1].after else len(self.rows) - 1

    def totals(self, standing: Standing) -> list[int]:
        scores = self._setup.layout.scores
        by_team = standing.cells[scores : scores + self._setup.teams]
        return self.by_side(standing, by_team, standing.bench.get(scores, 0))

    def by_side(self, standing: Standing, by_team: Sequence[int], benched: int = 0) -> list[int]:
        amounts = dict(zip(standing.people, (*by_team, benched), strict=False))
        return [amounts[side] for side in range(len(self.sides))]

    def dealer_of(self, standing: Standing) -> str:
        seat = -1 if self._has_extra else standing.cells[protocol.NEXT_DEALER]
        return self.names[standing.people[seat]]

    def winners(self) -> list[str]:
        standing, ending = self.standing, self._setup.rules.ending
        if self.open_row is not None:
            return []
        if not self._has_extra:
            return [self.names[n] for n in seats_in(standing.cells[self._setup.layout.winners])]
        totals = self.totals(standing)
        best = max(totals) if ending.best == "highest" else min(totals)
        return [name for name, total in zip(self.names, totals, strict=True) if total == best]

    def prompt(self, index: int, key: str) -> Prompt:
        deal = self.rows[index].deal if index in range(len(self.rows)) else None
        known = (*deal.answered.values(), deal.open, deal.instead) if deal else ()
        if found := next((prompt for prompt in known if prompt and prompt.key == key), None):
            return found
        raise UsageError("that question is no longer being asked")

    def answer(self, index: int, key: str, answer: Answer) -> None:
        """Gives or corrects an answer. Every later deal is then scored again."""
        self.prompt(index, key).value(answer)
        earlier, before = self.entries[index], self.entries
        assert isinstance(earlier, dict)
        self._put(index, {**earlier, key: answer})
        deal = self.rows[index].deal
        assert deal
        if deal.objection and deal.open and deal.open.key == key:
            self._change(index, before)
            raise UsageError(deal.objection)
        if (doubt := deal.doubt(key)) and self._doubted != (index, key, answer):
            self._doubted = index, key, answer
            self._change(index, before)
            raise UsageError(f"{doubt}. If it is right, enter it again")
        if not deal.open:
            self.entries[index] = {key: deal.answers[key] for key in deal.answered}

    def back(self) -> None:
        """Takes back the latest answer or adjustment."""
        for index, row in reversed(list(enumerate(self.rows))):
            if row.deal is None:
                return self.remove(index)
            if row.deal.answered:
                *kept, _ = row.deal.answered
                return self._put(index, {key: row.deal.answers[key] for key in kept})
            if index < len(self.entries) - 1:
                break
        raise UsageError("there is nothing to take back")

    def clear(self, index: int) -> None:
        """Empties a deal, so that it is asked again."""
        self._put(self._checked(index), {})

    def remove(self, index: int) -> None:
        self._put(self._checked(index))

    def adjust(self, side: int, amount: str, note: str) -> None:
        """Adds to one score, before the deal that is being entered or that ended the game."""
        number, note = Prompt("", "", "").value(amount), visible(" ".join(note.split()))
        if side not in range(len(self.sides)):
            raise UsageError("there is no such player")
        if len(note) > limits.PAD_NOTE_CHARACTERS:
            raise UsageError(f"a note has at most {limits.PAD_NOTE_CHARACTERS} characters")
        index = max(index for index, row in enumerate(self.rows) if row.deal)
        self._put(index, Adjustment(side, number, note), *self.entries[index : index + 1])

    def _checked(self, index: int) -> int:
        if index not in range(len(self.entries)):
            raise UsageError("there is no such entry")
        return index

    def _put(self, index: int, *entries: Entry) -> None:
        self._change(index, [*self.entries[:index], *entries, *self.entries[index + 1 :]])

    def _change(self, start: int, entries: list[Entry]) -> None:
        """Scores from this entry on. Those after the game's end are kept, and do not count."""
        entries, rows = list(entries), self.rows[:start]
        while entries and entries[-1] == {}:
            entries.pop()
        if len(entries) > limits.PAD_ENTRIES:
            raise UsageError(f"a score pad holds at most {limits.PAD_ENTRIES:,} entries")
        standing = rows[-1].after if rows else self._opening()
        while standing:
            entry = entries[len(rows)] if len(rows) < len(entries) else {}
            if isinstance(entry, Adjustment):
                rows.append(Row(standing, self._adjusted(standing, entry), None))
            elif standing.cells[protocol.ACTOR] == protocol.GAME_OVER:
                break
            else:
                entries += [entry] * (len(rows) == len(entries))
                rows.append(self._dealt(standing, entry))
            standing = rows[-1].after
        self.entries, self.rows = entries, rows

    def _dealt(self, standing: Standing, answers: dict[str, Answer]) -> Row:
        people = standing.people[: self._setup.players]
        words = Lexicon(self.ruleset, [self.names[person] for person in people], True)
        deal = DealEntry(self.program, standing.cells, words, answers, people)
        return Row(standing, None if deal.open else self._moved_on(standing, deal), deal)

    def _own_cells(self) -> dict[int, int]:
        """The cells that last for the player in seat 0, each with how far on the next seat's is."""
        layout, players = self._setup.layout, self._setup.players
        cells = {layout.scores: 1}
        for name, variable in self._setup.rules.variables.items():
            if variable.lasts == "game" and variable.per != "table":
                size = len(variable.keys_at(players))
                cells |= {layout.variables[name] + n: size for n in range(size)}
        return cells

    def _opening(self) -> Standing:
        count = len(self.names)
        if not self._has_extra:
            return Standing(first_state(self.program, self.dealer), tuple(range(count)))
        cells = first_state(self.program, self._setup.players - 1)
        people = tuple((self.dealer + 1 + n) % count for n in range(count))
        return Standing(cells, people, {cell: cells[cell] for cell in self._own_cells()})

    def _moved_on(self, standing: Standing, entry: DealEntry) -> Standing:
        """Where one sits out, the next dealer gives up a seat to the last."""
        cells, people, bench = entry.deal.cells.copy(), list(standing.people), dict(standing.bench)
        seat = cells[protocol.NEXT_DEALER]
        if self._has_extra:
            people[seat], people[-1] = people[-1], people[seat]
            for cell, stride in self._own_cells().items():
                cells[cell + seat * stride], bench[cell] = bench[cell], cells[cell + seat * stride]
        return Standing(cells, tuple(people), bench)

    def _adjusted(self, standing: Standing, entry: Adjustment) -> Standing:
        cells, scores = standing.cells.copy(), self._setup.layout.scores
        if (seat := standing.people.index(entry.side)) == self._setup.players:
            return replace(
                standing, bench=standing.bench | {scores: standing.bench[scores] + entry.amount}
            )
        cells[scores + seat] += entry.amount
        return replace(standing, cells=cells)
