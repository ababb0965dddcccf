"""Chooses a move by trying the likely ones in the same worlds. Mostly kernels."""

from __future__ import annotations

from dataclasses import dataclass

from forehand import limits
from forehand.backends import Backend
from forehand.backends.chance import keyed
from forehand.backends.randomness import Random
from forehand.bots.policies.features import TRICK_PLAY
from forehand.bots.policies.playouts import Playouts, most_moves, new_player
from forehand.bots.policies.policy import Policy
from forehand.bots.policies.rating import ADVICE
from forehand.bots.search.endgame import DEEPEST, WIDEST, Endgame
from forehand.bots.search.move_elimination import MoveElimination
from forehand.bots.search.worlds import Worlds
from forehand.compiler.protocol import (
    ACTOR,
    ADVISED_CARDS,
    ADVISED_COUNT,
    CARDS,
    DEAL_NUMBER,
    KEY,
    OFFER_COUNT,
    PC,
)
from forehand.game.compiled_ruleset import CompiledRuleset
from forehand.sampling.sampler import new_sampler

_SAMPLER_WORK = 8  # a unit of the sampler's work, in those of a policy
_FEWEST_WORLDS = 3
_MOST_FAILURES = 3  # of the sampler, in one decision

_TRUST = 100.0  # a policy's ratings weigh as much as so many worlds
_BORROWED_TRUST = 5.0  # for one that was learned for other rules

_MUCH = 0.3  # of the others' cards: a seat that sees so much has little to guess
_MOST_CARDS_SOLVED = 24  # in all hands
_SOLVED_WORLDS = 20  # an endgame is solved only if the effort is enough for so many
_OPEN_ENDGAME_WORK = 2_000_000  # for one in which every card is known


@dataclass(frozen=True, slots=True)
class Level:
    """Work is counted in features weighed, of which a move in a playout takes about 50."""

    card_effort: int  # for a card to a trick
    choice_effort: int  # and for any other decision
    rivals: (
        int  # the most moves that are tried; with one, the policy chooses and only `rank` searches
    )
    margin: float  # how far below the best rating they may be


LEVELS = {
    "quick": Level(card_effort=20_000, choice_effort=60_000, rivals=1, margin=0.0),
    "strong": Level(card_effort=8_000_000, choice_effort=8_000_000, rivals=12, margin=1.5),
}


