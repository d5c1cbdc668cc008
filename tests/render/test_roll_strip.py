from PIL import ImageStat

from cavegame.games.caveman.art.toys import bone_scene, rocks_scene
from cavegame.narration.narrator import Line
from cavegame.render.dice import die_sprite
from cavegame.render.roll_strip import roll_strip
from cavegame.rules.dice import BLACK, OCHRE, SIDES, Die, Roll
from cavegame.rules.events import Event
from cavegame.rules.facts import Worded


def rolled(caption, *dice):
    rolls = tuple(Roll(die, 0, SIDES.get(die, 4), face) for die, face in dice)
    return Line(Event("throw", Worded(""), rolls), "", caption)


def test_a_story_with_only_lots_has_no_strip():
    assert roll_strip([rolled("skull", (Die.LOT, 3))]) is None


def test_the_alt_text_names_every_face():
    story = [rolled("3 > 11", (Die.ROCK, OCHRE), (Die.FALL, 1)), rolled("herd", (Die.BONE, 4))]
    assert roll_strip(story).alt == "The dice. 3 > 11: ochre, on his chest. herd: 4 o'clock."


def test_a_story_too_long_for_one_picture_shows_its_latest_rolls():
    strip = roll_strip([rolled(str(number), *[(Die.ROCK, BLACK)] * 4) for number in range(90)])
    assert strip.alt.startswith("The latest dice.")
    assert strip.rows[-1][-1].caption == "89"
    assert strip.draw().height < 1024


def test_ochre_and_black_differ_in_greyscale():
    ochre, black = (die_sprite(Die.ROCK, face, 72) for face in (OCHRE, BLACK))
    shades = [ImageStat.Stat(rock.convert("L"), rock.getchannel("A")).mean[0] for rock in (ochre, black)]
    assert shades[0] > shades[1] + 30


def test_every_handful_of_rocks_and_every_hour_of_the_bone_has_its_own_picture():
    scenes = [rocks_scene(faces) for faces in ([OCHRE], [BLACK], [OCHRE, BLACK] * 10)]
    scenes += [bone_scene(hour) for hour in (3, 12)]
    assert len({scene.draw().tobytes() for scene in scenes}) == len({scene.alt for scene in scenes}) == 5
