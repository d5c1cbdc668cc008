"""What each kind of fighter brings to a bout, and when a bout is lost."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.hands import FEEBLE, HEROIC, STURDY, Defeat, Score, after_loss, defeat
from cavegame.games.caveman.rules.pieces import Beast, Figure, Piece, Role

_TOUGHNESS = {Role.HERO: HEROIC, Role.SHAMAN: FEEBLE, Role.DOG: FEEBLE}


def toughness(figure: Figure) -> int:
    return _TOUGHNESS.get(figure.role, STURDY)


def unplayed_loser(first: Piece, second: Piece, outnumbered: int | None = None) -> int | None:
    """Who (0 or 1) starts a throw down. Like handicaps do not add up, and opposite ones cancel."""
    behind = [
        index
        for index, piece in enumerate((first, second))
        if index == outnumbered or (isinstance(piece, Figure) and piece.role is Role.ARCHER)
    ]
    return behind[0] if len(behind) == 1 else None


def beaten(field: Field, fighters: tuple[int, int], lost: Score) -> Defeat | None:
    """Which figure has lost the bout at this score, if either has. A beast only runs out of hits."""
    figure, foe = field.figures[fighters[0]], field.piece(fighters[1])
    if not isinstance(foe, Beast):
        return defeat((toughness(figure), toughness(foe)), lost)
    if lost[0] < (HEROIC if figure.role is Role.HERO else 1):
        return None
    return Defeat(0, fatal=foe.species.big or toughness(figure) == FEEBLE)


@cache
def bout_odds(toughnesses: tuple[int, int], lost: Score = (0, 0)) -> Mapping[Defeat, Fraction]:
    """How a bout between two figures ends from this score, with random hands and no flight or totem."""
    if ending := defeat(toughnesses, lost):
        return {ending: Fraction(1)}
    chances: dict[Defeat, Fraction] = {}
    for loser in (0, 1):
        for ending, chance in bout_odds(toughnesses, after_loss(lost, loser)).items():
            chances[ending] = chances.get(ending, 0) + chance / 2
    return chances
