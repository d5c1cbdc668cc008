"""What the order panel offers for Steven's Rules."""

import math
from collections.abc import Iterator

from cavegame.games.steven.narration.plans import describe, job, times
from cavegame.games.steven.players import stances
from cavegame.games.steven.players.plan_builder import PlanBuilder
from cavegame.games.steven.players.ready import ready_plan
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.fighting import odds
from cavegame.games.steven.rules.orders import after_moves
from cavegame.games.steven.rules.scenario import Scenery
from cavegame.games.steven.rules.shooting import chance
from cavegame.narration.options import Option
from cavegame.players.planner import Band, Verb
from cavegame.rules.geometry import Point, gap, square_name
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal

_STANCES = {
    Option("charge", "Charge!", "⚔️", "Run at the enemy and fight."): stances.charge,
    Option("throw", "Shoot", "🏹", "Get close enough to shoot."): stances.throw,
    Option("hold", "Stand still", "🛑", "Stay put, and shoot if you can."): stances.hold,
    Option("back", "Run back", "🏃", "Get away, and shoot if you can."): stances.fall_back,
    Option("cover", "Hide", "🧱", "Get behind something."): stances.take_cover,
}

GO, SHOOT, FIGHT, HIDE, BACK, STAY = "go", "shoot", "fight", "hide", "back", "stay"
_VERBS = (
    Verb(Option(GO, "Go to", "👣", "Move, then shoot if you can."), named_target=True, spot_target=True),
    Verb(Option(SHOOT, "Shoot at", "🏹", "Pick who to shoot at."), named_target=True),
    Verb(Option(FIGHT, "Fight", "⚔️", "Go right up to an enemy."), named_target=True),
    Verb(Option(HIDE, "Hide behind", "🧱", "Get behind something."), named_target=True),
    Verb(Option(BACK, "Run back", "🏃", "Get away from the enemy.")),
    Verb(Option(STAY, "Stand still", "🛑", "Stay put, and shoot if you can.")),
)
_CANNOT = {
    SHOOT: "They can't get a shot at him this turn. Pick someone else, or go closer.",
    FIGHT: "They can't get to him this turn. Pick someone closer.",
    HIDE: "They can't get behind that this turn. Pick something closer.",
}

Target = Man | Scenery | Point | None


class StevensPlanner:
    def stances(self, view: Battlefield, seat: int) -> tuple[Option, ...]:
        return tuple(
            option
            for option, stance in _STANCES.items()
            if view.battle.scenery or stance is not stances.take_cover
        )

    def plan(self, view: Battlefield, seat: int, stance: str | None = None) -> Plan:
        if stance is None:
            return ready_plan(view, seat)
        by_key = {option.key: plan for option, plan in _STANCES.items()}
        if stance not in by_key:
            raise Refusal("Your men don't know how to do that.")
        return stances.plan_for(by_key[stance], view, seat)

    def bands(self, view: Battlefield, seat: int, plan: Plan) -> tuple[Band, ...]:
        men = view.men_of(seat)
        foot, horse = [man for man in men if not man.horse], [man for man in men if man.horse]
        groups = [(Option("all", "All my men", "🚩"), men)]
        if foot and horse:
            groups += [
                (Option("foot", "My men on foot", "💂"), foot),
                (Option("horse", "My riders", "🐴"), horse),
            ]
        bands = [Band(option, tuple(man.id for man in group)) for option, group in groups if len(group) > 1]
        after = after_moves(view, plan)
        jobs = {order.figure: job(view, after, order) for order in plan.orders}
        for man in men:
            option = Option(str(man.id), view.name(man), _emoji(man), jobs.get(man.id, "Stands still"))
            bands.append(Band(option, (man.id,)))
        return tuple(bands)

    def verbs(self, view: Battlefield, seat: int, plan: Plan, figures: tuple[int, ...]) -> tuple[Verb, ...]:
        return tuple(
            verb
            for verb in _VERBS
            if not verb.named_target or any(_named(view, seat, plan, figures, verb.option.key))
        )

    def targets(
        self, view: Battlefield, seat: int, plan: Plan, figures: tuple[int, ...], verb: str
    ) -> tuple[Option, ...]:
        return tuple(_named(view, seat, plan, figures, verb))

    def amend(
        self,
        view: Battlefield,
        seat: int,
        plan: Plan,
        figures: tuple[int, ...],
        verb: str,
        target: str | Point | None,
    ) -> Plan:
        thing = _things(view, seat).get(target) if isinstance(target, str) else target
        builder = PlanBuilder(view, seat)
        blocked = builder.keep(order for order in plan.orders if order.figure not in figures)
        men = [man for man in builder.idle() if man.id in figures]
        if thing is not None:
            men.sort(key=lambda man: math.dist(man.at, _place(thing)))
        planned = {order.figure: order for order in plan.orders}
        unable = [man for man in men if not _obey(builder, man, verb, thing, spot_in(plan, man))]
        if len(unable) == len(men):
            raise Refusal(_CANNOT.get(verb, "Pick some of your men, then a job for them, then where to go."))
        for order in (*blocked, *(planned[man.id] for man in unable if man.id in planned)):
            man = view.men[order.figure]
            builder.put(man, builder.draft.towards(man.id, order.to or man.at, man.stick), order.targets)
        return builder.finish()

    def describe(self, view: Battlefield, seat: int, plan: Plan) -> list[str]:
        return describe(view, seat, plan)


