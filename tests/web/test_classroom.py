import asyncio
import base64
import csv
import io
import os
from pathlib import Path

import pytest
import segno
from PIL import Image

from cavegame.games.farmers.experiment import KNOWN, SIZES, known_odds
from cavegame.games.registry import KITS
from cavegame.narration.words import percent
from cavegame.scenarios import catalogue
from cavegame.tables import classes, drafts
from cavegame.tables.snapshot import Person
from cavegame.touch.layout import Art
from cavegame_web import limits
from cavegame_web.pages.classroom.dealing import scenarios
from cavegame_web.pages.classroom.invitation import QrCode
from tests.web.playing import is_over, play, visit_of
from tests.web.tab import served


async def start_class(house, *names, farmers=10, hunters=10):
    teacher = await house.keeper("Miss Flint")
    await teacher.open("class")
    await teacher.press("Start a class")
    await teacher.press("Farmers", str(farmers))
    await teacher.press("Hunter-gatherers", str(hunters))
    pupils = [await house.guest(name, visit_of(house, teacher).room.id) for name in names]
    await teacher.refresh()
    return teacher, pupils


async def deal(teacher, pupils):
    """The pupils touch nothing."""
    before = [pupil.path for pupil in pupils]
    await teacher.refresh()
    await teacher.do(teacher.green["does"])
    for pupil, path in zip(pupils, before, strict=True):
        while pupil.path in (path, "class"):
            await pupil.receive("shown")


async def confirm(tab, label):
    await tab.do((await tab.press(label))["button"]["does"])


async def table_of(house, tab):
    return (await house.site.games.views(tab.path.split("/")[1])).public


async def download(tab, label):
    data = base64.b64decode((await tab.press(label))["data"])
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize("scenario", [option.key for option in scenarios()])
def test_a_deal_seats_everyone_once_on_as_few_fields_as_it_can(scenario):
    sides = classes.sides_of(catalogue.built_in(KITS, scenario), {})
    for count in range(1, 62):
        fields = classes.deal(sides, [Person(id, "") for id in range(count)])
        assert sorted(seat.person.id for field in fields for seat in field) == list(range(count))
        assert (len(fields) - 1) * sum(side.seats for side in sides) < count
        assert max(map(len, fields)) - min(map(len, fields)) <= 1
        for field in fields:
            taken = [sum(seat.side == at for seat in field) for at in range(len(sides))]
            assert all(held <= side.seats for held, side in zip(taken, sides, strict=True))
            assert sum(map(bool, taken)) == min(len(field), sum(bool(side.seats) for side in sides))


async def test_thirty_pupils_go_to_two_fields_and_the_teacher_sees_who_is_awaited(house):
    teacher, pupils = await start_class(house, *(f"Pupil {n:02}" for n in range(30)))
    assert teacher.green["label"] == "Deal to 2 fields"
    await deal(teacher, pupils)
    paths = [pupil.path for pupil in pupils]
    assert [paths.count(path) for path in set(paths)] == [15, 15]
    await pupils[0].press("Go")
    await teacher.refresh()
    assert "awaited" not in teacher.control("Pupil 00")["hint"]
    assert "awaited" in teacher.control("Pupil 01")["hint"]
    await teacher.press("Projector")
    assert sum(part.get("type") == "board" for part in teacher.parts) == 2
    assert "Pupil 29" in teacher.text
    assert {pupil.page["title"] for pupil in pupils} == {"Field 1", "Field 2"}


async def test_the_projector_shows_no_secret_even_of_the_teachers_own_seats(house):
    teacher, _ = await start_class(house)
    await teacher.press("Play from this screen")
    projector = await house.tab("projector", teacher.secret)
    await play(teacher, until=lambda tab: "round 1" in tab.page["title"] and "Go" in tab.labels)
    await teacher.press("Go")
    await projector.refresh()
    before, plans = projector.page, []
    for stance in ("chase", "stay"):
        table, visit = await table_of(house, teacher), visit_of(house, teacher)
        first = table.awaited[0].prompt - 1
        await visit.do(table.id, drafts.take_stance, first, stance)
        plans.append((await house.site.service._repository.read(table.id)).table.seats[0].draft.plan)
        await visit.do(table.id, drafts.go, first)
        await projector.refresh()
        assert projector.page == before
    assert plans[0] != plans[1]


async def test_from_one_screen_a_round_takes_one_entry_for_each_team(house):
    teacher, _ = await start_class(house)
    await teacher.press("Play from this screen")
    pressed = await play(teacher, until=lambda tab: "round 2" in tab.page["title"])
    assert pressed.count("Go") == 4
    assert len(pressed) == 8


