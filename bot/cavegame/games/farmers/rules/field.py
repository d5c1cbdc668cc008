"""Five squares by five, roped out on the grass. Squares count from 0, from the top left."""

from cavegame.rules.geometry import Point

FARMERS, HUNTERS = 0, 1
TEAMS = ("Farmers", "Hunter-gatherers")
EMOJI = ("🌾", "🏹")
SIZE = 5
COLUMNS = "ABCDE"
SQUARES = tuple(Point(x, y) for x in range(SIZE) for y in range(SIZE))
HOMES = (
    tuple(square for square in SQUARES if square.x < SIZE // 2),
    tuple(square for square in SQUARES if square.x > SIZE // 2),
)
"""Each side's starting squares. The middle column is nobody's."""
FULL_TEAM = len(HOMES[FARMERS])

STAY = "stay"
PAD = ("up", "left", STAY, "right", "down")
_OFFSETS = {STAY: (0, 0), "up": (0, -1), "left": (-1, 0), "right": (1, 0), "down": (0, 1)}

STEPS = {
    square: {
        key: to
        for key, (dx, dy) in _OFFSETS.items()
        if (to := Point(square.x + dx, square.y + dy)) in SQUARES
    }
    for square in SQUARES
}
"""Where each key of the pad leads from a square, leaving out those that cross the outer rope."""
REACH = {square: tuple(steps.values()) for square, steps in STEPS.items()}
"""The squares that a piece can be on after one move, its own first."""


def steps_between(a: Point, b: Point) -> int:
    return abs(a.x - b.x) + abs(a.y - b.y)


def name_of(square: Point) -> str:
    """Such as "C4"."""
    return f"{COLUMNS[square.x]}{square.y + 1}"
