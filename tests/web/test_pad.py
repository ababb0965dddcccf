"""A score pad that is served: its links, its page on a phone, and what it outlasts."""

import errno
import json
import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from web.browsing import PHONE
from web.clients import http
from web.rooms import staged
from web.servers import Server


def shown(link):
    http.post(f"{link}/ping", json={}).raise_for_status()
    with http.stream("GET", f"{link}/events") as stream:
        return next(json.loads(line[5:]) for line in stream.iter_lines() if line[:5] == "data:")


def answer(link, text, pad=None):
    pad = pad or shown(link)
    asked = {"index": pad["open"], "key": pad["rows"][pad["open"]]["question"]["key"]}
    fields = {**asked, "given": {"answer": text}, "version": pad["version"]}
    return http.post(f"{link}/answer", json=fields)


@pytest.fixture
def links(room, monkeypatch):
    """Those of the keeper and the watchers of a pad for Skat, which is opened from the lobby."""
    monkeypatch.setattr("forehand.score_pad.sheet.OPENING_DEALS", 0)
    _, [host, *_] = room.table(staged("skat"), is_dealt=False)
    keeper = room.base + http.post(f"{host}/pad", json={}).json()["link"]
    names = {"names": "Ann\nBob\nCy", "dealer": 0, "version": shown(keeper)["version"]}
    http.post(f"{keeper}/players", json=names).raise_for_status()
    return keeper, re.search('data-watch="(.+?)"', http.get(keeper).text)[1]


def test_a_watcher_sees_each_answer_and_can_change_nothing(links):
    keeper, watcher = links
    before = shown(keeper)
    assert answer(watcher, "1").status_code == 403
    assert answer(keeper, "1").is_success
    assert shown(watcher)["rows"][0]["summary"] == "Declarer: Bob"
    assert "has just changed" in answer(keeper, "2", before).json()["error"]
    assert keeper.rpartition("/")[2] not in http.get(watcher).text
    assert http.get(watcher.replace("/watch/", "/pad/")).status_code == 404
    assert http.get(f"{watcher}/sheet.csv").text.startswith('\ufeff"Deal","Dealer","Ann"')


def test_a_pad_is_held_to_the_limits_of_the_server(links, monkeypatch):
    fields = {"version": shown(links[0])["version"], "given": "1"}
    assert http.post(f"{links[0]}/answer", json=fields).status_code == 400
    monkeypatch.setattr("forehand.limits.CONNECTIONS", 0)
    assert http.get(f"{links[1]}/events").status_code == 503
    monkeypatch.setattr("forehand.limits.REQUESTS_A_SECOND", 0)
    assert http.post(f"{links[1]}/ping", json={}).status_code == 429


def test_a_pad_is_found_in_a_data_folder_that_has_moved(links, monkeypatch, tmp_path):
    answer(links[0], "1").raise_for_status()
    moved = shutil.copytree(tmp_path / "data", tmp_path / "moved")
    shutil.rmtree(tmp_path / "data")
    monkeypatch.setenv("FOREHAND_DATA", str(moved))
    assert shown(links[1])["rows"][0]["summary"] == "Declarer: Bob"


def test_a_full_disk_is_shown_and_made_good(links, monkeypatch, tmp_path):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("forehand.web.pad.live_pad._RETRY_SECONDS", 0.05)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_room)
        assert "no space left" in answer(links[0], "2").json()["unsaved"]
    while shown(links[1])["unsaved"]:
        time.sleep(0.05)
    [file] = (tmp_path / "data" / "games").glob("*.forehand")
    assert json.loads(file.read_bytes())["entries"] == [{"deal": {"declarer": "2"}}]


def test_the_same_command_goes_on_after_a_kill(tmp_path):
    with Server(tmp_path, "hearts", "--score", "--names", "Ann,Bob,Cy") as server:
        keeper, watcher = server.host, server.join
        for points in ("13", "6", "20"):
            answer(keeper, points).raise_for_status()
        server.kill()
        server.start()
        assert (server.host, server.join) == (keeper, watcher)
        assert shown(watcher)["totals"] == [13, 6, 7]
        assert answer(keeper, "1").json()["totals"] == [33, 7, 12]
    assert "Traceback" not in server.log


def test_score_is_kept_on_a_phone(links, arrive):
    keeper, watcher = (arrive(PHONE, link) for link in links)
    keeper.press("Menu", "Players")
    keeper.page.get_by_label("Player 3", exact=True).fill("<b>Cy")
    keeper.press("Save", "<b>Cy", "Grand", "No", "With", "2")
    keeper.reads("#entry h2", "card points")
    keeper.press("1", "3", "0", "OK")
    keeper.reads("#entry .error", "It cannot be more than 120.")
    expect(keeper.page.locator(".typed input")).to_have_value("")
    assert keeper.settles(lambda: keeper.button("OK").bounding_box()["y"] < 640 - 48)
    keeper.page.reload()
    keeper.page.get_by_label("Enter the other side's instead").check()
    keeper.press("4", "2", "OK", "18", "Passed out")
    watcher.reads("#totals", "<b>Cy72")

    keeper.press("Deal 1")
    keeper.reads("#panel", "base value 24 (grand) × multiplier 3")
    keeper.press("Change Card points", "6", "0", "OK")
    keeper.reads("#panel .news", "Cy -216")
    keeper.press("Done", "Menu", "Penalty or adjustment")
    keeper.page.get_by_label("Points").fill("10")
    keeper.page.get_by_label("Note").fill("a revoke")
    keeper.press("Save")
    watcher.reads("#totals", "Ann-10Bob0<b>Cy-144")
    assert keeper.layout_faults() == []

    keeper.page.emulate_media(media="print")
    expect(keeper.page.locator("#rows").get_by_text("a revoke")).to_be_visible()
    expect(keeper.page.locator(".question")).to_be_hidden()
