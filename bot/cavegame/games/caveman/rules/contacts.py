"""Who touches whom, over the whole table at once."""

from collections import defaultdict
from itertools import combinations

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Figure, Piece
from cavegame.rules.geometry import in_contact

Contacts = dict[int, list[Piece]]
"""The foes that each piece touches, for those that touch any."""


def clan_of(piece: Piece) -> int | None:
    return piece.clan if isinstance(piece, Figure) else None


def contacts_of(field: Field) -> Contacts:
    """As `Field.contacts` for every piece, but looking at each pair only once."""
    pieces: list[Piece] = [figure for figure in field.figures if figure.active]
    pieces += [beast for beast in field.beasts if beast.standing]
    contacts: Contacts = defaultdict(list)
    for (one, clan, base), (other, other_clan, other_base) in combinations(
        [(piece, clan_of(piece), piece.base) for piece in pieces], 2
    ):
        if clan != other_clan and in_contact(base, other_base):
            contacts[one.id].append(other)
            contacts[other.id].append(one)
    return dict(contacts)
