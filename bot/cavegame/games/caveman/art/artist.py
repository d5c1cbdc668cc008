"""The caveman game's pictures and words, as the rest of the bot asks for them."""

from collections.abc import Sequence

from cavegame.games.caveman.art.board_scene import board_scene
from cavegame.games.caveman.art.clans import PAINTS
from cavegame.games.caveman.art.close_up import close_up
from cavegame.games.caveman.narration import board
from cavegame.games.caveman.rules.view import View
from cavegame.render.roll_strip import roll_strip
from cavegame.render.scene import Focus, Scene
from cavegame.rules.events import Event


class CavemanArtist:
    def board(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Scene:
        return board_scene(view, names, focus)

    def rolls(self, view: View, story: Sequence[Event]) -> Scene | None:
        return roll_strip(story, inks=[paint.ink for paint in PAINTS[: len(view.field.clans)]])

    def close_up(self, view: View, figures: Sequence[int]) -> Scene | None:
        return close_up(view, figures)

    def status(self, view: View) -> list[str]:
        return board.status(view)

    def in_words(self, view: View) -> list[str]:
        return board.in_words(view)
