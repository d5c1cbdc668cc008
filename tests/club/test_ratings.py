"""Who is rated, by how much, and exactly once."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import pytest
from sqlalchemy import text

from cavegame.app import App
from cavegame.club import ratings, skill
from cavegame.rules.events import Event
from cavegame.rules.facts import Worded
from cavegame.store import ratings as rows
from cavegame.store.club_schema import unrated
from cavegame.store.failures import StoreError
from cavegame.store.schema import games
from cavegame.store.work import execute, fetch
from cavegame.tables import clocks, ending, lobby, seats
from cavegame.tables.contests import Contestant, contestants
from cavegame.tables.snapshot import Entry, Pace, Place
from cavegame.tables.timekeeper import RETENTION
from tests.databases import postgres, where  # noqa: F401
from tests.store.samples import LATER_TABLES
from tests.tables.table import ANN, BOB, CAT, Table

SERVER = 2**62 + 7


@pytest.fixture(autouse=True)
def seed(monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: "ratings")


def contest(table):
    return {each.name: (each.result, each.quit) for each in contestants(table.game, table.log)}


@pytest.fixture
def table():
    """Ann and Bob have each moved."""
    table = Table("rps", BOB)
    table.move(ANN, hand="rock")
    table.move(BOB, hand="rock")
    return table


def test_a_game_against_the_computer_is_no_contest():
    table = Table("rps")
    table.finish(ANN)
    assert table.result(ANN)
    assert contest(table) == {}


def test_a_game_in_which_the_computer_has_a_side_of_its_own_is_no_contest():
    table = Table("water-hole", BOB)
    while not table.game.table.seats[0].moved:
        table.move(ANN, BOB)
    table.do(ANN, ending.end, warned=True)
    assert table.result(ANN) == "lost"
    assert contest(table) == {}


def test_beating_someone_who_never_moved_is_no_contest():
    table = Table("rps", BOB)
    while not table.game.table.ending:
        if ANN.id in table.game.awaited_people():
            table.move(ANN)
        else:
            table.now += 5 * clocks.MINUTE
            table.change(clocks.tick)
    assert table.result(ANN)
    assert contest(table) == {}


def test_a_game_that_is_stopped_by_agreement_is_no_contest(table):
    table.do(ANN, ending.agree_to_stop)
    table.do(BOB, ending.agree_to_stop)
    assert contest(table) == {}


def test_giving_up_counts_even_if_the_other_goes_home_too(table):
    table.do(BOB, seats.leave, warned=True)
    table.do(ANN, seats.leave)
    assert contest(table) == {"Ann": (None, False), "Bob": ("lost", True)}


@pytest.mark.parametrize(
    ("sentence", "counts"),
    [
        ("🚶 A player of Ash has left. The computer takes the seat.", False),
        ("⏰ Time ran out for a player of Ash, so the usual thing was done.", False),
        ("⚖️ A new player takes a seat with Ash.", False),
        ("⚖️ An umpire has arrived, and expects to be impressed.", True),
    ],
)
def test_a_game_of_the_first_release_counts_only_if_its_people_played_it_throughout(table, sentence, counts):
    table.finish(ANN, BOB)
    table.log.append(Entry((Event("table", Worded(sentence)),)))
    assert bool(contest(table)) is counts


def changes(*people, mu=()):
    """What a game of (side, result) or (side, result, quit) does to each one's points."""
    before = {at: skill.blank(at, 1, "caveman") for at in range(len(people))}
    for at, known in enumerate(mu):
        before[at] = before[at]._replace(mu=known, sigma=2.0, points=1000 + 20 * (known - 6))
    after = skill.rate([Contestant(at, "", *each) for at, each in enumerate(people)], before)
    return [rating.change for rating in sorted(after)]


def test_an_upset_moves_ratings_further_and_a_draw_brings_them_together():
    expected, upset = (changes((0, "won"), (1, "lost"), mu=mu) for mu in ((30, 20), (20, 30)))
    assert upset[0] > expected[0] > 0 > expected[1] > upset[1]
    strong, weak = changes((0, "drew"), (1, "drew"), mu=(30, 20))
    assert strong < 0 < weak


def test_a_side_is_not_thought_stronger_for_having_more_people():
    alone, *_ = changes((0, "won"), (1, "lost"), (1, "lost"), (1, "lost"))
    _, *together = changes((0, "lost"), (1, "won"), (1, "won"), (1, "won"))
    assert together == [alone] * 3


def test_whoever_quits_comes_last_even_if_their_side_wins():
    stayed, quit, beaten = changes((0, "won"), (0, "lost", True), (1, "lost"))
    assert stayed > beaten > quit
    assert quit < 0


@asynccontextmanager
async def running(database, now=1000.0):
    app = App(database, lambda: now)
    await app.service.open()
    try:
        yield app
    finally:
        await app.service.close()


@pytest.fixture
async def app(where):  # noqa: F811
    async with running(where) as app:
        yield app


async def begun(app, place=Place(SERVER, 5)):  # noqa: B008
    """A stored bout in which Ann and Bob have each moved."""
    table = Table("rps", BOB)
    table.move(ANN, hand="rock")
    table.move(BOB, hand="rock")
    table.game.save()
    snapshot = table.game.table
    snapshot.place, snapshot.exclusive, snapshot.pace = place, False, Pace.NONE
    return await app.service.openings.open_occasion(snapshot, lambda game: None)


