"""From a file's bytes to its text, whichever editor saved it."""

import math

from charset_normalizer import CharsetMatch, from_bytes

_NAMES = {
    "ascii": "UTF-8",
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16",
    "utf_16_be": "UTF-16",
    "utf_32": "UTF-32",
    "cp1252": "Windows-1252",
    "latin_1": "Latin-1",
}
"""Among more code pages than these, a short file with one accent is often guessed wrongly."""
_LIKELIEST = ("ascii", "utf_8", "cp1252", "latin_1")


def text_of(saved: bytes) -> tuple[str, str]:
    """The text, and the name of the encoding that it was read in."""
    # Tokens and tables of numbers look like noise to the library, so no amount of it rules a reading out.
    readings = from_bytes(saved, cp_isolation=list(_NAMES), threshold=math.inf, preemptive_behaviour=False)
    best = min(readings, key=_rank)
    return str(best), _NAMES[best.encoding]


def _rank(reading: CharsetMatch) -> int:
    """A reading's place in the order of preference. Equals keep the library's order.

    That order alone garbles sound UTF-8 with a few Chinese words in it.
    """
    if reading.encoding in _LIKELIEST and "\0" not in str(reading):
        return _LIKELIEST.index(reading.encoding)
    return len(_LIKELIEST)
