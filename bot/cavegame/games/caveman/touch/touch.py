"""The caveman game, as the touch table asks for it."""

from collections.abc import Sequence

from cavegame.games.caveman.rules.view import View
from cavegame.games.caveman.touch.beats import beats
from cavegame.games.caveman.touch.gestures import order
from cavegame.games.caveman.touch.layout import layout
from cavegame.render.scene import Focus
from cavegame.rules.events import Event
from cavegame.touch.beats import Beat
from cavegame.touch.layout import Layout


class CavemanTouch:
    order = staticmethod(order)

    def layout(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Layout:
        return layout(view, names, focus)

    def beats(self, view: View, event: Event) -> tuple[Beat, ...]:
        return beats(view.field, event)
