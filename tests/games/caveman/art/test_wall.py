"""The club's pictures: the cave wall, the crowning, a saga's year, and a clan's emblem on the board."""

import pickle
from io import BytesIO
from pathlib import Path
from runpy import run_path

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from cavegame.games.caveman.art import mural
from cavegame.games.caveman.art.beasts import HIDES
from cavegame.games.caveman.art.board_scene import board_scene
from cavegame.games.caveman.art.crown import Finisher, crown
from cavegame.games.caveman.art.emblems import emblem_sprite
from cavegame.games.caveman.art.wall import cave_wall
from cavegame.games.caveman.art.wall_data import Chronicle, Emblem, Feud, Portrait, Trophy
from cavegame.games.caveman.art.year import Month, year_scene
from cavegame.games.caveman.narration.clan_names import FAMES
from cavegame.games.caveman.rules.names import PICTOGRAPHS
from cavegame.games.caveman.rules.pieces import Role
from cavegame.render.brush import RED
from cavegame.render.lettering import fit
from cavegame.render.scene import ALT_LIMIT, encode
from tests.games.caveman.art.boards import man, view_of

GREEN = (0, 200, 0)
CLAN = Chronicle(
    name="Damp Toe",
    people=(Portrait("Grok", Role.HERO, "the Rude"), Portrait("Woof", Role.DOG)),
    kills=(Trophy("mammoth", 2),),
    wars=(Feud("Ash", won=2, lost=1),),
    dead=(Portrait("Kevin", Role.LUG, "Not-Dead-Yet"),),
)


@pytest.fixture
def written(monkeypatch):
    """Every line that is put on a picture, as it is after being cut to fit."""
    lines, write = [], mural.write

    def noting(picture, text, *args, **kwargs):
        lines.append(text)
        write(picture, text, *args, **kwargs)

    monkeypatch.setattr(mural, "write", noting)
    return lines


def green_drawing(size=(64, 40)):
    file = BytesIO()
    Image.new("RGB", size, GREEN).save(file, "JPEG")
    return file.getvalue()


def is_green(pixel):
    return pixel[1] > 150 and pixel[0] < 40


def test_a_wall_names_its_people_its_foes_and_its_dead_in_paint_and_in_words(written):
    wall = cave_wall(CLAN)
    pickle.loads(pickle.dumps(wall)).draw()
    assert {"DAMP TOE", "Grok", "the Rude", "Woof", "v Ash", "won 2, lost 1", "Kevin"} <= set(written)
    assert {"2 BEASTS KILLED", "3 WARS, 2 WON", "1 GONE TO THE STARS"} <= set(written)
    assert all(part in wall.alt for part in ("Grok (the Rude)", "mammoth (2)", "Ash, won 2", "Kevin"))


def test_a_new_clans_wall_says_what_is_yet_to_come(written):
    cave_wall(Chronicle(name="日本")).draw()
    assert "OUR CLAN" in written
    assert sum("yet" in line or "early days" in line for line in written) == 3


def test_a_huge_history_is_counted_in_full_on_a_wall_that_a_phone_can_show(written):
    people = tuple(Portrait("W" * 40, role, "very " * 30, wounded=True) for role in Role) * 20
    wall = cave_wall(
        Chronicle(
            name="W" * 200,
            people=people,
            kills=tuple(Trophy(kind, 1000) for kind in ("made-up", *HIDES)),
            wars=(Feud("🦣", 40, 1, 1),) * 30,
            dead=people,
            forgotten=5000,
        )
    )
    file = encode(wall)
    width, height = Image.open(BytesIO(file)).size
    assert height < 1.8 * width
    assert len(file) < 600_000
    assert len(wall.alt) <= ALT_LIMIT
    totals = {"160 AROUND THE FIRE", "13,000 BEASTS KILLED", "1,260 WARS, 1,200 WON"}
    assert totals | {"5,160 GONE TO THE STARS"} <= set(written)


