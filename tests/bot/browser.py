"""The demo in headless Chromium."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PHONE, DESKTOP = {"width": 400, "height": 900}, {"width": 1100, "height": 1100}


@contextmanager
def demo():
    """The address of a running `cavegame demo`, which must stop cleanly and say nothing on stderr."""
    command = [sys.executable, "-m", "cavegame_cogs", "demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, process.stderr.read()
            yield address[0]
        finally:
            process.terminate()
            _, complaints = process.communicate(timeout=30)
    assert (process.returncode, complaints) == (0, "")


@contextmanager
def page_at(address, viewport):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--no-sandbox"])
        page = browser.new_page(viewport=viewport)
        page.goto(address)
        wait(page)
        yield page
        browser.close()


def wait(page):
    page.wait_for_function("() => window.simcordPreview?.ready")


class Player:
    """Someone at the page."""

    def __init__(self, page):
        self.page = page

    def buttons(self, style=""):
        return self.page.locator(f"#channel-message-list button.component-button{style}:enabled")

    def named(self, label):
        return self.buttons().filter(has_text=re.compile(rf"^\W*{label}$"))

    def press(self, button):
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            button.click()
        wait(self.page)

    def hands(self):
        return self.named("(Rock|High|Duck)")

    def next_press(self):
        """A secret pick, or else the lowest green button."""
        hands = self.hands()
        return hands.first if hands.count() else self.buttons(".button-style-3").last
