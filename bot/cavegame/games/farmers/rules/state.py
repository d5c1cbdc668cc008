"""A game as it is stored, and as one seat sees it."""

from collections.abc import Collection

from cavegame.games.farmers.rules.field import FARMERS, HUNTERS
from cavegame.rules.dice import Dice
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Action
from cavegame.rules.ruleset import Outcome
from cavegame.rules.values import Value

PLACING = 0
"""The round in which everyone picks a starting square."""

Moves = dict[int, Point]
"""A square for each of some pieces, by number."""


class Piece(Value, frozen=True):
    number: int
    """No other piece of either side has it, so a convert keeps his."""
    side: int
    seat: int

    @property
    def name(self) -> str:
        return f"{('Farmer', 'Hunter')[self.side]} {self.number}"


class Step(Value, frozen=True):
    piece: int
    side: int
    start: Point
    end: Point


class Clash(Value, frozen=True):
    at: Point
    farmer: int
    hunter: int
    farmer_die: int
    hunter_die: int

    @property
    def loser(self) -> int | None:
        """The piece that is out. A tie has none."""
        if self.farmer_die == self.hunter_die:
            return None
        return self.farmer if self.farmer_die < self.hunter_die else self.hunter

    @property
    def score(self) -> str:
        """The farmer's die first, such as "5 > 3"."""
        sign = {None: "=", self.hunter: ">", self.farmer: "<"}[self.loser]
        return f"{self.farmer_die} {sign} {self.hunter_die}"


class Position(Value, frozen=True, kw_only=True):
    """All that anyone standing by the ropes can see."""

    title: str
    rounds: int
    sides: tuple[int, ...]
    """The side that each seat is on now."""
    pieces: tuple[Piece, ...]
    """Those still in the game, by number."""
    squares: Moves
    """Where they stand. It is empty during the placing."""
    round: int = PLACING
    """The one being chosen, or once the game is over the last one played."""
    steps: tuple[Step, ...] = ()
    clashes: tuple[Clash, ...] = ()
    """Like `steps`, those of the last round played."""
    outcome: Outcome | None = None

    def team(self, side: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.side == side]

    def hand(self, seat: int) -> list[Piece]:
        """The pieces that a seat runs."""
        return [piece for piece in self.pieces if piece.seat == seat]

    def numbered(self, numbers: Collection[int]) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if piece.number in numbers)

    @property
    def strengths(self) -> tuple[int, int]:
        return len(self.team(FARMERS)), len(self.team(HUNTERS))

    @property
    def choosers(self) -> list[int]:
        """The seats that have a say in this round."""
        return [] if self.outcome else sorted({piece.seat for piece in self.pieces})


class State(Value, frozen=True):
    board: Position
    dice: Dice
    answers: dict[int, Action]
    """This round's, by seat. Nothing is done with them until all are in."""


class View(Value, frozen=True):
    board: Position
    waiting: tuple[int, ...]
    """The seats that have yet to choose."""
    intentions: Moves
    """What the viewer's own team has chosen so far. An onlooker is told nothing."""
