"""What the page does for every screen: one's place, the way back, questions, files and a lost line."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import PHONE, PHONE_ON_ITS_SIDE, PROJECTOR, TABLET, TableProcess, chromium

MARKUP = "<img src=x>"
SPILLS = """() => [...document.querySelectorAll("header, #drawer, #dock, #dock .go")].filter((part) => {
    const { right, bottom } = part.getBoundingClientRect();
    return part.scrollWidth > part.clientWidth + 1 || right > innerWidth + 1 || bottom > innerHeight + 1;
}).map((part) => part.id || part.className)"""


@pytest.fixture
def table():
    with TableProcess() as table:
        yield table


@pytest.fixture
def device(table):
    with chromium() as device:
        yield lambda *size: device(table.url, *size)


def test_nothing_typed_is_lost_or_sent_twice_while_pages_change_and_the_line_drops(table, device):
    ann, bob = device().enter("Ann"), device().enter(MARKUP)
    ann.page.get_by_text("Your name and room").tap()
    name = ann.page.get_by_label("Your name")
    name.fill("Anna")

    bob.button("Steven's Rules").evaluate("button => { button.click(); button.click() }")
    bob.settle()
    expect(ann.page.get_by_text(f"{MARKUP}, waiting for players.")).to_have_count(1)
    expect(name).to_be_focused()

    with table.down():
        expect(ann.page.locator("#banner")).to_contain_text("Looking for the table")
        ann.button("Change my name").tap()
        expect(ann.page.locator("#toast")).to_contain_text("out of reach")
    ann.settle()
    assert ann.say == "What shall we play, Ann?"
    ann.press("Change my name")
    assert ann.say == "What shall we play, Anna?"

    bob.settle()
    bob.press("More")
    bob.press("End the game")
    expect(bob.button("No, go back")).to_be_visible()
    assert bob.serious_faults() == []
    bob.press("No, go back")
    bob.page.go_back()
    expect(bob.button("Start")).to_be_visible()
    bob.page.go_back()
    expect(bob.page.locator("#say")).to_have_text(f"What shall we play, {MARKUP}?")


def test_a_downloaded_table_opens_again_and_too_big_a_file_is_not_sent(device):
    ann = device(TABLET).enter("Ann")
    ann.press("Set up the toys")
    ann.press("Steven's Rules")
    first = ann.path
    with ann.page.expect_download() as saved:
        ann.press("Download")
    ann.open("toys")
    ann.page.get_by_text("Open a scenario file").tap()
    field = ann.page.get_by_label("A scenario file")

    field.set_input_files({"name": "big.toml", "mimeType": "text/plain", "buffer": b"#" * 500_000})
    ann.press("Open it")
    assert "too big" in field.evaluate("field => field.validationMessage")

    field.set_input_files(saved.value.path())
    ann.press("Open it")
    ann.page.wait_for_url("**/#toys/*")
    assert ann.path != first


def test_pictures_that_were_lost_with_the_line_are_fetched_again(device):
    ann = device().enter("Ann")
    ann.page.route("**/art/*", lambda route: route.abort("connectionreset"))
    with ann.page.expect_event("requestfailed") as lost:
        ann.press("Steven's Rules")
    ann.page.unroute_all(behavior="wait")
    with ann.page.expect_response(lost.value.url) as again:
        ann.page.evaluate("dispatchEvent(new Event('online'))")
    assert again.value.ok


TOUR = [
    ["Toy soldiers for a child", "Two of us", "Start"],
    ["Set up the toys", "The Caveman Game"],
    ["The Caveman Game", "Start", "More", "How to play"],
    ["Teach a class", "Start a class", "Results", "Back", "Projector"],
]


def test_every_look_fits_its_screen_and_axe_finds_nothing_serious(device, sweep):
    ann = device().enter("Ann")
    for presses in TOUR:
        ann.open("home")
        for label in presses:
            ann.press(label)
            if not (sweep or label == presses[-1]):
                continue
            for size in (
                (PROJECTOR, TABLET, PHONE_ON_ITS_SIDE, PHONE) if sweep else (PHONE_ON_ITS_SIDE, PHONE)
            ):
                ann.page.set_viewport_size(size)
                assert ann.page.evaluate(SPILLS) == [], (label, size)
            assert ann.serious_faults() == [], label
