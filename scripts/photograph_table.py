"""Remakes the README's screenshot of the touch table: python -m scripts.photograph_table [FILE]

The dice are real, so each run finds a different quarrel.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from tests.web.browser import SETTLED, TableProcess, chromium

USUAL_FILE = Path(__file__).parent.parent / "docs/pictures/table.jpg"
TABLET = {"width": 1180, "height": 740}
FEWEST_TARGETS = 3


def pick_a_thrower(page: Page) -> bool:
    """False if nobody has enough enemies in reach."""
    menu = page.get_by_label("Give an order to")
    for at, label in enumerate(menu.locator("option").all_text_contents()):
        if ", lug" in label:
            menu.select_option(index=at)
            page.wait_for_selector(SETTLED, state="attached")
            if page.locator(".odds", has_text="%").count() >= FEWEST_TARGETS:
                return True
    return False


def main(file: Path) -> None:
    with TemporaryDirectory() as folder:
        os.environ["CAVEGAME_DATABASE"] = f"{folder}/table.db"
        with TableProcess() as table, chromium() as device:
            ann = device(table.url, TABLET).enter("Ann")
            ann.press("The Caveman Game")
            ann.press("Start")
            green = ann.page.locator("#dock .go")
            while green.inner_text() != "Go" or not pick_a_thrower(ann.page):
                green.click(delay=50)
                ann.settle()
            man = ann.page.locator(".ring-picked").bounding_box()
            ann.page.mouse.move(man["x"] + 80, man["y"])
            ann.page.mouse.wheel(0, -150)
            # His hand span turns towards the pointer.
            ann.page.mouse.move(man["x"], man["y"] + 150)
            ann.page.evaluate("document.querySelector('#drawer').scrollTop = 0")
            # The last moment's caption fades first.
            ann.page.wait_for_timeout(8000)
            ann.page.screenshot(path=file, quality=82)
    print(f"Saved {file}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else USUAL_FILE)
