"""Runs a session on the terminal: tells the news, lets the bots move and asks the people."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress

from forehand.cli import output
from forehand.cli.table import picture, prompt
from forehand.cli.table.commands import CALLS_HELP, Commands, Leave, Undo
from forehand.cli.table.hot_seat import HotSeat
from forehand.cli.table.screen import Screen, can_show_symbols
from forehand.cli.table.waiting import learning, reviewed, show_review
from forehand.errors import RecordError
from forehand.game.api import Game, state_of
from forehand.language import model
from forehand.records import Sitter
from forehand.session.autosave import Autosave
from forehand.session.narration.commentary import Commentary
from forehand.session.narration.event_feed import Onlooker
from forehand.session.private_questions import private_steps
from forehand.session.seating import prepare_bots
from forehand.session.session import Session

RECENT_LINES = 8


@contextmanager
def playing(
    game: Game, seats: tuple[Sitter, ...], pace: float, as_json: bool, autosave: Autosave
) -> Iterator[tuple[Session, Screen]]:
    """Sets up a table, and plays at it when the block ends. JSON moves it to standard error."""
    if not game.is_over:
        with learning():
            prepare_bots(game.ruleset, seats)
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        session = Session(game, seats, can_show_symbols(game.ruleset), autosave)
        screen = Screen(session.wording, pace)
        yield session, screen
        GameLoop(session, screen).run()
    if as_json:
        print_outcome(session.game)


def print_outcome(game: Game) -> None:
    output.print_json(
        {
            "name": game.ruleset.name,
            "players": game.ruleset.players,
            "moves": len(game.history),
            "deals": len(game.score_sheet),
            "scores": game.scores,
            "is_over": game.is_over,
            "winners": game.winners,
        }
    )


def warn_if_unsaved(error: RecordError | None) -> None:
    if error:
        output.warn(f"warning: {error}")
        output.warn("Each move tries again. `save FILE` saves somewhere else.")


class GameLoop:
    def __init__(self, session: Session, screen: Screen) -> None:
        self._session, self._screen, people = session, screen, session.people
        is_shared = len(people) > 1 and screen.is_terminal
        self._private = private_steps(session.game.ruleset) if is_shared else set()
        audience = people[0] if len(people) == 1 else Onlooker.ROOM if people else Onlooker.OPEN
        self._aloud = Commentary(session.wording, audience, self._private)
        self._commands = Commands(session, screen)
        self._hot_seat = HotSeat(screen, people if is_shared else (), self._commands.pause)
        self._gone_round: set[model.Step] = set()  # since the last card was played
        self._pictured: tuple[int, int] | None = None

    def run(self) -> None:
        """Plays until the game ends or the people leave, and however it stops, says where it is."""
        try:
            if self._session.people and self._session.has_calls_out_of_turn:
                self._screen.say(CALLS_HELP)
            if state_of(self._session.game).history:
                self._rejoin()
            while not self._step():
                pass
            self._wind_up()
        except (Leave, EOFError):
            if self._commands.is_finished:
                self._wind_up()
        finally:
            self._hot_seat.hide()
            self._say_where_it_is_saved()

    def _wind_up(self) -> None:
        """Gives the standings, and offers each person a review."""
        session, screen = self._session, self._screen
        screen.show_standings(session.game)
        with suppress(EOFError):
            for seat in session.people if screen.is_terminal else ():
                whose = session.wording.whose(seat)
                if screen.confirm(
                    f"Go over {whose} play for costly moves? It takes up to a minute."
                ):
                    show_review(screen, session.game, reviewed(session.game, seat))
                    screen.say("")

    def _say_where_it_is_saved(self) -> None:
        autosave, say = self._session.autosave, self._screen.say
        if autosave.is_behind:
            autosave.save(self._session.game)
        name = output.as_argument(str(autosave.path))
        if autosave.is_behind:
            say(f"The latest moves could not be saved to {autosave.path}")
        elif autosave.path and self._session.game.is_over:
            say("To see the game again:", f"  forehand replay {name}")
            if people := self._session.people:
                say("To find the moves that cost most:")
                say(f"  forehand review {name}" + f" --seat {people[0]}" * (len(people) > 1))
        elif autosave.path:
            say("The game is saved. To go on, type `forehand resume`, or:")
            say(f"  forehand resume {name}")

    def _rejoin(self) -> None:
        self._gone_round.clear()
        self._screen.say(*self._aloud.rejoin(self._session.game)[-RECENT_LINES:])
        self._hot_seat.rejoin(self._session.game)

    def _step(self) -> bool:
        """Tells what is new and gets the next move. Says whether the game is over."""
        session = self._session
        try:
            while halt := self._catch_up():
                self._go_round(halt)
            if (seat := session.game.player) is None:
                return True
            if seat in session.bots:
                self._show_the_onlookers()
                self._let_bot_move(seat)
            elif step := next((s for s in self._private if session.player_at(s) == seat), None):
                self._go_round(step)
            else:
                self._ask(seat)
        except Undo as undo:
            warn_if_unsaved(session.apply(undo.proposal))
            whose = session.wording.whose(undo.proposal.seat)
            self._screen.say(f"The game goes back to before {whose} last move.")
            self._rejoin()
        return False

    def _catch_up(self) -> model.Step | None:
        """Tells the news, as far as any step at which the keyboard has to go round."""
        game = self._session.game
        for news in self._aloud.catch_up(game):
            if game.player != self._hot_seat.holder or news.sheet or news.halt:
                self._hot_seat.hide()
            self._screen.tell(news, game)
            if news.kinds & {"card", "deal"}:
                self._gone_round.clear()
            if news.sheet and not game.is_over:
                self._commands.pause_between_deals()
            if news.halt and news.halt not in self._gone_round:
                return news.halt
        return None

    def _let_bot_move(self, seat: int) -> None:
        """A run of picked cards is made at one go, to be told in one sentence."""
        while True:
            with self._screen.thinking():
                proposal = self._session.propose_bot_move(seat)
            warn_if_unsaved(self._session.apply(proposal))
            if not proposal.is_still_picking:
                return

    def _show_the_onlookers(self) -> None:
        """With nobody playing, all the cards are shown before each trick."""
        if self._session.people:
            return
        game, screen = self._session.game, self._screen
        moment = (state_of(game).deal_number, sum(e.kind == "trick" for e in game.view(0).events))
        if moment != self._pictured:
            self._pictured = moment
            screen.wait()
            screen.draw(picture.draw_game(screen.wording, screen.size, game))

    def _ask(self, seat: int) -> None:
        self._hot_seat.open_to(seat, self._session.game)
        self._screen.wait()
        proposal = prompt.ask(self._screen, self._commands, self._session.turn(seat))
        warn_if_unsaved(self._session.apply(proposal))

    def _go_round(self, step: model.Step) -> None:
        """Everyone takes the keyboard in turn, so that nobody can tell who was really asked."""
        self._gone_round.add(step)
        session = self._session
        for seat in session.people_from_dealer():
            while (asked := session.player_at(step)) is not None and asked in session.bots:
                self._let_bot_move(asked)
            self._hot_seat.hand_to(seat)
            if asked != seat:
                self._hot_seat.feign_question()
            while session.player_at(step) == seat:
                self._ask(seat)
            self._hot_seat.hide()
        self._hot_seat.holder = None
