"""Follows the variables through a deal's log, to tell a step that changes one from an idle one."""

from __future__ import annotations

from forehand.compiler import protocol
from forehand.game.events import Logged
from forehand.game.state import GameState
from forehand.language import model
from forehand.language.expressions import Type


class KnownValues:
    """By address. A cell that may have changed without an event of its own is not known."""

    def __init__(self) -> None:
        self._cells: dict[int, int] = {}

    def start_deal(self, state: GameState, index: int) -> None:
        ruleset, past = state.ruleset, state.past_deals
        carried = past[index].carried if index < len(past) else state.carried
        self._cells = dict(enumerate(carried, protocol.DEAL_NUMBER))
        for variable in ruleset.rules.variables.values():
            if variable.lasts == "deal":
                start = ruleset.setup.starts[variable.start]
                self._cells |= dict.fromkeys(ruleset.cells_of(variable), start)

    def is_idle(self, state: GameState, event: Logged) -> bool:
        """Takes the next event, and says whether it only sets a variable to what it was."""
        site, value = state.program.sites[event.site], event.mask or event.detail
        if site.kind == "variable" and site.item.lasts != "trick" and not site.item.is_built_in:
            before, self._cells[event.source] = self._cells.get(event.source), value
            return before == value
        if isinstance(site.item, model.Step) and isinstance(site.item.verb, model.EndDeal):
            self._cells.clear()  # it may be a redeal
        elif site.kind == "score" and (pot := site.item.account) and pot.type is Type.NUMBER:
            for cell in state.ruleset.cells_of(state.ruleset.rules.variables[pot.value]):
                self._cells.pop(cell, None)
        return False
