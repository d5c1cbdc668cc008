"""What shows around a figure that can be ordered: how far he can go, and what he could do to whom."""

from collections.abc import Iterator

from cavegame.games.caveman.narration import touch as words
from cavegame.games.caveman.players.menus import COMMANDS
from cavegame.games.caveman.players.selection import Selection
from cavegame.games.caveman.rules.measures import SPAN
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.orders import HASTE
from cavegame.games.caveman.rules.pieces import Figure
from cavegame.games.caveman.rules.throwing import throw_range, throws
from cavegame.games.caveman.rules.view import View
from cavegame.games.caveman.touch.gestures import deeds
from cavegame.games.caveman.touch.sprites import span_sprite
from cavegame.narration.words import percent
from cavegame.render.scene import Focus
from cavegame.rules.geometry import MAN
from cavegame.rules.prompts import Order
from cavegame.touch.layout import Handle, Reach, Target


def handles(view: View, focus: Focus) -> tuple[Handle, ...]:
    orders = {order.figure: order for order in focus.plan.orders}

    def handle(figure: Figure) -> Handle:
        order = orders.get(figure.id, Order(figure.id))
        haste = HASTE in order.extras or (focus.verb == HASTE and figure.id in focus.picked)
        return Handle(
            piece=figure.id,
            reach=tuple(_reaches(figure, order, haste=haste)),
            targets=tuple(_targets(view, focus)) if figure.id in focus.picked[:1] else (),
        )

    return tuple(map(handle, view.field.orderable(focus.seat)))


def _reaches(figure: Figure, order: Order, *, haste: bool) -> Iterator[Reach]:
    """His run and his walk from where he is, and his throw from where the plan leaves him."""
    walk, run = reach(figure), reach(figure, run=True)
    yield Reach(at=figure.at, radius=run, label=words.RUNNING, measure=span_sprite(figure.measure(SPAN)))
    if walk < run:
        yield Reach(at=figure.at, radius=walk, label=words.WALKING)
    if haste:
        yield Reach(at=figure.at, radius=reach(figure, run=True, haste=True), label=words.HASTENING)
    if throws(figure):
        yield Reach(
            at=order.to or figure.at, radius=throw_range(figure) + MAN, label=words.THROWING, walk=False
        )


def _targets(view: View, focus: Focus) -> Iterator[Target]:
    """With no verb yet, the figure in hand settles it for his whole band."""
    selection = Selection(view, focus.seat, focus.plan, focus.picked if focus.verb else focus.picked[:1])
    for piece, (verb, choice) in deeds(selection, focus.verb).items():
        shown = words.ODDS[verb].format(odds=percent(choice.odds))
        yield Target(piece, shown, words.target_words(COMMANDS[verb].verb.option, choice.option))
