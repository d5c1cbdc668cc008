"""The outlines of the clans' people and dogs."""

from cavegame.games.caveman.art.anatomy import (
    RUNNING,
    STANDING,
    STRIDING,
    arm,
    club,
    head,
    legs,
    man,
    pelt,
    spear,
)
from cavegame.games.caveman.art.sketch import Sketch
from cavegame.render.brush import points, star


def lug_standing(s: Sketch) -> None:
    man(s, STANDING)
    arm(s, "55,35 64,46 74,41")
    arm(s, "40,35 29,45 37,54")
    spear(s, (72, 94), (77, -2))


def lug_running(s: Sketch) -> None:
    man(s, RUNNING, 9)
    arm(s, "63,35 72,45 83,38")
    arm(s, "49,34 34,37 29,48")
    spear(s, (6, 51), (101, 44))


def lug_throwing(s: Sketch) -> None:
    man(s, STRIDING, 3)
    arm(s, "43,34 29,31 27,16")
    arm(s, "58,35 70,40 82,35")
    spear(s, (6, 21), (94, -4))


def lug_fighting(s: Sketch) -> None:
    man(s, STRIDING, 8)
    arm(s, "62,35 68,45 77,42")
    arm(s, "48,34 34,39 38,51")
    spear(s, (16, 56), (101, 36))


def lug_empty_handed(s: Sketch) -> None:
    man(s, STANDING, 2)
    arm(s, "57,35 70,43 76,29", 1.15)
    arm(s, "42,35 27,42 23,28", 1.15)


def _hero(s: Sketch, stance: tuple[str, str]) -> None:
    legs(s, stance, 1.35)
    s.body.blob("30,30 51,26 71,30 62,46 56,61 39,61 38,46")
    pelt(s, "37,53 48,55 59,53 66,69 55,66 48,75 42,66 31,70", "41,60 48,67 56,60 48,59")
    head(s, 54, 13.5, 9.5)
    for x, y in points("41,33 46,38 52,40 58,39 63,35"):
        s.chalk.stroke([(x, y), (x, y + 4.5)], 4.4, 1)


def hero(s: Sketch) -> None:
    _hero(s, STANDING)
    arm(s, "67,33 80,42 85,29", 1.5)
    arm(s, "34,33 21,35 17,23", 1.5)
    club(s, "16,32 17,15 20,0")


def hero_fighting(s: Sketch) -> None:
    _hero(s, STRIDING)
    arm(s, "34,33 21,40 24,52", 1.5)
    arm(s, "67,33 80,35 84,22", 1.5)
    club(s, "82,31 86,14 84,-2")


def archer(s: Sketch) -> None:
    legs(s, ("42,56 55,71 56,93 64,94", "40,56 30,75 17,92 24,94"))
    s.body.blob("33,31 53,31 47,46 46,60 35,59 37,45")
    head(s, 43, 17, 8.5)
    pelt(s, "34,52 48,52 53,65 46,63 41,70 37,63 29,66", "38,58 45,59")
    s.trim.stroke("41,11 37,2 29,-4", 2, 7, 1)
    arm(s, "49,35 66,37 82,37")
    arm(s, "37,34 20,35 46,39")
    s.far.stroke("66,1 80,15 85,37 80,59 66,73", 2.4, 6, 2.4)
    for string in ("66,1 52,38", "52,38 66,73"):
        s.far.stroke(string, 1.8)
    spear(s, (52, 37), (104, 37))


def _shaman(s: Sketch) -> None:
    s.body.blob("38,38 62,38 58,52 64,70 50,66 36,70 42,52")
    s.body.dot(50, 28, 11)
    s.chalk.blob("43,23 50,20 57,23 56,32 53,39 47,39 44,32")
    for side in (-1, 1):
        for tine, width in (("3,21 15,12 21,-5", 5), ("10,16 7,0", 4), ("16,11 30,5", 4)):
            s.far.stroke([(50 + side * x, y) for x, y in points(tine)], width, 2.2)
        s.chalk.dot(50 + side * 3.4, 27, 2.3, ink=0)
        s.dark.dot(50 + side * 3.4, 27, 2.3)
    for y in (47, 54, 61):
        s.chalk.dot(50, y, 2.2)


def shaman(s: Sketch) -> None:
    _shaman(s)
    legs(s, ("46,62 40,78 41,93 34,94", "54,62 60,78 59,93 66,94"), 0.85)
    arm(s, "41,41 29,51 24,62", 0.9)
    arm(s, "59,41 70,51 80,46", 0.9)
    s.far.stroke("80,94 81,30", 3.2)
    s.trim.dot(81, 27, 6.5)
    s.chalk.dot(81, 27, 2.4)


def shaman_dancing(s: Sketch) -> None:
    _shaman(s)
    legs(s, ("46,62 36,76 44,93 36,94", "54,62 73,63 69,80 77,82"), 0.85)
    arm(s, "41,41 25,42 17,28", 0.9)
    arm(s, "59,41 75,44 84,32", 0.9)
    for x, y in points("13,20 88,24"):
        s.trim.polygon(star((x, y), 11, 5.5, 7))
        s.chalk.dot(x, y, 2.4)