def _obey(builder: PlanBuilder, man: Man, verb: str, target: Target, planned: Point) -> bool:
    if verb == SHOOT and isinstance(target, Man):
        return builder.put(man, builder.way_to_aim(man, target, planned), (target.id,))
    if verb == FIGHT and isinstance(target, Man):
        return builder.charge(man, target)
    if verb == HIDE and isinstance(target, Scenery):
        return builder.hide(man, target)
    if verb == GO and isinstance(target, Point):
        return builder.put(man, builder.draft.towards(man.id, target, man.stick))
    if verb == GO and isinstance(target, Scenery):
        return builder.make_for(man, target)
    if verb == GO and isinstance(target, Man):
        return builder.walk(man, target.at)
    return (verb == BACK and builder.run_back(man)) or (verb == STAY and builder.stay(man))


def _named(
    table: Battlefield, seat: int, plan: Plan, figures: tuple[int, ...], verb: str
) -> Iterator[Option]:
    """The things for which one at least of these men can obey, the nearest first."""
    builder = PlanBuilder(table, seat)
    builder.keep(order for order in plan.orders if order.figure not in figures)
    men = [man for man in builder.men if man.id in figures]
    things = _things(table, seat) if men else {}
    for key in sorted(things, key=lambda key: min(math.dist(man.at, _place(things[key])) for man in men)):
        thing = things[key]
        hint = next(filter(None, (_hint(builder, man, verb, thing) for man in men)), None)
        if hint and isinstance(thing, Man):
            yield Option(key, table.name(thing), _emoji(thing), hint)
        elif hint and isinstance(thing, Scenery):
            yield Option(key, f"The {thing.kind} at {square_name(thing.ground.at)}", "🧱", hint)


def _hint(builder: PlanBuilder, man: Man, verb: str, thing: Man | Scenery) -> str | None:
    """What would come of an order, or None if this man cannot obey it."""
    where = f"At {square_name(_place(thing))}."
    if verb == GO:
        inches = gap(man.base, thing.base if isinstance(thing, Man) else thing.ground)
        return f"{where} {'Close by.' if inches <= man.stick else 'More than one move away.'}"
    if isinstance(thing, Scenery):
        return "You can get behind it now." if verb == HIDE and builder.way_to_hide(man, thing) else None
    if verb == SHOOT and (spot := builder.way_to_shoot(man, thing)):
        return f"{where} Each shot hits {times(chance(builder.table, man.moved(spot), thing))}."
    if verb == FIGHT and builder.way_to_fight(man, thing):
        return f"{where} On his own, {builder.table.name(man)} wins {times(odds([man], [thing])[0])}."
    return None


def _things(table: Battlefield, seat: int) -> dict[str, Man | Scenery]:
    foes = table.foes(table.men_of(seat)[0])
    things: list[Man | Scenery] = [*foes, *table.battle.scenery]
    return {key_of(table, thing): thing for thing in things}


def key_of(table: Battlefield, thing: Man | Scenery) -> str:
    return f"man{thing.id}" if isinstance(thing, Man) else f"toy{table.battle.scenery.index(thing)}"


def _place(target: Man | Scenery | Point) -> Point:
    return target if isinstance(target, Point) else Point(*target.at)


def spot_in(plan: Plan, man: Man) -> Point:
    return next((order.to for order in plan.orders if order.figure == man.id and order.to), man.at)


def _emoji(man: Man) -> str:
    return "🐴" if man.horse else "💂"
