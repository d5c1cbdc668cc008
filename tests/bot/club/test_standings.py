"""Standings, and the doors to the club, as members use them."""

import pytest

from tests.bot.faults.scenes import BRAWL, begin
from tests.bot.test_me import everything_stored

DOORS = {"My clan": "clan", "Saga": "winter", "Daily hunt": "hunt", "Standings": "rated", "Season": "season"}


async def ann_gives_up_against(cave, winner):
    await begin(cave, BRAWL, cave.ann, winner)
    while not all(seat.moved for seat in (await cave.game()).table.seats):
        await cave.step(cave.ann, winner)
    warning = await cave.slash(cave.ann, "end")
    await cave.click(cave.ann, warning, warning.labels[-1])


async def test_a_game_between_people_makes_a_table_that_can_be_read_and_posted(cave):
    assert "Nobody is rated yet" in (await cave.slash(cave.ann, "league standings")).text
    sly = cave.member("**@everyone**")
    await ann_gives_up_against(cave, sly)
    await cave.restart()
    table = await cave.click(cave.ann, cave.board, "Standings")
    assert table.private
    assert "Farmers and Hunter-Gatherers" in table.text
    assert "🥇 **1069** \\*\\*@\N{ZERO WIDTH SPACE}everyone\\*\\* ▲69 · 1/1" in table.text
    assert "You are rated 963, in place 2 here." in table.text
    assert (
        "**Farmers and Hunter-Gatherers**: rated 963, in place 2 here."
        in (await cave.slash(cave.ann, "me")).text
    )
    assert "to join the table" in (await cave.slash(cave.cat, "league standings")).text

    await cave.click(cave.ann, table, "Show everyone")
    assert "🥈 **963** Ann ▼37" in cave.public[-1].text
    assert "in place 1" in (await cave.click(sly, cave.public[-1], "Where am I?")).text
    await cave.select(cave.ann, table, "Game", "Caveman")
    assert "/cavegame caveman" in table.text
    told = await cave.press_anyway(cave.ann, table, table.menu("Game")["custom_id"], ["chess"])
    assert "not one of the choices" in told.text

    await cave.click(sly, await cave.click(sly, await cave.slash(sly, "me"), "Forget me"), "Yes, forget me")
    assert str(sly.id) not in everything_stored()
    assert "🥇 **963** Ann" in (await cave.slash(cave.ann, "league standings", game="farmers")).text


@pytest.mark.parametrize("start", ["board", "me"])
async def test_every_part_of_the_club_opens_in_private_from_the_last_board_and_from_me(cave, start):
    await ann_gives_up_against(cave, cave.bob)
    for label, word in DOORS.items():
        if label == "Daily hunt" and start == "board":
            # It is the same button, and laying a day's hunt is slow.
            assert label in cave.board.labels
            continue
        screen = cave.board if start == "board" else await cave.slash(cave.bob, "me")
        opened = await cave.click(cave.bob, screen, label) or screen
        assert opened.private
        assert "My settings" not in opened.text
        assert word in (opened.text + "".join(opened.labels)).lower()
