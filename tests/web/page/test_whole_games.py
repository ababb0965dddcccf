"""The page, in Chromium."""

import random

from playwright.sync_api import expect

import forehand
from web.browsing import DESKTOP, PHONE, play_until
from web.servers import Server

MARKUP = "<img src=x>&amp;"
SMALL = """
name: Small <i>game</i>
players: 2
deck:
  suits: [hearts, {name: moons, symbol: ☾}]
  ranks: [A, K, Q, J, 9, 8]
  extras: [{name: joker, card: JK, wild: true}]
ranks: {plain: [JK, A, K, Q, J, 9, 8]}
deal: {patterns: [{name: five each, packets: [5]}]}
melds: [{name: marriage, cards: [K, Q], points: 20}]
follow: [{name: follow suit, must: suit_led, about: Play the suit that was led.}]
calls: [{name: double, out_of_turn: true, advised: true, when: not said(double)}]
phases:
  - {who: everyone, pick: 2, to: discards}
  - {who: seat(0), declare: melds}
  - {tricks: all, calls: [double]}
scoring: [{name: tricks, add: 10 * tricks_won + meld_points}]
game: {ends: true}
"""


def is_over(player):
    return player.page.get_by_role("button", name="Review").count() > 0


def tap(player, card):
    player.pause()
    player.page.locator("#felt.mine .card.legal").first.wait_for()
    player.page.locator("#hand").get_by_role("button", name=card).click(position={"x": 10, "y": 20})


def test_two_people_and_bots_finish_a_game_through_a_reload_and_a_restart(arrive, tmp_path):
    seats = ("--seats", "human,random,human,random", "--names", "Ann", "--dealer", 3)
    with Server(tmp_path, "euchre", *seats, "-o", "target=1", "--seed", 3, "--pace", 0) as server:
        host, chance = arrive(DESKTOP, server.host), random.Random(1)
        expect(host.page.get_by_label("The link for joining")).to_have_value(server.join)
        expect(host.page.locator("img.qr")).to_have_js_property("complete", True)
        guest = arrive(PHONE, server.join).join(MARKUP)
        expect(host.page.locator("#seats li").nth(2)).to_contain_text(MARKUP)
        host.press("Deal")
        play_until([host], lambda: guest.sees("#felt.mine"), chance)
        hand = guest.hand()

        guest.page.reload()
        assert guest.hand() == hand
        guest.page.goto(server.join)
        guest.click(guest.page.get_by_role("link", name="Back to your seat"))
        assert guest.hand() == hand

        server.kill()
        expect(guest.page.get_by_text("The connection is lost")).to_be_visible()
        server.start()
        for player in (host, guest):
            expect(player.page.get_by_text("The connection is lost")).to_be_hidden()
        assert guest.hand() == hand

        play_until([host, guest], lambda: is_over(host) and is_over(guest), chance)
        game = forehand.load_game(server.records[0])
        assert game.is_over
        scores = host.page.locator("[data-seat='0'] .score, [data-seat='1'] .score")
        assert sorted(scores.all_text_contents()) == sorted(f"Score {n}" for n in game.scores[:2])
        assert not guest.page.evaluate("document.documentElement.scrollWidth > innerWidth")

        host.page.reload()
        host.press("Rematch")
        expect(guest.page.locator("#hand .card")).not_to_have_count(0)
        assert len(server.records) == 2


def test_picking_melding_calling_undoing_and_reviewing_by_finger_and_keyboard(arrive, tmp_path):
    (tmp_path / "small.yaml").write_text(SMALL, "utf-8")
    hands = ("--hands", "KH QH JK 8H 8M / AH AM KM 9H 9M", "--seats", "human,human")
    with Server(tmp_path, "small.yaml", *hands, "--pace", 10) as server:
        ann, bob = arrive(PHONE, server.host), arrive(DESKTOP, server.join).join("Bob")
        ann.press("Deal")
        expect(ann.page.locator("#bar h1")).to_contain_text("Small <i>game</i>")
        tap(ann, "8 of hearts")
        expect(ann.page.get_by_role("button", name="Discard 1 of 2")).to_be_disabled()
        tap(ann, "8 of moons")
        ann.press("Discard 2 of 2")

        expect(bob.page.locator("#spoken")).to_contain_text("Your turn")
        bob.page.get_by_role("button", name="9 of hearts").focus()
        for key in ("Space", "End", "Space"):
            bob.page.keyboard.press(key)
        bob.page.get_by_role("button", name="Discard 2 of 2").press("Enter")
        ann.click(ann.page.get_by_role("button", name="marriage, 20"))
        expect(bob.page.locator("#spoken")).to_contain_text("king of hearts")
        bob.press("Double")
        expect(ann.page.locator("[data-seat='1'] .said")).to_have_text("double")

        tap(ann, "joker")
        ann.click(ann.page.locator("#prompt").get_by_role("button", name="moons"))
        expect(bob.page.get_by_role("img", name="Host: joker as moons")).to_be_visible()
        ann.press("Menu")
        ann.press("Undo my last move")
        bob.press("Allow")
        expect(bob.page.locator("#toast")).to_have_text("A move was taken back.")
        tap(ann, "queen of hearts")

        tap(bob, "king of moons, not allowed")
        expect(bob.page.locator("#toast")).to_contain_text("You must play a card of the suit led")
        tap(bob, "ace of hearts")
        expect(bob.page.get_by_role("img", name="which took the trick")).to_be_visible()
        tap(bob, "ace of moons")
        expect(bob.page.get_by_role("img", name="You: ace of moons")).to_be_visible()
        expect(
            ann.page.get_by_role("img", name="ace of hearts, which took the trick")
        ).to_be_visible()

        ann.page.reload()
        ann.press("Hint")
        expect(ann.page.locator(".hint")).to_contain_text("A bot would choose")
        tap(ann, "king of hearts")
        tap(bob, "king of moons")
        expect(bob.page.get_by_role("img", name="You: king of moons")).to_be_visible()
        ann.page.reload()  # which cuts the trick's rest short
        tap(ann, "joker")
        ann.click(ann.page.locator("#prompt").get_by_role("button", name="moons"))
        expect(ann.page.get_by_role("img", name="which took the trick")).to_be_visible()
        bob.page.reload()
        bob.press("Review")
        expect(bob.page.locator("dialog")).to_contain_text("of your decisions")


def test_one_person_is_playing_after_two_taps(arrive, host_link):
    alone = arrive(PHONE, host_link)
    alone.page.locator("[data-game='hearts']").tap()
    alone.pause()
    alone.button("Deal").tap()
    assert len(alone.hand()) == 13
