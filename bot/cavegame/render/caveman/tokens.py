"""A figure or a beast as it shows, without whatever the rules know of it besides."""

from PIL import Image

from cavegame.render.caveman.beasts import beast_sprite
from cavegame.render.caveman.clans import Pose, person_sprite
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

    @property
    def dead(self) -> bool:
        return self.pose is Pose.DEAD

    def sprite(self, height: float) -> Image.Image:
        """`height` is that of a lug."""
        stature = _FALLEN.get(self.pose) or _STATURE.get(self.role, 1)
        return person_sprite(self.role, self.pose, self.clan, round(height * stature), left=self.left)


class Animal(Value, frozen=True, tag="animal"):
    kind: str
    length: float
    """In lugs' heights."""
    left: bool = False
    dead: bool = False

    def sprite(self, height: float) -> Image.Image:
        return beast_sprite(self.kind, round(height * self.length), left=self.left, dead=self.dead)


Token = Person | Animal
