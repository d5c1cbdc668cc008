"""The daily hunt's rules, with no Discord."""

import asyncio

import pytest
from msgspec.structs import replace

from cavegame.app import App
from cavegame.club import daily_hunt, daily_score
from cavegame.club.daily_views import MOST_TRIES, Summary, place_of
from cavegame.games.caveman.rules.pieces import Health
from cavegame.rules.refusals import Refusal
from cavegame.rules.ruleset import Outcome
from cavegame.store.daily import RANKED, Entry, Post
from cavegame.store.database import Database
from cavegame.tables import clocks, drafts, ending, lobby, play, private_screens
from cavegame.tables.actor import Actor
from cavegame.tables.person_view import PanelView, PickerView
from cavegame.tables.snapshot import Person, Place
from tests.databases import postgres, where  # noqa: F401

SERVER, FIRST_DAY = 2**60, 20_000
HERE = Place(SERVER, 7)
ANN, BOB = (
    Actor(Person(2**59 + at, name), channel=7, at_screen=True) for at, name in enumerate(["Ann", "Bob"])
)


class Camp(App):
    def __init__(self, database):
        self.time = daily_hunt.begins(FIRST_DAY)
        super().__init__(database, lambda: self.time)
        self.daily = self.club.daily

    async def visit(self, actor, day=None):
        return await self.daily.visit(actor.person, SERVER, day)

    async def set_out(self, actor):
        return await self.daily.set_out(actor.person, HERE, (await self.visit(actor)).day.number)

    async def hunt(self, actor):
        """The last board of a hunt in which every ready plan is taken."""
        id = await self.set_out(actor)
        while not (view := await self.service.view(id, actor)).table.ending:
            match view.screen:
                case PanelView(prompt=prompt):
                    await self.service.do(id, actor, drafts.go, prompt)
                case PickerView(asked=asked):
                    first = next(each for each in asked if each.answer is None)
                    await self.service.do(id, actor, play.pick, first.prompt, first.question.options[0].key)
                case _:
                    await self.service.do(id, actor, private_screens.sit_down)
        return view.table.board


@pytest.fixture
async def camp(monkeypatch, tmp_path, request):
    monkeypatch.setattr(lobby, "new_seed", lambda: "secret")
    monkeypatch.setattr(daily_hunt, "SEEDS_TRIED", 1)
    camp = Camp(request.getfixturevalue("where") if "where" in request.fixturenames else str(tmp_path / "db"))
    await camp.service.open()
    yield camp
    await camp.service.close()


async def test_only_the_first_try_counts_and_forgetting_someone_spares_the_rest(where, camp):  # noqa: F811
    score = daily_score.score(await camp.hunt(ANN))
    assert daily_score.score(await camp.hunt(BOB)) == score
    first, clan = await camp.visit(ANN), await camp.club.clans.summary(ANN.id, SERVER)
    await camp.hunt(ANN)
    again = await camp.visit(ANN)
    assert again.tries == first.tries._replace(begun=2, practice=score)
    assert again.day.best == [Entry(BOB.id, "Bob", score), Entry(ANN.id, "Ann", score)]
    assert await camp.club.clans.summary(ANN.id, SERVER) == clan
    assert await camp.daily.summary(ANN.id, SERVER) == Summary(score, place=1, streak=1)

    await camp.set_out(ANN)
    await camp.club.forget(ANN.id)
    assert await camp.daily.store.tries(ANN.id, FIRST_DAY) == (None, None)
    assert (await camp.visit(BOB)).day.best == [Entry(BOB.id, "Bob", score)]


async def test_presses_at_once_open_one_hunt_and_giving_up_uses_a_try(camp):
    for _ in range(MOST_TRIES):
        [id] = set(await asyncio.gather(camp.set_out(ANN), camp.set_out(ANN)))
        await camp.service.do(id, ANN, ending.end)
    assert len(await camp.service.people.games_of(ANN.id)) == MOST_TRIES
    assert (await camp.visit(ANN)).tries.score is None
    with pytest.raises(Refusal, match="enough for one day"):
        await camp.set_out(ANN)


async def test_a_hunt_begun_before_midnight_can_be_finished_until_its_seed_is_shown(camp):
    await camp.set_out(ANN)
    late = await camp.set_out(BOB)
    camp.time = daily_hunt.closes(FIRST_DAY) - 1
    await camp.hunt(ANN)
    day = (await camp.visit(ANN, FIRST_DAY)).day
    assert (day.seed, [entry.name for entry in day.best]) == (None, ["Ann"])
    with pytest.raises(Refusal, match="is over"):
        await camp.daily.set_out(ANN.person, HERE, FIRST_DAY)

    camp.time += 1
    assert (await camp.visit(ANN, FIRST_DAY)).day.seed == "secret"
    with pytest.raises(Refusal, match="is over"):
        await camp.service.do(late, BOB, private_screens.sit_down)
    await camp.service._repository.change(late, clocks.tick)
    tries = (await camp.visit(BOB, FIRST_DAY)).tries
    assert (tries.playing, tries.score) == (None, None)

    assert await camp.daily.summary(ANN.id, SERVER) == Summary(None, None, streak=1)
    camp.time += clocks.DAY
    assert await camp.daily.summary(ANN.id, SERVER) is None


async def test_a_servers_table_is_read_only_from_the_top_and_equal_scores_share_a_place(camp):
    for person in range(RANKED + 4):
        await camp.daily.store.enter(SERVER, FIRST_DAY, Entry(person, "Ug", person // 2))
    best = await camp.daily.store.best(SERVER, FIRST_DAY)
    assert [place_of(person, best) for person in (RANKED + 3, RANKED + 2, RANKED + 1, 0)] == [1, 1, 3, None]


async def test_the_score_is_for_the_kill_and_the_time_less_the_fallen(camp):
    view = (await camp.service.view(await camp.set_out(ANN), ANN)).table.board
    beast, (first, second, *_) = view.field.beasts[0], view.field.figures
    quarry = replace(beast, hits=8, species=replace(beast.species, hits=10))
    field = replace(view.field, rounds=8, beasts=(quarry,), objective=replace(view.field.objective, kills=1))
    mauled = field.put(replace(first, health=Health.DEAD)).put(replace(second, health=Health.WOUNDED))

    def score(field, winner):
        return daily_score.score(replace(view, field=field, round=5, outcome=Outcome(winner, None)))

    assert [score(field, 0), score(mauled, 0), score(field, 1), score(mauled, 1)] == [130, 110, 40, 20]


async def test_the_hunt_and_its_scores_outlast_a_backup_and_a_move(camp, postgres, tmp_path):  # noqa: F811
    await camp.hunt(ANN)
    await camp.daily.store.set_post(post := Post(SERVER, 2**61, FIRST_DAY))
    await camp.database.back_up(tmp_path / "copy.db")
    await Database(str(tmp_path / "copy.db")).move_to(postgres)
    moved = Camp(postgres)
    await moved.service.open()
    try:
        assert await moved.visit(ANN) == await camp.visit(ANN)
        assert await moved.daily.store.posts() == [post]
    finally:
        await moved.service.close()
