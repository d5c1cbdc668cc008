"""Surprise me, and setting up the toys from the lobby."""

import pytest

from cavegame.tables.snapshot import Occasion


async def toys_of(cave, member, game="caveman", **options):
    await cave.open(game, member, start=False, **options)
    return await cave.click(member, cave.board, "Set up the toys")


@pytest.mark.parametrize("game", ["caveman", "steven"])
async def test_a_surprise_is_new_each_time_and_rivals_stay_rivals(cave, game):
    await cave.open(game, cave.ann, cave.bob, start=False)
    tables = [(await cave.game()).scenario]
    for _ in range(2):
        await cave.click(cave.ann, cave.board, "Surprise me")
        stored = await cave.game()
        assert stored.scenario not in tables
        assert stored.scenario.title in cave.board.text
        assert [seat.side for seat in stored.table.seats] == [0, 1]
        tables.append(stored.scenario)
    await cave.refused(cave.click(cave.bob, cave.board, "Surprise me"), "Only the host")
    await cave.click(cave.ann, cave.board, "Start")
    assert (await cave.game()).round == 1


async def test_a_host_changes_the_land_the_beasts_and_the_party_and_plays_it_after_a_restart(cave):
    toys = await toys_of(cave, cave.ann, scenario="first-hunt", lugs="7")
    assert "7 lugs" in toys.text
    assert "Save for this server" not in toys.labels
    await cave.select(cave.ann, toys, "Choose the landscape", "Marsh")
    await cave.select(cave.ann, toys, "Add a beast", "Buffalo")
    await cave.restart()
    await cave.select(cave.ann, toys, "Remove a beast", "Mammoth")
    assert "7 lugs" in toys.text
    await cave.select(cave.ann, toys, "Change the Red party", "9 lugs")
    await cave.select(cave.ann, toys, "Change the Red party", "Leave the shaman")
    assert all(words in toys.text for words in ("9 lugs", "buffalo ×1", "pool"))
    assert "Kill the buffalo." in cave.board.text
    assert cave.board.alts == toys.alts

    await cave.click(cave.ann, cave.board, "Start")
    field = (await cave.game()).state.field
    roles = [figure.role for figure in field.figures]
    assert (roles.count("lug"), roles.count("shaman")) == (9, 0)
    assert [beast.kind for beast in field.beasts] == ["buffalo"]
    await cave.refused(cave.select(cave.ann, toys, "Add a beast", "Buffalo"), "already begun")


async def test_a_change_that_is_not_the_hosts_or_not_on_offer_is_refused(cave):
    toys = await toys_of(cave, cave.ann, scenario="first-hunt")
    theirs = await cave.click(cave.bob, cave.board, "Set up the toys")
    await cave.refused(cave.select(cave.bob, theirs, "Add a beast", "Buffalo"), "Only the host")
    menu = toys.menu("Add a beast")["custom_id"]
    await cave.refused(cave.press_anyway(cave.ann, toys, menu, ["unicorn"]), "The table has changed")


async def test_a_table_set_up_by_hand_is_not_cleared_away_without_a_warning(cave):
    toys = await toys_of(cave, cave.ann, "steven")
    await cave.select(cave.ann, toys, "Change the Romans", "5 riders")
    await cave.refused(cave.click(cave.ann, cave.board, "Surprise me"), "clears away")
    await cave.click(cave.ann, cave.private(cave.ann)[-1], "Clear it away")
    assert "The Battle of" in cave.board.text

    await cave.select(cave.ann, cave.private(cave.ann)[-1], "Choose the landscape", "Woods")
    await cave.refused(cave.select(cave.ann, cave.board, "Play another", "Waterloo"), "clears away")
    await cave.click(cave.ann, cave.private(cave.ann)[-1], "Clear it away")
    assert "Waterloo" in cave.board.text


async def test_a_moderator_saves_the_table_with_its_house_rules_and_overwrites_nothing(cave):
    toys = await toys_of(cave, cave.ann, scenario="quarrel", hit_chance="70")
    await cave.select(cave.ann, toys, "Add a beast", "Tyrannosaurus")
    elder = cave.member("Elder", moderator=True)
    theirs = await cave.click(elder, cave.board, "Set up the toys")
    for title, name in (("Big *Teeth*!", "big-teeth"), ("big teeth", "big-teeth-2"), ("Herd", "herd-2")):
        await cave.click(elder, theirs, "Save for this server")
        assert f"Added {name}\n" in (await cave.fill(elder, title=title)).text
    await cave.refused(
        cave.press_anyway(cave.ann, toys, theirs.button("Save for this server")), "for moderators"
    )

    laid = (await cave.game()).scenario
    saved = (await cave.env.bot.library.playable(cave.guild.id, "big-teeth", "caveman")).scenario
    assert (saved.title, saved.house_rules.hit_chance) == ("Big *Teeth*!", 70)
    assert (saved.beasts, saved.clans, saved.scenery) == (laid.beasts, laid.clans, laid.scenery)


async def test_an_occasion_and_the_farmers_have_no_toys_to_set_up(cave):
    toys = await toys_of(cave, cave.ann)
    id = (await cave.game()).table.id
    await cave.env.bot.service._repository.change(
        id, lambda game: setattr(game.table, "occasion", Occasion("feast", "1"))
    )
    await cave.refused(cave.select(cave.ann, toys, "Add a beast", "Buffalo"), "sets its table")
    await cave.refused(cave.click(cave.ann, toys, "Surprise me"), "sets its table")
    assert "Surprise me" not in cave.board.labels

    await cave.click(cave.ann, cave.board, "Leave")
    await cave.open("farmers", start=False)
    assert "Set up the toys" not in cave.board.labels
