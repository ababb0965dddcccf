"""A seat's question as data, from which the page makes its cards and buttons."""

from __future__ import annotations

from forehand.english import capitalised, spoken
from forehand.language import model
from forehand.rulebook.lexicon import title
from forehand.session.menu import BEST_MELDS, MenuEntry
from forehand.session.turn import Turn
from forehand.session.wording import Wording
from forehand.web.server.forms import Data


def asked(turn: Turn, say: Wording) -> Data:
    menu, cards = turn.menu, dict[str, list[str]]()
    groups: dict[str, Data] = {}
    for entry in menu.entries.values():
        if entry.card:
            cards.setdefault(entry.card, []).append(str(entry.move))
            continue
        choice = entry.choice
        name = choice.name if choice else str(entry.move).split()[0]
        group = groups.setdefault(
            name,
            {
                "name": capitalised(title(choice) if choice else name),
                "about": choice.about if choice else "",
                "is_call": bool(choice and choice.is_call),
                "is_wait": menu.decision.is_out_of_turn and name == model.WAIT,
                "moves": [],
            },
        )
        group["moves"].append(_move(entry, say))
    can_meld = menu.is_melding and "meld" in groups and len(groups["meld"]["moves"]) > 1
    return {
        "question": "" if menu.decision.is_out_of_turn else turn.question,
        "owner": turn.owner,
        "cards": cards,
        "pick": _pick(turn) if cards else None,
        "groups": list(groups.values()),
        "best_melds": BEST_MELDS if can_meld else "",
        "unlisted": [str(move) for move in turn.unlisted],
    }


def _move(entry: MenuEntry, say: Wording) -> Data:
    move = {"move": str(entry.move), "argument": spoken(entry.argument), "note": entry.note}
    match entry.choice and entry.choice.argument:
        case model.NumberAndSuit():
            letters = sorted(say.pack.strains, key=lambda suit: -len(suit.letter))
            suit = next(suit for suit in letters if entry.argument.endswith(suit.letter))
            return {**move, "level": entry.argument.removesuffix(suit.letter), "suit": suit.name}
        case model.SuitAmong():
            return {**move, "suit": entry.argument}
        case model.SeatAmong():
            return {**move, "argument": entry.note, "note": ""}
        case _ if str(entry.move).startswith("meld "):
            return {**move, "argument": str(entry.move).removeprefix("meld ")}
    return move


def _pick(turn: Turn) -> Data | None:
    """How many cards go at once: at `most`, or fewer if `stops` has the move that then follows."""
    choice, step = turn.menu.decision.card_choice, turn.menu.decision.step
    if choice is None:
        return None
    repeats = choice.again or step.times is not None or isinstance(step.verb, model.Pick)
    most, stops = 1, dict[int, str]()
    later: Turn | None = turn
    while repeats and later and (later := later.after_picking(next(iter(later.cards.values())))):
        entries = later.menu.entries.values()
        others = [e for e in entries if not e.card and not (e.choice and e.choice.is_call)]
        if others:
            stops[most] = str(others[0].move) if len(others) == 1 and not others[0].argument else ""
        if not later.cards or later.cards.keys() - turn.cards.keys():
            break  # cards that may go only after these are asked for then
        most += 1
    label = capitalised(title(choice))
    return {"name": choice.name, "label": label, "most": most, "stops": stops}
