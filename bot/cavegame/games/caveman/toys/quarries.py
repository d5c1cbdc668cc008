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
    Quarry(EASY, ("buffalo", "buffalo"), 2),
    Quarry(EASY, ("woolly-rhino",)),
    Quarry(FAIR, ("mammoth", "mammoth")),
    Quarry(FAIR, ("mastodon", "mastodon")),
    Quarry(FAIR, ("buffalo", "buffalo", "buffalo"), 3),
    Quarry(FAIR, ("cave-bear", "cave-bear"), 2),
    Quarry(FAIR, ("buffalo", "cave-lion"), 2),
    Quarry(FAIR, ("sabre-tooth", "sabre-tooth"), 2),
    Quarry(HARD, ("mammoth", "mammoth", "mammoth")),
    Quarry(HARD, ("woolly-rhino", "woolly-rhino")),
    Quarry(HARD, ("mammoth", "sabre-tooth"), 2),
    Quarry(HARD, ("mastodon", "cave-bear"), 2),
)
DINOSAURS = (
    Quarry(EASY, ("stegosaurus",)),
    Quarry(FAIR, ("triceratops",)),
    Quarry(FAIR, ("stegosaurus", "stegosaurus")),
    Quarry(HARD, ("brontosaurus",)),
    Quarry(HARD, ("tyrannosaurus",)),
)
