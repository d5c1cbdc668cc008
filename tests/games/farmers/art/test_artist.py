import pytest
from PIL import ImageChops

from cavegame.games.farmers.art.artist import FarmersArtist
from cavegame.games.farmers.art.backdrop import DEEP, WIDE, middle_of
from cavegame.games.farmers.art.board import FOOTER
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS
from cavegame.render.lettering import text_width
from cavegame.render.scene import ALT_LIMIT, Focus
from cavegame.rules.prompts import Pick, Plan
from tests.games.farmers.rules.meadow import NARRATOR, RULES, SQUARE, answer, field, opening, plan, play

ARTIST = FarmersArtist()
NAMES = ["Ada", "Ben", "Cy"]


def board(state, focus=None, names=NAMES):
    return ARTIST.board(RULES.view(state, focus and focus.seat), names, focus)


def square_of(scene, name):
    x, y = middle_of(SQUARE[name])
    return scene.draw().crop((x - WIDE / 2, y - DEEP / 2, x + WIDE / 2, y + DEEP / 2)).convert("L")


def test_pieces_bear_their_players_names_or_else_a_seat_label():
    scene = board(field("A1, A2", "E5"), names=["Zoë", "小明", ""])
    assert [piece.player for piece in scene.pieces] == ["Zoë", "Player 2", "Player 3"]


@pytest.mark.parametrize(
    ("start", "answers"),
    [
        (field("B2, A5", "E5"), (Pick("up"), Pick("down"))),
        (opening((FARMERS, FARMERS, HUNTERS)), (plan({1: "A1"}), plan({1: "B5"}))),
    ],
)
def test_only_a_team_mates_picture_shows_a_choice(start, answers):
    one, other = (answer(start, 0, action)[0] for action in answers)
    assert board(one) == board(other)
    assert board(one).footer == "Waiting for Ben and Cy"
    assert board(one, Focus(2, Plan())) == board(other, Focus(2, Plan()))
    assert board(one, Focus(1, Plan())).draw() != board(other, Focus(1, Plan())).draw()


def test_a_private_picture_rings_your_own_pieces_and_shows_your_draft():
    state, _ = answer(field("B2, A5", "E5"), 0, Pick("up"))
    scene = board(state, Focus(0, plan({1: "C2"}), picked=(1,)))
    assert [piece.number for piece in scene.pieces if piece.own] == [1]
    assert [step.end for step in scene.planned] == [SQUARE["C2"]]
    assert set(scene.reach) == {SQUARE[name] for name in ("B2", "B1", "A2", "C2", "B3")}


def test_the_sides_differ_in_greyscale():
    farmer, hunter = (square_of(board(field(*teams)), "C3") for teams in (("C3", "E5"), ("A1", "C3")))
    assert sum(ImageChops.difference(farmer, hunter).histogram()[80:]) > 3000


def test_the_last_moves_the_clash_its_dice_and_the_result_are_shown(script):
    script(5, 3)
    state, events = play(field("B3", "D3"), {1: "right", 2: "left"})
    scene = board(state)
    assert (len(scene.steps), [clash.score for clash in scene.clashes]) == (2, ["5 > 3"])
    assert (scene.winner, scene.footer) == (FARMERS, "The farmers win!")
    assert scene.draw().size == (1200, 1024)
    view = RULES.view(state, None)
    assert (
        "Hunter 2 is out: Farmer 5; Hunter 3"
        in ARTIST.rolls(view, [NARRATOR.line(view, event) for event in events]).alt
    )


def test_a_class_of_twenty_can_play_from_the_words_alone():
    state = opening([FARMERS] * 10 + [HUNTERS] * 10)
    for prompt in RULES.prompts(state):
        state, _ = answer(state, prompt.seat, prompt.default)
    scene = board(state, names=[f"Pupil {number}" for number in range(20)])
    words = " ".join(NARRATOR.in_words(RULES.view(state, None)))
    for name, square in SQUARE.items():
        for number in (number for number, at in state.board.squares.items() if at == square):
            assert f" {number} on {name}" in words
            assert f" {number} on {name}" in scene.alt
    assert len(scene.alt) <= ALT_LIMIT
    assert scene.footer == "Waiting for Pupil 0, Pupil 1, Pupil 2 and 17 more"


def test_long_names_leave_room_for_the_rest_of_those_awaited():
    footer = board(opening([FARMERS] * 10 + [HUNTERS] * 10), names=["W" * 32] * 20).footer
    assert footer.endswith("… and 17 more")
    assert text_width(footer, FOOTER) < 1200


def test_the_dice_say_whose_they_are_and_leave_out_a_name_that_cannot_be_drawn(script):
    script(6, 3)
    state, events = play(field("B3", "D3 E5"), {1: "right", 2: "left"})
    view = RULES.view(state, None)
    alts = [ARTIST.rolls(view, [NARRATOR.line(view, events[-1], {1: name})]).alt for name in ("Саша", "山田")]
    assert alts == [
        "The dice. Hunter 2 is out (Саша): Farmer 6; Hunter 3.",
        "The dice. Hunter 2 is out: Farmer 6; Hunter 3.",
    ]