def test_those_who_find_no_room_by_the_fire_keep_their_nicknames(written):
    people = tuple(Portrait("Ug", Role.LUG, f"the {number}th") for number in range(10))
    cave_wall(replace(CLAN, people=people)).draw()
    assert {person.note for person in people} <= set(written)


def test_one_massacre_does_not_crowd_out_the_other_dead(written):
    dead = (*[Portrait("Ug", Role.LUG, "by the mammoth")] * 9, Portrait("Kevin", Role.LUG, "by Ash"))
    cave_wall(replace(CLAN, dead=dead)).draw()
    assert (written.count("Ug"), written.count("Kevin")) == (4, 1)


def test_the_readmes_wall_comes_from_games_that_are_really_played():
    wall = run_path(str(Path(__file__).parents[4] / "scripts/draw_wall.py"))["wall_after"](["first-hunt"])
    assert wall.clan.caption.endswith("1 game")


def test_every_nickname_is_painted_whole():
    for nickname in (nickname for fame in FAMES.values() for nickname in fame.nicknames):
        lines = mural.two_lines(nickname, 175)
        assert "".join(lines).replace(" ", "") == nickname.replace(" ", "")
        assert all(fit(line, 28, 175, smallest=26)[0] == line for line in lines)


def test_every_pictograph_has_a_shape_of_its_own():
    shapes = {emblem_sprite(Emblem(emoji), RED, 40).tobytes() for emoji in ("", *PICTOGRAPHS.values())}
    assert len(shapes) == len(PICTOGRAPHS) + 1


@pytest.mark.parametrize("size", [(64, 40), (1, 1), (640, 1), (1, 640)])
def test_a_drawing_of_any_shape_takes_the_pictographs_place(size):
    sprite = emblem_sprite(Emblem("🌞", green_drawing(size)), RED, 72)
    assert is_green(sprite.getpixel((sprite.width // 2, sprite.height // 2)))


def board(**changes):
    view = view_of([man(0, 0, 1, 1), man(1, 1, 47, 35)])
    ours, theirs = view.field.clans
    view = replace(view, field=replace(view.field, clans=(replace(ours, **changes), theirs)))
    return board_scene(view, ["Ann", "Bob"], None)


def test_only_a_persons_own_clan_has_its_emblem_on_the_board():
    plain, own = board().draw(), board(key="k").draw()
    _, _, right, bottom = ImageChops.difference(plain, own).getbbox()
    assert max(right, bottom) < 120
    assert is_green(board(key="k", drawing=green_drawing()).draw().getpixel((54, 54)))


def test_a_long_name_does_not_push_whose_turn_it_is_off_the_board():
    moment = board(name="W" * 20).header.moment
    assert fit(moment, 32, 424, smallest=22)[0].endswith("… to play")


@pytest.mark.parametrize("count", [1, 8])
def test_the_crowning_names_the_first_three(written, count):
    scene = crown("Season 1", [Finisher(f"Ug {place}", f"{9 - place} won") for place in range(count)])
    scene.draw()
    assert [line for line in written if "Ug" in line.title()] == ["UG 0", "Ug 1", "Ug 2"][:count]
    assert "The winner: Ug 0, 9 won." in scene.alt


@pytest.mark.parametrize(
    ("played", "need", "survived", "stores"),
    [
        (0, (20, 26), None, "0 meat put by. Winter will want 20 to 26."),
        (6, (9, 9), True, "9 meat put by. Winter wanted 9."),
    ],
)
def test_a_years_picture_weighs_the_store_against_the_winter(written, played, need, survived, stores):
    months = [Month("The sabre-tooths", "sabre-tooth", True, 7), Month("The raid", "", False, -4, 2)] * 3
    scene = year_scene("Damp Toe", months[:played], 6, need, survived)
    scene.draw()
    assert stores in written
    assert stores in scene.alt
    assert ("Now" in written) == (survived is None)
    assert not any("…" in line for line in written)
