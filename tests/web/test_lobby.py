"""Coming in, beginning a game, and all that is not a move."""

import base64
import json
import os

import pytest

from cavegame.games.registry import KITS, LOBBY_GAMES
from cavegame_web.rooms import HOUSE
from tests.web.tab import served

STEVEN = KITS["steven"].narrator.title


async def table_of(house, tab):
    return (await house.site.games.views(tab.path.split("/")[1])).public


async def two_in_a_lobby(house):
    ann, bob = await house.keeper(), await house.guest("Bob")
    await ann.press(STEVEN)
    await bob.receive("shown")
    await bob.press("Romans and Britons")
    await bob.press("Join")
    await ann.refresh()
    return ann, bob


async def test_another_device_needs_the_code_however_it_is_typed(house):
    tab, code = await house.tab(address="192.0.2.1"), house.site.rooms.by_id[HOUSE].code
    assert "No room has that code" in await tab.refused("Come in", "", "Bob")
    await tab.press("Come in", f" {code[:3].lower()}-{code[3:]} ", "  Bob ")
    assert (tab.path, tab.page["say"]) == ("home", "What shall we play, Bob?")
    assert "Teach a class" not in tab.labels


async def test_a_whole_class_can_give_the_right_code_from_one_address(house):
    for number in range(30):
        tab = await house.tab(address="192.0.2.1")
        await tab.press("Come in", house.site.rooms.by_id[HOUSE].code, f"Pupil {number}")
    assert len(house.site.rooms.visitors(HOUSE)) == 30


@pytest.mark.parametrize(("name", "why"), [(" \u200b", "Type a name"), ("x" * 33, "32"), ("ANN", "already")])
async def test_a_name_must_be_there_short_and_ones_own(house, name, why):
    await house.keeper("Ann")
    assert why in await (await house.tab()).refused("Come in", name)


async def test_a_restart_puts_everyone_back_in_their_seat():
    async with served(os.environ["CAVEGAME_DATABASE"]) as house:
        ann, bob = await two_in_a_lobby(house)
    async with served(os.environ["CAVEGAME_DATABASE"]) as house:
        again = await house.tab(secret=bob.secret, address="192.0.2.1")
        assert (again.path, again.page) == (ann.path, bob.page)


async def test_only_the_host_is_offered_the_settings_and_only_the_host_is_obeyed(house):
    ann, bob = await two_in_a_lobby(house)
    assert bob.green is None
    for label, more in (("Start", ()), ("Scenario", ("waterloo",)), ("Pace", ("slow",)), ("Surprise me", ())):
        does = ann.control(label)["does"]
        assert label not in [part.get("label") for part in bob.parts]
        assert (await bob.send(does["name"], *does["args"], *more))["type"] == "refused"
    await ann.press("Scenario", "waterloo")
    await ann.press("The computer", "hard")
    table = await table_of(house, ann)
    assert (table.scenario_name, table.lobby.settings["level"]) == ("waterloo", "hard")
    assert table.lobby.settings["pace"] == "none"


async def test_seats_on_one_screen_are_added_named_and_not_dropped_unwarned(house):
    ann = await house.keeper()
    await ann.press(STEVEN)
    await ann.press("Add a player to Britons")
    await ann.press("Save the names", "Mum\nSam")
    warning = await ann.press("Be the umpire")
    assert (await table_of(house, ann)).names == ["Mum", "Sam"]
    await ann.do(warning["button"]["does"])
    table = await table_of(house, ann)
    assert (table.names, table.umpire.name) == ([], "Ann")


async def test_a_bout_waits_for_the_friend_to_accept(house):
    ann, bob = await house.keeper(), await house.guest("Bob")
    await ann.press("Rock, paper, scissors")
    await ann.press("On their own screen", ann.control("On their own screen")["options"][0]["key"])
    assert ann.page["say"] == "Waiting for Bob to accept."
    await bob.refresh()
    assert "Ann challenges you to a bout!" in bob.text
    await bob.press("Rock, Paper, Scissors")
    assert "Waiting for Bob" not in bob.text
    await bob.press("Accept")
    await ann.open("home")
    assert "Your move!" in ann.text
    table = await table_of(house, bob)
    assert (table.names, [each.clock for each in table.awaited]) == (["Ann", "Bob"], [None, None])


async def test_a_seat_is_offered_and_the_game_is_ended_only_after_a_warning(house):
    ann, bob = await two_in_a_lobby(house)
    cat = await house.guest("Cat")
    await ann.press("Start")
    id = (await table_of(house, ann)).id
    await ann.open(f"more/{id}")
    seat = ann.control("Offer the seat of Bob (Britons) to")
    await ann.do(seat["does"], seat["options"][-1]["key"])
    await cat.refresh()
    assert "Will you take over from Bob?" in cat.text
    await cat.open(f"game/{id}")
    await cat.press("Accept")
    assert (await table_of(house, cat)).names == ["Ann", "Cat"]
    record = await ann.press("Save the record")
    assert {"seed", "fingerprint"} & set(json.loads(base64.b64decode(record["data"]))) == {"fingerprint"}
    warning = await ann.press("End the game")
    assert not (await table_of(house, cat)).ending
    await ann.do(warning["button"]["does"])
    assert "Finished" in ann.text
    await bob.open(f"story/{id}")
    assert (await table_of(house, cat)).ending in bob.text


@pytest.mark.parametrize("game", LOBBY_GAMES)
async def test_the_rules_hold_no_markup_and_no_slash_command(house, game):
    ann = await house.keeper()
    await ann.press(KITS[game].narrator.title)
    await ann.press("More")
    await ann.press("How to play")
    assert len(ann.text) > 1000
    assert not [mark for mark in ("*", "`", "/cavegame") if mark in ann.text]
