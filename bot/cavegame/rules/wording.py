"""Small change for sentences."""

from collections.abc import Iterable


def listed(things: Iterable[object]) -> str:
    """Such as "1, 2 and 3"."""
    *most, last = map(str, things)
    return f"{', '.join(most)} and {last}" if most else last
