import pytest

from cavegame.games.steven.kit import STEVEN
from cavegame.games.steven.rules.orders import after_moves, check_plan
from cavegame.games.steven.touch.gestures import FIRST_TOY
from cavegame.render.scene import Focus
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from cavegame.touch.beats import Tumble, Walk
from tests.games.steven.rules.toybox import RULES, answer, battle, play

TOUCH, NAMES = STEVEN.touch, ["Ann", "Bob"]


def sent(table, goal, verb=None):
    """The table once the first Roman has moved, and whom he shoots."""
    plan = STEVEN.planner.amend(table, 0, Plan(), (0,), *TOUCH.order(table, 0, Plan(), 0, goal, verb))
    check_plan(table, 0, plan)
    return after_moves(table, plan), plan.orders[0].targets


def handle(table):
    return TOUCH.layout(table, NAMES, Focus(0, Plan(), (0,))).handles[0]


@pytest.mark.parametrize(("goal", "at"), [((13.4, 11.6), (13, 12)), ((900.0, 10.0), (16, 10)), (0, (10, 10))])
def test_a_man_goes_as_near_to_a_place_as_his_stick_allows(goal, at):
    assert sent(battle("10,10", "46,30").table, goal)[0].men[0].at == at


@pytest.mark.parametrize(
    ("briton", "odds", "fights", "shoots"),
    [
        ("17,10", ["⚔ 4/10"], True, ()),
        ("h18,10", ["🏹 1/6"], False, (1,)),
        ("32,10", ["🏹 1/6"], False, (1,)),
        ("46,10", [], False, ()),
    ],
)
def test_a_man_sent_at_an_enemy_does_what_the_odds_on_that_enemy_say(briton, odds, fights, shoots):
    table = battle("10,10", briton).table
    assert [target.odds for target in handle(table).targets] == odds
    after, targets = sent(table, 1)
    assert (bool(after.touching(after.men[0])), targets) == (fights, shoots)


def test_the_odds_of_a_fight_count_a_friend_who_is_in_it():
    assert handle(battle("10,10 20,10", "17,10").table).targets[0].odds == "⚔ 6/10"


def test_a_waiting_verb_wins_and_refuses_the_wrong_kind_of_target():
    table = battle("10,10", "17,10").table
    assert sent(table, 1, "shoot")[1] == (1,)
    with pytest.raises(Refusal, match="other army"):
        sent(table, (20.0, 20.0), "shoot")


def test_a_man_sent_to_a_toy_hides_behind_it():
    after, _ = sent(battle("10,14", "40,10", bricks=[(16, 10)]).table, FIRST_TOY)
    labels = [piece.label for piece in TOUCH.layout(after, NAMES).pieces if piece.id == 0]
    assert labels[0].endswith("behind the bricks.")


@pytest.mark.parametrize(("figure", "goal"), [(1, 0), (-1, 1), (0, -1), (0, FIRST_TOY)])
def test_a_gesture_with_no_such_man_or_goal_is_refused(figure, goal):
    with pytest.raises(Refusal):
        TOUCH.order(battle("10,10", "17,10").table, 0, Plan(), figure, goal, None)


def test_a_rider_is_measured_with_the_ride_stick_and_the_shoot_stick():
    reach = handle(battle("h10,10", "40,10").table).reach
    assert [each.measure.art.scene.alt for each in reach] == ["The Shoot stick", "The Ride stick"]
    assert reach[1].radius == 12


def test_the_beats_of_a_battle_leave_every_man_where_the_rules_do():
    state = battle("8,8 8,12 8,16 h4,24", "30,8 30,12 30,16 h34,24", last_man=True)
    at, down = {man.id: man.at for man in state.table.men}, []
    while prompts := RULES.prompts(state):
        asked = prompts[0]
        action = asked.default if asked.options else STEVEN.planner.plan(state.table, asked.seat, "charge")
        state, events = answer(state, action)
        beats = [beat for event in events for beat in TOUCH.beats(state.table, event)]
        at |= {beat.piece: beat.to for beat in beats if isinstance(beat, Walk)}
        down += [beat.piece for beat in beats if isinstance(beat, Tumble)]
    assert at == {man.id: man.at for man in state.table.men}
    assert sorted(down) == [man.id for man in state.table.men if not man.standing] != []


@pytest.mark.parametrize(
    ("romans", "briton", "rollers"),
    [
        ("h13,10", "17,10", ["Roman rider 1", "Roman rider 1", "Briton 1"]),
        ("14,10 20,10", "17,10", ["Roman 1", "Roman 2", "Briton 1"]),
    ],
)
def test_each_die_of_a_fight_is_named_for_the_man_who_rolled_it(romans, briton, rollers):
    state, events = play(battle(romans, briton))
    fought = next(event for event in events if event.rolls)
    labels = [face.label for face in TOUCH.beats(state.table, fought)[0].faces]
    assert labels == [f"{man}: {roll.face}" for man, roll in zip(rollers, fought.rolls, strict=True)]
