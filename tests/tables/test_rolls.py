"""Who is asked to roll, for how long, and what they then see."""

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.magic import Treated
from cavegame.games.steven.rules.facts import Fought
from cavegame.rules.prompts import ROLL, Form, Plan
from cavegame.tables import clocks, lobby, play, private_screens, rolls, seats
from cavegame.tables.snapshot import Pace
from tests.games.caveman.rules.test_healing import HEAL, sickbed
from tests.tables.table import ANN, BOB, Table


def healing(*, at_screen=True, idle=0):
    table = Table("clan-war", BOB)

    def heal(game):
        game.advance(replace(sickbed().state, by_hand=True), [])
        seats.attend(game, ANN.id)
        game.table.seen[ANN.id] -= idle
        if at_screen:
            game.table.open_screens.add(ANN.id)
        play.submit(game, game.prompts[0], Plan((HEAL,)))

    table.change(heal)
    return table


def forms(table):
    return [prompt.form for prompt in table.game.awaited()]


def test_the_roller_alone_sees_the_rocks_land_until_her_next_move():
    table = healing()
    table.now += 100
    table.change(lambda game: None)
    assert forms(table) == [Form.ROLL]
    table.move(ANN)
    assert [type(event.fact) for event in rolls.landed(table.game, ANN.id)] == [Treated]
    assert rolls.landed(table.game, BOB.id) == []
    table.change(lambda game: play.submit(game, game.prompts[0], Plan()))
    table.do(ANN, private_screens.sit_down)
    assert rolls.landed(table.game, ANN.id) == []


@pytest.mark.parametrize("away", [{"at_screen": False}, {"idle": 120}])
def test_nobody_is_waited_for_who_is_not_at_their_screen(away):
    assert forms(healing(**away)) == [Form.ORDERS]


def test_a_time_out_makes_the_same_roll_and_is_no_missed_move():
    pressed, late = healing(), healing()
    pressed.move(ANN)
    late.now += clocks.TO_ROLL
    late.change(clocks.tick)
    assert late.game.state == pressed.game.state
    assert (late.game.table.seats[0].missed, late.game.table.unattended) == (0, 0)


@pytest.mark.parametrize("pace", list(Pace))
def test_a_child_who_rolls_has_no_clock_and_both_sides_see_their_fight(pace):
    table = Table("quick-battle", BOB, start=False, own_dice="on")
    table.change(lambda game: setattr(game.table, "pace", pace))
    table.do(ANN, lobby.start)
    while len(table.game.prompts) < 2:
        assert table.game.table.clocks == {}
        [prompt] = table.game.prompts
        charge = table.game.kit.players["charge"](table.game.view(prompt.seat), prompt, None)
        table.change(lambda game, prompt=prompt, charge=charge: play.submit(game, prompt, charge))
    assert table.game.table.clocks == {}
    for actor in (ANN, BOB):
        table.do(actor, play.pick, table.game.prompts_of(actor.id)[0].id, ROLL)
    [fight] = rolls.landed(table.game, ANN.id)
    assert isinstance(fight.fact, Fought)
    assert rolls.landed(table.game, BOB.id) == [fight]
