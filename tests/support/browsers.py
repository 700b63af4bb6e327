"""People with phones: headless Chromium, at a phone's size."""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.hosts import TIMEOUT
from tests.support.players import CHARGES, FILLERS, OPENERS

_NAMES = (os.environ.get("THREES_CHROMIUM", "chromium"), "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
_QUIET += ["--disable-gpu", "--disable-features=SpareRendererForSitePerProcess"]
TIMEOUT_MS = 1000 * TIMEOUT
expect.set_options(timeout=TIMEOUT_MS)


class Handset:
    def __init__(self, page):
        self.page = page
        self.box, self.send = page.locator("#box"), page.locator("#send")

    async def tap(self, *labels):
        for label in labels:
            within = self.page.locator("#sheet[open], body:not(:has(#sheet[open]))")
            await within.get_by_role("button", name=label).first.tap()

    async def sees(self, text, where="body"):
        await expect(self.page.locator(where)).to_contain_text(text, use_inner_text=True)

    async def sit(self, name):
        await self.page.get_by_label("Your name").fill(name)
        await self.tap("Sit here")
        await self.sees(name, "#me")

    async def say(self, text):
        await self.box.fill(text)
        await self.send.tap()

    async def in_sight(self, text):
        """Wholly, and not merely on the page."""
        await expect(
            self.page.locator("#story p, #question").filter(has_text=text, visible=True).last
        ).to_be_in_viewport(ratio=0.9)

    async def landed(self):
        await expect(self.box).to_have_value("")

    async def look(self, name):
        """Nothing may stick out sideways, or push the buttons off the screen."""
        if folder := os.environ.get("THREES_SCREENSHOTS"):
            await self.page.screenshot(path=Path(folder) / f"{name}.png")
        sizes = (
            "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"
        )
        assert max(await self.page.evaluate(sizes)) <= 0

    async def take_turn(self, number):
        """Does what the page asks, going by what it shows. False if it asks nothing."""
        if not await self.page.locator("#panel.due #send:not(:text('Sending')), #panel.due .instant").count():
            return False
        asked, before = await self.page.inner_text("#turn"), await self.page.inner_text("#story")
        if "last words" in asked:
            return False
        picks = self.page.locator("#picks button:visible")
        if await self.page.locator(".instant").count():
            await picks.first.tap()
        elif asked.startswith("Answer in"):
            others = await self.page.locator(".suspect:not(.mine) b").all_inner_texts()
            opener = OPENERS[number % len(OPENERS)]
            if "implicate" in asked.lower():
                opener = CHARGES[number % 3].format(others[number // 3 % 2])
            await self.say(" ".join([opener, *FILLERS][: int(asked.split()[2])]))
        elif asked.startswith("Tell the first half"):
            await picks.nth(0).tap()
            await picks.nth(1).tap()
            await self.say("I remember when we stole a canoe.")
        else:
            await self.say("We blamed the dog.")
        await self.page.wait_for_function("before => document.getElementById('story').innerText !== before", arg=before)
        return True


@asynccontextmanager
async def chromium():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH, nor named by THREES_CHROMIUM.")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=path, args=_QUIET) as browser,
    ):
        yield browser


@asynccontextmanager
async def handsets(browser):
    """Gives a way to open one. Any error in a page fails the test."""
    errors = []

    async def handset(url, size=(390, 664), beside=None):
        viewport = {"width": size[0], "height": size[1]}
        options = {"viewport": viewport, "is_mobile": True, "has_touch": True}
        page = await (beside.page.context if beside else await browser.new_context(**options)).new_page()
        page.set_default_timeout(TIMEOUT_MS)
        page.on("pageerror", errors.append)
        page.on("dialog", errors.append)
        page.on("request", lambda request: request.url.startswith(url[: url.rindex("/")]) or errors.append(request.url))
        await page.goto(url)
        return Handset(page)

    try:
        yield handset
    finally:
        for context in browser.contexts:
            await context.close()
    assert not errors
