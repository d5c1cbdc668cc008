import re

import pytest

from tests.web.tab import walk


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("cavegame.tables.lobby.new_seed", lambda: "bedtime")


async def battle(house, who="Two of us"):
    tab = await house.keeper()
    await tab.open("child")
    await tab.press(who)
    await tab.press("Start")
    return tab


def layout(tab):
    return tab.page["board"]["layout"]


def places(tab):
    return {piece["id"]: piece["at"] for piece in layout(tab)["pieces"]}


def moves(tab):
    return [mark["end"] for mark in layout(tab)["marks"] if mark["stroke"] == "move"]


async def send_one_forward(tab):
    man = layout(tab)["handles"][0]["piece"]
    x, y = places(tab)[man]
    goal = [x + (4 if x < 24 else -4), y]
    await tab.do(tab.page["board"]["pick"], man)
    assert tab.page["say"] == "Now tap a place."
    assert moves(tab) == []
    await tab.do(tab.page["board"]["give"], man, goal)
    return man, goal


async def test_only_the_soldier_whom_the_child_moves_goes_anywhere(house):
    tab = await battle(house)
    before = places(tab)
    man, goal = await send_one_forward(tab)
    assert moves(tab) == [goal]
    await tab.press("Go")
    assert places(tab) == before | {man: goal}
    assert man not in [handle["piece"] for handle in layout(tab)["handles"]]
    await tab.press("Stay still")
    assert places(tab) == before | {man: goal}


async def test_undo_goes_back_to_standing_still_and_never_to_the_ready_plan(house):
    tab = await battle(house)
    await send_one_forward(tab)
    await tab.press("Undo")
    assert moves(tab) == []
    assert "Undo" not in tab.labels
    await tab.press("Move for me")
    assert len(moves(tab)) > 1
    await tab.press("Undo")
    assert moves(tab) == []


@pytest.mark.parametrize("who", ["Two of us", "Me and the computer"])
async def test_the_green_button_plays_a_whole_battle_in_short_sentences(house, who):
    tab, pressed, said = await battle(house, who), set(), set()
    while tab.green:
        assert tab.page["look"] == "child"
        assert len(tab.page["dock"][0]["buttons"]) <= 2
        assert not tab.page["main"]
        said |= {tab.page["say"], *(moment["caption"] for moment in tab.page["board"]["moments"])}
        pressed.add(label := tab.green["label"])
        seen = {moment["key"] for moment in tab.page["board"]["moments"]}
        await tab.press(label)
        fresh = [moment for moment in tab.page["board"]["moments"] if moment["key"] not in seen]
        assert label != "Roll" or any(part.get("type") == "dice" for part in walk(fresh))
    assert pressed == {"Move for me", "Go", "Roll"}
    assert re.fullmatch(r"The \w+ win!|It is a draw!", tab.page["say"])
    for sentence in said:
        assert re.fullmatch(r"[^.!?]+[.!?]", sentence)
        assert len(sentence.split()) <= 18, sentence
    cheering = [mark for mark in layout(tab)["marks"] if mark["text"] == "Hooray!"]
    assert f"{tab.page['say'].split()[1]} {len(cheering)}" in tab.page["title"]
    await tab.press("Play again")
    assert tab.page["say"] == "Knock over 3 soldiers to win!"


async def test_the_board_shows_who_rolls_against_whom(house):
    tab = await battle(house)
    while " needs " not in tab.page["say"]:
        await tab.press(tab.green["label"])
    shooter, target = re.fullmatch(r"(.+) needs .+ to hit (.+)!", tab.page["say"]).groups()
    at = {piece["label"].partition(" is ")[0]: piece["at"] for piece in layout(tab)["pieces"]}
    arrows = [(mark["start"], mark["end"]) for mark in layout(tab)["marks"] if mark["stroke"] == "throw"]
    assert arrows == [(at[shooter], at[target])]


async def test_a_tap_on_the_wrong_army_says_which_colour_to_tap(house):
    tab = await battle(house)
    own = [handle["piece"] for handle in layout(tab)["handles"]]
    foes = [piece for piece in layout(tab)["pieces"] if piece["tag"] and piece["id"] not in own]
    assert {foe["label"].split(", so ")[1] for foe in foes} == {tab.page["say"].split(", ")[1]}


async def test_back_from_setting_up_the_armies_stays_at_the_battle(house):
    tab = await house.keeper()
    await tab.open("child")
    await tab.press("Two of us")
    path = tab.path
    await tab.press("Set them up myself")
    await tab.press("Back")
    assert tab.path == path


async def test_an_unfinished_battle_is_offered_before_a_new_one(house):
    tab = await battle(house)
    path = tab.path
    await tab.open("child")
    await tab.press("Carry on")
    assert tab.path == path


async def test_an_onlooker_watches_and_cannot_move_the_childs_soldiers(house):
    tab = await battle(house)
    other = await house.guest("Bob")
    await other.open(tab.path)
    assert not other.page["dock"]
    assert not layout(other)["handles"]
    give = tab.page["board"]["give"]
    reply = await other.send(give["name"], *give["args"], layout(tab)["handles"][0]["piece"], [20, 20])
    assert reply["type"] == "refused"


async def test_a_clock_that_a_grown_up_has_set_is_not_hidden(house):
    tab = await house.keeper()
    await tab.open("child")
    await tab.press("Two of us")
    id = tab.path.split("/")[1]
    await tab.press("Grown-ups")
    await tab.press("Pace", "live")
    await tab.press("Roll your own dice", "off")
    await tab.press("Start")
    assert tab.path == f"play/{id}"


async def test_an_army_that_is_set_up_by_hand_fights_from_there(house):
    tab = await house.keeper()
    await tab.open("child")
    await tab.press("Two of us")
    await tab.press("Set them up myself")
    man = next(id for id, at in places(tab).items() if at == [7, 9])
    await tab.do(tab.page["board"]["give"], man, [10, 4])
    await tab.do(tab.green["does"])
    assert tab.path.startswith("child/")
    assert places(tab)[0] == [10, 4]
    assert "Move for me" in tab.labels
