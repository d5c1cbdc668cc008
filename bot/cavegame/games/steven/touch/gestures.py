"""What it means to send a man to something, and what would come of it."""

from msgspec.structs import replace

from cavegame.games.steven.narration import touching
from cavegame.games.steven.narration.plans import fight_odds
from cavegame.games.steven.players.plan_builder import PlanBuilder
from cavegame.games.steven.players.planner import FIGHT, GO, HIDE, SHOOT, STAY, key_of, spot_in
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.fighting import fights, odds, teams
from cavegame.games.steven.rules.orders import after_moves, with_friends
from cavegame.games.steven.rules.scenario import MOST_FOOT, MOST_HORSE, Scenery
from cavegame.games.steven.rules.shooting import chance
from cavegame.rules.geometry import HEIGHT, WIDTH, Point
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from cavegame.touch.layout import Target
from cavegame.touch.touch import Goal

FIRST_TOY = 2 * (MOST_FOOT + MOST_HORSE)
"""As pieces, the toys are numbered after any man."""


class Gestures:
    """For one man, while the rest of his seat's plan stands."""

    def __init__(self, table: Battlefield, seat: int, plan: Plan, figure: int) -> None:
        man = next((man for man in table.men_of(seat) if man.id == figure), None)
        if man is None:
            raise Refusal(touching.NOT_YOURS)
        others = replace(plan, orders=tuple(order for order in plan.orders if order.figure != figure))
        self._table, self._man, self._planned = table, man, spot_in(plan, man)
        self._after = after_moves(table, with_friends(table, others))
        self._builder = PlanBuilder(table, seat)
        self._builder.keep(others.orders)

    def targets(self) -> tuple[Target, ...]:
        attacks = (self._attack(foe) for foe in self._table.foes(self._man))
        return tuple(attack[1] for attack in attacks if attack)

    def order(self, goal: Goal, verb: str | None) -> tuple[str, str | Point | None]:
        thing = self._thing(goal)
        if isinstance(thing, Man) and thing.id == self._man.id and verb in (None, GO):
            return STAY, None
        if isinstance(thing, Man) and (thing.side == self._man.side or not thing.standing):
            thing = thing.at
        wanted = {SHOOT: Man, FIGHT: Man, HIDE: Scenery}.get(verb or GO, object)
        if not isinstance(thing, wanted):
            raise Refusal(touching.TAP_A_TOY if verb == HIDE else touching.TAP_AN_ENEMY)
        if isinstance(thing, Point):
            return GO, thing
        return verb or self._sensible(thing), key_of(self._table, thing)

    def _thing(self, goal: Goal) -> Man | Scenery | Point:
        if not isinstance(goal, int):
            return Point(round(max(0, min(WIDTH, goal[0]))), round(max(0, min(HEIGHT, goal[1]))))
        things: dict[int, Man | Scenery] = dict(enumerate(self._table.battle.scenery, FIRST_TOY))
        things.update(enumerate(self._table.men))
        if goal not in things:
            raise Refusal(touching.NOT_THERE)
        return things[goal]

    def _sensible(self, thing: Man | Scenery) -> str:
        if isinstance(thing, Scenery):
            return HIDE if self._builder.way_to_hide(self._man, thing) else GO
        attack = self._attack(thing)
        return attack[0] if attack else GO

    def _attack(self, foe: Man) -> tuple[str, Target] | None:
        """He fights if he can get there, unless he would be the weaker and has a shot."""
        man, shot = self._man, self._shot(foe)
        spot = self._builder.way_to_fight(man, foe)
        if spot is None:
            return shot
        after = self._after.with_men([man.moved(spot)])
        melee = next(melee for melee in fights(after) if man.id in (melee.one, *melee.many))
        win, lose = odds(*teams(after, melee, man.side))
        if lose > win and shot:
            return shot
        return FIGHT, Target(foe.id, touching.fight_sign(win), fight_odds(after, melee, man.side))

    def _shot(self, foe: Man) -> tuple[str, Target] | None:
        spot = self._builder.way_to_aim(self._man, foe, self._planned)
        if spot is None:
            return None
        hit = chance(self._table, self._man.moved(spot), foe)
        return SHOOT, Target(foe.id, touching.shot_sign(hit), touching.shot(self._table, self._man, foe, hit))
