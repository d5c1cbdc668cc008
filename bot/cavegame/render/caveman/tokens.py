"""A figure or a beast as it shows, without whatever the rules know of it besides."""

from PIL import Image, ImageOps

from cavegame.render.brush import levels
from cavegame.render.caveman.beasts import beast_sprite
from cavegame.render.caveman.clans import Pose, outline, painted
from cavegame.rules.caveman.pieces import Role
from cavegame.rules.prompts import Value

_STATURE = {Role.HERO: 1.14, Role.DOG: 0.86, Role.CHILD: 0.6}
_FALLEN = {Pose.WOUNDED: 0.9, Pose.DEAD: 0.8}


class Person(Value, frozen=True, tag="person"):
    role: Role
    pose: Pose
    clan: int
    left: bool = False
    """Which way he faces."""
    ghost: bool = False
    """He is not there yet, but a plan will take him there."""

    @property
    def dead(self) -> bool:
        return self.pose is Pose.DEAD

    def sprite(self, height: float) -> Image.Image:
        """`height` is that of a lug."""
        stature = _FALLEN.get(self.pose) or _STATURE.get(self.role, 1)
        sprite = painted(outline(self.role, self.pose), self.clan, round(height * stature))
        if self.role is Role.DOG and self.pose is Pose.WOUNDED:
            sprite = ImageOps.flip(sprite)
        return _shown(sprite, self.left, faded=self.ghost or self.dead)


class Animal(Value, frozen=True, tag="animal"):
    kind: str
    length: float
    """In lugs' heights."""
    left: bool = False
    dead: bool = False

    def sprite(self, height: float) -> Image.Image:
        """A dead one lies with its feet in the air."""
        sprite = beast_sprite(self.kind, round(height * self.length))
        return _shown(ImageOps.flip(sprite) if self.dead else sprite, self.left, faded=self.dead)


def _shown(sprite: Image.Image, left: bool, *, faded: bool) -> Image.Image:
    """These changes are too quick to be worth the memory of keeping."""
    if left:
        sprite = ImageOps.mirror(sprite)
    if faded:
        sprite = sprite.copy()
        sprite.putalpha(levels(sprite.getchannel("A"), 0, 115))
    return sprite


Token = Person | Animal
