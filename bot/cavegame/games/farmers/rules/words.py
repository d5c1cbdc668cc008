"""The teams, and how they are counted."""

TEAMS = ("Farmers", "Hunter-gatherers")
EMOJI = ("🌾", "🏹")


def counted(number: int, noun: str) -> str:
    """Such as "1 farmer" or "no farmers"."""
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def head_count(number: int, side: int) -> str:
    return counted(number, ("farmer", "hunter-gatherer")[side])