@dataclass(slots=True)
class Searcher:
    """It owns its scratch arrays, and remembers nothing from one decision to the next."""

    level: Level
    playouts: Playouts
    worlds: Worlds
    endgame: Endgame
    trial: MoveElimination
    world: list[int]
    scores: list[float]  # by entrant, in the latest world
    is_borrowed: bool  # whether the policy was learned for other rules
    ranks_all: bool = False  # whether every legal move is to get a score
    counts_points: bool = False  # whether to play for points, unless the deal ends the game
    allowance: int = 0  # the work that a clock is expected to allow, or 0 for the level's effort
    seat: int = 0
    is_trick: bool = False
    key: int = 0
    effort: int = 0
    failures: int = 0
    solving: int = 0  # the most work for solving one world, or 0 if worlds are played out
    is_open: bool = False  # whether the seat knows where every card in play lies
    sees_much: bool = False
    is_settled: bool = False

    @property
    def work(self) -> int:
        return self.playouts.rater.work + _SAMPLER_WORK * self.worlds.sampler.work

    def begin(self, start: list[int], state: list[int], log: list[int], key: int) -> None:
        """Takes up the decision of the seat that is to move, from what it can see."""
        sampler, rater, trial = self.worlds.sampler, self.playouts.rater, self.trial
        self.seat, self.failures, self.is_settled = state[ACTOR], 0, True
        rater.work = sampler.work = self.effort = 0
        rater.forget()
        trial.clear()
        is_choice = self.ranks_all or state[CARDS].bit_count() + state[OFFER_COUNT] > 1
        if is_choice and sampler.observe(self.seat, start, state, log):
            deal_key = keyed(key, start[DEAL_NUMBER])
            self.key = keyed(keyed(deal_key, sampler.evidence.count), self.seat)
            sampler.random.state, self.worlds.random.state = self.key, keyed(self.key, -1)
            if self.worlds.start():
                self._plan()
                return
        cards = state[ADVISED_CARDS]
        first = cards.bit_length() - 1 if cards else state[self.playouts.layout.offers]
        trial.enter(state[self.playouts.layout.offers] if state[ADVISED_COUNT] else first, 0.0, 0.0)

    def _plan(self) -> None:
        """Rates the moves, in any world, since the policy sees the same in them all."""
        playouts, rater, level = self.playouts, self.playouts.rater, self.level
        best = rater.rate()
        if level.rivals == 1 and not self.ranks_all:
            self.trial.enter(rater.moves[best], 0.0, 0.0)
            return
        playouts.set_prize(self.counts_points)
        self.is_trick = rater.scene.phase == TRICK_PLAY
        effort = level.card_effort if self.is_trick else level.choice_effort
        self.effort = self.allowance if self.allowance else effort
        self.is_open, self.solving = rater.scene.knows_every_hand(), 0
        self.sees_much = rater.scene.share_known() >= _MUCH
        if (
            playouts.cards_in_hands() <= _MOST_CARDS_SOLVED
            and playouts.state[playouts.layout.trick_number]
        ):
            self.solving = _OPEN_ENDGAME_WORK if self.is_open else self.effort // _SOLVED_WORLDS
        self._enter_moves(self.ranks_all or self.is_borrowed or (self.is_open and self.solving > 0))
        self.trial.drops = not self.ranks_all
        # Chances to call out of turn are many, so only one that the policy would take is searched.
        wait = self.worlds.sampler.evidence.facts.waits[playouts.state[PC]]
        is_plain = self.trial.entrants == 1 or (wait != 0 and self.trial.moves[0] == wait)
        self.is_settled = is_plain and not self.ranks_all

    def _enter_moves(self, enters_all: bool) -> None:
        rater, trial, best = self.playouts.rater, self.trial, 0.0
        margin = self.level.margin / 3 if self.is_trick else self.level.margin
        for _ in range(rater.count):
            place = rater.take_best()
            move, rating = rater.moves[place], rater.taken
            best = best if trial.entrants else rating
            is_wanted = trial.entrants < self.level.rivals and best - rating <= margin
            for each in range(trial.entrants):
                is_wanted = is_wanted and not rater.scene.seem_alike(move, trial.moves[each])
            if is_wanted or enters_all:
                handicap = 0.0 if rater.is_advised[place] else ADVICE * rater.strictness()
                trial.enter(move, rating - best, handicap)

    def think(self, until: int) -> None:
        """Goes on until so much work is done in all, or the move is settled."""
        trial = self.trial
        while not self.is_settled and (self.work < until or trial.worlds < _FEWEST_WORLDS):
            if not self.worlds.propose():
                self.failures += 1
                self.is_settled = self.failures == _MOST_FAILURES
            elif self.worlds.is_kept():
                self._try_world()
                is_solved = self.is_open and self.solving > 0 and trial.worlds >= _FEWEST_WORLDS
                is_won = trial.running == 1 and not self.ranks_all
                self.is_settled = is_won or (is_solved and trial.noise < 1e-9)

    def _try_world(self) -> None:
        playouts, trial = self.playouts, self.trial
        playouts.state[KEY] = keyed(self.key, trial.worlds)
        # Face-up play is the sounder, and blind play knows that others guess. Their errors differ.
        if self.is_trick and (self.sees_much or trial.worlds & 1):
            playouts.turn_hands_up()
        playouts.hurry()
        self.world[:] = playouts.state
        if not self._solve_world():
            for each in range(trial.entrants):
                if trial.is_running[each]:
                    self._imagine(trial.moves[each])
                    playouts.play_out()
                    trial.results[each] = playouts.utility(self.seat)
                    self.scores[each] = playouts.score(self.seat)
        for each in range(trial.entrants):
            trial.scores[each] += self.scores[each]
        trial.close_world()

    def _solve_world(self) -> bool:
        trial, endgame, teams = self.trial, self.endgame, self.playouts.layout.teams
        if not self.solving:
            return False
        # The first world decides whether to solve. Later ones get more room, as they differ.
        limit = self.playouts.rater.work + self.solving * (4 if trial.worlds else 1)
        for each in range(trial.entrants):
            if trial.is_running[each]:
                self._imagine(trial.moves[each])
                self.playouts.turn_hands_up()  # which orders the moves better
                if not endgame.solve(self.seat, limit):
                    self.solving = self.solving if trial.worlds else 0
                    return False
                trial.results[each] = endgame.outcomes[self.seat % teams]
                self.scores[each] = endgame.outcomes[teams]
        return True

    def _imagine(self, move: int) -> None:
        self.playouts.state[:] = self.world
        self.playouts.random.state = self.world[KEY]
        self.playouts.make(move)


def choose_move(
    searcher: Searcher, start: list[int], state: list[int], log: list[int], key: int
) -> int:
    """The move, at the fixed effort, of the seat that must decide. This is a kernel.

    `start` is the state before this deal, and `log` all of the deal's events. Only what that seat
    can see of them is read.
    """
    searcher.begin(start, state, log, key)
    searcher.think(searcher.effort)
    return searcher.trial.moves[searcher.trial.leader]


def new_searcher(ruleset: CompiledRuleset, name: str, policy: Policy, backend: Backend) -> Searcher:
    playouts = new_player(ruleset, policy, backend)
    facts = playouts.memory.facts
    if policy.is_borrowed:
        playouts.spread = backend.kernel(Playouts.measure_spread)(playouts)
    sampler = new_sampler(facts, backend, limits.EVENTS_FOR_SEARCH, limits.SHUFFLES_FOR_SEARCH)
    ints, floats, size = backend.ints, backend.floats, len(playouts.state)
    moves, levels = most_moves(facts.layout), DEEPEST + 2
    return Searcher(
        level=LEVELS[name],
        playouts=playouts,
        worlds=Worlds(sampler, playouts, Random(0), floats(len(sampler.replay.moves))),
        endgame=Endgame(
            playouts,
            states=ints(levels * size),
            moves=ints(levels * WIDEST),
            outcomes=floats(levels * (facts.layout.teams + 1)),
        ),
        trial=MoveElimination(
            moves=ints(moves),
            is_running=ints(moves),
            ratings=floats(moves),
            handicaps=floats(moves),
            results=floats(moves),
            totals=floats(moves),
            scores=floats(moves),
            trust=_BORROWED_TRUST if policy.is_borrowed else _TRUST,
        ),
        world=ints(size),
        scores=floats(moves),
        is_borrowed=policy.is_borrowed,
    )
