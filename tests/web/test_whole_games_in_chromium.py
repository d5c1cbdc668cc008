"""Each game from the first page to the last, as people would play it."""

from itertools import islice

import pytest

from cavegame.games.registry import KITS, USUAL_SCENARIOS
from tests.web.browser import PHONE, TABLET, TableProcess, chromium

# Where a finger should go next, provided that it is on the screen and nothing covers it.
NEXT_TAP = """() => {
    if (document.querySelector("body.busy, body.offline")) return null;
    const target = document.querySelector("body.playing .board-skip, body:not(.playing) #dock .go");
    if (!target) return document.querySelector("#say").textContent.startsWith("🏁") || null;
    if (!target.checkVisibility()) return null;
    const { x, y, width, height } = target.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const isWhole = x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight;
    if (!isWhole || !target.contains(document.elementFromPoint(...at))) throw Error("Go is out of view");
    return at;
}"""
NEXT_KEY = """() => {
    if (document.querySelector("body.busy")) return null;
    if (document.querySelector("body.playing")) return "playing";
    if (document.querySelector("#dock .go")) return "green";
    return document.querySelector("#say").textContent.startsWith("🏁") && "over";
}"""
MOST_STEPS = 3000
CONTROLS_BEFORE_GO = 60


def seated(device, url, ruleset):
    ann, bob = device(url, PHONE).enter("Ann"), device(url, TABLET).enter("Bob")
    ann.press(KITS[ruleset].narrator.title)
    bob.page.get_by_text("Ann, waiting for players.").tap()
    bob.press("Join")
    ann.press("Start")
    bob.page.wait_for_url("**/#play/*")
    return ann, bob


def taps(devices):
    """Taps green buttons until the game is over on every device, and gives the device of each tap."""
    for _ in range(MOST_STEPS):
        ends = []
        for each in devices:
            ends.append(at := each.page.evaluate(NEXT_TAP))
            if isinstance(at, list):
                each.page.touchscreen.tap(*at)
                yield each
        if all(end is True for end in ends):
            return
        devices[0].page.wait_for_timeout(30)
    pytest.fail(f"the game is stuck at {[each.say for each in devices]}")


@pytest.mark.parametrize("ruleset", USUAL_SCENARIOS)
def test_each_game_is_played_whole_on_a_phone_and_a_tablet_across_a_reload_or_restart(ruleset):
    with TableProcess() as table, chromium() as device:
        ann, bob = both = seated(device, table.url, ruleset)
        game = taps(both)
        assert len(list(islice(game, 4))) == 4
        if ruleset == "farmers":
            table.restart()
        bob.page.reload()
        ann.settle()
        bob.settle()
        assert ann.serious_faults() == []
        assert set(game) == {ann, bob}
        assert ann.say == bob.say
        assert bob.serious_faults() == []


def press_by_keyboard(page, control):
    for _ in range(CONTROLS_BEFORE_GO):
        if control.evaluate("control => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {control.text_content()}")


def test_a_game_is_finished_by_keyboard_alone():
    with TableProcess() as table, chromium() as device:
        ann = device(table.url, TABLET, has_touch=False)
        ann.page.keyboard.type("Ann\n")
        press_by_keyboard(ann.page, ann.button(KITS["steven"].narrator.title))
        press_by_keyboard(ann.page, ann.button("Start"))
        ann.page.wait_for_url("**/#play/*")
        green, waits = ann.page.locator("#dock .go"), []
        while (wait := ann.page.wait_for_function(NEXT_KEY).json_value()) != "over":
            if wait == "playing":
                ann.page.keyboard.press("Escape")
                ann.settle()
            else:
                press_by_keyboard(ann.page, green)
            waits.append(wait)
            assert len(waits) < MOST_STEPS
        assert "green" in waits
