"""The outlines of the beasts that no caveman ever met."""

from cavegame.games.caveman.art.sketch import Sketch
from cavegame.render.brush import points, polar, spline


def triceratops(s: Sketch) -> None:
    s.far.stroke("33,66 37,77 36,85", 13, 8, 9)
    s.far.stroke("54,66 52,77 50,85", 11, 8, 8)
    s.body.blob("12,56 22,42 37,37 52,41 66,50 68,64 57,73 38,73 22,69")
    s.body.stroke("24,55 8,63 -8,63", 22, 9, 1)
    s.body.stroke("26,58 25,74 21,86", 21, 11, 11)
    s.body.stroke("58,62 62,75 64,86", 15, 9, 10)
    for pen, ink in ((s.body, 0), (s.trim, 255)):
        pen.blob("60,25 71,24 79,38 78,58 68,62 58,52 55,37", ink)
        for x, y in points("72,24 65,22 58,25 54,33 54,42 57,51 62,59"):
            pen.dot(x, y, 3.2, ink)
    s.body.blob("69,50 76,43 86,47 94,55 101,61 101,69 97,66 93,70 82,68 72,63")
    s.dark.stroke("-4,62 9,57 22,42 37,37 51,41", 0.5, 2, 4, 1)
    s.dark.stroke("98,65 91,64 85,62", 1.6, 0.4)
    for rib in ("70,44 66,30", "67,48 59,38", "67,54 60,49"):
        s.dark.stroke(rib, 0.3, 2.2)
    s.spots("22,50 35,45 47,48", 1.7)
    s.spots("29,55 38,52 46,55", 1.3, 1)
    s.eye(81, 54)
    s.chalk.stroke("78,46 87,35 99,28", 5.5, 4, 0.5)
    s.chalk.stroke("85,48 95,41 106,38", 4.5, 3.2, 0.5)
    s.chalk.stroke("95,57 99,52 101,46", 5, 3, 0.5)


def stegosaurus(s: Sketch) -> None:
    s.far.stroke("46,66 49,77 48,85", 12, 8, 8)
    s.far.stroke("63,68 62,78 60,85", 9, 7, 7)
    s.body.blob("22,56 33,45 48,42 63,48 76,60 72,71 55,73 36,69")
    s.body.stroke("33,56 15,60 2,55 -4,48", 21, 10, 5, 2)
    s.body.stroke("68,61 82,67 92,66", 18, 9, 7)
    s.body.blob("88,63 95,61 103,65 104,69 96,71 89,70")
    s.body.stroke("39,58 38,74 34,86", 20, 10, 10)
    s.body.stroke("69,66 72,77 73,86", 12, 8, 8)
    plates = ((13, 57, 10, -1.7), (23, 52, 15, -2.1), (34, 45, 20, -1.95), (48, 43, 23, -1.55))
    for x, y, height, lean in (*plates, (61, 48, 20, -1.1), (72, 56, 15, -0.9), (81, 63, 10, -1.1)):
        waist = polar((x, y), height * 0.45, lean)
        sides = [polar(waist, side * height * 0.34, lean + 1.57) for side in (1, -1)]
        s.trim.polygon([polar((x, y), -6, lean), sides[0], polar((x, y), height, lean), sides[1]])
        s.dark.stroke([(x, y), polar((x, y), height * 0.65, lean)], 1.3, 0.2)
    s.spots("30,54 46,50 62,56", 1.7)
    s.spots("44,59 52,59 60,63", 1.3, 1)
    s.dark.stroke("103,68 99,68.5 95,67.5", 1.1, 0.4)
    s.eye(95.5, 64.5, 1.6)
    for spike in ("-3,49 -4,36", "1,52 5,39", "-3,51 -14,44", "0,55 -12,56"):
        s.chalk.stroke(spike, 3.4, 0.4)


