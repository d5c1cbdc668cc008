"""What every game owes the touch table, shown on seeded games of every scenario."""

import math
import pickle

import msgspec
import pytest

from cavegame.games.registry import KITS
from cavegame.render.scene import Focus
from cavegame.rules.prompts import Form
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.touch.beats import Dice, Fly, Tumble, Walk
from cavegame_web.art import webp
from tests.playthrough import Playthrough

NAMES = [f"Player {seat}" for seat in range(40)]


@pytest.fixture(params=catalogue.names())
def games(request, sweep):
    playable = catalogue.built_in(KITS, request.param)
    return (Playthrough(playable, number) for number in range(1, 11 if sweep else 2))


def turns(game, most):
    """The first few turns, each with its view and its ready plan."""
    for prompt in game.steps():
        if prompt.form in (Form.ORDERS, Form.PAD):
            view = game.view(prompt.seat)
            yield prompt, view, game.kit.planner.plan(view, prompt.seat)
            if not (most := most - 1):
                return


def scenes_in(value):
    found = set()
    msgspec.json.encode(
        value, enc_hook=lambda art: found.add(art.scene) if hasattr(art, "scene") else list(art)
    )
    return found


def test_a_layout_has_distinct_labelled_pieces_on_its_backdrop_and_beats_name_only_those(games):
    for game in games:
        touch, known = game.kit.touch, set()
        for _ in game.steps():
            board = touch.layout(game.view(), NAMES)
            left, top, width, height = board.backdrop.box
            assert board.alt
            assert not board.handles
            assert len({piece.id for piece in board.pieces}) == len(board.pieces)
            for piece in board.pieces:
                assert piece.label or not piece.radius
                assert left <= piece.at[0] <= left + width
                assert top <= piece.at[1] <= top + height
            known |= {piece.id for piece in board.pieces}
        known |= {piece.id for piece in touch.layout(game.view(), NAMES).pieces}
        for event in (event for event in game.events if event.audience is None):
            beats = touch.beats(game.view(), event)
            assert {beat.piece for beat in beats if isinstance(beat, Walk | Fly | Tumble)} <= known
            assert {beat.target for beat in beats if isinstance(beat, Fly)} <= known
            faces = [face for beat in beats if isinstance(beat, Dice) for face in beat.faces]
            assert len(faces) == sum(roll.die != "lot" for roll in event.rolls)


def test_any_gesture_is_a_legal_order_or_is_refused_in_words(games, sweep):
    obeyed, asked, refusals = 0, 0, []
    for game in games:
        touch, planner, rng = game.kit.touch, game.kit.planner, game.rng
        for prompt, view, plan in turns(game, 40 if sweep else 4):
            board = touch.layout(view, NAMES, Focus(prompt.seat, plan))
            for handle in rng.sample(board.handles, min(2, len(board.handles))):
                asked += 1
                place = rng.uniform(0, board.backdrop.box[2]), rng.uniform(0, board.backdrop.box[3])
                verbs = [verb.option.key for verb in planner.verbs(view, prompt.seat, plan, (handle.piece,))]
                for figure, goal, verb in (
                    (handle.piece, place, None),
                    (handle.piece, rng.choice(board.pieces).id, None),
                    (handle.piece, handle.piece, None),
                    (
                        handle.piece,
                        rng.choice([place, rng.choice(board.pieces).id]),
                        rng.choice(verbs or [None]),
                    ),
                    (handle.piece, rng.choice([-1, 10**6, (-1e308, 1e308), (math.nan, math.inf)]), None),
                    (handle.piece, place, "nonsense"),
                    (rng.choice([-1, 10**6]), place, None),
                ):
                    try:
                        meant = touch.order(view, prompt.seat, plan, figure, goal, verb)
                        plan = planner.amend(view, prompt.seat, plan, (figure,), *meant)
                    except Refusal as refusal:
                        refusals.append(str(refusal))
                    else:
                        game.trial(prompt, plan)
                        obeyed += 1
    assert obeyed >= asked
    assert all(refusals)


def test_every_target_that_is_shown_takes_an_order_that_the_panel_offers(games, sweep):
    for game in games:
        touch, planner = game.kit.touch, game.kit.planner
        for prompt, view, plan in turns(game, 40 if sweep else 5):
            seat, handles = prompt.seat, touch.layout(view, NAMES, Focus(prompt.seat, plan)).handles
            if not handles:
                continue
            figure = game.rng.choice(handles).piece
            board = touch.layout(view, NAMES, Focus(seat, plan, (figure,)))
            for target in next(handle for handle in board.handles if handle.piece == figure).targets:
                assert len(target.odds) <= 6
                assert target.words
                verb, aim = touch.order(view, seat, plan, figure, target.piece, None)
                assert verb in [each.option.key for each in planner.verbs(view, seat, plan, (figure,))]
                game.trial(prompt, planner.amend(view, seat, plan, (figure,), verb, aim))


def first_board_bytes(name):
    """Every picture of the opening table and of the first turn's plan, as the drawing process makes it."""
    game = Playthrough(catalogue.built_in(KITS, name), 0)
    seen = [game.kit.touch.layout(game.view(), NAMES)]
    for prompt, view, plan in turns(game, 1):
        seen.append(game.kit.touch.layout(view, NAMES, Focus(prompt.seat, plan)))
    return sum(len(webp(pickle.loads(pickle.dumps(scene)))) for scene in scenes_in(seen))


def test_a_first_boards_pictures_leave_room_for_the_page_within_a_megabyte(sweep):
    for name in catalogue.names() if sweep else ("rps", "water-hole"):
        assert first_board_bytes(name) < 750_000, name