async def concede(app, id):
    await app.service.do(id, ANN, ending.end, warned=True)


async def table_of(app, server=SERVER, ruleset="rps"):
    standings = await app.club.ratings.standings(CAT.id, server, ruleset)
    return [(place, rating.name, rating.won, rating.played) for place, rating in standings.rows]


async def catch_up(app):
    app.club.ratings.catch_up()
    await app.club.ratings._catching_up.finished("(all)")


async def test_each_server_and_game_has_its_own_table_which_outlasts_the_games(app):
    for place in (Place(SERVER, 5), Place(SERVER, 6), Place(8, 7), Place(None, 9), None):
        await concede(app, await begun(app, place))
    await app.service._games.delete_ended_before(RETENTION)
    assert await app.service.people.memberships(BOB.id) == []
    assert await table_of(app) == [(1, "Bob", 2, 2), (2, "Ann", 0, 2)]
    assert await table_of(app, 8) == [(1, "Bob", 1, 1), (2, "Ann", 0, 1)]
    assert await table_of(app, ruleset="steven") == []


async def test_games_that_end_at_once_each_count_once(app):
    ids = [await begun(app) for _ in range(6)]
    await asyncio.gather(*(concede(app, id) for id in ids))
    assert await table_of(app) == [(1, "Bob", 6, 6), (2, "Ann", 0, 6)]


async def test_a_commit_that_fails_rates_nobody_and_the_next_try_counts_once(app):
    id = await begun(app)
    app.service.on_ending.append(lambda _: partial(execute, unrated.insert(), game="none", ended_at=0))
    with pytest.raises(StoreError):
        await concede(app, id)
    assert await table_of(app) == []
    app.service.on_ending.pop()
    await concede(app, id)
    assert await table_of(app) == [(1, "Bob", 1, 1), (2, "Ann", 0, 1)]


async def test_forgetting_someone_leaves_the_others_as_they_were(app):
    await concede(app, await begun(app))
    await begun(app)
    [before] = await app.club.ratings.summary(ANN.id, SERVER)
    await app.club.forget(BOB.id)
    assert await app.club.ratings.summary(ANN.id, SERVER) == [(1, before.rating)]
    assert await table_of(app) == [(1, "Ann", 0, 1)]


async def ended_unrated(app):
    id = await begun(app)
    app.service.on_ending.remove(ratings._rating)
    await concede(app, id)
    app.service.on_ending.append(ratings._rating)
    await app.database.write(unrated.insert(), game=id, ended_at=0)
    return id


async def test_an_upgrade_rates_the_games_already_stored_and_a_restart_does_not_again(
    where,  # noqa: F811
    monkeypatch,
    tmp_path,
):
    monkeypatch.setattr("cavegame.store.postgres.user_data_path", lambda *_: tmp_path)
    async with running(where) as app:
        counted, damaged, still_open = [await begun(app) for _ in range(3)]
        for id in (counted, damaged):
            await concede(app, id)
        await app.database.write(games.update().where(games.c.id == damaged), snapshot=b"{")
        for table in reversed(LATER_TABLES):
            await app.database.transact(partial(fetch, text(f"DROP TABLE {table.name}")))
        await app.database.write(text("UPDATE alembic_version SET version_num = '2'"))
    async with running(where) as app:
        await concede(app, still_open)
        await catch_up(app)
        assert await table_of(app) == [(1, "Bob", 2, 2), (2, "Ann", 0, 2)]
    async with running(where) as app:
        await catch_up(app)
        assert await table_of(app) == [(1, "Bob", 2, 2), (2, "Ann", 0, 2)]


async def test_two_processes_that_catch_up_at_once_count_a_stored_game_once(app):
    await ended_unrated(app)
    await asyncio.gather(app.club.ratings._rate_stored(""), app.club.ratings._rate_stored(""))
    assert await table_of(app) == [(1, "Bob", 1, 1), (2, "Ann", 0, 1)]


async def test_catching_up_does_not_write_back_someone_who_is_forgotten_meanwhile(app, monkeypatch):
    await ended_unrated(app)
    read = app.service.finished

    async def read_and_forget(id):
        monkeypatch.setattr(app.service, "finished", read)
        found = await read(id)
        await app.club.forget(BOB.id)
        return found

    monkeypatch.setattr(app.service, "finished", read_and_forget)
    await catch_up(app)
    assert await table_of(app) == []
    assert await app.database.read(unrated.select()) == []


async def test_equal_points_share_a_place_across_pages_and_places_stop_at_the_limit(app):
    def fill():
        for person in range(1, rows.PLACES + 3):
            points = 2000 - (10 if person == 11 else person)
            yield from execute(rows._ENTER, **skill.blank(person, 1, "rps")._replace(points=points)._asdict())

    await app.database.transact(fill)
    second = await app.club.ratings.standings(12, 1, page=1)
    assert [row.place for row in second.rows] == [10, *range(12, 21)]
    assert (second.own.place, second.goes_on) == (12, True)
    last = await app.club.ratings.standings(rows.PLACES + 1, 1, page=10**11)
    assert (last.rows[-1].place, last.own.place, last.goes_on) == (rows.PLACES, None, False)
