"""`forehand serve`: a table in the browser, which friends join by a link."""

from __future__ import annotations

import hashlib
import io
import json
import os
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from forehand.cli import output
from forehand.cli.options import Setting, json_option, ruleset_argument, setting_options
from forehand.cli.table.first_game import Start, first_game, save_option, seated, start_options
from forehand.cli.table.flags import Seating, pace_option, seating_options
from forehand.errors import UsageError
from forehand.records import Sitter
from forehand.rulebook.lexicon import YOU
from forehand.session.seating import make_bots, seat_people

if TYPE_CHECKING:
    from forehand.score_pad.sheet import ScorePad
    from forehand.web.server.addresses import Address
    from forehand.web.table.table import Table

USUAL_PORT = 8052
_OTHERS_NAMED = 5


@click.command()
@ruleset_argument(required=False)
@setting_options
@seating_options
@start_options
@save_option
@pace_option
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen. 0.0.0.0 lets in phones on your network.",
)
@click.option(
    "--port",
    default=USUAL_PORT,
    show_default=True,
    type=click.IntRange(0, 65_535),
    metavar="N",
    help="0 takes any free port.",
)
@click.option("--url", metavar="URL", help="The address of a proxy, for the links.")
@click.option("--score", is_flag=True, help="Keep score for a game with real cards.")
@json_option
def serve(
    ruleset: str | None,
    setting: Setting,
    seating: Seating,
    start: Start,
    save: Path | None,
    pace: float,
    host: str,
    port: int,
    url: str | None,
    score: bool,
    as_json: bool,
) -> None:
    """Play with friends in the browser. With no RULESET, you choose the game on the page.

    The same command goes on with the same table, and the same links, after any stop.
    """
    from forehand.web.pad.routes import Pads
    from forehand.web.server import addresses, serving, table_registry
    from forehand.web.table.plan import TablePlan
    from forehand.web.table.roster import Roster
    from forehand.web.table.table import Opening, Table

    (kinds, given), (seed, dealer, scores, hands) = seating, start
    if score:
        from forehand.cli.score import new_pad

        if ruleset is None or kinds or scores or hands or seed is not None:
            raise UsageError("--score needs a ruleset, and takes no seats, seed, scores or hands")
        pad = new_pad(ruleset, setting, given, dealer)
        _serve_pad(pad, save, host, port, url, as_json)
        return
    if ruleset is None:
        if setting != (None, {}, ()) or any([kinds, dealer, scores, hands, given[1:]]):
            raise UsageError("name a ruleset with these flags, or set them on the page")
        table = Table(Roster.of(_seats(1, [], given)), opening=Opening(seed, save))
    else:
        rules, named = seated(ruleset, setting, seating)
        sitters, plan = _seats(rules.players, kinds, given), TablePlan.of(rules, setting.options)
        make_bots(named, seed=0)  # so that a bot of the user's own is refused now, if ever
        game = first_game(plan.ruleset(), named, *start)
        table = Table(Roster.of(sitters), plan, opening=Opening(seed, save, plan, game))
    # A command is known again by its rules, and by the file that has them, which may be edited.
    rules_given = table.plan and asdict(table.plan)
    file = ruleset and os.path.isfile(ruleset) and os.path.realpath(ruleset)
    ways = [(file, *setting)] * bool(file) + [rules_given]
    commands = [_digest(((way, *seating, *start), save and save.absolute())) for way in ways]
    table.served = _digest(rules_given)

    proxy = url and addresses.checked_url(url)
    with addresses.listen(host, port, table_registry.earlier_ports(commands)) as listener:
        address = addresses.Address.of(host, listener, proxy)
        tables = table_registry.TableRegistry(listener.getsockname()[1], pace, table.roster.kinds)
        earlier = tables.opened_by(commands, save)
        if save and os.path.lexists(save) and not (earlier and earlier.table.era):
            raise UsageError(f"{save} exists: save to another file")
        live = earlier or tables.open(table, commands[0])
        is_edited = live.table.served not in ("", table.served)
        if is_edited and table.plan:
            live.table.set_plan(table.plan)
        live.table.opening, live.table.served = table.opening, table.served
        live.save()
        others = [each.table for each in tables.tables if each is not live and each.table.playing]
        _announce_table(live.table, others, is_edited, address, as_json)
        serving.run(tables, address, listener, Pads(tables, address))


