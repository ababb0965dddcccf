"""A server within the tests' own process."""

import threading

import forehand
from forehand.cli.table.first_game import first_game
from forehand.records import Sitter
from forehand.web.pad.routes import Pads
from forehand.web.server import serving
from forehand.web.server.addresses import Address, listen
from forehand.web.server.table_registry import TableRegistry, link_of
from forehand.web.table.plan import TablePlan
from forehand.web.table.roster import Roster
from forehand.web.table.table import Opening, Table

NAMES = ("Ann", "Bob", "Cy", "Di")


def staged(name, hands="", moves="", players=None, scores=None, dealer=-1, **options):
    """A built-in game after these moves. The hands are as `--hands` takes them."""
    ruleset = forehand.load(name, players, options)
    sitters = [Sitter("human", f"P{seat}") for seat in range(ruleset.players)]
    game = first_game(ruleset, sitters, 1, str(dealer % ruleset.players), scores, (hands,))
    for move in filter(None, moves.split(",")):
        game.play(move)
    return game


def played_on(game, is_far_enough):
    """Everyone passes or waits if they can, and otherwise makes their first legal move."""
    while not is_far_enough(game):
        moves = [str(move) for move in game.legal_moves()]
        game.play(next((move for move in moves if move in ("pass", "wait")), moves[0]))
    return game


def moves_at(table):
    history = table.match.session.game.history
    return [str(move) for _, move in history if str(move) != "wait"]


class Room:
    """A server on a thread of this process, which starts at once, with games as they stand."""

    def __init__(self, pace=0, host="127.0.0.1", url=None):
        listener = listen(host, 0)
        self.port, address = listener.getsockname()[1], Address.of(host, listener, url)
        self.base, self.registry = address.base, TableRegistry(self.port, pace)
        self._server = serving.Server(self.registry, address, Pads(self.registry, address))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()

    def table(self, game=None, kinds="", is_dealt=True):
        """The table, and its people's links. The kind `guest` keeps a seat empty."""
        if game is None:
            table = Table.empty()
        else:
            kinds = kinds.split() or ["human"] * game.ruleset.players
            sitters = [Sitter("human" if kind == "guest" else kind, "") for kind in kinds]
            plan = TablePlan.of(game.ruleset, {})
            table = Table(Roster.of(sitters), plan, opening=Opening(plan=plan, game=game))
            table.roster.people[0].name = NAMES[0]
            for seat in [seat for seat, kind in enumerate(kinds) if kind == "human"][1:]:
                table.admit(NAMES[len(table.roster.people)], seat)
            if is_dealt:
                table.start()
        live = self.registry.open(table)
        live.save()
        return table, [self.base + link_of(person) for person in table.roster.people]

    def join_link(self, table):
        return f"{self.base}/join/{table.join}"

    def close(self):
        self._server.should_exit = True
        self._thread.join()
        self.registry.workers.stop()
