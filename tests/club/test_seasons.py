"""A season's rules, and two processes holding one season."""

import asyncio
from collections import Counter
from itertools import combinations, count

import msgspec
import pytest

from cavegame.club import season_rules
from cavegame.club.season import FEWEST, MOST, How, Phase, Player, Season
from cavegame.club.season_table import champions, crowning, standings
from cavegame.club.seasons import Summary
from cavegame.games.registry import KITS, LOBBY_GAMES
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.store.database import Database
from cavegame.store.seasons import SeasonId, SeasonRows
from cavegame.tables import lobby, matches, seats
from cavegame.tables.actor import Actor
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Person
from cavegame_cogs.screens.parts import MOST_CHARACTERS
from cavegame_cogs.screens.season import home_screen
from cavegame_cogs.screens.text import length
from tests.databases import opened, postgres  # noqa: F401
from tests.tables.room import Room


def season_of(players, name="P"):
    season = Season(
        guild=1,
        number=1,
        channel=2,
        ruleset="steven",
        scenario_name="battle",
        title="A Battle",
        scenario=msgspec.Raw(b"{}"),
        days=7,
        opened_at=0,
        entry_closes=0,
        players=[Player(at + 1, f"{name}{at}") for at in range(players)],
    )
    season_rules.start(season)
    return season


def beat(season, *pairs, how=How.PLAYED):
    for winner, loser in pairs:
        [fixture] = [each for each in season.fixtures if {winner, loser} == set(each.players)]
        came = () if how is How.ABSENCE else matches.SIDES
        season_rules.settle(season, fixture.number, how, fixture.players.index(winner), came)


@pytest.mark.parametrize("players", range(FEWEST, MOST + 1))
def test_everyone_meets_everyone_once_plays_once_a_round_and_takes_each_side_alike(players):
    season = season_of(players)
    assert sorted(tuple(sorted(each.players)) for each in season.fixtures) == [
        *combinations(range(players), 2)
    ]
    rounds = range(1, season.rounds + 1)
    for round in rounds:
        playing = [at for each in season.fixtures_in(round) for at in each.players]
        assert len(playing) == len(set(playing)) == players - players % 2
    byes = sorted(bye.person for round in rounds if (bye := season.bye_in(round)))
    assert byes == ([*range(1, players + 1)] if players % 2 else [])
    first = Counter(each.players[0] for each in season.fixtures)
    assert all(abs(2 * first[at] - (players - 1)) <= 1 for at in range(players))


def test_the_sixteenth_to_join_starts_the_season():
    season = season_of(3)
    season.phase, season.players, season.fixtures = Phase.ENTRY, [], []
    for person in range(MOST):
        season_rules.join(season, Person(person, "Ug"))
    assert len(season.fixtures) == 120
    with pytest.raises(Refusal, match="has begun"):
        season_rules.join(season, Person(99, "Late"))


def test_those_who_are_level_are_parted_by_their_own_match():
    season = season_of(4)
    beat(season, (1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3))
    assert [(each.player.name, each.points) for each in standings(season)] == [
        ("P1", 6),
        ("P0", 6),
        ("P2", 3),
        ("P3", 3),
    ]


def test_those_whom_nothing_parts_share_the_crown():
    season = season_of(3)
    beat(season, (0, 1), (1, 2), (2, 0))
    assert "P0, P1 and P2" in crowning(season).alt


def test_a_season_that_nobody_plays_crowns_nobody():
    season = season_of(3)
    beat(season, (1, 2), (0, 2), (0, 1), how=How.ABSENCE)
    assert (season.phase, champions(season)) == (Phase.FINISHED, [])


def test_walkovers_alone_crown_nobody_who_never_came():
    season = season_of(3)
    beat(season, (1, 2))
    beat(season, (0, 2), (0, 1), how=How.ABSENCE)
    assert [(each.player.name, each.points) for each in champions(season)] == [("P1", 3)]


def test_a_walkover_counts_when_its_round_comes_and_never_for_someone_who_has_left_by_then():
    season = season_of(6)
    season_rules.leave(season, 1)
    assert sum(each.points for each in standings(season)) == 3
    season_rules.leave(season, 2)
    [between] = [each for each in season.fixtures if set(each.players) == {0, 1}]
    assert (between.how, between.winner) == (How.WITHDRAWAL, None)


