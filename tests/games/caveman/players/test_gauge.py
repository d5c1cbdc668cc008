"""The figures by which a war is judged, and the habits of the ready plan that they rest on."""

from cavegame.games.caveman.players import stances
from cavegame.games.caveman.players.gauge import course
from cavegame.games.caveman.rules.facts.falls import Fell, Struck
from cavegame.games.caveman.rules.facts.fighting import HandsShown
from cavegame.games.caveman.rules.facts.turns import Marched
from cavegame.games.caveman.rules.hands import Hand, Throw
from cavegame.games.caveman.rules.orders import DANCE
from cavegame.games.caveman.rules.pieces import Health
from cavegame.rules.events import DETAIL, Event
from cavegame.rules.geometry import Point
from tests.games.caveman.rules.camp import Game, ash, red

VIEW = Game(red(5, 5, "hero"), red(5, 9, "dog"), ash(40, 5, "hero"), ash(40, 9), ash(40, 13)).view


def shown(topic, *fighters):
    return Event(DETAIL, HandsShown(fighters, Throw((Hand.ROCK, Hand.ROCK))), topic=topic)


def fell(figure, health=Health.WOUNDED):
    return Event(DETAIL, Fell(figure, Point(0, 0), Struck(0), health, 0))


def test_a_dogs_bout_counts_for_hands_but_is_not_between_people():
    played = course(VIEW, [shown(1, 1, 2), shown(2, 0, 3), shown(2, 0, 3)])
    assert (played.hands, played.people_bouts, played.heroes_met) == ((3, 3), 1, False)
    assert course(VIEW, [shown(1, 2, 0)]).heroes_met


def test_only_those_who_stay_down_before_their_clan_moves_count_as_early_losses():
    red_moved, ash_moved = (Event(DETAIL, Marched(clan, (), 0)) for clan in (0, 1))
    events = [red_moved, fell(2), fell(3, Health.STANDING), fell(0), fell(1), ash_moved, fell(4)]
    assert course(VIEW, events).down_before_plan == 1


def test_the_ready_plan_dances_when_short_of_totems_and_the_plan_without_magic_never():
    def dances(stance, totems):
        view = Game(red(5, 18, "shaman"), ash(44, 18), totems=totems).view
        return any(order.verb == DANCE for order in stance(view, 0).orders)

    assert dances(stances.sensible, 1)
    assert not dances(stances.sensible, 3)
    assert not dances(stances.without_magic, 1)


def test_an_empty_handed_hero_passes_a_lug_to_fight_a_hero():
    game = Game(red(20, 18, "hero"), ash(20, 24), ash(29, 18, "hero"))
    (order,) = stances.sensible(game.view, 0).orders
    assert order.to.x >= 25