async def test_the_lesson_pools_guesses_and_results_and_outlasts_a_restart():
    async with served(os.environ["CAVEGAME_DATABASE"]) as house:
        teacher, pupils = await start_class(house, "=1+1", "Zoë", "Cy", "Di", farmers=1, hunters=1)
        await asyncio.gather(*(pupil.press(n) for pupil, n in zip(pupils, "2468", strict=True)))
        await deal(teacher, pupils)
        endings = []
        for path in {pupil.path for pupil in pupils}:
            pair = [pupil for pupil in pupils if pupil.path == path]
            await play(*pair)
            endings.append((await table_of(house, pair[0])).board.board.outcome.winner)
        assert "too late" in (await pupils[0].send("classroom.guessing.guess", 1, 1, 0))["text"]
        await teacher.press("Farmers", "3")
        while pupils[0].path != "class":
            await pupils[0].receive("shown")
        assert pupils[0].page["say"].startswith("3 farmers against 1 hunter-gatherer.")
    async with served(os.environ["CAVEGAME_DATABASE"]) as house:
        teacher, won = await house.tab("lesson", teacher.secret), endings.count(0)
        grid, chart = (next(p for p in teacher.parts if p.get("type") == t) for t in ("grid", "picture"))
        odds = percent(known_odds()[1, 1].farmer_wins / KNOWN.games)
        assert grid["rows"] == [["1 v 1", "50%", f"{won * 50}% ({won}/2)", odds]]
        assert f"1 against 1: {won} of 2." in chart["alt"]
        async with house.session.get(f"{house.url}/{chart['art']}") as response:
            assert response.content_type == "image/webp"
        games, guesses = await download(teacher, "Games as CSV"), await download(teacher, "Guesses as CSV")
        assert sorted(row[2] for row in games[1:]) == sorted(str(int(winner == 0)) for winner in endings)
        assert {row[0]: row[3] for row in guesses[1:]} == {"'=1+1": "2", "Zoë": "4", "Cy": "6", "Di": "8"}


async def test_dealing_again_warns_and_a_game_that_is_cut_short_does_not_count(house):
    teacher, pupils = await start_class(house, "Al", "Bo")
    await deal(teacher, pupils)
    first = pupils[0].path
    await confirm(teacher, "Deal again")
    while pupils[0].path in (first, "class"):
        await pupils[0].receive("shown")
    assert not is_over(pupils[0])
    await teacher.press("Results")
    assert "no results yet" in teacher.text


async def test_late_comers_take_the_computers_seats_and_then_a_field_of_their_own(house):
    teacher, [first] = await start_class(house, "Al", farmers=1, hunters=1)
    await deal(teacher, [first])
    late = [await house.guest(name, visit_of(house, teacher).room.id) for name in ("Bo", "Cy", "Di")]
    assert "Field 1" in late[0].labels
    await deal(teacher, late)
    assert late[0].path == first.path != late[1].path == late[2].path


async def test_a_pupil_with_no_page_open_is_shown_as_away_and_not_dealt(house):
    teacher, (here, gone) = await start_class(house, "Al", "Bo")
    await gone.socket.close()
    while teacher.control("Bo")["hint"] != "away":
        await teacher.receive("shown")
    await deal(teacher, [here])
    assert list((await table_of(house, here)).people.values()) == ["Al"]


async def test_the_teacher_can_move_a_field_on_but_not_twice_by_one_button(house):
    teacher, pupils = await start_class(house, "Al", "Bo")
    await deal(teacher, pupils)
    does = teacher.control("Move on without them")["does"]
    await teacher.do(does)
    assert (await teacher.send(does["name"], *does["args"]))["type"] == "refused"
    await teacher.press("Move on without them")
    table = await table_of(house, pupils[0])
    assert not table.paused
    assert table.round == 2


async def test_renaming_and_removing_reach_the_games(house):
    teacher, pupils = await start_class(house, "Bumface", "Bo")
    await deal(teacher, pupils)
    await teacher.press("Bumface")
    await teacher.press("Rename", "Al")
    assert sorted((await table_of(house, pupils[1])).names) == ["Al", "Bo"]
    await teacher.press("Al")
    await confirm(teacher, "Remove Al")
    assert sorted((await table_of(house, pupils[1])).names) == ["Bo", "Computer"]
    code = visit_of(house, teacher).room.code
    await teacher.press("Change the code")
    await pupils[0].refresh()
    assert "No room has that code" in await pupils[0].refused("Come in", code, "Al")


async def test_deleting_a_class_leaves_no_name_in_the_databases_files(house):
    def stored():
        database = Path(os.environ["CAVEGAME_DATABASE"])
        return b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))

    teacher, pupils = await start_class(house, "Zebedee", "Quintessa")
    await pupils[0].press("7")
    await deal(teacher, pupils)
    await pupils[0].press("Go")
    marks = [b"Zebedee", b"Quintessa", b'"wins":7', pupils[0].path.split("/")[1].encode()]
    assert all(mark in stored() for mark in marks)
    await confirm(teacher, "Delete the class's data")
    assert [mark for mark in marks if mark in stored()] == []
    assert teacher.labels == ["Start a class", "Back"]
    while pupils[0].path != "join":
        await pupils[0].receive("shown")


