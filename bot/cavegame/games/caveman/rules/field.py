"""Everything on the table. State and views share it, so the rules' questions can be put to either."""

import msgspec
from msgspec.structs import replace

from cavegame.games.caveman.rules.pieces import Beast, Clan, Figure, Piece, Role, Scenery, Species
from cavegame.games.caveman.rules.scenario import HouseRules, Objective
from cavegame.rules.geometry import Point, in_contact
from cavegame.rules.values import Value


class Field(Value, frozen=True, kw_only=True):
    title: str
    objective: Objective
    rounds: int
    """The last round that can be played."""
    house_rules: HouseRules
    scenery: tuple[Scenery, ...]
    clans: tuple[Clan, ...]
    figures: tuple[Figure, ...]
    """All of them, the dead too, so that a figure's id is its place here."""
    beasts: tuple[Beast, ...]
    """Their ids follow on from the figures'."""
    bestiary: dict[str, Species] = msgspec.field(default_factory=dict)
    """What the umpire can release."""
    keepers: tuple[int, ...] = ()
    """The seats that play the beasts."""
    craters: tuple[Point, ...] = ()
    """Where lava has fallen. They hinder nobody."""

    @property
    def natives(self) -> list[Beast]:
        """The beasts that the scenario set out, which alone count in a hunt."""
        return [beast for beast in self.beasts if not beast.stray]

    def piece(self, id: int) -> Piece:
        count = len(self.figures)
        return self.figures[id] if id < count else self.beasts[id - count]

    def beast(self, id: int) -> Beast:
        return self.beasts[id - len(self.figures)]

    def put(self, piece: Piece) -> "Field":
        """The field with one piece changed."""
        if isinstance(piece, Figure):
            return replace(self, figures=(*self.figures[: piece.id], piece, *self.figures[piece.id + 1 :]))
        return replace(self, beasts=tuple(piece if beast.id == piece.id else beast for beast in self.beasts))

    def members(self, clan: int) -> list[Figure]:
        return [figure for figure in self.figures if figure.clan == clan]

    def seats(self, clan: int) -> list[int]:
        return sorted({figure.seat for figure in self.members(clan)})

    def mates(self, seat: int) -> set[int]:
        """The other seats of its clan."""
        clans = {figure.clan for figure in self.figures if figure.seat == seat}
        return {figure.seat for figure in self.figures if figure.clan in clans} - {seat}

    def orderable(self, seat: int) -> list[Figure]:
        return [figure for figure in self.figures if figure.seat == seat and figure.active]

    def specialist(self, clan: int, role: Role) -> Figure | None:
        """The clan's shaman or healer, say, if standing."""
        return next((f for f in self.figures if f.role is role and f.clan == clan and f.standing), None)

    def foes(self, piece: Piece) -> list[Piece]:
        """Whoever bars its way and can fight it: other clans' active figures and, for a figure, beasts."""
        if isinstance(piece, Beast):
            return [figure for figure in self.figures if figure.active]
        enemies = [figure for figure in self.figures if figure.clan != piece.clan and figure.active]
        return [*enemies, *(beast for beast in self.beasts if beast.standing)]

    def contacts(self, piece: Piece) -> list[Piece]:
        """The foes that it touches."""
        base = piece.base
        return [foe for foe in self.foes(piece) if in_contact(base, foe.base)]

    def landmark(self, name: str) -> Scenery:
        return next(scenery for scenery in self.scenery if scenery.name == name)

    def name(self, id: int) -> str:
        """Such as "Ug (3)", or "the mammoth" with its letter if there are several."""
        piece = self.piece(id)
        if isinstance(piece, Figure):
            return f"{piece.name} ({piece.number})"
        if piece.stray:
            return f"the stray {piece.species.name}"
        alone = sum(beast.kind == piece.kind for beast in self.natives) == 1
        return f"the {piece.species.name}" if alone else f"{piece.species.name} {piece.letter}"

    def full_name(self, id: int) -> str:
        """As a stranger needs it, such as "Ash hero Grok (1)"."""
        piece = self.piece(id)
        if isinstance(piece, Beast):
            return self.name(id)
        return f"{self.clans[piece.clan].name} {piece.role} {self.name(id)}"
