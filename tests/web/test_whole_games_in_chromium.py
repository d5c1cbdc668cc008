"""Each game from the first page to the last, as people would play it."""

import pytest

from cavegame.games.registry import KITS, USUAL_SCENARIOS
from tests.web.browser import PHONE, PHONE_ON_ITS_SIDE, TABLET, TableProcess, chromium

# Where a finger should go next, provided that it is on the screen and nothing covers it.
NEXT_TAP = """() => {
    if (document.querySelector("body.busy, body.offline")) return null;
    const target = document.querySelector("body.playing .board-skip, body:not(.playing) #dock .go");
    if (!target?.checkVisibility()) return document.querySelector("#say").textContent.startsWith("🏁") || null;
    const { x, y, width, height } = target.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const isWhole = x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight;
    if (!isWhole || !target.contains(document.elementFromPoint(...at))) throw Error("Go is out of view");
    return at;
}"""
MOST_STEPS = 3000


def seated(device, url, ruleset, sizes):
    ann, bob = device(url, sizes[0]).enter("Ann"), device(url, sizes[1]).enter("Bob")
    ann.press(KITS[ruleset].narrator.title)
    bob.page.get_by_text("Ann, waiting for players.").tap()
    bob.press("Join")
    ann.press("Start")
    bob.page.wait_for_url("**/#play/*")
    return ann, bob


def taps(devices):
    """Taps green buttons until the game is over on every device, and gives the device of each tap."""
    for _ in range(MOST_STEPS):
        over = 0
        for each in devices:
            if (at := each.page.evaluate(NEXT_TAP)) is True:
                over += 1
            elif at:
                each.page.touchscreen.tap(*at)
                yield each
        if over == len(devices):
            return
    pytest.fail(f"the game is stuck at {[each.say for each in devices]}")


@pytest.mark.parametrize("ruleset", USUAL_SCENARIOS)
def test_each_game_is_played_whole_on_a_phone_and_a_tablet(ruleset):
    with TableProcess() as table, chromium() as device:
        ann, bob = seated(device, table.url, ruleset, (PHONE, TABLET))
        assert ann.serious_faults() == []
        assert set(taps([ann, bob])) == {ann, bob}
        assert ann.say == bob.say
        assert bob.serious_faults() == []
