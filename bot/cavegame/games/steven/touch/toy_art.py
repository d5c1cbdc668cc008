"""The men and the scenery, as they look while they are being set up."""

from cavegame.games.steven.rules.scenario import Scenery, StevensScenario
from cavegame.games.steven.touch import sprites
from cavegame.rules.geometry import WIDTH
from cavegame.touch.layout import Sprite
from cavegame.toybox import Toy


class StevensToyArt:
    def bare_table(self, scenario: StevensScenario) -> Sprite:
        return sprites.BACKDROP

    def sprite(self, scenario: StevensScenario, toy: Toy) -> Sprite:
        if isinstance(toy.entry, Scenery):
            return sprites.toy(toy.entry.kind, toy.entry.size)
        side = toy.side or 0
        return sprites.soldier(
            scenario.armies[side].look, side, toy.entry == "horse", toy.base.at.x > WIDTH / 2
        )