def healer(s: Sketch) -> None:
    """Stout, with her hair in a bun, holding up a sprig of herbs."""
    s.body.dot(50, 22, 9)
    s.trim.dot(40, 11, 6.5)
    s.chalk.stroke("29,12 50,4", 5, 2.4, 2.4, 5)
    s.body.stroke("49,24 47,36", 9)
    s.body.dot(59.5, 23.5, 2.4)
    s.body.blob("38,35 54,33 61,44 60,55 68,80 47,83 25,80 31,55")
    legs(s, ("40,76 40,86 39,93 45,94", "54,76 55,86 55,93 61,94"), 0.7)
    arm(s, "55,39 68,49 80,43", 0.9)
    s.far.stroke("81,52 82,20", 3)
    for leaf in ("82,23 82,0", "82,30 98,14", "82,30 67,14"):
        s.trim.stroke(leaf, 1, 10, 1)
    s.eye(54, 20.5, 2.2)
    for x in (41.5, 51.5):
        s.chalk.dot(x, 58, 6)
    s.chalk.polygon("36.6,61.6 56.4,61.6 46.5,74")


def _woman(s: Sketch) -> None:
    s.body.dot(52, 18, 8)
    s.body.blob("43,30 58,30 61,38 54,49 45,49")
    s.body.stroke("51,22 50,32", 7)
    s.body.dot(60.5, 19.5, 2.2)
    s.body.polygon("45,46 54,46 67,72 32,72")
    pelt(s, "36,64 63,64 71,78 60,75 54,80 47,75 39,80 28,77", "41,71 50,70 59,71")
    s.eye(55.5, 16.5, 2.2)


def woman(s: Sketch) -> None:
    _woman(s)
    s.trim.stroke("50,12 41,20 36,42", 8, 10, 2)
    legs(s, ("45,72 44,84 43,93 49,94", "55,72 56,84 56,93 62,94"), 0.7)
    arm(s, "57,33 65,44 74,48", 0.8)
    s.trim.blob("64,53 76,52 88,53 85,65 76,69 67,65")
    s.far.stroke("66,53 76,42 86,53", 2)
    s.chalk.stroke("68,59 84,59", 1.6)


def woman_angry(s: Sketch) -> None:
    _woman(s)
    for lock in ("50,12 38,9 26,14", "48,17 36,19 25,26", "52,12 46,3 36,0"):
        s.trim.stroke(lock, 7, 6, 1)
    legs(s, ("43,72 35,83 28,92 34,94", "57,72 66,82 68,93 75,94"), 0.75)
    arm(s, "57,33 72,31 77,18", 0.85)
    arm(s, "45,34 33,44 22,44", 0.85)
    s.trim.dot(79, 8, 7.5)
    s.trim.dot(13, 45, 7)


def child(s: Sketch) -> None:
    s.body.dot(50, 26, 15)
    s.body.stroke("50,13 48,5 54,1 59,5", 4, 2.5)
    s.body.stroke("50,46 49,63", 17, 19)
    legs(s, ("53,66 65,76 63,92 70,93", "45,66 38,80 27,85 27,91"))
    arm(s, "55,47 70,47 78,35", 1.1)
    arm(s, "45,47 31,48 22,37", 1.1)
    for x in (47, 57):
        s.eye(x, 23, 3.4)
    s.trim.blob("38,60 49,62 61,60 57,71 49,74 41,71")
    s.chalk.stroke("45,31 52,35 59,31", 2.6)


def dog(s: Sketch) -> None:
    s.body.blob("22,54 44,54 62,48 70,36 81,37 87,43 99,47 96,53 80,56 69,70 48,68 26,69")
    s.trim.polygon("68,42 70,22 80,38")
    s.body.stroke("25,57 13,48 16,33", 7, 8, 2)
    for leg in ("27,63 19,77 9,88", "33,63 35,77 29,92", "65,63 77,76 89,84", "61,63 62,78 66,92"):
        s.body.stroke(leg, 11, 5.5, 4.5)
    s.eye(81, 43.5, 2.3)
    s.chalk.stroke("65,49 75,59", 2.6)


def woman_wounded(s: Sketch) -> None:
    s.body.dot(16, 78, 8.5)
    s.trim.stroke("14,72 7,80 2,91", 7, 9, 2)
    s.eye(19, 76, 2.2)
    _sprawl(s)


def wounded(s: Sketch) -> None:
    head(s, 14, 76)
    _sprawl(s)


def _sprawl(s: Sketch) -> None:
    """Knees up, waving for the healer and seeing stars."""
    s.body.stroke("27,82 52,85", 17, 12)
    legs(s, ("52,84 66,66 76,87 84,88", "52,86 72,86 91,87 94,79"))
    arm(s, "31,79 39,66 35,53")
    for x, y in points("8,54 21,46"):
        s.trim.polygon(star((x, y), 8, 3.6, 5))
    pelt(s, "46,77 56,73 63,80 61,92 47,92", "52,82 57,87")


def dead(s: Sketch) -> None:
    """Bones, which no one could take for a man who can be healed."""
    for bone in ("26,66 74,92", "26,92 74,66"):
        s.body.stroke(bone, 6)
        for x, y in points(bone):
            s.body.dot(x, y - 3, 4.2)
            s.body.dot(x + (2 if x > 50 else -2), y + 3, 4.2)
    s.body.dot(50, 62, 16)
    s.body.stroke("45,77 55,77", 12)
    for x in (43.5, 56.5):
        s.chalk.dot(x, 63, 4.6)
    s.chalk.polygon("50,68 53,74 47,74")
