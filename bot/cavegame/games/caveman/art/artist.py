"""The caveman game's pictures, as the rest of the bot asks for them."""

from collections.abc import Sequence

from cavegame.games.caveman.art.board_scene import board_scene
from cavegame.games.caveman.art.clans import PAINTS
from cavegame.games.caveman.art.close_up import close_up
from cavegame.games.caveman.rules.view import View
from cavegame.narration.narrator import Line
from cavegame.render.roll_strip import roll_strip
from cavegame.render.scene import Focus, Scene


class CavemanArtist:
    def board(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Scene:
        return board_scene(view, names, focus)

    def rolls(self, view: View, story: Sequence[Line]) -> Scene | None:
        return roll_strip(story, inks=[paint.ink for paint in PAINTS[: len(view.field.clans)]])

    def close_up(self, view: View, figures: Sequence[int]) -> Scene | None:
        return close_up(view, figures)
