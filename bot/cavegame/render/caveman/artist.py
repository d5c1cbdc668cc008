"""The caveman game's pictures and words, as the rest of the bot asks for them."""

from collections.abc import Sequence

from cavegame.render.caveman import words
from cavegame.render.caveman.clans import PAINTS
from cavegame.render.caveman.close_up import close_up
from cavegame.render.caveman.staging import board_scene
from cavegame.render.scene import Focus, Scene
from cavegame.render.tray import tray_scene
from cavegame.rules.caveman.view import View
from cavegame.rules.events import Event


class CavemanArtist:
    def board(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Scene:
        return board_scene(view, names, focus)

    def rolls(self, view: View, story: Sequence[Event]) -> Scene | None:
        return tray_scene(story, inks=[paint.ink for paint in PAINTS[: len(view.field.clans)]])

    def close_up(self, view: View, figures: Sequence[int]) -> Scene | None:
        return close_up(view, figures)

    def status(self, view: View) -> list[str]:
        return words.status(view)

    def in_words(self, view: View) -> list[str]:
        return words.in_words(view)