async def test_whoever_is_at_the_machine_can_go_back_to_a_class(house):
    teacher, _ = await start_class(house, "Al")
    code = visit_of(house, teacher).room.code
    await teacher.press("Leave the class")
    other = await house.keeper("Mr Chert")
    await other.open("class")
    await other.press(f"Class {code}")
    assert {"Al", "Delete the class's data"} <= set(other.labels)


async def test_a_namesake_keeps_a_teacher_neither_out_of_her_class_nor_in_it(house):
    lost, _ = await start_class(house)
    room = visit_of(house, lost).room
    teacher = await house.keeper("Miss Flint")
    await teacher.open("class")
    await teacher.press(f"Class {room.code}")
    assert "Delete the class's data" in teacher.labels
    await house.keeper("Miss Flint 2")
    await teacher.press("Leave the class")
    assert teacher.path == "home"


async def test_a_pupil_cannot_take_back_a_name_that_the_teacher_has_changed(house):
    teacher, [pupil] = await start_class(house, "Bumface")
    await teacher.press("Bumface")
    await teacher.press("Rename", "Al")
    await pupil.press("Another room")
    await pupil.press("Come in", visit_of(house, teacher).room.code, "Bumface")
    assert (await pupil.send("home.rename", "Bumface"))["type"] == "refused"
    assert visit_of(house, pupil).person.name == "Al"


async def test_only_the_teacher_runs_the_class(house):
    teacher, pupils = await start_class(house, "Al", "Bo")
    await deal(teacher, pupils)
    room, bo = visit_of(house, teacher).room, visit_of(house, pupils[1]).person.id
    acts = [part["does"] for part in teacher.buttons if part["does"]["type"] == "act"]
    presses = [(act["name"], *act["args"]) for act in acts if "guess" not in act["name"]]
    presses += [
        (f"classroom.{name}", *args)
        for name, *args in [
            ("people.rename", bo, "X"),
            ("people.remove", bo, True),
            ("door.delete", True),
            ("door.start",),
            ("door.resume", room.id),
            ("dealing.seat_late",),
            ("dealing.set_scenario", "waterloo"),
            ("dealing.set_house_rule", "farmers", "2"),
            ("lesson.games_file",),
            ("lesson.guesses_file",),
        ]
    ]
    for tab in (pupils[0], await house.guest("Stranger")):
        for press in presses:
            assert "Only whoever keeps" in (await tab.send(*press))["text"], press
        for path in ("projector", "lesson", "people", f"person/{bo}"):
            await tab.open(path)
            assert "Only whoever keeps" in tab.text


async def test_too_many_fields_are_refused_before_any_is_opened(house, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OPEN_GAMES", 1)
    teacher, _ = await start_class(house, "Al", "Bo", "Cy", farmers=1, hunters=1)
    assert "Make the teams bigger" in await teacher.refused("Deal to 2 fields")
    assert await visit_of(house, teacher).room_games() == []


@pytest.mark.parametrize("scenario", ["quick-battle", "quarrel"])
async def test_another_game_is_dealt_and_moved_on_in_the_same_way(house, scenario):
    teacher, pupils = await start_class(house, "Al", "Bo")
    await teacher.press("Game", scenario)
    await deal(teacher, pupils)
    table = await table_of(house, pupils[0])
    assert (table.scenario_name, [seat.side for seat in table.seats]) == (scenario, [0, 1])
    await teacher.press("Move on without them")
    after = await table_of(house, pupils[0])
    assert table.awaited[0].prompt not in [each.prompt for each in after.awaited]
    assert not after.paused


async def test_the_qr_code_opens_the_room_and_changes_with_its_code(house):
    house.site.lan_address = "http://192.0.2.7:8642/"
    teacher, _ = await start_class(house)
    await teacher.press("Change the code")
    [picture] = (part for part in teacher.parts if part.get("type") == "picture")
    opens = f"http://192.0.2.7:8642/#join/{visit_of(house, teacher).room.code}"
    qr = QrCode(alt=picture["alt"], text=opens, salt=house.site.salt)
    assert house.site.gallery.address(Art(qr)) == picture["art"]
    file = io.BytesIO()
    segno.make_qr(qr.text).save(file, "png", scale=10)
    assert qr.draw().tobytes() == Image.open(file).convert("RGB").tobytes()


async def test_a_code_cannot_be_tried_by_asking_for_its_qr_picture():
    async def picture():
        async with served(os.environ["CAVEGAME_DATABASE"]) as house:
            house.site.lan_address = "http://192.0.2.7:8642/"
            tab = await house.tab(secret="a" * 32)
            await tab.send("entrance.enter", "", "Ann")
            await tab.open("people")
            return tab.text, next(part["art"] for part in tab.parts if part.get("type") == "picture")

    (words, address), (same_words, worked_out) = await picture(), await picture()
    assert words == same_words
    assert address != worked_out


def test_the_kept_odds_are_those_that_the_rules_give():
    """To write them again: `cavegame experiment --games 400 --csv data/cavegame_data/odds.csv`."""
    assert tuple(known_odds()) == SIZES
    assert known_odds()[4, 2] == KNOWN.cell(4, 2)
