"""Ticks, numbers and YAML are one variant, which is played, shown, downloaded and kept."""

import asyncio
import re
import threading
from functools import partial

from playwright.sync_api import expect

import forehand
from forehand import source
from forehand.game.api import compiled_of
from forehand.web.table import slow_requests
from forehand.web.variant import child
from tiny import dealt
from web.browsing import PATIENCE, PHONE
from web.clients import Client
from web.rooms import staged

MARKUP = "<img src=x>&amp;"


def downloaded(host):
    with host.page.expect_download() as download:
        host.press("Download")
    return download.value.path()


def test_rules_are_made_without_typing_and_kept_for_another_evening(room, arrive):
    table, (link,) = room.table()
    host = arrive(PHONE, link)
    host.page.get_by_label("Find a game").fill("jass")
    host.click(host.page.locator("[data-game='jass']"))
    guest = arrive(PHONE, room.join_link(table)).join("Bob")
    host.press("House rules")
    host.page.locator("[data-key='jass/all-tricks']").check()
    host.page.locator("input[data-key='target']").fill("500")
    host.press("Numbers")
    host.page.get_by_label("Last trick", exact=True).fill("12")
    file = downloaded(host)
    assert host.layout_faults() == []
    text = file.read_text("utf-8")
    assert len(text.splitlines()) < 10
    host.press("YAML")
    expect(host.page.get_by_label("The rules, in YAML")).to_have_value(text)
    for words in (re.compile("all the tricks", re.I), "500", "12"):
        guest.reads(".differences", words)

    host.press("Close", "Other game")
    host.page.get_by_label("Find a game").fill("")
    host.click(host.page.locator("[data-game='hearts']"))
    guest.reads("#plan h1", "Hearts")
    later, (link,) = room.table()
    host.page.goto(link)
    host.click(host.page.locator(".kept .tile"))
    host.press("Deal")
    host.hand()
    played = later.match.session.game.ruleset
    assert played.options["target"] == 500
    saved = source.read(str(file.rename(file.with_suffix(".yaml"))))
    assert source.to_yaml(compiled_of(played).document) == source.to_yaml(saved)


def test_yaml_is_checked_as_it_is_typed_and_deal_waits_for_the_check(room, arrive):
    table, links = room.table(staged("schnapsen"), is_dealt=False)
    host = arrive(PHONE, links[0])
    host.press("House rules", "YAML")
    editor = host.page.get_by_label("The rules, in YAML")
    expect(editor).to_have_value("extends: schnapsen\n")
    text = f'extends: schnapsen\nname: "{MARKUP}"\ngame:\n  ends: deal_nubmer == 2\n'
    editor.fill(text)
    expect(host.page.locator(".line.has-error")).to_have_attribute("data-line", "4")
    host.reads(".verdict", "Did you mean deal_number?")
    host.press("Close", "Deal")
    host.reads("dialog", "those changes are not in use")
    host.press("Back to the YAML")
    expect(editor).to_have_value(text)
    host.stop_the_clock()
    editor.fill(text.replace("nubmer", "number"))
    with host.page.expect_request("**/check"):
        host.button("Use these rules").click()
    host.press("Close", "Deal")
    host.reads("#bar h1", MARKUP)
    assert table.match.session.game.ruleset.name == MARKUP


def test_a_comparison_shows_its_progress_and_answers_while_a_table_plays_on(
    room, arrive, monkeypatch
):
    """The child's work is done on a thread here, with so few games that it is quick."""
    may_finish = threading.Event()

    async def run_here(job, is_wanted, progress):
        progress(0.5)
        await asyncio.to_thread(may_finish.wait, PATIENCE)
        return await asyncio.to_thread(child.compare, job.plan)

    monkeypatch.setattr(slow_requests, "run_apart", run_here)
    monkeypatch.setattr(forehand, "compare", partial(forehand.compare, bots="random", games=30))
    host = arrive(PHONE, room.table(staged("agram"), is_dealt=False)[1][0])
    host.press("House rules", "What changes?")
    host.reads("dialog", "Nothing yet")
    host.press("Back")
    host.page.locator("dialog input[type=number]").first.fill("3")
    host.press("What changes?")
    expect(host.page.get_by_label("The comparison")).to_have_attribute("value", "0.5")
    Client(room.table(dealt("name: plain"))[1][0]).play("AC")
    may_finish.set()
    expect(host.page.locator("dialog h3").first).to_contain_text("?")
    assert "`" not in host.page.locator("dialog").inner_text()


def test_the_lobby_opens_a_score_pad(room, arrive):
    host = arrive(PHONE, room.table(staged("hearts"), is_dealt=False)[1][0])
    host.press("Keep score for real cards")
    host.page.goto(room.base + host.page.get_by_text("Go to the score pad").get_attribute("href"))
    host.reads("#pad", "Hearts")
