"""Pictures and words for rock, paper, scissors on its own."""

from collections.abc import Sequence

from cavegame.games.caveman.art.clans import Pose
from cavegame.games.caveman.art.faceoff import THROWS_SHOWN, Contender, FaceOff, Pairing
from cavegame.games.caveman.art.tokens import FigureToken
from cavegame.games.caveman.rules.duel import SIDES, View
from cavegame.games.caveman.rules.hands import THROWS
from cavegame.games.caveman.rules.pieces import Role
from cavegame.render.scene import Focus, Scene, alt_text
from cavegame.rules.events import Event


class DuelArtist:
    def board(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Scene:
        corners = (_corner(view, 0), _corner(view, 1))
        return FaceOff(
            alt=alt_text(["Two cavemen, face to face.", *self.status(view)[1:], *self.in_words(view)]),
            fights=(Pairing(corners, view.throws[-THROWS_SHOWN:]),),
        )

    def rolls(self, view: View, story: Sequence[Event]) -> Scene | None:
        return None

    def close_up(self, view: View, figures: Sequence[int]) -> Scene | None:
        return None

    def status(self, view: View) -> list[str]:
        first, second = (f"{side.emoji} {side.name}" for side in SIDES)
        return [
            "Win two throws of three. Ties are thrown again.",
            f"{first} {view.lost[1]}, {second} {view.lost[0]}.",
        ]

    def in_words(self, view: View) -> list[str]:
        first, second = (side.name for side in SIDES)
        lines = [f"{first}'s {throw.hands[0]} against {second}'s {throw.hands[1]}." for throw in view.throws]
        return [*lines, view.outcome.text] if view.outcome else lines or ["No hand has been shown yet."]


def _corner(view: View, side: int) -> Contender:
    if view.outcome is None:
        pose = Pose.FIGHTING
    elif view.outcome.winner == side:
        pose = Pose.EMPTY_HANDED
    else:
        pose = Pose.DEAD if view.lost[side] == THROWS else Pose.WOUNDED
    return Contender(
        FigureToken(Role.LUG, pose, side, left=bool(side)), side, SIDES[side].name, view.lost[side]
    )
