"""The computer players, and their answers in the middle of a turn."""

from random import Random

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.players import search
from cavegame.games.caveman.players.describe import after_moves
from cavegame.games.caveman.players.forecast import Forecast, Futures
from cavegame.games.caveman.players.levels import PLAYERS
from cavegame.games.caveman.rules import plans
from cavegame.games.caveman.rules.morale import abandoned
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.registry import KITS
from cavegame.rules.dice import BLACK, Dice
from cavegame.rules.prompts import NO, YES, Pick, Plan
from cavegame.scenarios import catalogue
from cavegame.simulate import Match
from tests.games.caveman.rules.camp import RULES, Game, ash, order, red, throw


def skirmish():
    files = (10, 14, 18, 22, 26)
    return Game(*(red(20, y, missiles=2) for y in files), *(ash(30, y, missiles=2) for y in files))


def choice(player, state, seat=0):
    prompt = next(prompt for prompt in RULES.prompts(state) if prompt.waiting and prompt.seat == seat)
    return PLAYERS[player](RULES.view(state, seat), prompt, Random(0))


def forecast(game, plan):
    return Forecast(game.view, 0, plan, Futures(Random(1))).worth()


@pytest.mark.parametrize("player", PLAYERS)
def test_a_plan_is_legal_and_owes_nothing_to_the_dice_to_come(player):
    state = skirmish().state
    plan = choice(player, state)
    plans.check(state.field, 0, plan)
    assert choice(player, replace(state, dice=Dice("other dice"))) == plan


@pytest.mark.parametrize("player", ["easy", "computer", "hard"])
def test_a_hand_owes_nothing_to_the_one_already_shown(player):
    def against(hand):
        game = Game(red(20, 18), ash(26, 18)).go(order(0, (23, 18))).show(1, hand)
        return choice(player, game.state)

    assert against("rock") == against("paper") == against("scissors")


def test_some_of_the_easy_players_figures_daydream():
    state = Game(*(red(5, y) for y in range(3, 36, 3)), ash(45, 18)).state
    easy, computer = (sum(bool(o.to) for o in choice(each, state).orders) for each in ("easy", "computer"))
    assert 0 < easy < computer


def test_the_forecast_knows_that_standing_over_a_wounded_enemy_breaks_his_clan():
    game = Game(red(20, 18), ash(28, 18, health=Health.WOUNDED), ash(35, 18)).go().go()
    view = replace(game.view, order=(1, 0))
    over, off = (
        Forecast(view, 0, plan, Futures(Random(1))).worth() for plan in (Plan((order(0, (25, 18)),)), Plan())
    )
    assert over == 1
    assert off < 0.5


def test_the_ready_plan_stands_over_a_wounded_enemy():
    game = Game(red(20, 18), ash(22, 25, health=Health.WOUNDED), ash(29, 27))
    after = after_moves(game.view.field, choice("computer", game.state))
    assert not abandoned(game.view.field, after.figures[1])
    assert abandoned(after, after.figures[1])


def test_the_forecast_would_rather_fell_the_man_with_more_left_to_throw():
    kin = [ash(46, y) for y in range(4, 36, 4)]
    game = Game(red(20, 18, missiles=1), ash(28, 15, missiles=3), ash(28, 21, missiles=1), *kin)
    assert forecast(game, Plan((throw(0, 1),))) > forecast(game, Plan((throw(0, 2),)))


def test_hard_finds_a_better_forecast_than_the_ready_plan():
    game = skirmish()
    assert forecast(game, choice("hard", game.state)) > forecast(game, choice("computer", game.state))


def test_hard_weighs_a_bounded_number_of_plans(monkeypatch):
    weighed = []

    class Counted(Forecast):
        def worth(self):
            weighed.append(self)
            return super().worth()

    monkeypatch.setattr(search, "Forecast", Counted)
    choice("hard", skirmish().state)
    assert 20 < len(weighed) <= 227


@pytest.mark.parametrize(("totems", "answer"), [(2, YES), (1, NO)])
def test_the_last_totem_is_not_spent_on_a_miss(script, totems, answer):
    script(BLACK)
    kin = [ash(44, y) for y in range(4, 36, 4)]
    game = Game(red(20, 18, missiles=1), red(10, 18, "shaman"), ash(28, 18), *kin, totems=totems)
    game.go(throw(0, 2))
    assert game.asked == ["rethrow"]
    assert choice("computer", game.state) == Pick(answer)


@pytest.mark.parametrize(("foe", "answer"), [("lug", YES), ("hero", NO)])
def test_a_man_who_is_losing_runs_unless_he_would_be_caught(foe, answer):
    game = Game(red(20, 18), ash(26, 18, foe)).go(order(0, (23, 18))).win(1)
    assert game.asked == ["flee"]
    assert choice("computer", game.state) == Pick(answer)


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", catalogue.names("caveman"))
@pytest.mark.parametrize("player", PLAYERS)
def test_every_player_finishes_every_scenario_with_the_largest_parties(player, scenario):
    playable = catalogue.built_in(KITS, scenario)
    for result in Match(playable, [player], {"lugs": "12", "dogs": "2"}).series(2, 0):
        assert 1 <= result.rounds <= playable.scenario.rounds
