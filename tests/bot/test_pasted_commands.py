"""A pasted command sends the shown name of a suggestion, and not its key."""

from discord import app_commands

from cavegame.games.caveman.rules.strays import MOST_STRAYS
from cavegame.rules.prompts import ANY_TIME, UMPIRE, Pick
from tests.bot.test_scenarios import SUPPER

LOBBIES = ("caveman", "farmers", "steven")
RULINGS = {"totems": "award", "bless": "clan", "topple": "figure", "release": "beast", "steer": "beast"}


async def suggestions(cave, member, command, option):
    found = await member.autocomplete(cave.channel, f"cavegame {command}", option, "")
    assert found, command
    return [(choice["name"], choice["value"]) for choice in found]


async def test_every_option_that_has_suggestions_is_walked_here(cave):
    commands = [c for c in cave.env.bot.slash_group.walk_commands() if isinstance(c, app_commands.Command)]
    suggesting = {c.qualified_name for c in commands for option in c.parameters if option.autocomplete}
    walked = [*LOBBIES, "rules", "scenario download", "scenario remove", "umpire replace", "league season"]
    assert suggesting == {f"cavegame {name}" for name in [*walked, *(f"umpire {kind}" for kind in RULINGS)]}


async def test_every_scenario_is_opened_downloaded_and_removed_by_its_shown_name(cave):
    elder = cave.member("Elder", moderator=True)
    await cave.env.bot.library.add(cave.guild.id, "supper-time", SUPPER.encode(), replace=False)
    for game in LOBBIES:
        for name, key in await suggestions(cave, elder, game, "scenario"):
            cave.channel = cave.guild.create_text_channel(key)
            await cave.slash(cave.member(key), game, scenario=name)
            assert (await cave.game()).table.scenario_name == key
    for name, key in await suggestions(cave, elder, "scenario download", "name"):
        [file] = (await cave.slash(elder, "scenario download", name=name)).stored.attachments
        assert file["filename"] == f"{key}.toml"
    for name, key in await suggestions(cave, elder, "scenario remove", "name"):
        assert f"Removed {key}" in (await cave.slash(elder, "scenario remove", name=f"“{name.title()}”")).text


async def test_a_season_is_opened_by_its_scenarios_shown_name(cave):
    elder = cave.member("Elder", moderator=True)
    name, key = (await suggestions(cave, elder, "league season", "scenario"))[-1]
    await cave.slash(elder, "league season", scenario=name)
    assert (await cave.env.bot.club.seasons.latest(cave.guild.id)).scenario_name == key


async def test_the_rules_answer_to_shown_names_and_follow_the_channels_game(cave):
    await cave.open("steven", start=False)
    for name, _ in await suggestions(cave, cave.bob, "rules", "topic"):
        assert f"## {name}\n" in (await cave.slash(cave.bob, "rules", topic=name)).text
    assert (
        "## Who wins? (Steven's Rules)" in (await cave.slash(cave.bob, "rules", topic="how do I win?")).text
    )


async def test_every_ruling_and_seat_answers_to_its_shown_name(cave):
    await cave.open("caveman", cave.ann, cave.bob, umpire=cave.cat)
    for kind, option in RULINGS.items():
        offered = await suggestions(cave, cave.cat, f"umpire {kind}", option)
        # Only so many beasts may be let loose in a game.
        for name, key in offered[:MOST_STRAYS] if kind == "release" else offered:
            if cave.over:
                # A whole clan has been toppled.
                await cave.open("caveman", cave.ann, cave.bob, umpire=cave.cat)
            before = await cave.game()
            await cave.slash(cave.cat, f"umpire {kind}", **{option: name})
            meant, _ = before.rules.apply(before.state, UMPIRE, ANY_TIME, Pick(key))
            assert (await cave.game()).state == meant
    elder = cave.member("Elder", moderator=True)
    for name, key in await suggestions(cave, elder, "umpire replace", "seat"):
        # Someone who plays for the other side is refused, but only once the seat has been understood.
        rival = cave.bob if key == "seat:1" else cave.ann
        await cave.refused(cave.slash(elder, "umpire replace", seat=name, player=rival.user), "another side")
