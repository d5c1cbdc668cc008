import asyncio

import pytest

from cavegame.club import saga_year
from cavegame.club.sagas import MovedOn
from cavegame.games.caveman.rules.pieces import Role
from cavegame.rules.refusals import Refusal
from cavegame.tables import ending, lobby, lobby_seats, offers, seats
from cavegame.tables.actor import Actor
from cavegame.tables.clocks import LOBBY_LIFE, tick
from cavegame.tables.denials import Denied
from cavegame.tables.snapshot import Pace, Person, Place
from tests.tables.room import Room

HERE = Place(1, 10)
ANN, BOB = (Actor(Person(id, name), "wall", HERE.channel) for id, name in ((71, "Ann"), (72, "Bob")))
SEED = next(seed for seed in map(str, range(99)) if saga_year.choices(saga_year.Year(seed))[1].key == "raid")


class Camp(Room):
    """Ann has begun a year."""

    async def saga(self):
        return await self.app.club.sagas.summary(ANN.id)

    async def set_out(self, place=HERE, deck=0):
        saga = await self.saga()
        choice = saga_year.choices(saga.year)[deck].key
        self.id = await self.app.club.sagas.set_out(ANN, place, saga.step, choice)

    async def game(self):
        return await self.service._repository.read(self.id)


@pytest.fixture
async def camp(tmp_path, monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: SEED)
    camp = Camp(str(tmp_path / "camp.db"))
    await camp.service.open()
    await camp.app.club.sagas.begin(ANN.id, 0)
    yield camp
    await camp.service.close()


async def test_two_choices_at_once_open_one_game(camp):
    tries = await asyncio.gather(camp.set_out(), camp.set_out(Place(1, 11), 1), return_exceptions=True)
    assert sum(isinstance(each, Refusal) for each in tries) == 1
    assert await camp.service.people.games_of(ANN.id) == [(await camp.saga()).outing.game]


async def test_a_taken_channel_costs_nothing(camp):
    before = await camp.saga()
    await camp.app.club.sagas.begin(BOB.id, 0)
    await camp.app.club.sagas.set_out(BOB, HERE, 1, "raid")
    with pytest.raises(Denied, match="has a game already"):
        await camp.set_out()
    assert await camp.saga() == before


async def test_only_a_venture_that_is_on_offer_can_be_chosen(camp):
    with pytest.raises(MovedOn):
        await camp.app.club.sagas.set_out(ANN, HERE, 1, "revenge")


async def test_an_old_button_does_not_begin_the_year_again(camp):
    await camp.set_out()
    before = await camp.saga()
    for step in (0, 1):
        await camp.app.club.sagas.begin(ANN.id, step)
    assert await camp.saga() == before


async def test_friends_join_the_one_clan_and_the_host_sets_only_the_pace(camp):
    await camp.set_out(deck=1)
    await camp.do(BOB, lobby_seats.join)
    await camp.do(ANN, lobby.set_switches, {"pace": "slow"})
    for command, asked in ((lobby.set_switches, {"lugs": "12"}), (lobby_seats.change_side, 1)):
        with pytest.raises(Refusal):
            await camp.do(ANN, command, asked)
    await camp.do(ANN, lobby.start)
    with pytest.raises(Denied, match="no such seat"):
        await camp.do(ANN, offers.offer_seat, 2, Person(73, "Cat"))
    table = (await camp.game()).table
    assert [(seat.side, seat.person) for seat in table.seats] == [(0, ANN.person), (0, BOB.person), (1, None)]
    assert table.pace is Pace.SLOW


async def test_a_friend_who_is_left_in_charge_leads_the_sagas_clan(camp):
    await camp.set_out()
    await camp.do(BOB, lobby_seats.join)
    await camp.do(ANN, seats.leave)
    await camp.do(BOB, lobby.start)
    clan, field = await camp.app.club.clans.summary(ANN.id, 1), (await camp.game()).state.field
    assert field.specialist(0, Role.HERO).name == clan.history.people[0].name
    assert field.clans[0].key == clan.key


async def test_a_lobby_that_is_left_or_lapses_gives_the_choice_back(camp):
    year = (await camp.saga()).year
    await camp.set_out()
    await camp.do(ANN, seats.leave)
    await camp.set_out(deck=1)
    camp.time += LOBBY_LIFE
    await camp.service._repository.change(camp.id, tick)
    saga = await camp.saga()
    assert (saga.year, saga.outing) == (year, None)


async def test_giving_up_a_game_loses_the_moon_but_losing_its_channel_does_not(camp):
    await camp.set_out()
    await camp.do(ANN, lobby.start)
    await camp.service.channels.lose(HERE.channel)
    assert (await camp.saga()).year.moons == ()
    await camp.set_out()
    await camp.do(ANN, lobby.start)
    await camp.do(ANN, ending.end)
    assert [(moon.won, moon.meat) for moon in (await camp.saga()).year.moons] == [(False, 0)]


async def test_a_game_of_a_year_that_was_given_up_counts_for_nothing(camp):
    await camp.set_out()
    await camp.do(ANN, lobby.start)
    await camp.app.club.sagas.begin(ANN.id, (await camp.saga()).step)
    await camp.do(ANN, ending.end)
    assert (await camp.saga()).year.moons == ()


async def test_forgetting_removes_the_saga_and_a_friend_plays_its_game_on(camp):
    await camp.set_out()
    await camp.do(BOB, lobby_seats.join)
    await camp.do(ANN, lobby.start)
    await camp.app.club.forget(ANN.id)
    assert (await camp.game()).players() == [BOB.person]
    await camp.do(BOB, ending.end)
    assert await camp.saga() is None


async def test_a_saga_retires_with_its_clan(camp):
    clans = camp.app.club.clans
    await clans.retire(ANN.id, (await clans.of(ANN.id, None)).key)
    assert await camp.saga() is None


async def test_a_backup_has_the_saga(camp, tmp_path):
    await camp.set_out()
    await camp.app.database.back_up(tmp_path / "copy.db")
    copy = Camp(str(tmp_path / "copy.db"))
    await copy.service.open()
    assert await copy.saga() == await camp.saga()
    await copy.service.close()
