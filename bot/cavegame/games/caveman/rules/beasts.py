"""What it takes to kill a beast."""

from msgspec.structs import replace

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure, Health, Piece
from cavegame.games.caveman.rules.state import Play


def hits_left(field: Field, beast: Beast) -> int:
    """Each man in contact beyond the first takes one off, but someone must still strike the last blow."""
    if not beast.standing:
        return 0
    return max(1, beast.species.hits - beast.hits - max(0, _men(field, beast) - 1))


def mob(field: Field, piece: Piece) -> int:
    """How many men touch a beast, if that makes it easier to kill, or else 0."""
    if isinstance(piece, Beast) and 0 < hits_left(field, piece) < piece.species.hits - piece.hits:
        return _men(field, piece)
    return 0


def _men(field: Field, beast: Beast) -> int:
    return sum(isinstance(foe, Figure) and foe.adult for foe in field.contacts(beast))


def hurt(play: Play, id: int, hits: int) -> None:
    beast = play.field.beast(id)
    health = Health.DEAD if hits >= hits_left(play.field, beast) else Health.STANDING
    play.put(replace(beast, hits=beast.hits + hits, health=health, stung=True))
