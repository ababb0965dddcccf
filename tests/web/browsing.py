"""Drives the page in Chromium, by what a person can see and press."""

import shutil
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = 90  # seconds without a move, on a busy machine, before a game counts as stuck
# Chromium's own toolbar, spare processes and emulated GPU would cost more than the page does.
FRUGAL = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument,BackForwardCache",
]
expect.set_options(timeout=PATIENCE * 1000)


def script(name):
    return Path(__file__).with_name(name).read_text("utf-8").rstrip(";\n")


NEXT_PRESS, LAYOUT_FAULTS = script("next_press.js"), script("layout_faults.js")


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FRUGAL)
        yield browser
        browser.close()


class Player:
    """A person with their own browser. `faults` has its scripts' errors and broken policies.

    The page's clock is the test's to put forward, so a person's pauses take no time.
    """

    def __init__(self, browser, size, link, **settings):
        self.context = browser.new_context(**{**size, "reduced_motion": "reduce", **settings})
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.clock.install()
        self.faults = []
        self.page = self.open_tab(link)

    def open_tab(self, link):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        page.on("console", self._note)
        page.goto(link)
        return page

    def _note(self, message):
        is_network = "Failed to load resource" in message.text or "WebSocket" in message.text
        if message.type == "error" and not is_network:
            self.faults.append(message.text)

    def pause(self, seconds=0.5):
        self.context.clock.fast_forward(round(1000 * seconds))

    def stop_the_clock(self):
        """From now on no time passes on the page but by `pause`."""
        self.context.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 3)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, target, **how):
        """After a pause, or the page could take it for the second half of a double tap."""
        self.pause()
        target.click(**how)

    def press(self, *names):
        for name in names:
            self.click(self.button(name))

    def card(self, text):
        return self.page.locator(f"#felt .hand .card[data-key^='{text}#']").first

    def tap(self, *cards):
        """Waits to be asked for cards, and taps each on its corner, which is all that need show."""
        for text in cards:
            self.pause()
            self.page.locator("#felt.mine .card.legal").first.wait_for()
            self.card(text).click(position={"x": 10, "y": 20})

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Join")
        self.page.wait_for_url("**/seat/*")
        return self

    def hand(self):
        self.page.locator("#hand .card").first.wait_for()
        return self.page.eval_on_selector_all(
            "#hand .card", "cards => cards.map(c => c.dataset.key.split('#')[0])"
        )

    def sees(self, selector):
        return self.page.evaluate("s => !!document.querySelector(s)?.offsetParent", selector)

    def reads(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def settles(self, condition):
        """Whether it comes to hold, since the page may still be drawing or scrolling."""
        deadline = time.monotonic() + PATIENCE
        while not (holds := condition()) and time.monotonic() < deadline:
            self.page.wait_for_timeout(50)
        return holds

    def layout_faults(self):
        """Those that last."""
        read = partial(self.page.evaluate, LAYOUT_FAULTS)
        return [] if self.settles(lambda: not read()) else read()

    def step(self, luck):
        """Presses something that moves the game on, if there is anything."""
        if point := self.page.evaluate(NEXT_PRESS, [luck, True]):
            self.page.mouse.click(*point)
            self.pause()
        return bool(point)


def play_until(players, is_done, chance):
    deadline = time.monotonic() + PATIENCE
    while not is_done():
        if any(player.step(chance.random()) for player in players):
            deadline = time.monotonic() + PATIENCE
        else:
            assert time.monotonic() < deadline, "the game is stuck"
            players[0].page.wait_for_timeout(30)
