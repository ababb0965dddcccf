"""The score sheet of a deal, the standings, and who owes whom."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from forehand.english import counted, listed
from forehand.game.api import Game, state_of
from forehand.game.events import public_value, read_log
from forehand.language import model
from forehand.language.expressions import Type, TypedExpr
from forehand.language.walking import parts_of
from forehand.rulebook.score_explanation.line_working import Working, deal_working, missed_lines
from forehand.session.contract import contract_in_words
from forehand.session.narration.endings import ending_in_words
from forehand.session.narration.event_feed import Onlooker, heard_in
from forehand.session.trick_points import TrickPoints
from forehand.session.wording import Wording


class DealSheet(NamedTuple):
    """The score of one deal. Every list has an item for each side."""

    number: int
    sides: list[str]
    taken: dict[str, list[str]]  # in the play, where no score line says the same
    lines: dict[str, list[int]]
    scores: list[int]
    totals: list[int]
    past: int  # its index among the game's past deals
    contract: str  # in words, or nothing
    ending: str = ""  # why it was cut short, if it was


class Standings(NamedTuple):
    title: str
    places: list[tuple[int, str, int]]  # place, side and score, from the best
    notes: list[str]  # who owes whom, and who has won


def deal_sheets(wording: Wording, game: Game) -> list[DealSheet]:
    past = state_of(game).past_deals
    return [deal_sheet(wording, game, index) for index, deal in enumerate(past) if deal.row]


def running_scores(wording: Wording, game: Game) -> list[tuple[int, tuple[int, ...]]]:
    """Each scored deal's index among the game's past deals, and what each side scored in it."""
    past, teams = enumerate(state_of(game).past_deals), wording.compiled.setup.teams
    return [(index, deal.row.scores[:teams]) for index, deal in past if deal.row]


def deal_sheet(wording: Wording, game: Game, index: int) -> DealSheet:
    """The sheet of one of the game's past deals."""
    state, teams = state_of(game), range(wording.compiled.setup.teams)
    row, *later = (deal.row for deal in state.past_deals[index:] if deal.row)
    lines: dict[str, list[int]] = {}
    for line in row.lines:  # of which two may have one label
        earlier = lines.get(label := wording.line(line.name), [0] * len(teams))
        lines[label] = [earlier[team] + line.scores[team] for team in teams]
    taken = _taken(wording, game, state.past_deals[index].log)
    told = [list(map(str, scores)) for scores in lines.values()]
    return DealSheet(
        state.deal_number - (not game.is_over) - len(later),
        [" & ".join(wording.names[seat] for seat in wording.side(team)) for team in teams],
        {name: each for name, each in taken.items() if set(each) != {"0"} and each not in told},
        lines,
        [row.scores[team] for team in teams],
        [game.scores[team] - sum(each.scores[team] for each in later) for team in teams],
        index,
        contract.text if (contract := contract_in_words(wording, game, index)) else "",
        ending_in_words(wording, game, index),
    )


def workings(wording: Wording, game: Game, sheet: DealSheet) -> list[Working]:
    """How each line of a sheet came about, and why others did not. It is fit for every seat."""
    trump = state_of(game).past_deals[sheet.past].cells[wording.compiled.setup.layout.trump]
    name = public_value(wording.compiled, Type.SUIT, trump)
    asked = game, sheet.past, wording.names, partial(wording.cards, trump=name)
    return deal_working(*asked) + missed_lines(*asked)


def _taken(wording: Wording, game: Game, log: list[int]) -> dict[str, list[str]]:
    teams = wording.compiled.setup.teams
    events = [event for event, _ in heard_in(game, read_log(log), Onlooker.ROOM)]
    tricks, points = [0] * teams, TrickPoints(wording, events).by_seat()
    for event in events:
        if event.kind == "deal":
            tricks = [0] * teams
        elif event.kind == "trick" and event.seat is not None:
            tricks[event.seat % teams] += 1
        elif event.kind == "rest":
            tricks[(event.seat or 0) % teams] += event.amount or 0
    sums = [wording.card_points(sum(points[team::teams])) for team in range(teams)]
    return {"tricks": list(map(str, tricks)), "card points in tricks": sums}


def standings(wording: Wording, game: Game) -> Standings:
    rules, scores = wording.compiled.rules, game.scores[: wording.compiled.setup.teams]
    ranked = sorted(scores, reverse=rules.ending.best == "highest")
    places = [
        (1 + ranked.index(score), listed(wording.names[seat] for seat in wording.side(team)), score)
        for team, score in enumerate(scores)
    ]
    notes, winners = _settlement(wording, scores), game.winners
    if len(winners) == len(game.scores):
        notes.append("The game is over, and it is a tie.")
    elif game.is_over:
        notes.append(f"{wording.together(winners, 'win')} the game.")
    deals = len(game.score_sheet)
    title = f"Standings after {counted(deals, 'deal')}" if deals else "Standings at the start"
    return Standings(title, sorted(places, key=lambda place: place[0]), notes)


def _accounts(rules: model.Rules) -> list[TypedExpr | None]:
    return [line.account for line in parts_of(model.ScoreLine, rules)]


def is_zero_sum(rules: model.Rules) -> bool:
    """Whether everything that anyone scores is paid by someone else, or out of a pot."""
    return bool(accounts := _accounts(rules)) and all(accounts)


def _settlement(wording: Wording, scores: Sequence[int]) -> list[str]:
    """Who owes whom. Between two sides and no pot, the scores say it all."""
    rules = wording.compiled.rules
    has_pot = any(account and account.type is Type.NUMBER for account in _accounts(rules))
    if not (is_zero_sum(rules) and (has_pot or len(scores) > 2)):
        return []
    share, odd = divmod(-sum(scores), len(scores))
    lines = ["What is left in the pot is shared out evenly."] if share > 0 else []
    for debtor, creditor, amount in debts([*(score + share for score in scores), odd]):
        owes = wording.together(wording.side(debtor), "owe")
        payee = "the pot" if creditor == len(scores) else wording.seats(wording.side(creditor))
        lines.append(f"{owes} {payee} {counted(amount, 'chip' if has_pot else 'point')}.")
    return lines or ["Nobody owes anything."]


def debts(balances: Sequence[int]) -> list[tuple[int, int, int]]:
    """Payments (from, to, amount) that settle balances which add up to nothing, largest first."""
    left, payments = list(balances), []
    while min(left) < 0 < max(left):
        debtor, creditor = left.index(min(left)), left.index(max(left))
        amount = min(-left[debtor], left[creditor])
        left[debtor] += amount
        left[creditor] -= amount
        payments.append((debtor, creditor, amount))
    return payments
