"""Setting up the toys in a real browser."""

from cavegame.games.registry import KITS
from cavegame.scenarios import files
from tests.web.browser import TableProcess, chromium

_ON_SCREEN = """([x, y]) => {
    const board = document.querySelector("svg[role=application]");
    const at = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
    return [at.x, at.y];
}"""


def test_a_toy_is_dragged_on_and_tapped_along_and_downloaded_with_no_steps_for_back_to_undo():
    with TableProcess() as table, chromium() as device:
        phone = device(table.url).enter("Ann")
        page = phone.page
        phone.press("Set up the toys")
        phone.press("Steven's Rules")
        steps = page.evaluate("history.length")

        phone.button("Tree").hover()
        page.mouse.down()
        page.mouse.move(*page.evaluate(_ON_SCREEN, [24, 4]), steps=4)
        page.mouse.up()
        phone.button("Undo").wait_for()
        for place, then in (([24, 4], "Bigger"), ([20, 32], "Undo")):
            page.touchscreen.tap(*page.evaluate(_ON_SCREEN, place))
            phone.button(then).wait_for()
        assert page.evaluate("history.length") == steps

        phone.open_drawer()
        with page.expect_download() as download:
            phone.press("Download")
        battle = files.read(KITS, "saved", download.value.path().read_bytes(), strict=True).playable.scenario
        assert (battle.scenery[-1].kind, battle.scenery[-1].at) == ("tree", (20, 32))
