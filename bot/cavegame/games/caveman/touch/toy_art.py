"""The scenery, the beasts and the figures, as they look while they are being set up."""

import math

from PIL import Image

from cavegame.games.caveman.art.backdrop import Feature, paint_feature
from cavegame.games.caveman.art.clans import Pose
from cavegame.games.caveman.art.poses import animal
from cavegame.games.caveman.art.tokens import FigureToken
from cavegame.games.caveman.rules.pieces import Beast, Ground, Role, Scenery
from cavegame.games.caveman.rules.scenario import CavemanScenario, Hold, Lair
from cavegame.games.caveman.touch.sprites import field_sprite, square, token_sprite
from cavegame.render.frame import TABLE
from cavegame.render.scene import Scene
from cavegame.rules.geometry import WIDTH, Disc, Point
from cavegame.touch.layout import Art, Sprite
from cavegame.toybox import Toy


class GroundScene(Scene, frozen=True, kw_only=True):
    """One feature, with no wall behind it."""

    kind: Ground
    radius: float

    @property
    def half(self) -> int:
        """In inches, with room for peaks and tree tops."""
        return math.ceil(self.radius * 1.3)

    def draw(self) -> Image.Image:
        left, top, right, bottom = map(round, (*TABLE.at((0, 0)), *TABLE.at((2 * self.half, 2 * self.half))))
        # Paint that is laid on nothing comes out premultiplied.
        picture = Image.new("RGBa", (right, bottom))
        paint_feature(picture, Feature(self.kind, Disc(Point(self.half, self.half), self.radius)))
        return picture.crop((left, top, right, bottom)).convert("RGBA")


class CavemanToyArt:
    def bare_table(self, scenario: CavemanScenario) -> Sprite:
        objective = scenario.objective
        if not isinstance(objective, Hold):
            return field_sprite((), None)
        prize = next(each for each in scenario.scenery if each.name == objective.place)
        return field_sprite((), Disc(prize.at, prize.radius + objective.within))

    def sprite(self, scenario: CavemanScenario, toy: Toy) -> Sprite:
        left = toy.base.at.x > WIDTH / 2
        match toy.entry:
            case Scenery(kind=kind, radius=radius):
                scene = GroundScene(alt="", kind=kind, radius=radius)
                return Sprite(Art(scene), square(2 * scene.half))
            case Lair(kind=beast, at=at):
                return token_sprite(animal(Beast(0, beast, scenario.bestiary[beast], "", at), left=left))
            case role:
                return token_sprite(FigureToken(Role(str(role)), Pose.STANDING, toy.side or 0, left))
