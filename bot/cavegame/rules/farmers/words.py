"""Names and small change for sentences."""

from collections.abc import Iterable

TEAMS = ("Farmers", "Hunter-gatherers")
EMOJI = ("🌾", "🏹")


def listed(things: Iterable[object]) -> str:
    """Such as "1, 2 and 3"."""
    *most, last = map(str, things)
    return f"{', '.join(most)} and {last}" if most else last


def counted(number: int, noun: str) -> str:
    """Such as "1 farmer" or "no farmers"."""
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def head_count(number: int, side: int) -> str:
    return counted(number, ("farmer", "hunter-gatherer")[side])
