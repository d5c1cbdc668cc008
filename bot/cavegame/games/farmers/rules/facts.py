"""What can happen in a game, how it can end, and what can be refused. Pieces go by their numbers."""

from enum import StrEnum

from cavegame.games.farmers.rules.state import Clash, Piece, Step
from cavegame.rules.facts import Fact
from cavegame.rules.geometry import Point
from cavegame.rules.values import Value


class FarmersFact(Fact, Value, frozen=True, omit_defaults=True, tag="farmers.{}".format): ...


class GameBegan(FarmersFact, frozen=True): ...


class PlacingBegan(FarmersFact, frozen=True): ...


class Placed(FarmersFact, frozen=True):
    squares: tuple[tuple[int, Point], ...]
    """Each piece, with where it starts."""
    stragglers: tuple[int, ...]
    """Those who chose no square, or lost it by lot, and were given one of those left."""
    outdrawn: tuple[tuple[Piece, Point], ...] = ()
    """Those who lost a square by lot, each with the square."""


class RoundBegan(FarmersFact, frozen=True):
    round: int
    rounds: int


class DrewLots(FarmersFact, frozen=True):
    """Team-mates made for the same square."""

    at: Point
    rivals: tuple[int, ...]
    winner: int
    who: tuple[Piece, ...] = ()
    """The rivals, with the side and seat that each had then."""


class Moved(FarmersFact, frozen=True):
    steps: tuple[Step, ...]
    bounced: tuple[Step, ...]
    """The steps that were not taken, because a team-mate had the square."""
    who: tuple[Piece, ...] = ()
    """Those who bounced, with the side and seat that each had then."""


class Clashed(FarmersFact, frozen=True):
    clash: Clash
    who: tuple[Piece, ...] = ()
    """The two of them, with the side and seat that each had then."""


class Converted(FarmersFact, frozen=True):
    """A hunter became a farmer, as the seat that ran him is told."""

    piece: int
    at: Point
    old_seat: int
    new_seat: int
    """The same seat, if it changed teams with him."""


class Recruited(FarmersFact, frozen=True):
    """A hunter became a farmer, as the seat that takes him over is told."""

    piece: int
    seat: int


class WipedOut(FarmersFact, frozen=True):
    side: int


class Outlasted(FarmersFact, frozen=True):
    """The last round ended with this many hunters left."""

    hunters: int
    rounds: int


class Fault(StrEnum):
    STEP_WHILE_PLACING = "step-while-placing"
    NO_SUCH_WAY = "no-such-way"
    NOT_ONE_ORDER_EACH = "not-one-order-each"
    NOT_A_MOVE = "not-a-move"
    SHARED_START = "shared-start"


class BadAnswer(FarmersFact, frozen=True):
    fault: Fault


class OutOfReach(FarmersFact, frozen=True):
    piece: Piece
    start: Point


class OffTheField(FarmersFact, frozen=True):
    pieces: tuple[Piece, ...]


class NotAtHome(FarmersFact, frozen=True):
    side: int


class NoPlayers(FarmersFact, frozen=True):
    side: int


class TooManyPlayers(FarmersFact, frozen=True):
    side: int
