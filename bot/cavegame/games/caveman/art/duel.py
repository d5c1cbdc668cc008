"""Pictures for rock, paper, scissors on its own."""

from collections.abc import Sequence

from cavegame.games.caveman.art.clans import Pose
from cavegame.games.caveman.art.faceoff import THROWS_SHOWN, Contender, FaceOff, Pairing
from cavegame.games.caveman.art.tokens import FigureToken
from cavegame.games.caveman.narration import duel
from cavegame.games.caveman.narration.duel import DuelNarrator
from cavegame.games.caveman.rules.duel import SIDES, View
from cavegame.games.caveman.rules.hands import THROWS
from cavegame.games.caveman.rules.pieces import Role
from cavegame.narration.narrator import Line
from cavegame.render.lettering import name_or
from cavegame.render.scene import Focus, Scene, alt_text


class DuelArtist:
    def board(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Scene:
        narrator, people = DuelNarrator(), dict(enumerate(names))
        first, second = duel.names(view, people)
        corners = (corner(view, 0, first), corner(view, 1, second))
        return FaceOff(
            alt=alt_text(
                [
                    "Two cavemen, face to face.",
                    *narrator.status(view, people)[1:],
                    *narrator.in_words(view, people),
                ]
            ),
            fights=(Pairing(corners, view.throws[-THROWS_SHOWN:]),),
        )

    def rolls(self, view: View, story: Sequence[Line]) -> Scene | None:
        return None

    def close_up(self, view: View, figures: Sequence[int]) -> Scene | None:
        return None


def corner(view: View, side: int, name: str) -> Contender:
    if view.outcome is None:
        pose = Pose.FIGHTING
    elif view.outcome.winner == side:
        pose = Pose.EMPTY_HANDED
    else:
        pose = Pose.DEAD if view.lost[side] == THROWS else Pose.WOUNDED
    return Contender(
        FigureToken(Role.LUG, pose, side, left=bool(side)),
        side,
        name_or(name, SIDES[side].name),
        view.lost[side],
    )
