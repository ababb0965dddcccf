"""No fault of the disk, and no restart, loses what a player was shown."""

import asyncio
import errno
import io
import json
import os
import shutil
from functools import partial
from itertools import count

import pytest

import forehand
from forehand.cli.main import run as run_command
from forehand.records import Sitter, files
from forehand.records.locking import RecordInUseError, WriterLock
from forehand.session.autosave import Autosave
from forehand.web.server.forms import Refusal
from forehand.web.server.streams import Stream
from forehand.web.server.table_registry import TableRegistry
from forehand.web.table import live_table
from forehand.web.table.plan import TablePlan
from forehand.web.table.roster import Roster
from forehand.web.table.table import Opening, Table
from tiny import dealt, tiny_text
from web.clients import Client
from web.rooms import moves_at
from web.servers import Server

PLAN = TablePlan(text=tiny_text("name: plain"))
GAME = dealt("name: plain")


class Page(Stream):
    """Keeps the latest message of each kind."""

    def offer(self, kind, data):
        setattr(self, kind, json.loads(data))


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a server's tables afresh, as if the last had been killed."""
    registries = []

    def kill():
        for live in registries[-1].tables if registries else ():
            live.unsaved = ""  # so that it gets no last chance to save
            live.close()

    def restart(folder="data"):
        kill()
        monkeypatch.setenv("FOREHAND_DATA", str(tmp_path / folder))
        registries.append(TableRegistry(port=1, pace=0))
        return registries[-1]

    monkeypatch.setattr(live_table, "RETRY_SECONDS", 0.01)
    yield restart
    kill()
    for registry in registries:
        registry.workers.stop()


async def opened(live):
    live.streams[page := Page()] = live.table.roster.people[0]
    await live.change(lambda: None)
    return page


async def until(condition):
    async with asyncio.timeout(90):
        while not condition():
            await asyncio.sleep(0.005)


def new_table(registry, save=None):
    opening = Opening(save=save, plan=PLAN, game=GAME)
    return registry.open(Table(Roster.of([Sitter("human", "")] * 3), PLAN, opening=opening))


def play(table, seat, move):
    table.match.play(seat, table.match.pictures(seat)[-1]["ask"]["ticket"], move, is_sure=True)


def undo(table, seat):
    table.match.ask_to_undo(seat)
    for other in range(3):
        table.match.answer_undo(other, agrees=True)


def evening(table):
    yield partial(table.admit, "Bob", 1)
    yield table.start
    yield partial(play, table, 0, "AC")
    yield partial(play, table, 1, "QC")
    yield partial(undo, table, 0)
    yield partial(play, table, 0, "KC")


async def played(registry, save=None):
    live = new_table(registry, save)
    for step in evening(live.table):
        await live.change(step)
    return live


def is_on_disk(live):
    table = live.table
    try:
        record = table.match and forehand.load_game(table.record_path).history
        saved = json.loads(live.file.path.read_bytes())
    except (OSError, forehand.ForehandError):
        return False
    is_same = saved == json.loads(json.dumps(table.to_data()))
    return is_same and record == (table.match and table.match.session.game.history)


@pytest.mark.parametrize("lasts", [False, True], ids=["once", "until the last move"])
def test_each_write_rename_and_fsync_fails_in_turn(start, monkeypatch, lasts):
    calls, failing, failed = 0, range(0), set()

    def faulty(name, real):
        def call(*arguments, **more):
            nonlocal calls
            if (calls := calls + 1) in failing:
                failed.add(name)
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **more)

        return call

    for module, name in ((files, "_write"), (os, "replace"), (os, "fsync")):
        monkeypatch.setattr(module, name, faulty(name, getattr(module, name)))

    async def run(first):
        nonlocal calls, failing
        live = new_table(start(f"data-{first}"))
        calls, failing = 0, range(first, 10**9 if lasts else first + 1)
        page = await opened(live)
        for step in evening(live.table):
            await live.change(step)
            assert await live.look(lambda: page.table["unsaved"] or is_on_disk(live))
        failing, was_reached = range(0), calls >= first
        await until(lambda: not page.table["unsaved"])
        (again,) = start(f"data-{first}").tables
        assert (await opened(again)).game == page.game
        assert again.table.roster.people[1].token == live.table.roster.people[1].token
        return was_reached

    assert next(first for first in count(1) if not asyncio.run(run(first))) > 20
    assert failed == {"_write", "replace", "fsync"}


