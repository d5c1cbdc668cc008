"""Two people who make the same moves whatever goes wrong, by pressing what they can see until it works."""

from random import Random

from cavegame.tables import votes
from cavegame.tables.play import PICKED
from cavegame.tables.snapshot import Stage
from cavegame_cogs.screens.ids import Do
from tests.bot.faults.scenes import MINUTE, game_of, log_of, react, told, wait

_APOLOGY = "I could not be sure of saving that"


async def play_out(cave, wire, name):
    """From the command to the last move, with a dance in the caveman game and a missed turn in Steven's."""
    for _ in range(300):
        assert not cave.errors, "\n".join(cave.errors)
        game = await game_of(cave)
        if game is None:
            await cave.ann.slash(cave.channel, f"cavegame {name}", scenario="short")
        elif game.table.stage is Stage.OVER:
            return
        elif game.table.stage is Stage.LOBBY:
            joined = game.seats_of(cave.bob.id)
            await _press(cave, wire, game, *((cave.ann, Do.START) if joined else (cave.bob, Do.JOIN)))
        elif votes.open_votes(game) and not any(prompt.form in PICKED for prompt in game.awaited()):
            await _judge(cave)
        elif name == "steven" and game.awaited()[0].seat == 1 and not await told(cave, "Time ran out"):
            await wait(cave, MINUTE)
        else:
            await _answer(cave, wire, game, min(game.awaited(), key=lambda prompt: prompt.id))
    raise AssertionError("the game did not end")


async def _judge(cave):
    """Waits in short steps, since a second whole minute would cost a player their turn."""
    for vote in cave.public:
        if "Ask the rocks" in vote.labels:
            await react(cave, cave.cat, vote, "🔥")
    await wait(cave, 5)


async def _answer(cave, wire, game, prompt):
    member, draft = (cave.ann, cave.bob)[prompt.seat], game.table.seats[prompt.seat].draft
    first_turn = game.rules.judged and (game.round, prompt.seat) == (1, 0)
    if prompt.form in PICKED:
        await _press(cave, wire, game, member, Do.PICK, prompt.id, Random(prompt.id).choice(prompt.options))
    elif prompt.options and member is cave.bob:
        await _press(cave, wire, game, member, Do.PAD, prompt.topic, "stay")
    elif not (first_turn and draft and len(draft.plans) == 1):
        await _press(cave, wire, game, member, Do.GO, prompt.id)
    elif draft.bands:
        await _press(cave, wire, game, member, Do.VERB, prompt.id, "dance")
    else:
        bands = game.kit.planner.bands(game.view(0), 0, draft.plan)
        shaman = next(band.option.key for band in bands if "haman" in band.option.label)
        await _press(cave, wire, game, member, Do.BANDS, prompt.id, 0, values=[shaman])


async def _press(cave, wire, game, member, do, prompt=0, detail="", values=None):
    """If it is on no screen of theirs, they press the board's green button, or else wait a second."""
    screens = [*cave.public, *cave.private(member), *cave.dms(member)]
    shown = {part["custom_id"]: seen for seen in screens for part in (*seen.buttons, *seen.menus)}
    wanted, green = do.id(game.table.id, prompt, detail), Do.PLAY.id(game.table.id)
    id = wanted if wanted in shown else green
    if id not in shown:
        await wait(cave, 1)
        return
    before, requests = await _progress(cave), len(wire.requests)
    result = cave.send_press(member, shown[id], id, values if id == wanted else None)
    await cave.env.settle()
    if await _progress(cave) == before:
        said = [message.content or "" for message in (result.response, *result.followups) if message]
        unacknowledged = any(wire.requests[requests] in fault.struck for fault in wire.faults)
        assert unacknowledged or any(_APOLOGY in text for text in said), "a press was lost in silence"


async def _progress(cave):
    game = await game_of(cave)
    return game.table.seats, game.addresses, len(await log_of(cave))