def _serve_pad(
    pad: ScorePad, save: Path | None, host: str, port: int, url: str | None, as_json: bool
) -> None:
    """The same command line goes on with the same pad, at the same links."""
    from forehand.score_pad.saving import to_bytes
    from forehand.web.pad import routes
    from forehand.web.server import addresses, serving, table_registry

    command = hashlib.sha256(
        to_bytes(pad) + os.fsencode(save.absolute() if save else "")
    ).hexdigest()
    token, ports = routes.earlier(command)
    if save and os.path.lexists(save) and not token:
        raise UsageError(f"{save} exists: save to another file")
    with addresses.listen(host, port, ports) as listener:
        address = addresses.Address.of(host, listener, url and addresses.checked_url(url))
        tables = table_registry.TableRegistry(port := listener.getsockname()[1], 0)
        pads = routes.Pads(tables, address)
        paths = routes.links(pads.open_for(command, port, pad, save))
        keeper, watch = (address.base + path for path in paths)
        text = f"Keep the score here:\n  {keeper}\n\nThe others can watch at:\n  {watch}\n"
        _announce_links(text, keeper, watch, keeper, address, as_json)
        _announce_address(address, "with the same pad", as_json)
        serving.run(tables, address, listener, pads)


def _digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _seats(players: int, kinds: list[str], names: list[str]) -> list[Sitter]:
    """Only the names that were given, since the table makes up the rest as people come and go."""
    sitters = seat_people(players, kinds, names)
    unnamed = seat_people(players, kinds, [])
    return [
        Sitter(kind, "" if name in (YOU, usual.name) else name)
        for (kind, name), usual in zip(sitters, unnamed, strict=True)
    ]


def _announce_table(
    table: Table, others: list[Table], is_edited: bool, address: Address, as_json: bool
) -> None:
    from forehand.web.server.table_registry import link_of

    host = address.base + link_of(table.roster.people[0])
    join = f"{address.base}/join/{table.join}"
    tell = output.warn if as_json else output.say
    if table.playing:
        tell("The table is as you left it, and the old links still work.")
        tell("The rules have been edited, which holds from the next game on.\n" * is_edited)
    text = f"Open this, and keep it to yourself:\n  {host}\n\nFriends join at:\n  {join}\n"
    _announce_links(text, host, join, join, address, as_json)
    for other in () if as_json else others[-_OTHERS_NAMED:]:
        link = address.base + link_of(other.roster.people[0])
        tell(f"Another table here has {other.record_path.stem}:\n  {link}")
    _announce_address(address, "from the last move", as_json)


def _announce_links(
    text: str, host: str, join: str, scanned: str, address: Address, as_json: bool
) -> None:
    output.say(json.dumps({"host": host, "join": join}) if as_json else text)
    if sys.stdout.isatty() and output.can_print("█▀▄") and not (as_json or address.is_private):
        click.echo(qr_text(scanned))


def _announce_address(address: Address, going_on: str, as_json: bool) -> None:
    tell = output.warn if as_json else output.say
    for base in address.other_bases:
        tell(f"On this computer's other network, start the links with {base}")
    if address.is_private:
        tell("Only this computer can open the links. To let in phones on your network,")
        tell("start again with --host 0.0.0.0")
    tell(f"Ctrl-C stops the server. The same command goes on {going_on}.")
    sys.stdout.flush()


def qr_text(link: str) -> str:
    """White on black whatever the terminal's own colours, since the blocks are the light parts."""
    import segno

    segno.make_qr(link).terminal(out := io.StringIO(), compact=True, border=2)
    return "\n".join(
        click.style(line, "bright_white", "black") for line in out.getvalue().splitlines()
    )
