"""Clans through the engine alone, in games that are really played."""

import itertools
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random

import msgspec
import pytest
from PIL import Image

from cavegame.club.clan import DEAD_REMEMBERED, FOES_REMEMBERED
from cavegame.club.clan_deeds import Outing
from cavegame.club.clan_growth import after
from cavegame.club.clan_recruits import new_history
from cavegame.games.caveman.narration.clan_names import FAMES
from cavegame.games.caveman.rules.facts.fighting import Threw
from cavegame.games.caveman.rules.pieces import Grudge, Health, Role
from cavegame.games.registry import KITS
from cavegame.records.replay import replay_of
from cavegame.rules.refusals import Refusal
from cavegame.store.database import Database
from cavegame.tables import ending, lobby, lobby_seats, seats
from cavegame.tables.actor import Actor
from cavegame.tables.snapshot import Person, Stage
from tests.databases import postgres, with_tables  # noqa: F401
from tests.tables.room import Room

ANN, BOB = 1, 2


@pytest.fixture
async def room(tmp_path, monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr(lobby, "new_seed", lambda: f"clan-seed-{next(numbers)}")
    async with room_at(with_tables(str(tmp_path / "room.db"))) as room:
        yield room


@asynccontextmanager
async def room_at(database):
    room = Room(database)
    room.guest, room.clans = room.ann, room.app.club.clans
    room.ann, room.bob = (Actor(Person(*who), "wall", at_screen=True) for who in ((ANN, "Ann"), (BOB, "Bob")))
    await room.service.open()
    try:
        yield room
    finally:
        await room.service.close()


async def play_out(room):
    """The last field, and everything that the board's recaps said on the way."""
    said = []
    while room.table.stage is not Stage.OVER:
        said += map(str, room.table.recap.lines)
        await room.step(room.ann, room.bob)
    return room.table.board.field, " ".join([*said, *map(str, room.table.recap.lines)])


async def history(room, person=ANN):
    return (await room.clans.summary(person, None)).history


def jpeg():
    file = BytesIO()
    Image.new("RGB", (300, 200), "green").save(file, "JPEG")
    return file.getvalue()


def outing(deeds=(), killers=(), war=None):
    return Outing({id: Counter(done) for id, done in dict(deeds).items()}, dict(killers), {}, Counter(), war)


async def test_a_clan_is_made_at_the_first_game_and_takes_the_field(room):
    assert await room.clans.summary(ANN, None) is None
    await room.open("quarrel")
    clan, field = await room.clans.summary(ANN, None), room.table.board.field
    assert (
        [side.name for side in room.table.sides] == [each.name for each in field.clans] == [clan.name, "Ash"]
    )
    assert {(f.name, f.role) for f in field.members(0)} <= {(m.name, m.role) for m in clan.history.people}


async def test_a_guest_has_no_clan(room):
    room.ann = room.guest
    await room.open("quarrel")
    assert room.table.sides[0].name == "Red"
    assert await room.clans.summary(room.guest.id, None) is None


async def test_a_side_plays_as_the_clan_of_its_first_seat_and_a_clan_on_one_side_only(room):
    await room.open("quarrel", room.bob, start=False)
    await room.do(room.bob, lobby_seats.change_side, 0)
    await room.do(room.ann, lobby_seats.add_seat, 1)
    await room.do(room.ann, lobby.start)
    assert [side.name for side in room.table.sides] == [(await history(room)).first_name, "Ash"]


async def test_history_changes_no_move_and_no_roll(room, monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: "the same")
    logs = []
    for host in (room.ann, room.ann, room.guest):
        room.ann, room.rng = host, Random(0)
        await room.open("quarrel")
        await play_out(room)
        logs.append([entry.events for entry in await room.service._repository.history(room.id)])
    assert (await history(room)).deaths
    assert logs[0] == logs[1] == logs[2]


async def test_the_dead_stay_dead_and_their_friends_bear_a_grudge_that_the_narrator_tells(room, sweep):
    buried, told, results = [], "", Counter()
    for _ in range(8 if sweep else 2):
        await room.open("quarrel", room.bob)
        field, said = await play_out(room)
        assert not set(buried) & {figure.name for figure in field.members(0)}
        told += said if buried else ""
        for name in buried:
            told = told.replace(name, "FRIEND")
        buried += [figure.name for figure in field.members(0) if figure.health is Health.DEAD]
        results[{0: "won", 1: "lost", None: "drew"}[room.table.board.outcome.winner]] += 1
    past, foe = await history(room), await room.clans.summary(BOB, None)
    assert [grave.member.name for grave in past.dead] == buried != []
    assert Counter(m.role for m in past.people) == Counter(m.role for m in new_history(Random()).people)
    assert past.wars == {foe.key: results}
    assert "FRIEND" in told


async def test_kills_and_deeds_are_those_of_the_game(room):
    await room.open("first-hunt")
    field, _ = await play_out(room)
    past = await history(room)
    assert past.kills == Counter(beast.kind for beast in field.beasts if not beast.standing) != {}
    facts = [
        event.fact for entry in await room.service._repository.history(room.id) for event in entry.events
    ]
    misses = Counter(
        field.figures[missile.thrower].name
        for fact in facts
        if isinstance(fact, Threw)
        for missile in fact.missiles
        if not missile.hit
    )
    everyone = [*past.people, *(grave.member for grave in past.dead)]
    assert {each.name: each.deeds["miss"] for each in everyone if "miss" in each.deeds} == misses
    [slayer] = [each for each in everyone if each.nickname]
    assert (slayer.nickname, slayer.citation) == ("Beast-Bane", "finished off a beast once")
    assert not past.wars


async def test_leaving_brings_nobody_back_to_life(room):
    await room.open("clan-war", room.bob)
    while not (dead := [f for f in room.table.board.field.figures if f.health is Health.DEAD]):
        await room.step(room.ann, room.bob)
    loser, other = (room.ann, room.bob) if dead[0].clan == 0 else (room.bob, room.ann)
    await room.service.do(room.id, loser, seats.leave, warned=True)
    await room.service.do(room.id, replace(other, moderator=True), ending.end)
    past = await history(room, loser.id)
    assert dead[0].name in [grave.member.name for grave in past.dead]


async def test_a_clan_that_retires_in_mid_game_leaves_its_heir_untouched(room):
    await room.open("first-hunt")
    old = await room.clans.summary(ANN, None)
    await room.clans.retire(ANN, old.key)
    await play_out(room)
    assert (await history(room)).games == 0
    with pytest.raises(Refusal, match="retired already"):
        await room.clans.retire(ANN, old.key)


@pytest.mark.parametrize("over", [False, True])
async def test_forgetting_leaves_no_name_or_drawing_anywhere_and_spoils_no_other_wall(room, tmp_path, over):
    await room.clans.name(ANN, "Zanzibar")
    await room.clans.paint(ANN, jpeg())
    await room.clans.reset(replace(room.bob, moderator=True), 7, ANN)
    badge = (await room.clans.summary(ANN, None)).badge
    await room.open("quarrel", room.bob)
    assert room.table.board.field.clans[0].drawing == badge
    await (play_out(room) if over else room.do(room.ann, seats.leave))

    def dump():
        with closing(sqlite3.connect(tmp_path / "room.db")) as database:
            tables = [
                name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            ]
            return {table: repr(database.execute(f"SELECT * FROM {table}").fetchall()) for table in tables}

    traces = ("Zanzibar", msgspec.json.encode(badge).decode())
    assert all(trace in dump()["games"] for trace in traces)
    await room.app.club.forget(ANN)
    assert not [table for table, rows in dump().items() if any(trace in rows for trace in traces)]
    assert dump()["clan_resets"] == "[]"
    await room.service.subscriptions.finished(room.id)
    await play_out(room)
    assert room.table.sides[0].name == "Red"
    assert await room.clans.summary(ANN, None) is None
    bobs = await room.clans.summary(BOB, None)
    wall = await room.clans.wall(bobs, "Bob", await room.clans.foes(bobs, None))
    assert [feud.foe for feud in wall.clan.wars] == ["a vanished clan"]


@pytest.mark.parametrize("copy", ["backup", "move"])
async def test_a_clan_arrives_in_a_copy_of_the_database_and_plays_on(copy, request, tmp_path):
    target = request.getfixturevalue("postgres") if copy == "move" else str(tmp_path / "copy.db")
    async with room_at(source := with_tables(str(tmp_path / "source.db"))) as room:
        await room.clans.name(ANN, "Zanzibar")
        await room.clans.paint(ANN, jpeg())
        await room.clans.reset(replace(room.bob, moderator=True), 7, ANN)
        before = [await room.clans.summary(ANN, server) for server in (7, 8)]
    await (Database(source).move_to(target) if copy == "move" else Database(source).back_up(Path(target)))
    async with room_at(target) as room:
        assert [await room.clans.summary(ANN, server) for server in (7, 8)] == before
        assert (await room.clans.wall(before[1], "Ann", {})).clan.emblem.drawing == jpeg()
        assert await room.clans.foes(before[1], 8) == {}
        await room.clans.reset(replace(room.bob, moderator=True), 7, ANN)
        await room.open("first-hunt")
        await room.do(room.ann, ending.end)
        assert (await history(room)).games == 1


async def test_a_replay_has_the_clans_name_on_its_boards(room):
    await room.clans.name(ANN, "Zanzibar")
    await room.open("first-hunt")
    await play_out(room)
    shots = replay_of(await room.service.record(room.id, room.ann), KITS).shots
    assert ["Zanzibar" in repr(shot.board) for shot in shots[:2]] == [True, True]


@pytest.mark.parametrize("typed", ["", "  ", "x" * 21, "a\N{RIGHT-TO-LEFT OVERRIDE}b", "a\0", "***", " ÁSH "])
async def test_a_bad_name_is_refused(room, typed):
    await room.clans.name(ANN, "  Good\n name ")
    with pytest.raises(Refusal, match="name"):
        await room.clans.name(ANN, typed)
    assert (await room.clans.summary(ANN, None)).name == "Good name"


@pytest.mark.parametrize("deed", FAMES)
def test_a_nickname_comes_with_the_deed_that_earns_it_and_no_sooner(deed):
    chance = Random(0)
    nearly = after(new_history(chance), outing({0: {deed: FAMES[deed].needed - 1}}), chance)
    assert not nearly.people[0].nickname
    hero = after(nearly, outing({0: {deed: 1}}), chance).people[0]
    assert hero.nickname in FAMES[deed].nicknames
    assert "{" not in hero.citation


def test_a_nickname_is_one_persons_and_gives_way_only_to_a_greater():
    chance = Random(0)
    past = after(new_history(chance), outing({0: {"miss": 8}, 1: {"miss": 8}, 2: {"giant": 1}}), chance)
    assert [each.nickname for each in past.people[:3]] == ["Bush-Bane", "Wide-Shot", "Hero-Toppler"]
    past = after(past, outing({0: {"kill": 1}, 2: {"miss": 8}}), chance)
    assert [each.nickname for each in past.people[:3]] == ["Beast-Bane", "Wide-Shot", "Hero-Toppler"]


def test_revenge_ends_a_grudge_and_nobody_dies_twice():
    chance, grudge = Random(0), Grudge("grey", "Og")
    past = after(new_history(chance), replace(outing(killers={1: "grey"}), grudges={0: grudge}), chance)
    past = after(past, outing(killers={1: "grey"}), chance)
    assert (past.people[0].grudge, past.deaths) == (grudge, 1)
    assert after(past, outing({0: {"revenge": 1}}), chance).people[0].grudge is None


@pytest.mark.parametrize("role", [Role.LUG, Role.HEALER, Role.DOG, Role.CHILD])
def test_a_long_history_stays_small_keeps_its_totals_and_never_runs_out_of_names(role):
    chance = Random(0)
    past, deaths = new_history(chance), 0
    for game in range(FOES_REMEMBERED + 10):
        doomed = {each.id: "grey" for each in past.people if each.role is role}
        past, deaths = (
            after(past, outing(killers=doomed, war=(f"foe {game}", "lost")), chance),
            deaths + len(doomed),
        )
    everyone = [*past.people, *(grave.member for grave in past.dead)]
    assert len({each.name for each in everyone}) == len({each.id for each in everyone}) == len(everyone)
    assert (past.deaths, len(past.dead)) == (deaths, DEAD_REMEMBERED)
    assert sum(results["lost"] for results in past.wars.values()) == past.games
    assert len(past.wars) <= FOES_REMEMBERED + 1
