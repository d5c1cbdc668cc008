"""`/cavegame me`: settings, the record, and being forgotten."""

import os
import sqlite3
from contextlib import closing

from tests.bot.faults.scenes import squabble


def everything_stored():
    with closing(sqlite3.connect(os.environ["CAVEGAME_DATABASE"])) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return repr([database.execute(f"SELECT * FROM {table}").fetchall() for table in tables])


async def test_picks_in_the_channel_and_no_pings_are_remembered_and_obeyed(cave):
    me = await cave.slash(cave.bob, "me")
    assert me.private
    await cave.select(cave.bob, me, "Picks", "in the channel")
    await cave.select(cave.bob, me, "Pings", "never")
    await cave.restart()

    await squabble(cave, cave.ann, cave.bob)
    await cave.play(cave.ann, cave.bob)
    assert cave.dms(cave.ann)
    assert not cave.dms(cave.bob)
    assert cave.pings(cave.bob) == 0


async def test_the_record_counts_finished_games_and_lists_open_ones(cave):
    assert "No finished games yet" in (await cave.slash(cave.ann, "me")).text
    await cave.open("steven", scenario="quick-battle")
    assert f"<#{cave.channel.id}>" in (await cave.slash(cave.ann, "me")).text

    await cave.play()
    winner = (await cave.game()).table.ending.winner
    record = {0: "won 1, lost 0, drew 0", 1: "won 0, lost 1, drew 0", None: "won 0, lost 0, drew 1"}[winner]
    me = await cave.slash(cave.ann, "me")
    assert record in me.text
    assert "open games" not in me.text


async def test_forgetting_someone_removes_every_trace_and_spoils_no_game(cave):
    zelda, first = cave.member("Zelda"), cave.channel
    await cave.select(zelda, await cave.slash(zelda, "me"), "Pictograph", "Fish")
    await squabble(cave, zelda, cave.bob)
    await cave.play(zelda, cave.bob)
    story, record = (await cave.click(cave.bob, cave.board, "Story")).text, await cave.slash(cave.bob, "me")
    story = story.replace((await cave.game()).sides[0].name, "Red")
    second = cave.channel = cave.guild.create_text_channel("second")
    await squabble(cave, zelda, cave.bob)
    await cave.slash(zelda, "chant", words="Zelda the mighty")
    traces = ("Zelda", str(zelda.id), str(zelda.user.dm_channel.id))
    assert all(trace in everything_stored() for trace in traces)

    clan = await cave.env.bot.club.clans.summary(zelda.id, None)
    story = story.replace(clan.name, "Red")
    question = await cave.click(zelda, await cave.slash(zelda, "me"), "Forget me")
    assert "Zelda" in everything_stored()
    await cave.click(zelda, question, "Yes, forget me")
    assert [trace for trace in traces if trace in everything_stored()] == []

    assert "Zelda" not in cave.board.text
    cave.channel = first
    assert (await cave.click(cave.bob, cave.board, "Story")).text == story.replace("Zelda", "A former player")
    assert record.text.splitlines()[1] in (await cave.slash(cave.bob, "me")).text
    cave.channel = second
    await cave.play(cave.bob)


async def test_a_setting_that_is_not_on_offer_is_refused(cave):
    me = await cave.slash(cave.ann, "me")
    told = await cave.press_anyway(cave.ann, me, me.menu("Pings")["custom_id"], ["loudly"])
    assert "loudly" in told.text
    assert str(cave.ann.id) not in everything_stored()
