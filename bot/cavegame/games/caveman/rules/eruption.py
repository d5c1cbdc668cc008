"""The volcano, which throws the same lava at every side."""

from collections.abc import Collection

from msgspec.structs import replace

from cavegame.games.caveman.rules import beasts
from cavegame.games.caveman.rules.casualties import knock_over
from cavegame.games.caveman.rules.facts.falls import Scorched
from cavegame.games.caveman.rules.facts.umpire import Erupted, LavaFell
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.measures import FINGER
from cavegame.games.caveman.rules.movement import along
from cavegame.games.caveman.rules.pieces import Beast, Piece
from cavegame.games.caveman.rules.state import Play
from cavegame.rules.dice import OCHRE, Die
from cavegame.rules.events import RULING
from cavegame.rules.geometry import HEIGHT, WIDTH, Point

LUMPS = 2
"""For each clan, and for the beasts."""
_SHARE = 4
"""A lump costs a beast one in this many of its hits."""


def _targets(field: Field, busy: Collection[int]) -> list[list[Piece]]:
    clans = (field.members(side) for side, clan in enumerate(field.clans) if not clan.broken)
    return [[f for f in members if f.active and f.adult and f.id not in busy] for members in clans]


def possible(field: Field, busy: Collection[int]) -> bool:
    """Once a game, and only while every clan has its share to aim at. Nobody who is `busy` can be felled."""
    return not field.craters and all(len(clan) >= LUMPS for clan in _targets(field, busy))


def erupt(play: Play, busy: Collection[int]) -> None:
    play.tell(RULING, Erupted(LUMPS))
    herd: list[Piece] = [beast for beast in play.field.beasts if beast.standing]
    for side in (*_targets(play.field, busy), herd):
        for _ in range(min(LUMPS, len(side))):
            _land(play, side.pop(play.roll(Die.LOT, len(side)) - 1 if len(side) > 1 else 0))


def _land(play: Play, target: Piece) -> None:
    hit, at, hits = play.roll(Die.ROCK) == OCHRE, target.at, 0
    if not hit:
        x, y = along(at, (WIDTH / 2, HEIGHT / 2), target.base.radius + FINGER)
        at = Point(round(x), round(y))
    elif isinstance(target, Beast):
        # The last blow is left to the hunters.
        hits = min(max(1, target.species.hits // _SHARE), beasts.hits_left(play.field, target) - 1)
        beasts.hurt(play, target.id, hits)
    play.state.field = replace(play.field, craters=(*play.field.craters, at))
    play.tell(RULING, LavaFell(target.id, at, hit, hits), figures=(target.id,))
    if hit and not isinstance(target, Beast):
        knock_over(play, target.id, Scorched())
