"""What is kept, and for how long, as docs/privacy.md says."""

from simcord.backend import serializers

from tests.bot.faults.scenes import DAY, MINUTE, SKIRMISH, be_down, begin, duel, game_of, go, told, wait
from tests.bot.faults.wire import refusal


async def remove_bot(cave, wire):
    """Gives the means to invite it back."""
    backend = cave.env.backend
    fault = wire.fail(f"* /channels/{cave.channel.id}/*", refusal(403, 50001), times=None)
    backend.emit("GUILD_DELETE", {"id": str(cave.guild.id)})
    await cave.env.settle()

    async def invite():
        wire.faults.remove(fault)
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, backend.guilds[cave.guild.id]))
        await cave.env.settle()

    return invite


async def has_ended(cave):
    return (await game_of(cave)).table.ended_at is not None


async def test_a_server_that_invites_the_bot_back_has_lost_its_scenarios_but_not_its_games(cave, wire):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await cave.env.bot.library.add(1, "elsewhere", SKIRMISH.encode(), replace=False)
    invite = await remove_bot(cave, wire)
    assert await cave.env.bot.library.own_names(cave.guild.id) == []
    assert await cave.env.bot.library.own_names(1) == ["elsewhere"]
    await wait(cave, 29 * DAY)
    assert ["removed from the server" in seen.text for seen in cave.dms(cave.ann)] == [True]

    await invite()
    await go(cave, cave.ann)
    await cave.slash(cave.bob, "pause")
    await wait(cave, 40 * DAY)
    await cave.play(cave.ann, cave.bob)
    assert not await told(cave, "Time ran out")


async def test_its_games_end_after_thirty_days_and_are_deleted_a_year_later(cave, wire):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    games, id = cave.env.bot.service._games, (await game_of(cave)).table.id
    await remove_bot(cave, wire)
    await wait(cave, 30 * DAY - 1)
    assert not await has_ended(cave)
    await wait(cave, 1)
    assert await has_ended(cave)
    await wait(cave, 364 * DAY)
    assert await games.load(id)
    await wait(cave, 2 * DAY)
    assert (await games.load(id), await games.history(id)) == (None, [])


async def test_a_hand_sent_by_dm_does_not_keep_such_a_game_for_ever(cave, wire):
    _, his = await duel(cave)
    await remove_bot(cave, wire)
    await cave.click(cave.bob, his, "Rock")
    await wait(cave, 31 * DAY)
    assert await has_ended(cave)


async def test_a_removal_while_the_bot_was_down_is_found_at_the_next_deadline(cave, wire):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await be_down(cave, MINUTE, lambda: remove_bot(cave, wire))
    await wait(cave, 29 * DAY)
    assert not await has_ended(cave)
    await wait(cave, 2 * DAY)
    assert await has_ended(cave)
