"""Naming a place in a scenario file, and quoting what stands there."""

import re
import unicodedata

Path = tuple[str | int, ...]
"""Keys and indexes, from the top of the file."""

LONGEST_WORD = 40


def dotted(path: Path) -> str:
    """Such as "armies[1].name", which is how a refusal begins, a ruleset's own included."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


def folded(word: str) -> str:
    """What is left of a word when its case, its spacing and its choice of dash no longer matter."""
    return re.sub(r"[\s_\-‐-―]+", "_", unicodedata.normalize("NFKC", word).casefold().strip())


def quoted(text: str) -> str:
    return repr(text if len(text) <= LONGEST_WORD else f"{text[:LONGEST_WORD]}…")
