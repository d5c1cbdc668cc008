"""Whole games through the real bot, by green buttons and hands alone, each held to its golden file."""

import pytest

from cavegame.games.registry import KITS, LOBBY_GAMES
from cavegame.scenarios import catalogue
from cavegame.tables import words
from tests.bot.stored.stops import voting

MOST_TAPS = {"clan-war": 30, "quarrel": 30, "festival": 36, "romans-and-britons": 42, "quick-battle": 42}
SCENARIOS = [(game, name) for game in LOBBY_GAMES for name in catalogue.names(game)]


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
async def test_green_buttons_finish_every_scenario_against_the_computer(cave, transcript, game, scenario):
    began = cave.env.now()
    await cave.open(game, scenario=scenario, start=False)
    await transcript.look()
    await cave.play(after_each=transcript.look)

    assert cave.taps <= MOST_TAPS.get(scenario, 45)
    assert (cave.env.now() - began).total_seconds() < 1, "it waited on a timer"
    stored = await cave.game()
    assert words.say(stored, KITS[game].rules.outcome(stored.state).why).split()[0] in cave.board.text
    assert stored.table.seed in cave.board.text
    assert len(cave.public) < 30
    assert [seen.id for seen in cave.public if seen.buttons] == [cave.board.id]
    assert not any(seen.buttons for seen in cave.private(cave.ann) + cave.dms(cave.ann))
    assert cave.pings(cave.ann) == 0, "she made every move herself"
    await transcript.read_the_story()
    transcript.check(scenario)


async def test_a_bout_on_the_side(cave, transcript):
    await cave.challenge(cave.ann, cave.bob)
    await transcript.look()
    await cave.play(cave.ann, cave.bob, after_each=transcript.look)
    await transcript.read_the_story()
    transcript.check("rps")


@pytest.mark.parametrize(
    ("game", "scenario", "options"),
    [
        ("caveman", "quarrel", {"small_hands": "on"}),
        ("farmers", "festival", {"farmers": "6", "hunters": "6"}),
        ("steven", "quick-battle", {}),
    ],
)
async def test_two_people_who_read_everything_and_make_every_choice(
    cave, transcript, game, scenario, options
):
    await cave.open(game, cave.ann, cave.bob, start=False, scenario=scenario, **options)
    house_rules = await cave.click(cave.ann, cave.board, "House rules")
    for option in house_rules.menus[0]["options"]:
        await cave.select(cave.ann, house_rules, "Pick a rule", option["label"])
        await transcript.look()
    if "My seat" in cave.board.labels:
        await cave.click(cave.ann, cave.board, "My seat")
    await cave.click(cave.ann, cave.board, "Start")
    await cave.click(cave.cat, cave.board, "As text")
    asked = set()

    async def ask_me():
        for member in (cave.ann, cave.bob):
            panels = [seen for seen in cave.private(member) if "Standing orders" in seen.labels]
            if panels and member.id not in asked:
                asked.add(member.id)
                orders = await cave.click(member, panels[-1], "Standing orders")
                for placeholder in [menu["placeholder"] for menu in orders.menus]:
                    await cave.select(member, orders, placeholder, "ask me")
        await transcript.look()

    cave.stance = "Charge"
    await cave.play(cave.ann, cave.bob, after_each=ask_me)
    await transcript.read_the_story()
    transcript.check(f"{scenario}-for-two")


async def test_a_dance_and_the_rulings_of_an_umpire(cave, transcript):
    await voting(cave)
    await transcript.look()
    vote = next(seen for seen in cave.public if "you are the judge" in seen.text)
    await cave.cat.react(cave.handle(vote), "🔥")
    for command, option in [
        ("totems", {"award": "2 totems"}),
        ("bless", {"clan": "Red"}),
        ("talk", {"setting": "grunts"}),
        ("topple", {"figure": "archer"}),
        ("hurry", {}),
    ]:
        await cave.slash(cave.cat, f"umpire {command}", **option)
        await transcript.look()
    await cave.env.advance_time(61)
    await transcript.look()
    await cave.slash(cave.ann, "board", text=True)
    await cave.click(cave.ann, await cave.slash(cave.ann, "end"), "End the game")
    await transcript.read_the_story()
    transcript.check("umpire")
