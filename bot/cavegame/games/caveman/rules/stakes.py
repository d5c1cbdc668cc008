"""What hangs on one piece going down."""

from enum import Enum, auto

from msgspec.structs import replace

from cavegame.games.caveman.rules.beasts import hits_left
from cavegame.games.caveman.rules.ending import RAIDERS
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.morale import breaks, tally
from cavegame.games.caveman.rules.pieces import Beast, Health, Piece, Role
from cavegame.games.caveman.rules.scenario import Hunt, Raid


class Stake(Enum):
    HUNT = auto()
    """One more hit would win it."""
    BREAK = auto()
    """His clan would break, if he died and nothing else changed."""
    POINT = auto()
    """The round's point would change hands, as everyone stands now."""
    LEADER = auto()
    """He is a hero or a shaman."""


def stake(field: Field, piece: Piece) -> Stake | None:
    """The most that this piece's fall could decide, if it could decide anything."""
    if isinstance(piece, Beast):
        kills = sum(not beast.standing for beast in field.beasts)
        last = isinstance(field.objective, Hunt) and kills + 1 >= field.objective.kills
        return Stake.HUNT if last and hits_left(field, piece) == 1 else None
    after = field.put(replace(piece, health=Health.DEAD))
    if breaks(tally(after, piece.clan)) and not breaks(tally(field, piece.clan)):
        return Stake.BREAK
    if _scorer(after) != _scorer(field):
        return Stake.POINT
    return Stake.LEADER if piece.role in (Role.HERO, Role.SHAMAN) else None


def _scorer(field: Field) -> int | None:
    holding = {side: tally(field, side).holding for side, clan in enumerate(field.clans) if not clan.broken}
    leaders = [side for side, count in holding.items() if count and count == max(holding.values())]
    if len(leaders) != 1 or (isinstance(field.objective, Raid) and leaders[0] != RAIDERS):
        return None
    return leaders[0]
