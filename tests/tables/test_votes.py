import pytest

from cavegame.tables import clocks, votes
from cavegame.tables.denials import Denied, Why
from cavegame.tables.snapshot import Ballot


async def close(room, vote):
    room.time += 3 * clocks.MINUTE
    await room.service.timekeeper._wake(room.id)
    await room.service.subscriptions.finished(room.id)
    return room.table.votes[vote].verdict


@pytest.fixture
async def vote(room):
    await room.open("first-hunt")
    return await room.dance()


async def test_ballots_from_two_front_ends_are_stored_and_counted_together(room, vote):
    await room.do(room.cat, votes.cast, vote, "0")
    await room.do(room.dan, votes.cast, vote, "2")
    await room.do(room.ann, votes.cast, vote, "2")
    assert "The onlookers have spoken. The spirits tap a foot" in await close(room, vote)


async def test_a_ballot_can_be_withdrawn(room, vote):
    await room.do(room.cat, votes.cast, vote, "0")
    with pytest.raises(Denied) as denied:
        await room.do(room.ann, votes.ask_the_rocks, vote)
    assert denied.value.why is Why.BEING_JUDGED
    await room.do(room.cat, votes.withdraw, vote, "0")
    assert "left to the rocks" in await close(room, vote)


async def test_a_recount_replaces_only_that_front_ends_ballots(room, vote):
    await room.do(room.cat, votes.cast, vote, "0")
    await room.do(room.dan, votes.cast, vote, "0")
    room.tablet.ballots = [Ballot(room.bob.id, "2", "tablet")]
    assert "The spirits tap a foot" in await close(room, vote)


async def test_forgetting_an_onlooker_removes_their_ballot(room, vote):
    await room.do(room.cat, votes.cast, vote, "0")
    assert await room.service.people.memberships(room.cat.id) == []
    await room.service.forget(room.cat.id)
    assert str(room.cat.id).encode() not in (await room.service._games.load(room.id)).snapshot
    assert await room.service.people.games_of(room.cat.id) == []
