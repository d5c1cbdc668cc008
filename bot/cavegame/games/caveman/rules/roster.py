"""A clan that outlasts the game, as it comes to the table. It lends its names, and changes no rule."""

from collections.abc import Iterable, Iterator

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Kin, Role
from cavegame.rules.values import Value


class Roster(Value, frozen=True):
    key: str
    pictograph: str
    """A key of `PICTOGRAPHS`."""
    people: dict[Role, list[Kin]]
    """In the order in which they are called up."""

    def call_up(self, roles: Iterable[Role]) -> Iterator[Kin | None]:
        """Someone for each role, or None when there is nobody left."""
        waiting = {role: iter(self.people.get(role, ())) for role in Role}
        return (next(waiting[role], None) for role in roles)


def people_of(field: Field, id: int) -> str:
    """What a grudge against this piece is held against: its kind of beast, or its clan."""
    piece = field.piece(id)
    if isinstance(piece, Beast):
        return piece.kind
    return field.clans[piece.clan].key or field.clans[piece.clan].colour


def avenges(field: Field, doer: int, victim: int) -> str | None:
    """The dead friend for whom one piece has a grudge against another."""
    piece = field.piece(doer)
    grudge = None if isinstance(piece, Beast) or piece.kin is None else piece.kin.grudge
    return grudge.friend if grudge and grudge.against == people_of(field, victim) else None
