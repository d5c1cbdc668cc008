from dataclasses import replace

import pytest

from cavegame.tables import lobby, private_screens
from cavegame.tables.actor import Address
from cavegame.tables.jobs import TryAgain
from cavegame.tables.subscriber import Hindered, Homeless


@pytest.mark.parametrize("trouble", [TryAgain(), Hindered("No board."), Homeless()], ids=type)
async def test_one_front_ends_trouble_stops_no_game_that_another_shows(room, trouble):
    await room.open("quick-battle", room.bob, start=False)
    room.tablet.trouble = trouble
    await room.do(room.ann, lobby.start)
    assert (room.table.stage, room.table.paused) == ("playing", None)
    assert room.tablet.views.public.stage == "lobby"


async def test_a_game_is_paused_when_its_only_front_end_cannot_show_it(room):
    await room.open("quick-battle", room.bob, start=False)
    room.tablet.follows, room.wall.trouble = lambda game, place: False, Hindered("No board.")
    await room.do(room.ann, lobby.start)
    assert (await room.service.view(room.id, room.ann)).table.paused == "No board."


async def test_a_front_ends_token_is_kept_beside_the_snapshot_and_in_no_view(room):
    await room.open("first-hunt")
    await room.do(replace(room.ann, address=Address(1, "a-token", room.time)), private_screens.sit_down)
    assert room.wall.views.delivery.addresses[room.ann.id].token == "a-token"
    assert b"a-token" not in (await room.service._games.load(room.id)).snapshot
    assert "a-token" not in repr(room.wall.views.of(room.ann.id))
    await room.service.forget(room.ann.id)
    assert (await room.service.views(room.id, room.cat)).delivery.addresses == {}
