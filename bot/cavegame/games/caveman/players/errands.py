"""Why anyone moves in a plan to hold."""

from collections import defaultdict

from cavegame.games.caveman.players import stances
from cavegame.games.caveman.players.spot_scoring import timid
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.view import View
from cavegame.narration.words import listed
from cavegame.rules.geometry import MAN, Disc, in_contact
from cavegame.rules.prompts import Order, Plan


def errands(view: View, seat: int, plan: Plan) -> list[str]:
    """A sentence for each reason, or none if this is not the plan to hold."""
    movers: dict[str, list[str]] = defaultdict(list)
    for order in plan.orders:
        if order.to is not None:
            if (errand := _errand(view.field, order, Disc(order.to, MAN))) is None:
                return []
            movers[errand].append(view.field.name(order.figure))
    if not movers or plan != stances.hold(view, seat):
        return []
    return [errand.format(listed(names)) for errand, names in movers.items()]


def _errand(field: Field, order: Order, base: Disc) -> str | None:
    figure = field.figures[order.figure]
    beside = [each for each in field.figures if each.health is Health.WOUNDED and in_contact(base, each.base)]
    if any(each.clan == figure.clan for each in beside):
        return "{} will move to stand by the wounded, who count as lost if abandoned."
    if beside:
        return "{} will move to stand over the enemy's wounded, so that they count as lost."
    return "{} will move to keep out of danger and near the clan." if timid(figure) else None
