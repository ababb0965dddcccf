"""Coming to a table, coming back, watching and leaving."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tiny import dealt
from web.browsing import DESKTOP, PHONE
from web.clients import http
from web.rooms import staged

NAMES = ("Anne-Marie Müller", "👩\u200d🚀 علی\u200cرضا", "Hanna")


def test_a_guest_joins_by_the_qr_code_and_names_are_shown_whole(room, arrive):
    _, links = room.table(staged("hearts"), "human guest guest guest", is_dealt=False)
    host = arrive(DESKTOP, links[0])
    code = host.page.locator("img.qr")
    expect(code).to_have_js_property("complete", True)
    link = zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text
    for name in NAMES:
        http.post(f"{link}/enter", json={"name": name}).raise_for_status()
    http.post(f"{links[0]}/leave", json={"person": 1})
    guest = arrive(PHONE, link)
    guest.page.get_by_label("Your name").fill("Anne-Marie Müller-Lüdenscheidt")
    guest.press("Join")
    guest.reads("#refusal", "at most 24 characters, unlike Anne-Marie")
    guest.page.get_by_label("Your name").fill("Anne")
    expect(guest.page.locator("#refusal")).to_be_empty()
    guest.join(NAMES[0])
    host.page.set_viewport_size(PHONE["viewport"])
    host.press("Deal")
    expect(host.page.locator("#ring .name")).to_have_text(NAMES)
    assert host.layout_faults() == []


def test_the_page_for_joining_follows_the_seats_and_leads_back_to_one_s_own(room, arrive):
    table, _ = room.table(dealt("name: plain"), "human guest random", is_dealt=False)
    guest = arrive(PHONE, link := room.join_link(table))
    expect(guest.page.get_by_text("Free seat")).to_have_count(2)
    http.post(f"{link}/enter", json={"name": "Cy", "seat": 1})
    guest.pause(2)
    expect(guest.page.get_by_text("Free seat")).to_have_count(1)
    own = guest.join("Bob").page.url
    guest.page.goto(link)
    guest.press("I am someone else")
    guest.join("Robert").reads("#plan", "you will be watching")
    guest.page.goto(link)
    guest.click(guest.page.get_by_role("link", name="Back to your seat, Bob"))
    expect(guest.page).to_have_url(own)


def test_a_watcher_is_told_so_and_takes_a_kept_seat_and_leaves_with_a_way_back(room, arrive):
    table, links = room.table(dealt("name: plain"), "human random random")
    eve = arrive(PHONE, room.join_link(table)).join("Eve")
    eve.reads("#prompt", "You are watching")
    eve.reads("[data-seat='2']", "Bot 3")
    http.post(f"{links[0]}/set_seat", json={"seat": 2, "kind": "human"})
    eve.press("Take seat 3")
    assert sorted(eve.hand()) == ["AS", "JC", "QH"]
    eve.press("Menu", "Leave the table", "Leave")
    eve.click(eve.page.get_by_role("link", name="Join again"))
    expect(eve.page).to_have_url(room.join_link(table))
