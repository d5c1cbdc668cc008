"""What the panel says of the orders that team-mates have given, and of where a plan clashes with them."""

from collections.abc import Iterator

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.orders import HEAL, THROW
from cavegame.games.caveman.rules.pieces import Figure
from cavegame.games.caveman.rules.view import View
from cavegame.narration.words import counted, listed
from cavegame.rules.geometry import overlap
from cavegame.rules.prompts import Plan


def summary(view: View, after: Field) -> Iterator[str]:
    """`after` is the field after everyone's moves."""
    counts = {
        "move": sum(order.to is not None for order in view.given),
        "attack": sum(bool(after.contacts(after.figures[order.figure])) for order in view.given),
        "throw": sum(len(order.targets) for order in view.given if order.verb == THROW),
        "poultice": sum(order.verb == HEAL for order in view.given),
    }
    if parts := [counted(count, noun) for noun, count in counts.items() if count]:
        yield f"Team-mates have already ordered {listed(parts)}."


def clashes(view: View, after: Field, plan: Plan) -> Iterator[str]:
    """A draft can be older than a team-mate's plan, and an order by hand can cross one."""
    claimed = [after.figures[order.figure].base for order in view.given if order.to]
    moved = (after.figures[order.figure] for order in plan.orders if order.to)
    if late := [after.name(each.id) for each in moved if any(overlap(each.base, base) for base in claimed)]:
        yield f"A team-mate has taken the spot, so {listed(late)} will stop nearby. A stance plans afresh."
    aimed = (id for order in (*view.given, *plan.orders) if order.verb == THROW for id in order.targets)
    foes = map(after.piece, dict.fromkeys(aimed))
    if busy := [after.name(foe.id) for foe in foes if isinstance(foe, Figure) and after.contacts(foe)]:
        yield f"{listed(busy)} will be in a fight, so the clan's throws there will not be made."