def brontosaurus(s: Sketch) -> None:
    s.far.stroke("39,68 42,78 42,86", 11, 8, 8)
    s.far.stroke("55,68 54,78 52,86", 10, 7, 8)
    s.body.blob("20,62 29,51 44,47 58,51 69,59 66,71 50,76 31,73")
    s.body.stroke("30,62 13,69 -2,65 -9,54 -4,45", 21, 11, 6, 3, 0.8)
    s.body.stroke("59,62 74,56 82,42 85,29 93,23", 21, 13, 9, 7, 7)
    s.body.blob("89,21 96,18 104,21 108,25 104,29 94,28")
    s.body.stroke("32,64 31,77 28,87", 17, 10, 10)
    s.body.stroke("61,64 64,77 65,87", 14, 9, 9.5)
    s.dark.stroke("4,65 16,62 29,51 44,47 60,51 71,50 78,38", 0.4, 2, 3.6, 2, 0.4)
    s.stripes("27,54 43,48 60,52", 11, 2.8, 3)
    s.dark.stroke("106,26 101,26.3 97,24.8", 1.1, 0.4)
    s.eye(97, 22, 1.6)


def brachiosaurus(s: Sketch) -> None:
    s.far.stroke("37,76 40,87 40,96", 10, 7, 7.5)
    s.far.stroke("54,70 53,85 51,96", 10, 7, 7.5)
    s.body.blob("20,72 28,61 43,54 56,47 68,52 68,67 58,77 42,81 28,81")
    s.body.stroke("29,71 14,79 2,79 -4,73", 17, 9, 4, 0.8)
    s.body.stroke("59,58 67,38 69,18 72,2", 21, 12, 8, 7)
    s.body.blob("68,1 71,-6 77,-8 81,-3 88,-1 88,4 79,6 71,6")
    s.body.stroke("30,73 29,86 27,97", 15, 9, 9)
    s.body.stroke("62,62 65,81 66,97", 14, 8.5, 9)
    s.dark.stroke("10,76 28,61 43,54 56,46 62,32 65,14", 0.4, 3, 3, 0.4)
    s.spots("30,68 44,61 58,55 66,38 69,16", 1.9, 3)
    s.spots("38,72 48,68 58,63", 1.6)
    s.dark.stroke("87,2.5 82,3 78,1.8", 1.1, 0.4)
    s.eye(76, -1.5, 1.6)


def tyrannosaurus(s: Sketch) -> None:
    s.far.stroke("46,54 55,67 50,77 55,87 64,88", 16, 9, 5, 5, 3)
    s.far.stroke("68,44 77,46 80,50", 4.5, 3, 2)
    s.body.blob("26,46 40,34 56,28 65,18 76,20 74,36 67,50 54,60 38,60")
    s.body.stroke("40,47 20,51 3,48 -10,38", 25, 15, 7, 0.8)
    s.body.blob("64,19 70,9 80,7 90,10 102,13 105,20 102,24 88,24 78,27 68,30")
    s.body.stroke("73,29 85,35 98,39", 14, 8, 5)
    s.body.stroke("41,48 44,65 33,76 35,88 47,90", 23, 13, 6, 6, 3.5)
    s.body.stroke("63,46 69,54 76,54", 6, 3.6, 3)
    for finger in ("76,54 80,55", "76,54 78,59"):
        s.body.stroke(finger, 2.4, 0.6)
    s.trim.polygon("78,25 90,24 88,33 79,30")
    s.dark.stroke("-4,42 8,44 24,41 40,34 56,28 65,17 71,9", 0.4, 2.5, 4, 1)
    s.stripes("10,45 26,41 42,34 58,27", 11, 3)
    s.dark.stroke("50,47 52,57 48,67", 0.3, 1.5, 0.3)
    s.dark.stroke("76,11 85,14", 1, 2.2)
    s.dark.dot(100, 16.5, 1)
    s.eye(80, 16)
    for x, y in spline("86,24 101,23.5", steps=4):
        s.chalk.polygon([(x - 1.7, y), (x + 1.7, y), (x, y + 5)])
    for x, y in spline("88,33 98,36.5", steps=3):
        s.chalk.polygon([(x - 1.6, y), (x + 1.6, y + 0.8), (x + 0.8, y - 4)])
