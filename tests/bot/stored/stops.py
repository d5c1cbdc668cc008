"""Games stopped at every kind of prompt. New stops go at the end, so that the others keep their ids."""

from tests.bot.faults.scenes import BRAWL, SQUABBLE, begin, squabble

APPROACH = """
game = "caveman"
title = "An Approach"
blurb = "Far enough apart that nobody is fought before giving orders."
rounds = 4
totems = 1
clans = [
    { at = [12, 18], specialists = ["hero", "shaman"], lugs = 2, dogs = 0 },
    { at = [36, 18], specialists = ["hero", "shaman"], lugs = 2, dogs = 0 },
]
"""


async def lobby(cave):
    await cave.open("steven", cave.ann, cave.bob, start=False, scenario="quick-battle", pace="slow")


async def drafting(cave):
    await begin(cave, APPROACH)
    panel = await cave.panel(cave.ann)
    await cave.click(cave.ann, panel, "Hold")
    await cave.select(cave.ann, panel, "Pick who", ", hero")


async def one_hand_in(cave):
    await squabble(cave, cave.ann, cave.bob)
    await cave.step(cave.ann)


async def deciding(cave):
    await begin(cave, APPROACH)
    orders = await cave.click(cave.ann, await cave.panel(cave.ann), "Standing orders")
    for placeholder in [menu["placeholder"] for menu in orders.menus]:
        await cave.select(cave.ann, orders, placeholder, "ask me")
    await cave.play(until=lambda: "Decide" in cave.board.labels)


async def voting(cave):
    await cave.open("caveman", umpire=cave.cat, scenario="first-hunt")
    panel = await cave.panel(cave.ann)
    await cave.click(cave.ann, panel, "Hold")
    await cave.select(cave.ann, panel, "Pick who", ", shaman")
    await cave.click(cave.ann, panel, "Dance")
    await cave.click(cave.ann, panel, "Go")


async def placing(cave):
    await begin(cave, BRAWL, cave.ann, cave.bob, farmers="2", hunters="2")
    await cave.panel(cave.ann)


async def one_move_in(cave):
    await begin(cave, BRAWL, cave.ann, cave.bob, farmers="1", hunters="1")
    await cave.play(cave.ann, cave.bob, until=lambda: "Stay" in cave.board.labels)
    await cave.click(cave.ann, cave.board, "Stay")


async def paused(cave):
    await cave.open("steven", scenario="quick-battle")
    await cave.click(cave.ann, await cave.panel(cave.ann), "Go")
    await cave.slash(cave.ann, "pause")


async def finished(cave):
    await cave.open("farmers", farmers="1", hunters="1")
    await cave.play()


async def aiming(cave):
    await begin(cave, SQUABBLE, level="hard")
    await cave.play(until=lambda: "Aim or dodge" in cave.board.labels)


async def rolling(cave):
    await cave.open("steven", scenario="quick-battle", start=False)
    rules = await cave.click(cave.ann, cave.board, "House rules")
    await cave.select(cave.ann, rules, "Pick a rule", "Roll your own dice")
    await cave.select(cave.ann, rules, "Roll your own dice", "On")
    await cave.click(cave.ann, cave.board, "Start")
    await cave.play(until=lambda: "Go to my roll" in cave.board.labels)


STOPS = {
    stop.__name__: stop
    for stop in (
        lobby,
        drafting,
        one_hand_in,
        deciding,
        voting,
        placing,
        one_move_in,
        paused,
        finished,
        aiming,
        rolling,
    )
}
