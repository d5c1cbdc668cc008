"""Which beasts act together, who plays them, and what it takes to kill one."""

from collections.abc import Iterable

from msgspec.structs import replace

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure, Health, Nature, Piece
from cavegame.games.caveman.rules.state import Play


def herds(beasts: Iterable[Beast]) -> list[tuple[int, ...]]:
    """Each herd, and each beast that acts alone, as every meat-eater does."""
    found: dict[str | int, list[int]] = {}
    for beast in beasts:
        herded = beast.herd and beast.species.nature is not Nature.CARNIVORE
        found.setdefault(beast.kind if herded else beast.id, []).append(beast.id)
    return [tuple(ids) for ids in found.values()]


def groups(field: Field) -> list[tuple[int, ...]]:
    """The `herds` of the living."""
    return herds(beast for beast in field.beasts if beast.standing)


def keeper(field: Field, id: int) -> int | None:
    """The seat that plays a living beast, if one does. The groups are dealt out in turn."""
    if not field.keepers:
        return None
    place = next(place for place, ids in enumerate(groups(field)) if id in ids)
    return field.keepers[place % len(field.keepers)]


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
