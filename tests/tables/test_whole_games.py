"""Each game from lobby to record, through commands and views alone."""

import msgspec
import pytest

from cavegame.games.registry import KITS
from cavegame.records.proof import faults
from cavegame.scenarios import catalogue
from cavegame.tables import offers
from cavegame.tables.snapshot import Stage


async def play_out(room):
    shown = []
    while room.table.stage is not Stage.OVER:
        assert room.tablet.views.public == room.table
        shown += [
            msgspec.json.encode(room.wall.views.of(actor.id)) for actor in (room.ann, room.bob, room.cat)
        ]
        await room.step(room.ann, room.bob)
    assert not any(room.table.seed.encode() in view for view in shown)
    record = await room.service.record(room.id, room.cat)
    assert faults(record) == []
    assert record.ending == room.table.ending == room.tablet.views.public.ending != ""
    assert [line.text for line in await room.service.story(room.id, room.cat)] == [
        e.text for e in record.story
    ]
    results = [(await room.service.people.memberships(actor.id))[0].result for actor in (room.ann, room.bob)]
    return sorted(results)


@pytest.mark.parametrize("scenario", ["quarrel", "festival", "quick-battle"])
async def test_two_guests_on_two_front_ends_play_a_game_with_no_channel(room, scenario):
    await room.open(scenario, room.bob)
    assert await play_out(room) in (["lost", "won"], ["drew", "drew"])


async def test_a_bout_on_the_side_and_its_rematch(room):
    room.id = await room.service.openings.open_bout(
        room.ann, None, catalogue.built_in(KITS, "rps"), room.bob.person
    )
    await room.do(room.bob, offers.accept_seat)
    assert await play_out(room) == ["lost", "won"]
    again = await room.service.openings.rematch(room.id, room.bob)
    assert (await room.service.view(room.id, room.bob)).table.superseded
    challenge = (await room.service.view(again, room.bob)).table
    assert (challenge.names, [offer.person for offer in challenge.offers]) == (["Bob"], [room.ann.person])
