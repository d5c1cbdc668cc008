"""What a game gives a front end on which its toys are set up by hand."""

from typing import Protocol, TypeVar

from cavegame.touch.layout import Sprite
from cavegame.toybox import Toy

C_contra = TypeVar("C_contra", contravariant=True)


class ToyArt(Protocol[C_contra]):
    def bare_table(self, scenario: C_contra) -> Sprite:
        """The backdrop without any of the toys."""

    def sprite(self, scenario: C_contra, toy: Toy) -> Sprite:
        """A toy as it will look in play."""
