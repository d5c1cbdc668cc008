"""Setting up the toys at the touch table."""

import base64

from cavegame.games.registry import KITS
from cavegame.scenarios import catalogue, files

CAVEMAN, STEVEN = (KITS[game].narrator.title for game in ("caveman", "steven"))


async def editing(house, game):
    tab = await house.keeper()
    await tab.open("toys")
    await tab.press(game)
    return tab


def pieces(tab):
    return tab.page["board"]["layout"]["pieces"]


def places(tab):
    return sorted((piece["label"], *piece["at"]) for piece in pieces(tab))


def named(among, label):
    return next(piece["id"] for piece in among if piece["label"] == label)


async def add(tab, shelf, label, to):
    await tab.press(shelf)
    await tab.do(tab.page["board"]["give"], named(tab.page["board"]["tray"], label), to)


async def pick(tab, label):
    await tab.do(tab.page["board"]["pick"], named(pieces(tab), label))


def as_sent(source):
    return base64.b64encode(source.encode()).decode()


async def test_what_is_dragged_on_is_in_the_file_and_in_the_game(house):
    tab = await editing(house, CAVEMAN)
    await tab.press("Rename", "Big  <b>Teeth</b>")
    await add(tab, "Scenery", "Pool", [24, 3])
    await add(tab, "Beasts", "Mammoth", [24.3, 5.8])
    await add(tab, "Figures", "Red child", [3, 33])
    laid = places(tab)
    assert {("Pool", 24, 3), ("Mammoth", 24, 6), ("Red child", 3, 33)} <= set(laid)

    again = await house.tab(tab.path, tab.secret)
    assert places(again) == laid

    file = await tab.press("Download")
    reading = files.read(KITS, "saved", base64.b64decode(file["data"]), strict=True)
    assert (file["name"], reading.remarks) == ("big-b-teeth-b.toml", [])
    assert reading.playable.scenario.title == "Big <b>Teeth</b>"
    toys = reading.playable.kit.toybox.toys(reading.playable.scenario)
    assert sorted((toy.label, *toy.base.at) for toy in toys) == laid

    await tab.press("Play it")
    assert tab.path.startswith("play/")
    assert {tuple(piece["at"]) for piece in pieces(tab)} > {toy.base.at for toy in toys if toy.side == 0}


async def test_undo_takes_back_each_change_in_turn(house):
    tab = await editing(house, STEVEN)
    seen = [(tab.page["title"], tab.page["board"]["layout"])]
    await add(tab, "Scenery", "Tree", [24, 3])
    await pick(tab, "Tree")
    for label in ("Bigger", "Take away", "Surprise me"):
        seen.append((tab.page["title"], tab.page["board"]["layout"]))
        assert seen[-1] != seen[-2]
        await tab.press(label)
    for before in reversed(seen):
        await tab.press("Undo")
        assert (tab.page["title"], tab.page["board"]["layout"]) == before
    assert "Undo" not in tab.labels


async def test_a_whole_side_moves_together(house):
    tab = await editing(house, STEVEN)
    await pick(tab, "Roman on foot")
    await tab.press("Whole side")
    before, leader = places(tab), next(p for p in pieces(tab) if p["id"] == tab.page["board"]["picked"])
    await tab.do(tab.page["board"]["give"], leader["id"], [leader["at"][0] - 1, leader["at"][1]])
    assert places(tab) == [(label, x - label.startswith("Roman"), y) for label, x, y in before]
    await pick(tab, "Roman rider")
    await tab.press("Whole side")
    assert "needs one soldier" in await tab.refused("Take away")


async def test_a_kept_table_is_offered_in_the_room_until_it_is_thrown_away(house):
    tab = await editing(house, STEVEN)
    editor = tab.path
    await tab.press("Rename", "Breakfast")
    await tab.press("Keep in this room")
    await tab.press("Scenario", "romans-and-britons")
    await tab.press("Scenario", "breakfast")
    assert tab.page["title"] == "Breakfast"
    await tab.open("toys")
    does, guest = tab.control("Throw one away")["does"], await house.guest("Bob")
    assert (await guest.send(does["name"] + "!", "breakfast"))["type"] == "refused"
    await tab.do((await tab.do(does, "breakfast"))["button"]["does"])
    await tab.open(editor)
    assert "no scenario called" in await tab.refused("Scenario", "breakfast")


async def test_a_file_opens_or_is_refused_with_its_mistake(house):
    tab, herd = await house.keeper(), catalogue.sources()["herd"]
    await tab.open("toys")
    await tab.press("Open it", as_sent(herd))
    laid = places(tab)
    assert tab.page["title"] == catalogue.built_in(KITS, "herd").scenario.title
    assert "Line 1" in await tab.refused("Open it", as_sent("colour = 1\n" + herd))
    assert "another game" in await tab.refused("Open it", as_sent(catalogue.sources()["romans-and-britons"]))
    assert "too big" in await tab.refused("Open it", as_sent("#" * (files.MOST_BYTES + 1)))
    assert places(tab) == laid


async def test_only_the_host_moves_toys_and_only_those_that_were_seen(house):
    tab, guest = await editing(house, STEVEN), await house.guest("Bob")
    old = tab.page["board"]["give"]
    await add(tab, "Scenery", "Tree", [24, 3])
    laid, give = places(tab), tab.page["board"]["give"]
    for who, does, toy in (
        (guest, give, 0),
        (tab, old, 0),
        (tab, give, -1),
        (tab, give, 99),
        (tab, give, 1099),
    ):
        assert (await who.send(does["name"], *does["args"], toy, [24, 18]))["type"] == "refused"
    for title in (" ", "x" * 61, "a\0b"):
        assert "up to 60" in await tab.refused("Rename", title)
    assert places(tab) == laid


async def test_a_child_deploys_a_soldier_and_the_battle_begins_with_him_there(house):
    tab = await editing(house, STEVEN)
    await tab.open(f"deploy/{tab.path.split('/')[1]}")
    assert (tab.page["look"], tab.page["board"]["tray"]) == ("child", [])
    await pick(tab, "Roman on foot")
    assert tab.page["say"] == "Now tap a place."
    await tab.do(tab.page["board"]["give"], tab.page["board"]["picked"], [20, -50])
    await tab.do(tab.green["does"])
    assert (20, 2) in {tuple(piece["at"]) for piece in pieces(tab)}
