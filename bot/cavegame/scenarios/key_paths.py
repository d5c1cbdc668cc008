"""Places in a scenario file, and the mistakes that are found at them."""

import re
import unicodedata

from cavegame.rules.refusals import Refusal

Path = tuple[str | int, ...]
"""Keys and indexes, from the top of the file."""

LONGEST_WORD = 40


class Mistake(Refusal):
    """Something is wrong at one key of a scenario."""

    def __init__(self, path: Path, sentence: str) -> None:
        super().__init__(f"{dotted(path)}: {sentence}")
        self.path, self.sentence = path, sentence


class Mistakes(Refusal):
    """Everything that one check found wrong."""

    def __init__(self, found: list[Mistake]) -> None:
        super().__init__("\n".join(map(str, found)))
        self.found = found


class Unreadable(Refusal):
    """A line is not TOML."""

    def __init__(self, line: int, sentence: str) -> None:
        super().__init__(f"Line {line}: {sentence}")
        self.line = line


def steps(path: Path) -> str:
    """A path in a form that begins with that of every table round it."""
    return folded(dotted(path)).replace("[", ".[") + "."


def dotted(path: Path) -> str:
    """Such as "armies[1].name". A step may itself be dotted already."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


def folded(word: str) -> str:
    """What is left of a word when its case, its spacing and its choice of dash no longer matter."""
    return re.sub(r"[\s_\-‐-―]+", "_", unicodedata.normalize("NFKC", word).casefold().strip())


def quoted(text: str) -> str:
    return repr(text if len(text) <= LONGEST_WORD else f"{text[:LONGEST_WORD]}…")
