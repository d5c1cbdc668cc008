"""What the order panel offers in the caveman game."""

import math
from collections.abc import Callable

from cavegame.games.caveman.players import jobs, stances
from cavegame.games.caveman.players.describe import after_moves, describe, job
from cavegame.games.caveman.players.errands import errands
from cavegame.games.caveman.players.menus import COMMANDS, Command, choices
from cavegame.games.caveman.players.selection import Selection
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.pieces import Figure, Role
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.games.caveman.rules.throwing import throws
from cavegame.games.caveman.rules.view import View
from cavegame.narration.options import Option
from cavegame.players.planner import Band, Verb
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Order, Plan
from cavegame.rules.refusals import Refusal

_STANCES = {
    Option("charge", "Charge", "👊", "Fight hand to hand. A big beast is pelted first."): stances.charge,
    Option("throw", "Throw", "🪨", "Walk into range and let fly."): stances.throw,
    Option("hold", "Hold", "🛑", "Stay and throw. Some may step to the wounded or to safety."): stances.hold,
    Option("back", "Fall back", "💨", "Get away, but not from the wounded."): stances.fall_back,
    Option("objective", "Take it", "🚩", "Crowd round the place that scores."): stances.take_objective,
}

_GROUPS: dict[Option, Callable[[Figure], bool]] = {
    Option("all", "Everyone", "🚩"): lambda figure: True,
    Option("fighters", "Hero and lugs", "👊"): lambda figure: figure.role in (Role.HERO, Role.LUG),
    Option("lugs", "Lugs", "🧔"): lambda figure: figure.role is Role.LUG,
    Option("throwers", "All who can throw", "🪨"): lambda figure: throws(figure) > 0,
    Option("unarmed", "Lugs with no missiles", "🤷"): lambda f: f.role is Role.LUG and not f.missiles,
    Option("women", "Women", "👩"): lambda figure: figure.woman,
    Option("dogs", "Dogs", "🐕"): lambda figure: figure.role is Role.DOG,
}

_EMOJI = {
    Role.HERO: "💪",
    Role.ARCHER: "🏹",
    Role.SHAMAN: "🗿",
    Role.HEALER: "🌿",
    Role.LUG: "🧔",
    Role.WOMAN: "👩",
    Role.DOG: "🐕",
}


class CavemanPlanner:
    def stances(self, view: View, seat: int) -> tuple[Option, ...]:
        objective, offered = view.field.objective, []
        for option, stance in _STANCES.items():
            if stance is not stances.take_objective:
                offered.append(option)
            elif isinstance(objective, Hold):
                offered.append(Option(option.key, f"Take {objective.place}", option.emoji, option.hint))
        return tuple(offered)

    def plan(self, view: View, seat: int, stance: str | None = None) -> Plan:
        if stance is None:
            return stances.sensible(view, seat)
        for option, plan in _STANCES.items():
            if option.key == stance:
                return plan(view, seat)
        raise Refusal("No caveman knows that stance. Pick one of those offered.")

    def bands(self, view: View, seat: int, plan: Plan) -> tuple[Band, ...]:
        field, figures = view.field, view.field.orderable(seat)
        groups: dict[tuple[int, ...], Option] = {}
        for option, belongs in _GROUPS.items():
            ids = tuple(figure.id for figure in figures if belongs(figure))
            if len(ids) > 1:
                groups.setdefault(ids, Option(option.key, f"{option.label} ({len(ids)})", option.emoji))
        bands = [Band(option, ids) for ids, option in groups.items()]
        after, orders = after_moves(field, plan), {order.figure: order for order in plan.orders}
        for figure in figures:
            missiles = f", {figure.missiles} to throw" if figure.missiles else ""
            label = f"{field.name(figure.id)}, {figure.role}{missiles}"
            hint = job(field, after, orders.get(figure.id, Order(figure.id)))
            bands.append(Band(Option(str(figure.id), label, _EMOJI[figure.role], hint), (figure.id,)))
        return tuple(bands)

    def verbs(self, view: View, seat: int, plan: Plan, figures: tuple[int, ...]) -> tuple[Verb, ...]:
        selection = Selection(view, seat, plan, figures)
        return tuple(command.verb for command in COMMANDS.values() if _on_offer(selection, command))

    def targets(
        self, view: View, seat: int, plan: Plan, figures: tuple[int, ...], verb: str
    ) -> tuple[Option, ...]:
        selection, command = Selection(view, seat, plan, figures), _command(verb)
        found = choices(selection, command) if command.verb.named_target and selection.figures else ()
        return tuple(
            choice.option for choice in sorted(found, key=lambda choice: choice.demerit - choice.odds)
        )

    def amend(
        self,
        view: View,
        seat: int,
        plan: Plan,
        figures: tuple[int, ...],
        verb: str,
        target: str | Point | None,
    ) -> Plan:
        selection, command, amended = Selection(view, seat, plan, figures), _command(verb), None
        if isinstance(target, Point):
            ways = (selection, Selection(view, seat, plan, figures, ahead=True))
            plans = (found for way in ways if (found := way.obey(command.job, target)))
            amended = min(plans, key=lambda each: _short_by(view, each, figures, target), default=None)
            if amended and set(amended.orders) == set(plan.orders) and _short_by(view, plan, figures, target):
                raise Refusal(
                    "That spot is out of reach or taken, and the plan already gets as near to it as that "
                    "order can. Pick a nearer spot, or go back for a faster order."
                )
        elif target is None:
            amended = selection.obey(command.job, None)
        elif command.verb.named_target and selection.figures:
            choice = next((each for each in choices(selection, command) if each.option.key == target), None)
            amended = choice and selection.obey(choice.job, choice.target)
        if amended is None:
            raise Refusal("None of them can do that this turn. Pick another order, or another target.")
        return amended

    def describe(self, view: View, seat: int, plan: Plan) -> list[str]:
        march, *rest = describe(view, seat, plan)
        return [march, *errands(view, seat, plan), *rest]


def _short_by(view: View, plan: Plan, figures: tuple[int, ...], spot: Point) -> int:
    """In whole inches, so that friends are not moved for a trifle."""
    after = after_moves(view.field, plan)
    return round(sum(math.dist(each.at, spot) for each in after.figures if each.id in figures))


def _command(verb: str) -> Command:
    if verb not in COMMANDS:
        raise Refusal("No caveman knows that order. Pick one of those offered.")
    return COMMANDS[verb]


def _on_offer(selection: Selection, command: Command) -> bool:
    if command.job is jobs.walk and all(reach(each) == reach(each, run=True) for each in selection.figures):
        return False
    if command.verb.named_target:
        return bool(selection.figures) and any(choices(selection, command))
    return selection.first(command.job, None) is not None
