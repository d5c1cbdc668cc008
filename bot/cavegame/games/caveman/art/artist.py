"""The caveman game's pictures, as the rest of the bot asks for them."""

from collections.abc import Sequence

from cavegame.games.caveman.art.board_scene import board_scene
from cavegame.games.caveman.art.clans import PAINTS
from cavegame.games.caveman.art.close_up import close_up
from cavegame.games.caveman.art.highlights import highlights
from cavegame.games.caveman.narration.moments import awaited_ball, moments
from cavegame.games.caveman.rules.view import View
from cavegame.narration.narrator import Line
from cavegame.render.roll_strip import roll_strip
from cavegame.render.scene import Focus, Scene
from cavegame.rules.facts import Worded


class CavemanArtist:
    def board(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Scene:
        return board_scene(view, names, focus)

    def rolls(self, view: View, story: Sequence[Line]) -> Scene | None:
        # An event from before there were facts has only its caption to say whose dice they were.
        if any(isinstance(line.event.fact, Worded) and line.event.rolls for line in story):
            return roll_strip(story, inks=[paint.ink for paint in PAINTS[: len(view.field.clans)]])
        return highlights(view.field, moments(view.field, story))

    def close_up(self, view: View, figures: Sequence[int]) -> Scene | None:
        if view.ball:
            return highlights(view.field, [awaited_ball(*view.ball)])
        return close_up(view, figures)
