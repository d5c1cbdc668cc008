"""What there is to hunt, and how hard a party of the usual size finds it."""

from enum import StrEnum
from typing import NamedTuple


class Difficulty(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"


class Quarry(NamedTuple):
    difficulty: Difficulty
    beasts: tuple[str, ...]
    kills: int = 1


EASY, FAIR, HARD = Difficulty
ICE_AGE = (
    Quarry(EASY, ("mammoth",)),
    Quarry(EASY, ("mastodon",)),
    Quarry(EASY, ("woolly-rhino",)),
    Quarry(EASY, ("buffalo", "buffalo"), 2),
    Quarry(EASY, ("cave-bear", "cave-bear"), 2),
    Quarry(EASY, ("buffalo", "cave-lion"), 2),
    Quarry(EASY, ("sabre-tooth", "sabre-tooth"), 2),
    Quarry(FAIR, ("mastodon", "mastodon")),
    Quarry(FAIR, ("buffalo", "buffalo", "buffalo"), 3),
    Quarry(FAIR, ("mammoth", "sabre-tooth"), 2),
    Quarry(FAIR, ("mastodon", "cave-bear"), 2),
    Quarry(FAIR, ("woolly-rhino", "cave-lion"), 2),
    Quarry(FAIR, ("cave-bear", "cave-bear", "cave-bear"), 3),
    Quarry(HARD, ("mammoth", "mammoth")),
    Quarry(HARD, ("mammoth", "mammoth", "mammoth")),
    Quarry(HARD, ("woolly-rhino", "woolly-rhino")),
    Quarry(HARD, ("mammoth", "woolly-rhino"), 2),
)
DINOSAURS = (
    Quarry(EASY, ("stegosaurus",)),
    Quarry(FAIR, ("triceratops",)),
    Quarry(FAIR, ("brontosaurus",)),
    Quarry(HARD, ("stegosaurus", "stegosaurus")),
    Quarry(HARD, ("tyrannosaurus",)),
)
