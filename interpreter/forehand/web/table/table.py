"""A table: its people, its plan and its game. Nothing here waits."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from forehand.english import capitalised
from forehand.errors import ForehandError
from forehand.game.api import Game
from forehand.records import Sitter, load_game
from forehand.records.locking import RecordInUseError
from forehand.session.autosave import Autosave, data_folder, fresh_path
from forehand.session.seating import HUMAN
from forehand.web.picture.seat_picture import deck_of
from forehand.web.server.forms import Data, Refusal
from forehand.web.table.match import Match
from forehand.web.table.plan import TablePlan, described, description_of
from forehand.web.table.roster import Person, Roster, new_token
from forehand.web.variant.house_rules import text_of
from forehand.web.variant.kept_variants import VariantKeeper


class Opening(NamedTuple):
    """What the command line asks of the first game. It is not kept on disk."""

    seed: int | None = None
    save: Path | None = None
    plan: TablePlan | None = None
    game: Game | None = None  # which is played unless the host changes that plan


@dataclass(eq=False)
class Table:
    roster: Roster
    plan: TablePlan | None = None  # of the next game
    join: str = field(default_factory=new_token)
    playing: TablePlan | None = None  # of the game that is under way, or has just ended
    record: str = ""  # its path, from the data folder if it lies within that
    era: int = 0
    served: str = ""  # a digest of the rules that the command line last gave
    opening: Opening = field(default_factory=Opening)

    def __post_init__(self) -> None:
        self.match: Match | None = None  # None in the lobby, and until `wake`
        self.unopened: ForehandError | None = None  # why `wake` could not take the game up
        # The game before, with each person's seat in it, for their reviews.
        self.finished: tuple[Match, dict[Person, int | None]] | None = None
        self.keeper = VariantKeeper()
        self.present: Collection[Person] = ()  # those who have a page open
        self._refused: set[TablePlan] = set()

    @classmethod
    def empty(cls) -> Table:
        return cls(Roster.of([Sitter(HUMAN, "")]))

    @classmethod
    def from_data(cls, data: Data) -> Table:
        plans = {key: data[key] and TablePlan.from_data(data[key]) for key in ("plan", "playing")}
        return cls(**{**data, **plans, "roster": Roster.from_data(data["roster"])})

    def to_data(self) -> Data:
        self.era = self.match.era if self.match else self.era
        parts = {"roster": self.roster, "plan": self.plan, "playing": self.playing}
        plain = {key: getattr(self, key) for key in ("join", "record", "era", "served")}
        return {**plain, **{key: part and asdict(part) for key, part in parts.items()}}

    @property
    def record_path(self) -> Path:
        """A table that was saved with a whole path finds its record in a moved data folder too."""
        within = data_folder().joinpath(*PureWindowsPath(self.record).parts[-2:])
        is_moved = within.parent.name == "games" and within.is_file()
        return (within if is_moved else data_folder() / self.record).absolute()

    def wake(self) -> None:
        """Takes the game up again from its record. If that fails, it is tried at the next call."""
        self.unopened = None
        if self.playing and not self.match:
            autosave = Autosave()
            try:
                self._open(autosave.open(self.record_path).game, autosave, self.era)
            except ForehandError as error:
                autosave.close()
                self.unopened = error

    def open_a_copy(self) -> None:
        """Goes on in a new file, while another program has the record."""
        if isinstance(self.unopened, RecordInUseError):
            self._begin(load_game(self.record_path), None)

    def _begin(self, game: Game, path: Path | None) -> None:
        autosave = Autosave()
        autosave.path = (path or fresh_path(game.ruleset.name)).absolute()
        self._open(game, autosave, self.era + 1)

    def _open(self, game: Game, autosave: Autosave, era: int) -> None:
        self.record = autosave.name
        self.match, self.unopened = Match(game, self.sitters(), autosave, era), None
        self.reseat()

    def start(self) -> None:
        plan, opening = self.planned(), self.opening if self.era == 0 else Opening()
        if self.playing and not (self.match and self.match.session.game.is_over):
            raise Refusal("a game is under way")
        game = (plan == opening.plan and opening.game) or plan.ruleset().new_game(opening.seed)
        self.stop()
        self.playing, self.opening = plan, Opening()
        self._begin(game, opening.save)
        self.keeper.settle()

    def stop(self) -> None:
        """Back to the lobby. The record stays, and `forehand resume` opens it."""
        if self.match and self.match.session.game.is_over:
            self.finished = self.match, {person: person.seat for person in self.roster.people}
        self.put_away()
        self.playing, self.unopened, self.roster.lent = None, None, []
        self._fit_seats()

    def put_away(self) -> None:
        """Lets go of the game and of its record, which must be up to date."""
        if self.match:
            autosave, self.era = self.match.session.autosave, self.match.era
            if autosave.failure:
                raise Refusal("this game is not saved yet, and would be lost")
            autosave.close()
        self.match = None

    def shown(self, plan: TablePlan | None) -> Data | None:
        """None for a plan that another version of forehand saved, and this one refuses."""
        try:
            return described(plan) if plan and plan not in self._refused else None
        except ForehandError:
            self._refused.update(filter(None, [plan]))
            return None

    def sitters(self) -> tuple[Sitter, ...]:
        plan = self.shown(self.playing or self.plan)
        return self.roster.sitters(plan["places"] if plan else ())

    def reseat(self) -> None:
        if self.match:
            alert = {p.seat for p in self.roster.people if p.is_alert and p.seat is not None}
            self.match.reseat(self.sitters(), alert)

    def set_plan(self, plan: TablePlan) -> None:
        described(plan)  # which refuses a plan that cannot be played
        self.plan = plan
        self._fit_seats()

    def amend_plan(self, plan: TablePlan) -> None:
        described(plan)
        self.keep(plan)
        self.set_plan(plan)

    def keep(self, plan: TablePlan | None) -> None:
        """Has the plan among the host's variants, unless it is a standard game."""
        if plan and (shown := self.shown(plan)):
            titles = (capitalised(change["title"] or "a rule") for change in shown["changes"])
            summary = " · ".join(dict.fromkeys(titles)) if shown["standard"] else "Your own game"
            self.keeper.keep(shown["name"], summary, text_of(plan))

    def _fit_seats(self) -> None:
        if (plan := self.shown(self.plan)) and not self.playing:
            self.roster.resize(plan["players"])
            self.roster.seat_the_waiting()

    def admit(self, name: str, seat: int | None) -> Person:
        """A guest gets the seat that they ask for, or any that is free, or else waits for one."""
        free = self.roster.free_seats(is_playing=bool(self.playing))
        if seat is not None and seat not in free:
            raise Refusal("that seat is no longer free")
        person = self.roster.join(name)
        person.seat = next(iter(free), None) if seat is None else seat
        self.reseat()
        return person

    def seated(self, person: Person) -> tuple[Match, int]:
        if self.match is None or person.seat is None:
            raise Refusal("you are not playing now")
        return self.match, person.seat

    def planned(self) -> TablePlan:
        if self.plan is None:
            raise Refusal("choose a game first")
        return self.plan

    def describe(self) -> Data:
        """The table, apart from the play, as everyone may know it."""
        return {
            "people": [
                {
                    "number": each.number,
                    "name": each.name,
                    "seat": each.seat,
                    "is_here": each in self.present,
                    "is_covered": each.is_covered,
                }
                for each in self.roster.people
            ],
            "seats": [sitter._asdict() for sitter in self.sitters()],
            "free": self.roster.free_seats(is_playing=bool(self.playing)),
            "plan": self.shown(self.plan),
            "is_plan_broken": bool(self.plan and not self.shown(self.plan)),
            "is_unopened": bool(self.unopened),
            "match": self.match and self._describe_match(self.match),
        }

    def _describe_match(self, match: Match) -> Data:
        plan = self.shown(self.playing) or description_of(match.session.game.ruleset, True)
        return {
            "plan": None if plan is self.shown(self.plan) else plan,
            "deck": deck_of(match.session.wording),
            "has_calls": match.session.has_calls_out_of_turn,
            "trouble": match.trouble,
        }

    def describe_to(self, person: Person) -> Data:
        """What is for this person alone."""
        match, host, undo = self.match, None, None
        if person.is_host:
            host = {
                "join": self.join,
                "record": str(match.session.autosave.path) if match else "",
                "unopened": str(self.unopened or ""),
                "may_copy": isinstance(self.unopened, RecordInUseError),
            }
        if match and match.undo:
            undo = match.undo.describe(match.follower(person.seat), match.session.people)
        return {
            "you": person.number,
            "host": host,
            "is_alert": person.is_alert,
            "undo": undo,
            "has_finished": bool(self.finished and self.finished[1].get(person) is not None),
        }