def test_sixteen_long_names_fit_a_message_and_stay_text():
    season = season_of(MOST, "*_" * 15)
    for fixture in season.live[1:]:
        beat(season, fixture.players, how=How.ABSENCE)
    text = home_screen(Summary(season, standings(season)[0], 10**18), True).parts[0]
    assert length(text) < MOST_CHARACTERS
    assert "*_*" not in text


@pytest.mark.parametrize("name", [name for game in LOBBY_GAMES for name in catalogue.names(game)])
def test_every_scenario_is_a_match_of_two_people_or_is_refused(name):
    playable, players = catalogue.built_in(KITS, name), [Person(1, "Ann"), Person(2, "Bob")]
    if name in ("first-hunt", "herd", "one-million-bc", "water-hole"):
        with pytest.raises(Refusal, match="two sides"):
            matches.new_match(playable, None, players, 0)
        return
    game = Game(matches.new_match(playable, None, players, 0), KITS, 0)
    lobby.set_out(game)
    assert [game.side_of(seat) for seat in matches.SIDES] == [0, 1]
    assert {game.side_of(seat) for seat in range(len(game.table.seats))} == {0, 1}


class Hall:
    """A venue that makes whatever it is asked for, and so would show anything that was asked for twice."""

    def __init__(self):
        self.opened, self.notices, self.ids = [], [], count(100)

    async def open_thread(self, season, fixture, taken):
        await asyncio.sleep(0.01)
        self.opened.append(fixture.number)
        return next(self.ids)

    async def give_notice(self, season, fixture):
        self.notices.append(fixture.number)

    async def show(self, season, posts):
        return b""


async def test_two_processes_open_each_fixture_once_and_lose_no_entry_or_result(postgres):  # noqa: F811
    rooms, hall, id = [Room(postgres), Room(postgres)], Hall(), SeasonId(1, 1)
    both = [room.app.club.seasons for room in rooms]
    actors = [Actor(Person(at + 1, f"P{at}"), moderator=True) for at in range(4)]
    for room, seasons in zip(rooms, both, strict=True):
        await room.service.open()
        seasons.hold_at(hall)
    try:
        playable = catalogue.built_in(KITS, "quick-battle")
        opening = (seasons.open(actors[0], 1, 2, playable, 7) for seasons in both)
        assert (await asyncio.gather(*opening, return_exceptions=True)).count(id) == 1
        await asyncio.gather(*(both[at % 2].join(id, actor) for at, actor in enumerate(actors)))
        await both[0].start(id, actors[0])
        for _ in range(3):
            await asyncio.gather(*(seasons._attend(str(id)) for seasons in both))
            season = await both[1].latest(1)
            await asyncio.gather(
                *(
                    room.service.do(
                        each.game, actors[season.players[min(each.players)].person - 1], seats.leave
                    )
                    for room, each in zip(rooms, season.live, strict=True)
                )
            )
        assert hall.opened == hall.notices == [1, 2, 3, 4, 5, 6]
        assert sorted(each.points for each in standings(await both[0].latest(1))) == [0, 3, 6, 9]
    finally:
        for room in rooms:
            await room.service.close()


async def test_a_season_and_who_is_in_it_arrive_by_backup_and_move(tmp_path, postgres):  # noqa: F811
    room, ann = Room(str(tmp_path / "room.db")), Actor(Person(2**60, "Ann"), moderator=True)
    await room.service.open()
    seasons = room.app.club.seasons
    id = await seasons.open(ann, 2**61, 2, catalogue.built_in(KITS, "quick-battle"), 7)
    await seasons.join(id, ann)
    stored = await SeasonRows(room.app.database).load(id)
    await room.app.database.back_up(tmp_path / "backup.db")
    await room.service.close()
    await Database(str(tmp_path / "backup.db")).move_to(postgres)
    async with opened(postgres) as moved:
        assert await SeasonRows(moved).load(id) == stored
        assert await SeasonRows(moved).entered_by(ann.id) == [id]
