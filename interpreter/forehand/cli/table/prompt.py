"""Asks a person for a move until there is one that stands."""

from __future__ import annotations

from forehand.cli.table import picture
from forehand.cli.table.commands import Commands
from forehand.cli.table.screen import Screen
from forehand.diagnostics import did_you_mean
from forehand.english import capitalised
from forehand.errors import IllegalMoveError
from forehand.rulebook.lexicon import YOU
from forehand.session.turn import Proposal, Turn


def ask(screen: Screen, commands: Commands, turn: Turn) -> Proposal:
    words = [*(str(entry.move) for entry in turn.menu.entries.values()), *commands.known]
    answer = ""
    while True:
        if not answer:
            wording, size = screen.wording, screen.size
            screen.draw(picture.draw(wording, size, turn.view, turn.menu, contract=turn.contract))
        if not (answer := screen.read(_prompt(screen, turn), words, turn.seat)):
            continue
        try:
            proposal = turn.propose(answer)
        except IllegalMoveError as error:
            if not commands.obey(answer, turn):
                screen.say(_refusal(turn, answer, str(error), did_you_mean(answer, commands.known)))
            continue
        if not proposal.doubt:
            return proposal
        screen.say(proposal.doubt)
        if screen.confirm("Go ahead all the same?"):
            return proposal


def _prompt(screen: Screen, turn: Turn) -> str:
    question, name = turn.question.rstrip(".:"), screen.wording.names[turn.seat]
    text = question if name == YOU else f"{name}: {question}"
    if len(text) > screen.size[0] - 20:
        screen.say(text)
        return "> "
    return f"{text} > "


def _refusal(turn: Turn, answer: str, cause: str, guess: str) -> str:
    numbers = turn.menu.entries
    if answer.isdecimal() and all(entry.amount is None for entry in numbers.values()):
        span = f"1 to {len(numbers)}" if len(numbers) > 1 else "1"
        return f"There is no move {answer[:20]}: type {span}, or `help`."
    if guess.startswith("did") and not any(words in cause for words in ("did you", "allowed")):
        return f"`{answer}` is not a move: {guess}"
    return capitalised(cause) + "." * (not cause.endswith("?"))
