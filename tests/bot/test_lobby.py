"""Opening a game, sitting down, and house rules."""

import discord
import pytest

from cavegame.tables import openings


async def test_the_opener_is_seated_and_a_friend_joins_the_other_side(cave):
    await cave.open("caveman", start=False)
    assert "(Red): Ann" in cave.board.text
    assert "**Ash**: *the computer*" in cave.board.text
    assert [button["label"] for button in cave.board.greens] == ["Start"]
    assert (await cave.env.bot.club.clans.summary(cave.ann.id, None)).name in cave.board.alts[0]

    await cave.click(cave.bob, cave.board, "Join")
    assert "(Ash): Bob" in cave.board.text
    await cave.refused(cave.click(cave.bob, cave.board, "Join"), "You have a seat already")


async def test_friends_can_share_a_clan_and_each_gives_orders_to_a_part_of_it(cave):
    await cave.open("caveman", cave.ann, cave.bob, start=False, scenario="first-hunt")
    await cave.click(cave.ann, cave.board, "Start")

    figures = []
    for member in (cave.ann, cave.bob):
        options = (await cave.panel(member)).menu("Pick who")["options"]
        figures.append({option["label"] for option in options if "), " in option["label"]})
    assert all(figures)
    assert not figures[0] & figures[1]


async def test_changing_sides_leaving_and_becoming_umpire(cave):
    await cave.open("caveman", cave.ann, cave.bob, start=False)
    await cave.select(cave.bob, cave.board, "Pick a side", "Play for Red")
    assert "(Red): Ann, Bob" in cave.board.text

    await cave.click(cave.bob, cave.board, "Be umpire")
    assert "(Red): Ann\n" in cave.board.text
    assert "**Umpire**: Bob" in cave.board.text

    await cave.click(cave.ann, cave.board, "Leave")
    await cave.refused(cave.click(cave.bob, cave.board, "Start"), "Nobody has a seat")
    await cave.click(cave.bob, cave.board, "Leave")
    assert "Everyone has gone home" in cave.public[-1].text
    assert not cave.public[-1].buttons


async def test_a_stranger_cannot_start_and_only_the_host_sets_the_rules(cave):
    await cave.open("caveman", cave.ann, cave.bob, start=False)
    await cave.refused(cave.click(cave.cat, cave.board, "Start"), "The host starts")
    await cave.refused(cave.select(cave.bob, cave.board, "another scenario", "Herd"), "Only the host")

    rules = await cave.click(cave.bob, cave.board, "House rules")
    await cave.select(cave.bob, rules, "Pick a rule", "Cover")
    await cave.refused(cave.select(cave.bob, rules, "Cover", "Off"), "Only the host")


async def test_house_rules_from_the_command_and_the_menu_reach_the_game(cave):
    await cave.open("caveman", start=False, lugs="6", dogs="0", level="easy")
    rules = await cave.click(cave.ann, cave.board, "House rules")
    await cave.select(cave.ann, rules, "Pick a rule", "Cover")
    await cave.select(cave.ann, rules, "Cover", "Off")
    assert "Cover: Off" in cave.board.text

    await cave.click(cave.ann, cave.board, "Start")
    game = await cave.game()
    roles = [figure.role for figure in game.state.field.figures if figure.clan == 0]
    assert (roles.count("lug"), roles.count("dog")) == (6, 0)
    assert not game.state.field.house_rules.cover
    assert game.table.seats[1].level == "easy"


async def test_another_scenario_keeps_everyone_seated(cave):
    await cave.open("caveman", cave.ann, cave.bob, start=False)
    await cave.select(cave.ann, cave.board, "another scenario", "First Hunt")
    assert "The First Hunt" in cave.board.text
    assert "Ann, Bob" in cave.board.text


async def test_a_pictograph_is_painted_on_the_rock_and_remembered(cave):
    await cave.open("caveman", cave.ann, cave.bob, start=False)
    await cave.refused(cave.click(cave.cat, cave.board, "My seat"), "Press Join first")
    await cave.select(cave.ann, await cave.click(cave.ann, cave.board, "My seat"), "Pictograph", "Fish")
    await cave.click(cave.ann, cave.board, "Start")

    assert f"🐟 {(await cave.game()).sides[0].name}" in (await cave.click(cave.ann, cave.board, "Story")).text
    assert ("🐟 rock" in cave.board.text) == (cave.mover(cave.ann, cave.bob) is cave.ann)
    options = (await cave.slash(cave.ann, "me")).menu("Pictograph")["options"]
    assert [option["label"] for option in options if option.get("default")] == ["Pictograph: Fish"]


async def test_a_misspelt_scenario_gets_the_nearest_name_and_opens_nothing(cave):
    told = await cave.slash(cave.ann, "caveman", scenario="quarel")
    assert told.private
    assert "quarrel" in told.text
    assert not cave.public


async def test_scenarios_are_suggested_for_their_own_game(cave):
    suggested = await cave.ann.autocomplete(cave.channel, "cavegame steven", "scenario", "")
    assert {choice["value"] for choice in suggested} == {"quick-battle", "romans-and-britons", "waterloo"}


async def test_one_game_in_a_channel_and_one_person_in_many(cave):
    await cave.open("caveman", start=False)
    await cave.refused(cave.slash(cave.bob, "farmers"), "This channel has a game already")

    first, cave.channel = cave.channel, cave.guild.create_text_channel("field")
    await cave.open("farmers", start=False)
    me = await cave.slash(cave.ann, "me")
    assert f"<#{first.id}>" in me.text
    assert f"<#{cave.channel.id}>" in me.text


async def test_a_server_has_a_limit_on_open_games(cave, monkeypatch):
    monkeypatch.setattr(openings, "MOST_OPEN_GAMES", 1)
    await cave.open("steven", start=False)
    cave.channel = cave.guild.create_text_channel("more")
    assert "End one before opening another" in (await cave.slash(cave.ann, "steven")).text
    assert not cave.public


async def test_a_channel_that_the_bot_cannot_post_in_is_refused_by_naming_the_permission(cave):
    silent = {cave.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    cave.channel = cave.guild.create_text_channel("notices", overwrites=silent)
    assert "Send Messages" in (await cave.slash(cave.ann, "caveman")).text


async def test_the_first_page_of_the_rules_opens_games(cave):
    await cave.click(cave.ann, await cave.slash(cave.ann, "rules"), "Toy soldiers")
    assert (await cave.game()).table.scenario_name == "romans-and-britons"
    assert "Ann" in cave.board.text


@pytest.mark.parametrize(
    "command", ["board", "leave", "pause", "end", "chant", "umpire claim", "umpire totems", "umpire hurry"]
)
async def test_a_command_that_needs_a_game_says_how_to_open_one(cave, command):
    told = await cave.slash(cave.ann, command)
    assert told.private
    assert "There is no game in this channel" in told.text
