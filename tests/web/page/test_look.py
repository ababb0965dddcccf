"""How the cards look and move, and the table from a keyboard."""

import pytest
from playwright.sync_api import expect

from tiny import dealt
from web.browsing import DESKTOP, PHONE, SIDEWAYS
from web.random_people import faults_in_a_deal
from web.rooms import moves_at, staged

NOTE_MOVEMENTS = """() => {
  window.moved = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    moved.push(this.className);
    return animate.apply(this, how);
  };
}"""


@pytest.mark.parametrize("room", [1], indirect=True)
def test_cards_move_unless_that_is_not_wished_and_a_trick_stays_to_be_read(room, arrive):
    _, links = room.table(dealt("name: plain", "AC, QC"))
    ann, cy = arrive(PHONE, links[0]), arrive(PHONE, links[2], reduced_motion="no-preference")
    expect(cy.page.locator("[data-seat='0'] .fan .back")).to_have_count(2)
    for player in (ann, cy):
        player.hand()
        player.page.evaluate(NOTE_MOVEMENTS)
        player.stop_the_clock()
    cy.tap("JC")
    ann.page.locator(".winner").wait_for()
    ann.tap("KC")
    ann.page.get_by_role("img", name="You: king of clubs").wait_for()
    cy.pause(2.5)
    expect(cy.page.locator(".played")).to_have_count(3)
    cy.pause(1)
    expect(cy.page.locator(".played")).to_have_count(1)
    assert cy.page.evaluate("moved") == ["played", *["flight"] * 3, "played"]
    assert ann.page.evaluate("moved") == []


def test_each_pack_has_its_own_suits_unless_french_ones_are_chosen(room, arrive):
    packs = {
        "schafkopf": ("AS", "leaves"),
        "schieber": ("AH", "roses"),
        "briscola": ("AC", "cups"),
    }
    ann, drawings = None, set()
    for game, (card, suit) in packs.items():
        link = room.table(staged(game, card))[1][0]
        ann = ann or arrive(PHONE, link)
        ann.page.goto(link)
        assert suit in ann.card(card).get_attribute("aria-label")
        drawings.add(ann.card(card).locator("path").first.get_attribute("d"))
    assert len(drawings) == len(packs)
    ann.press("Menu")
    ann.page.get_by_label("French suits").check()
    ann.page.reload()
    assert "hearts" in ann.card("AC").get_attribute("aria-label")


def test_rows_of_a_hand_break_between_suits(room, arrive):
    hand = "AC KC QC 2C AD KD 5D 4D 2D AS KS 3S AH"
    ann = arrive(PHONE, room.table(staged("bridge", hand))[1][0])

    def pieces_and_rows():
        tops = {(card[-1], round(ann.card(card).bounding_box()["y"])) for card in ann.hand()}
        return len(tops), len({top for _, top in tops})

    assert ann.settles(lambda: pieces_and_rows() == (4, 2)), pieces_and_rows()


def test_three_cards_are_passed_from_the_keyboard_with_one_tab(room, arrive):
    table, links = room.table(staged("hearts", "AC KC QC"))
    ann = arrive(DESKTOP, links[0])
    ann.page.route("**/hint", lambda route: route.fulfill(json={"choice": [], "others": []}))
    ann.button("Hint").press("Enter")
    ann.reads(".hint", "A bot would choose")
    expect(ann.button("Hint")).to_be_focused()
    ann.button("Scores").press("Enter")
    ann.button("Play on").press("Enter")
    expect(ann.card("AC")).to_be_focused()
    for key in ("Space", "ArrowRight", "Space", "ArrowRight", "Space", "Tab", "Enter"):
        ann.page.keyboard.press(key)
    expect(ann.page.locator("#hand .card")).to_have_count(10)
    assert [move[-2:] for move in moves_at(table)] == ["AC", "KC", "QC"]


@pytest.mark.parametrize(("game", "players"), [("julepe", 7), ("truco", 2)])
def test_random_people_get_through_a_deal(room, arrive, game, players):
    kinds = "human human" + " random" * (players - 2)
    table, links = room.table(staged(game, players=players), kinds)
    people = [arrive(size, "about:blank") for size in (PHONE, SIDEWAYS)]
    assert faults_in_a_deal(table, people, links, seed=game) == []
    assert len(moves_at(table)) > 1
