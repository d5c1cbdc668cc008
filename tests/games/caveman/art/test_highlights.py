from cavegame.games.caveman.art.artist import CavemanArtist
from cavegame.games.caveman.art.clans import Pose
from cavegame.games.caveman.narration.narrator import CavemanNarrator
from cavegame.games.caveman.rules.facts.falls import Fell, Scorched
from cavegame.games.caveman.rules.facts.magic import Treated
from cavegame.games.caveman.rules.facts.umpire import LavaFell
from cavegame.games.caveman.rules.pieces import Health
from cavegame.rules.dice import BLACK, OCHRE, SIDES, Die, Roll
from cavegame.rules.events import Event
from cavegame.rules.facts import Worded
from cavegame.rules.geometry import Point
from tests.games.caveman.rules.camp import BACK, CHEST, Game, ash, red, throw

ARTIST, NARRATOR = CavemanArtist(), CavemanNarrator()


def strip(game, *events):
    return ARTIST.rolls(game.view, [NARRATOR.line(game.view, event) for event in events or game.events])


def rolled(fact, *dice):
    return Event("any", fact, tuple(Roll(die, 0, SIDES[die], face) for die, face in dice))


def pair(**more):
    return Game(red(10, 18, missiles=1), ash(18, 18), ash(45, 33), **more)


def test_a_throw_and_its_fall_show_who_threw_at_whom(script):
    game = pair()
    script(OCHRE, BACK)
    scene = strip(game.go(throw(0, 1)))
    [shown] = scene.shown
    assert (shown.by.name, shown.by.clan, shown.to.name, shown.to.clan) == ("Ug (0)", 0, "Ug (1)", 1)
    assert (shown.dice, shown.to.tokens[0].pose) == (((Die.ROCK, OCHRE), (Die.FALL, BACK)), Pose.WOUNDED)
    assert scene.alt == "Red lug Ug (0) at Ash lug Ug (1): ochre, on his back. Wounded!"


def test_of_many_rolls_a_heros_death_comes_first_and_the_misses_are_left_out(script):
    rows = range(2, 32, 6)
    foes = [ash(17, y, "hero" if y == 20 else "lug") for y in rows]
    game = Game(*(red(10, y, missiles=1) for y in rows), *foes)
    script(OCHRE, CHEST, BLACK, BLACK, OCHRE, CHEST, BLACK)
    scene = strip(game.go(*(throw(id, id + 5) for id in range(5))))
    assert [(each.to.name, each.verdict) for each in scene.shown] == [
        ("Ug (8)", "Dead!"),
        ("Ug (5)", "Dead!"),
    ]


def test_a_paper_ball_is_shown_close_while_it_waits_and_gives_no_pick_away(script):
    game = pair(paper_ball=True).go(throw(0, 1))
    waiting = ARTIST.close_up(game.view, (0, 1))
    assert waiting.alt == "Red lug Ug (0) at Ash lug Ug (1) (high or low?; duck or jump?). Paper ball!"
    assert ARTIST.close_up(game.say("aim", "high").view, (0, 1)) == waiting
    [shown] = strip(game.say("dodge", "duck")).shown
    assert (shown.by.pick, shown.to.pick, shown.dice, shown.verdict) == ("aims high", "ducks", (), "Missed")


def test_a_ball_that_was_dodged_is_not_credited_with_the_next_arrows_hit(script):
    game = Game(red(10, 18, "archer", missiles=2), ash(25, 18), ash(45, 33), paper_ball=True)
    script(OCHRE, BACK)
    scene = strip(game.go(throw(0, 1, 1)).say("aim", "low").say("dodge", "jump"))
    assert [(each.to.pick, each.verdict) for each in scene.shown] == [("", "Wounded!"), ("jumps", "Missed")]


def test_a_healing_and_a_lump_of_lava_have_their_own_pictures():
    at, ochre = Point(18, 18), (Die.ROCK, OCHRE)
    scene = strip(
        pair(),
        rolled(Treated(1, 2, Health.STANDING, False, 0), ochre, ochre),
        rolled(LavaFell(0, at, True), ochre),
        rolled(Fell(0, at, Scorched(), Health.DEAD, 0), (Die.FALL, CHEST)),
    )
    assert scene.alt == (
        "Lava at Red lug Ug (0): ochre, on his chest. Dead! "
        "Ash lug Ug (1) treats Ash lug Ug (2): ochre, ochre. Healed!"
    )
    assert scene.draw().width == 1200


def test_an_old_event_keeps_its_caption():
    old = rolled(Worded("Thwack!", caption="6,1 at 1"), (Die.ROCK, OCHRE))
    assert strip(pair(), old).alt == "The dice. 6,1 at 1: ochre."
