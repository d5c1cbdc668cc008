from cavegame.games.caveman.art.artist import CavemanArtist
from cavegame.games.caveman.art.faceoff import MOST_FIGHTS
from cavegame.games.caveman.rules.hands import Hand, Throw
from cavegame.games.caveman.rules.view import Bout
from tests.games.caveman.art.boards import beast, crowd, man, view_of

close_up = CavemanArtist().close_up
BRAWL = [man(0, 0, 10, 10), man(1, 1, 13, 10), man(2, 0, 13, 13), man(3, 1, 40, 30)]


def test_there_is_no_close_up_of_a_man_who_is_not_fighting():
    assert close_up(view_of(BRAWL), [3]) is None


def test_a_bout_shows_its_hands_its_score_and_the_friends_who_join_in():
    throws = (Throw((Hand.PAPER, Hand.ROCK)),)
    scene = close_up(view_of(BRAWL, bouts=(Bout(1, (0, 1), (0, 2), throws),)), [1])
    (fight,) = scene.fights
    assert fight.throws == throws
    assert [len(corner.seconds) for corner in fight.corners] == [1, 0]
    assert "Red lug Ug (1) against Ash lug Ug (2), 2 to 0." in scene.alt


def test_the_first_clan_is_on_the_left_whoever_attacked():
    bout = Bout(1, (1, 0), throws=(Throw((Hand.PAPER, Hand.ROCK)),), pending=1)
    (fight,) = close_up(view_of(BRAWL, bouts=(bout,)), [1]).fights
    assert [(corner.clan, corner.lost) for corner in fight.corners] == [(0, 1), (1, 0)]
    assert fight.throws[0].hands == (Hand.ROCK, Hand.PAPER)


def test_a_beast_shows_its_hits_left():
    scene = close_up(view_of([man(0, 0, 15, 10)], [beast(1, "mammoth", 20, 10, hits=3)]), [0])
    assert (scene.fights[0].corners[1].name, scene.fights[0].corners[1].hits) == ("Mammoth", 7)


def test_the_biggest_brawl_fits_one_picture():
    scene = close_up(crowd(1, huddle=(24, 18)), range(76))
    assert len(scene.fights) == MOST_FIGHTS
    assert scene.draw().height <= 1024