def test_a_data_folder_that_cannot_be_made_at_the_deal_gets_the_game_later(start, tmp_path):
    async def run():
        (tmp_path / "data").write_text("in the way")
        live = await played(start())
        page = await opened(live)
        assert "not a directory" in page.table["unsaved"].lower()
        with pytest.raises(Refusal, match="not saved yet"):
            await live.change(live.table.stop)
        (tmp_path / "data").unlink()
        await until(lambda: not page.table["unsaved"])
        assert (await opened(start().tables[0])).game == page.game

    asyncio.run(run())


@pytest.mark.parametrize("harm", ["missing", "damaged"])
def test_a_table_waits_through_restarts_for_its_record(start, tmp_path, harm):
    async def run():
        (folder := tmp_path / "stick").mkdir()
        await played(start(), save=(record := folder / "game.forehand"))
        registry, whole = start(), record.read_bytes()
        shutil.rmtree(folder) if harm == "missing" else record.write_text("spoilt")
        assert (await opened(registry.tables[0])).table["is_unopened"]
        page = await opened(live := start().tables[0])
        assert str(record) in page.table["host"]["unopened"]
        assert record.read_text() == "spoilt" if harm == "damaged" else not folder.exists()
        folder.mkdir(exist_ok=True)
        record.write_bytes(whole)
        await until(lambda: page.game)
        assert moves_at(live.table) == ["KC"]

    asyncio.run(run())


def test_a_data_folder_can_be_moved(start, tmp_path):
    async def run():
        await played(start())
        start("elsewhere")
        (tmp_path / "data").rename(tmp_path / "moved")
        await opened(live := start("moved").tables[0])
        await live.change(partial(play, live.table, 1, "QC"))
        assert len(forehand.load_game(*tmp_path.glob("moved/games/*.forehand")).history) == 2
        assert not (tmp_path / "data").exists()

    asyncio.run(run())


def test_a_record_has_one_writer_and_the_second_is_offered_a_copy(start):
    async def run():
        record = (await played(start())).table.record_path
        with pytest.raises(RecordInUseError, match=f"process {os.getpid()}"):
            Autosave().open(record)
        (live,), before = start().tables, record.read_bytes()
        other = WriterLock(record)
        page = await opened(live)
        assert page.table["host"]["may_copy"]
        await live.change(live.table.open_a_copy)
        await live.change(partial(play, live.table, 1, "QC"))
        other.release()
        assert (moves_at(live.table), record.read_bytes()) == (["KC", "QC"], before)

    asyncio.run(run())


def test_a_served_game_is_not_resumed_until_its_server_is_killed(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("FOREHAND_DATA", str(tmp_path / "data"))
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    resume = ["resume", "--seats", "human,random,random,random", "--pace", "0"]
    with Server(tmp_path, "whist", "--seats", "human,human,human,human") as server:
        Client(server.host).do("start")
        (record,) = server.records
        status = run_command(resume)
        assert not forehand.load_game(record).history
        refusal = capsys.readouterr().err
        assert status and f"process {server.process.pid}" in refusal and "--copy" in refusal
    assert run_command(resume) == 0
    assert forehand.load_game(record).history


@pytest.mark.parametrize("saving", [(), ("--save", "game.forehand")], ids=["autosave", "save"])
def test_the_game_goes_on_after_its_file_is_edited_and_the_next_has_the_edit(tmp_path, saving):
    (file := tmp_path / "ours.yaml").write_text("extends: hearts\nname: Ours\n")
    flags = "--rule", "black-maria", "--seats", "human,human,human,human", *saving
    with Server(tmp_path, "ours.yaml", *flags) as server:
        link, host = server.host, Client(server.host)
        host.do("start")
        hand = host.wait_for(lambda: host.game and host.hand)
        server.kill()
        file.write_text("# Fridays\nextends: hearts\nname: Ours again\n")
        server.start()
        assert server.host == link
        host = Client(link)
        assert host.hand == hand
        playing, planned = host.table["match"]["plan"], host.table["plan"]
        assert "again" in planned["name"]
        assert "again" not in playing["name"]
        assert playing["changes"] == planned["changes"] != []
        assert "The rules have been edited" in server.log
