from itertools import combinations

import pytest

from cavegame.games.registry import KITS
from cavegame.render.frame import TABLE
from cavegame.render.placement import Box
from cavegame.render.scene import ALT_LIMIT, Focus, encode
from cavegame.rules.prompts import Form
from cavegame.scenarios import catalogue
from tests.playthrough import Playthrough


def scenes(game):
    """A board and a plan for each turn, the first close-up after it, and the end."""
    artist, names, seen = game.kit.artist, ["Ann"] * len(game.seats), None
    for prompt in game.steps():
        view = game.rules.view(game.state, None)
        if prompt.form is Form.ORDERS:
            picked = tuple(figure.id for figure in view.field.orderable(prompt.seat)[:1])
            yield artist.board(view, names)
            yield artist.board(view, names, Focus(prompt.seat, game.answer(prompt), picked))
        elif prompt.form is Form.HAND and seen != (seen := (view.round, view.turn)):
            yield artist.close_up(view, prompt.figures)
    yield artist.board(game.rules.view(game.state, None), names)
    lines = game.lines()
    yield artist.rolls(view, lines)
    # One line of each kind, as most are too dull to be picked from a whole game.
    for line in {type(line.event.fact): line for line in lines if line.event.rolls}.values():
        yield from filter(None, [artist.rolls(view, [line])])


@pytest.mark.parametrize("name", catalogue.names("caveman"))
def test_every_picture_of_a_game_draws_and_no_label_covers_another(name, sweep):
    for number in range(10 if sweep else 1):
        for scene in scenes(Playthrough(catalogue.built_in(KITS, name), number)):
            assert 0 < len(scene.alt) <= ALT_LIMIT
            assert encode(scene).startswith(b"\xff\xd8")
            if tags := getattr(scene, "tags", None):
                for piece in (piece for piece in scene.pieces if not piece.token.fallen):
                    assert scene.window.box.holds(Box.around(TABLE.at(piece.at), (70, 70)))
                boxes = [
                    Box.around(at, tag.wish(scene.window).size)
                    for tag, at in zip(tags, scene.tag_spots(), strict=True)
                ]
                assert not any(one.meets(other) for one, other in combinations(boxes, 2))
