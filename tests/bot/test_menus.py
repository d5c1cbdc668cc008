"""A client keeps a menu's last choice until the menu's number changes."""

import pytest

from tests.bot.faults.scenes import SCUFFLE, begin


def numbers(seen):
    return {menu["id"] for menu in seen.menus}


async def test_a_lobbys_menu_is_cleared_by_one_edit_after_any_pick(cave):
    await cave.open("steven", start=False, scenario="romans-and-britons")
    for option, value in [("taken", "add 1"), ("idle", "move 0"), ("refused", "add x")]:
        before, sent = numbers(cave.board), len(cave.env.http_requests)
        await cave.press_anyway(cave.ann, cave.board, cave.board.menu("Pick a side")["custom_id"], [value])
        assert numbers(cave.board).isdisjoint(before), option
        edits = [r for r in cave.env.http_requests[sent:] if r.method == "PATCH"]
        assert len(edits) == 1, option


async def test_a_refused_pick_is_cleared_from_a_private_screen(cave):
    await cave.open("steven", start=False)
    rules = await cave.click(cave.bob, cave.board, "House rules")
    await cave.select(cave.bob, rules, "Pick a rule", "Pace")
    before, text = numbers(rules), rules.text
    assert "Only the host" in (await cave.select(cave.bob, rules, "Pace", "Slow")).text
    assert (rules.text, len(rules.menus)) == (text, 2)
    assert numbers(rules).isdisjoint(before)


async def test_a_panel_that_comes_back_to_the_same_words_has_a_new_menu(cave):
    await begin(cave, SCUFFLE, cave.ann, cave.bob)
    panel = await cave.panel(cave.ann)
    before = numbers(panel)
    await cave.select(cave.ann, panel, "Pick who", "haman")
    await cave.click(cave.ann, panel, "Back")
    assert numbers(panel).isdisjoint(before)


@pytest.mark.parametrize("green_first", [True, False])
@pytest.mark.parametrize("stale", [True, False])
async def test_the_green_button_and_an_old_panel_pressed_together_leave_one_panel(cave, green_first, stale):
    await begin(cave, SCUFFLE, cave.ann, cave.bob)
    panel = await cave.panel(cave.ann)
    stance = panel.button("Charge").replace(":stance:", ":stance:99" if stale else ":stance:")
    presses = [(cave.board, cave.board.greens[0]["custom_id"]), (panel, stance)]
    for seen, id in presses if green_first else presses[::-1]:
        cave.send_press(cave.ann, seen, id)
    await cave.env.settle()
    assert not any("did not answer" in seen.text for seen in cave.private(cave.ann))
    assert sum("Go" in seen.labels for seen in cave.private(cave.ann)) == 1
