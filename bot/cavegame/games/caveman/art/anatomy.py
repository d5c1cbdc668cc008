"""The limbs, heads, pelts and weapons that people are put together from."""

import math

from cavegame.games.caveman.art.sketch import Sketch
from cavegame.render.brush import XY, points, polar

STANDING = ("48,57 57,74 57,93 65,94", "46,57 41,75 33,92 40,94")
STRIDING = ("48,56 63,68 64,82 68,93 77,93", "46,56 38,74 24,82 17,91 22,94")
RUNNING = ("48,56 67,61 66,78 74,82", "46,56 36,73 17,71 10,80")


def legs(s: Sketch, stance: tuple[str, str], bulk: float = 1) -> None:
    for leg in stance:
        s.body.stroke(leg, 12 * bulk, 9.5 * bulk, 7 * bulk, 5 * bulk, 4.5 * bulk)


def arm(s: Sketch, bones: str, bulk: float = 1) -> None:
    s.body.stroke(bones, 8.5 * bulk, 6.4 * bulk, 5 * bulk)
    s.body.dot(*points(bones)[-1], 3.7 * bulk)


def head(s: Sketch, x: float, y: float, radius: float = 9) -> None:
    """All brow, nose and beard, under a mane that has never met a comb."""

    def at(path: str) -> list[XY]:
        return [(x + across * radius / 9, y + down * radius / 9) for across, down in points(path)]

    s.body.dot(x, y, radius)
    s.body.stroke(at("-1,4 -2,15"), radius * 0.85)
    s.body.stroke(at("1,-5 8.5,-4.5"), radius * 0.7, radius * 0.4)
    s.body.stroke(at("6,-1 10.5,1.5"), radius * 0.5, radius * 0.55)
    s.trim.stroke(at("-3,2 3,7.5 12,11"), radius * 0.4, radius * 0.95, 1.5)
    for lock in ("4,-7 -1,-11 -8,-13", "-2,-6 -9,-7 -15,-5", "-5,-2 -9,1 -13,5"):
        s.trim.stroke(at(lock), radius * 0.7, radius * 0.75, 0.8)
    s.eye(*at("4.4,-1")[0], radius * 0.26)


def pelt(s: Sketch, outline: str, spots: str) -> None:
    s.trim.polygon(outline)
    for index, (x, y) in enumerate(points(spots)):
        s.chalk.dot(x, y, 1.5 - index % 2 * 0.3)


def man(s: Sketch, stance: tuple[str, str], lean: float = 0) -> None:
    """Everything but his arms. `lean` is how far his shoulders are ahead of his hips."""
    legs(s, stance)
    chest = [(37 + lean, 33), (48 + lean, 29), (58 + lean, 33), (56 + lean / 2, 45)]
    s.body.blob([*chest, (53, 59), (41, 59), (40 + lean / 2, 46)])
    pelt(s, "39,52 47,54 55,52 60,66 53,64 48,72 43,64 35,67", "43,58 49,64 53,58")
    head(s, 50 + lean * 1.3, 16.5)


def spear(s: Sketch, butt: XY, tip: XY) -> None:
    back = math.atan2(butt[1] - tip[1], butt[0] - tip[0])
    s.far.stroke([butt, polar(tip, 8, back)], 3.2)
    s.trim.polygon([tip, polar(tip, 12, back + 0.38), polar(tip, 17, back), polar(tip, 12, back - 0.38)])


def club(s: Sketch, along: str) -> None:
    s.far.stroke(along, 4.5, 9, 19)
    *_, (x, y) = points(along)
    for dx, dy in points("-9,1 8,4 2,-9 -7,9"):
        s.far.dot(x + dx, y + dy, 2.8)
