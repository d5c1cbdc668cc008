import pytest

from cavegame.games.farmers.kit import FARMERS
from cavegame.games.farmers.touch.sprites import middle
from cavegame.render.scene import Focus
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from cavegame.touch.beats import Dice, Tumble, Walk
from tests.games.farmers.rules.meadow import RULES, SQUARE, answer, field, opening, plan, play

TOUCH, NAMES = FARMERS.touch, ["Ann", "Bob", "Cy"]


def sent(state, goal):
    """Where piece 1 then means to be."""
    view = RULES.view(state, 0)
    amended = FARMERS.planner.amend(view, 0, Plan(), (1,), *TOUCH.order(view, 0, Plan(), 1, goal, None))
    return next(order.to for order in amended.orders if order.figure == 1)


@pytest.mark.parametrize(("tapped", "end"), [("B3", "B3"), ("B2", "B2"), ("E2", "C2"), ("A5", "B3")])
def test_a_piece_steps_to_a_square_or_towards_it(tapped, end):
    assert sent(field("B2", "E5"), middle(SQUARE[tapped])) == SQUARE[end]


def test_a_piece_sent_at_an_enemy_steps_on_to_his_square_and_shows_the_odds():
    state = field("B1", "C1 E5")
    assert sent(state, 2) == SQUARE["C1"]
    (handle,) = TOUCH.layout(RULES.view(state, 0), NAMES, Focus(0, Plan(), (1,))).handles
    assert sorted(spot.label for spot in handle.spots) == ["A1", "B1", "B2", "C1"]
    assert [(target.piece, target.odds) for target in handle.targets] == [(2, f"{15 / 36:.0%}")]


def test_a_piece_starts_only_on_its_own_ground():
    assert sent(opening(), middle(SQUARE["B4"])) == SQUARE["B4"]
    with pytest.raises(Refusal, match="not free"):
        sent(opening(), middle(SQUARE["D4"]))


@pytest.mark.parametrize(
    ("state", "one", "other"), [(opening(), "A1", "B5"), (field("B2, A5", "E5"), "B1", "C2")]
)
def test_a_secret_move_shows_to_nobody_but_its_own_team(state, one, other):
    def seen(square, seat):
        view = RULES.view(answer(state, 0, plan({1: square}))[0], seat)
        return TOUCH.layout(view, NAMES, None if seat is None else Focus(seat, Plan()))

    *team, hunter = range(len(state.board.sides))
    assert [seen(one, seat) == seen(other, seat) for seat in (None, hunter)] == [True, True]
    assert all(seen(one, mate) != seen(other, mate) for mate in team[1:])


def test_a_clash_shows_both_dice_and_leaves_the_winner_on_the_square():
    state, events = play(field("B2 A5", "C2 E5"), {1: "right"})
    beats = [beat for event in events for beat in TOUCH.beats(RULES.view(state, None), event)]
    (clash,) = state.board.clashes
    (dice,) = (beat for beat in beats if isinstance(beat, Dice))
    assert [face.label for face in dice.faces] == [f"Farmer {clash.farmer_die}", f"Hunter {clash.hunter_die}"]
    assert beats[-2:] == [Tumble(clash.loser), Walk(4 - clash.loser, middle(SQUARE["C2"]))]
