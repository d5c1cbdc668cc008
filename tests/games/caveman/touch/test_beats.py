"""Turns play out as they happened."""

import pytest

from cavegame.games.caveman.art.beasts import HIDES
from cavegame.games.caveman.art.clans import OUTLINES, Pose
from cavegame.games.caveman.art.tokens import BeastToken, FigureToken
from cavegame.games.caveman.kit import CAVEMAN, DUEL
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.touch.sprites import token_sprite
from cavegame.games.registry import KITS
from cavegame.rules.prompts import Form, Pick
from cavegame.scenarios import catalogue
from cavegame.touch.beats import Dice, Fly, Hands, Tumble, Walk
from tests.games.caveman.rules.camp import Game, ash, beast, order, red, throw
from tests.playthrough import Playthrough


def beats(game):
    return [beat for event in game.events for beat in CAVEMAN.touch.beats(game.view, event)]


def test_a_throw_is_walked_to_and_rolled_for_before_it_flies_and_fells():
    game = Game(*(red(10, y, missiles=1) for y in (4, 8, 12)), ash(19, 8), ash(44, 30))
    game.go(throw(0, 3, to=(12, 4)), throw(1, 3), throw(2, 3))
    played = beats(game)
    assert list(map(type, played[:7])) == [Walk, Dice, Fly, Fly, Fly, Dice, Tumble]
    assert [fly.hit for fly in played[2:5]] == [face.label == "ochre" for face in played[1].faces]
    assert (played[0], played[6]) == (Walk(0, (12, 4)), Tumble(3))


def test_each_hand_is_shown_under_its_own_name():
    game = Game(red(10, 10), ash(16, 10)).go().go(order(1, (13, 10))).show(0, "paper").show(1, "scissors")
    (hands,) = (beat for beat in beats(game) if isinstance(beat, Hands))
    assert [(face.label, face.art.scene.hand, face.art.scene.clan) for face in hands.shown] == [
        ("Ug (0): paper", "paper", 0),
        ("Ug (1): scissors", "scissors", 1),
    ]


def test_a_wounded_man_is_seen_to_be_tossed_aside_by_a_stampede():
    herd = (beast("buffalo", 24, y, herd=True) for y in (20, 28))
    game = Game(red(4, 4), red(32, 20, health=Health.WOUNDED), ash(44, 20), *herd)
    game.rule("steer:3:figure:2").go().go()
    assert game[1].at != (32, 20)
    assert Walk(1, game[1].at) in beats(game)


def test_the_loser_of_a_lone_bout_tumbles():
    game = Playthrough(catalogue.built_in(KITS, "rps"), 0)
    while prompts := [prompt for prompt in game.rules.prompts(game.state) if prompt.waiting]:
        seat = prompts[0].seat
        game.play(seat, prompts[0].id, Pick(("rock", "paper")[game.rules.side_of(game.state, seat)]))
    played = [beat for event in game.events for beat in DUEL.touch.beats(game.view(), event)]
    assert [face.art.scene.hand for face in played[0].shown] == ["rock", "paper"]
    assert played[-1] == Tumble(0)


@pytest.mark.parametrize("name", ["herd", "cave-raid", "first-hunt"])
def test_nobody_is_anywhere_new_without_having_been_seen_to_go_or_fall(name, sweep):
    for number in range(20 if sweep else 2):
        game = Playthrough(catalogue.built_in(KITS, name), number)
        places, told = {}, len(game.events)
        for prompt in game.steps():
            if prompt.form is not Form.ORDERS:
                continue
            now = {piece.id: piece.at for piece in CAVEMAN.touch.layout(game.view(), []).pieces}
            played = [
                beat for event in game.events[told:] for beat in CAVEMAN.touch.beats(game.view(), event)
            ]
            seen = {beat.piece for beat in played if isinstance(beat, Walk | Tumble)}
            assert {id for id, at in now.items() if places.get(id, at) != at} <= seen
            places, told = now, len(game.events)


def test_no_figure_or_beast_is_cut_off_by_its_square():
    tokens = [FigureToken(role, pose, 1) for role, poses in OUTLINES.items() for pose in (*poses, Pose.DEAD)]
    for token in (*tokens, *(BeastToken(kind, 1) for kind in HIDES)):
        scene = token_sprite(token, 1.5).art.scene
        assert max(token.sprite(scene.height).size) <= scene.draw().width, token
