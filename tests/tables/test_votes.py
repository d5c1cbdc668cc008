import dataclasses
import json

import pytest
from msgspec.structs import replace

from cavegame.records import proof
from cavegame.rules.prompts import NO, YES, Form, Pick, Prompt
from cavegame.tables import chants, cheers, clocks, ending, play, private_screens, seats, umpire, votes
from cavegame.tables.denials import Denied, Why
from cavegame.tables.snapshot import Ballot, StandingOrder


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


async def test_with_no_umpire_the_dancers_next_tap_hears_the_verdict_and_opens_the_plan(room, vote):
    assert (room.table.votes[vote].holds_up, room.table.awaited_people) == (True, [room.ann.id])
    assert room.wall.views.of(room.ann.id).screen.verdicts_due == [vote]
    await room.do(room.cat, votes.cast, vote, "2")
    await room.do(room.ann, private_screens.sit_down)
    assert room.table.votes[vote].verdict.startswith("The onlookers have spoken. The spirits go wild")
    assert room.wall.views.of(room.ann.id).screen.board.field.clans[0].totems == 5


async def test_the_game_is_held_for_an_umpire_until_the_clock_runs_out(room, vote):
    await room.do(room.cat, umpire.claim)
    await room.do(room.ann, umpire.approve, room.cat.id)
    with pytest.raises(Denied, match="waiting for the umpire"):
        await room.do(room.ann, private_screens.sit_down)
    assert room.table.awaited == ()
    assert "left to the rocks" in await close(room, vote)
    assert room.table.awaited_people == [room.ann.id]


@pytest.mark.parametrize("ballot", ["2", None])
async def test_a_vote_is_judged_when_its_game_is_called_off_and_the_rolls_can_be_proved(room, vote, ballot):
    if ballot:
        await room.do(room.cat, votes.cast, vote, ballot)
    await room.do(room.ann, ending.end)
    said = (
        "The onlookers have spoken. The spirits go wild"
        if ballot
        else "It was left to the rocks. The spirits"
    )
    assert room.table.votes[vote].verdict.startswith(said)
    assert proof.faults(await room.service.record(room.id, room.ann)) == []


async def test_a_vote_that_waits_for_a_dancer_who_has_left_is_settled_at_once(room):
    await room.open("first-hunt", room.bob)
    await room.do(room.bob, private_screens.sit_down)
    await room.step(room.bob)
    vote = await room.dance()
    await room.do(room.ann, seats.leave)
    assert "left to the rocks" in room.table.votes[vote].verdict


async def test_a_weighty_totem_is_asked_once_a_round_with_the_advice_unless_an_order_stands(room):
    await room.open("first-hunt")
    game = await room.service._repository.read(room.id)
    game.kit = dataclasses.replace(game.kit, weighty=lambda view, prompt: True)
    field, seat = game.state.field, game.table.seats[0]
    game.state.field = replace(field, clans=(replace(field.clans[0], totems=1),))
    offer = Prompt(
        id=90, seat=0, form=Form.CHOICE, kind="rethrow", default=Pick(YES), figures=(0, field.beasts[0].id)
    )
    for order, answer in [(StandingOrder.ALWAYS, YES), (StandingOrder.NEVER, NO)]:
        seat.standing["rethrow"] = order
        assert play._unasked(game, offer) == Pick(answer)
    seat.standing.clear()
    assert [play._unasked(game, replace(offer, id=id)) for id in (90, 91, 90)] == [None, Pick(NO), None]
    assert play.usual(game, offer) == Pick(NO)


async def test_a_person_who_gives_no_chant_is_silent_and_only_the_computer_has_a_ready_one(room):
    await room.open("clan-war")
    game = await room.service._repository.read(room.id)
    assert chants.take(game, 0, "dance").text == ""
    assert chants.take(game, 1, "dance").text in game.kit.narrator.chants


async def test_a_chant_cannot_be_built_past_its_limit(room, vote):
    await room.do(room.ann, chants.add, vote, "", "g" * (chants.LONGEST_CHANT - 3))
    await room.do(room.ann, chants.add, vote, "", "Ug")
    with pytest.raises(Denied, match="lose interest"):
        await room.do(room.ann, chants.add, vote, "", "Ug")
    assert room.table.votes[vote].chant.endswith("g Ug")


async def test_a_cheer_changes_only_its_count_and_stores_nobody(room, vote):
    async def stored():
        return json.loads((await room.service._games.load(room.id)).snapshot)

    before = await stored()
    await room.do(room.cat, cheers.cheer, 1)
    with pytest.raises(Denied, match="no such side"):
        await room.do(room.cat, cheers.cheer, 2)
    assert await stored() == before | {"cheers": {"1": 1}}
    assert await room.service.people.games_of(room.cat.id) == []
