"""A figure or a beast as it shows, without whatever the rules know of it besides."""

from PIL import Image, ImageOps

from cavegame.games.caveman.art.beasts import beast_sprite
from cavegame.games.caveman.art.clans import Pose, outline, painted
from cavegame.games.caveman.rules.pieces import Role
from cavegame.render import picture_cache
from cavegame.render.brush import faded
from cavegame.rules.values import Value

_STATURE = {Role.HERO: 1.14, Role.DOG: 0.86, Role.CHILD: 0.6}
_FALLEN = {Pose.WOUNDED: 0.94, Pose.DEAD: 0.8}


class FigureToken(Value, frozen=True, tag="person"):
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

    @property
    def fallen(self) -> bool:
        return self.pose in _FALLEN

    @property
    def low(self) -> bool:
        return self.fallen or self.role is Role.DOG

    @picture_cache.sprites
    def sprite(self, height: float, *, fade_dead: bool = True) -> Image.Image:
        """`height` is that of a lug."""
        stature = _FALLEN.get(self.pose) or _STATURE.get(self.role, 1)
        sprite = painted(outline(self.role, self.pose), self.clan, round(height * stature))
        if self.fallen:
            sprite = sprite.crop(sprite.getbbox())
        if self.role is Role.DOG and self.pose is Pose.WOUNDED:
            sprite = ImageOps.flip(sprite)
        return _shown(sprite, self.left, faint=self.ghost or (self.dead and fade_dead))


class BeastToken(Value, frozen=True, tag="animal"):
    kind: str
    length: float
    """In lugs' heights."""
    left: bool = False
    dead: bool = False

    @property
    def fallen(self) -> bool:
        return self.dead

    @picture_cache.sprites
    def sprite(self, height: float, *, fade_dead: bool = True) -> Image.Image:
        """A dead one lies with its feet in the air."""
        sprite = beast_sprite(self.kind, round(height * self.length))
        return _shown(
            ImageOps.flip(sprite) if self.dead else sprite, self.left, faint=self.dead and fade_dead
        )


def _shown(sprite: Image.Image, left: bool, *, faint: bool) -> Image.Image:
    """Premultiplied, for stamping."""
    sprite = ImageOps.mirror(sprite) if left else sprite
    return (faded(sprite, 115) if faint else sprite).convert("RGBa")


Token = FigureToken | BeastToken
