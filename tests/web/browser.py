"""`cavegame table` as a real process, and devices at it in headless Chromium."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.bot.browser import CHROMIUM

PHONE, PHONE_ON_ITS_SIDE = {"width": 360, "height": 640}, {"width": 640, "height": 360}
TABLET, PROJECTOR = {"width": 1024, "height": 768}, {"width": 1920, "height": 1080}
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SETTLED = "body[data-look]:not(.busy, .playing, .offline)"


class TableProcess:
    """It must stop cleanly, and say nothing on stderr."""

    port = 0

    def __enter__(self):
        command = [sys.executable, "-m", "cavegame_cogs", "table", "--port", str(self.port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        address = re.search(r"http://\S+:(\d+)/", self._process.stdout.readline())
        assert address, self._process.communicate()[1]
        self.url, self.port = address[0], int(address[1])
        return self

    def __exit__(self, *_):
        self._process.terminate()
        _, complaints = self._process.communicate(timeout=30)
        assert (self._process.returncode, complaints) == (0, "")

    def restart(self):
        with self.down():
            pass

    @contextmanager
    def down(self):
        """It is killed, with no chance to save anything, and afterwards started on the same port."""
        self._process.kill()
        self._process.communicate(timeout=30)
        try:
            yield
        finally:
            self.__enter__()


def needs(found, what):
    """CI has every tool. Elsewhere, a test that lacks one is skipped."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"it needs {what}")


def launch(playwright):
    needs(CHROMIUM, "Chromium on the PATH")
    return playwright.chromium.launch(executable_path=CHROMIUM, args=["--no-sandbox"])


@contextmanager
def chromium():
    """Gives a function that opens an address on a new device. An error in any console fails the test."""
    errors = []
    with sync_playwright() as playwright:
        browser = launch(playwright)

        def device(url, size=PHONE, **options):
            options = {"has_touch": True, "reduced_motion": "reduce", **options}
            return Device(browser.new_context(viewport=size, **options).new_page(), url, errors)

        yield device
        browser.close()
    assert errors == []


class Device:
    def __init__(self, page, url, errors):
        self.page, self._errors = page, errors
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", self._heard)
        page.goto(url)
        self.settle()

    def _heard(self, message):
        # Chromium itself logs each knock at a server that is down, and no script can stop it.
        if message.type == "error" and not re.search("ERR_CONNECTION_|ERR_INTERNET_DIS", message.text):
            self._errors.append(f"{message.text} {message.location['url']}")

    def settle(self):
        """Waits until the last press is answered, and its moments have played."""
        self.page.wait_for_selector(SETTLED, state="attached")

    @property
    def path(self):
        return self.page.evaluate("location.hash.slice(1)")

    @property
    def say(self):
        return self.page.text_content("#say")

    def button(self, label):
        named = self.page.get_by_text(label, exact=True)
        return self.page.locator("button").filter(has=named).first

    def press(self, label):
        self.button(label).tap()
        self.settle()

    def enter(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Come in")
        return self

    def open(self, path):
        self.page.evaluate("path => { location.hash = path }", path)
        self.settle()

    def open_drawer(self):
        handle = self.page.locator("#handle[aria-expanded=false]")
        if handle.is_visible():
            # Off to one side, or a tap on what appears in its place would be half of a double tap.
            handle.tap(position={"x": 9, "y": 9})

    def serious_faults(self):
        """What axe-core finds on the page as it is."""
        needs(AXE.exists(), "axe-core, which `npm ci` installs")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        # Its own fetching of style sheets would break the page's policy.
        found = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")["violations"]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        return [(fault["id"], node["html"]) for fault in serious for node in fault["nodes"]]
