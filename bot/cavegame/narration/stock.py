"""A narrator's stock of sentences, which is data."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from cavegame.narration.recap import Page

Slots = Mapping[str, object]


@cache
def stock(game: str) -> Mapping[str, Sequence[str]]:
    """By keys such as "blow.rock". The first of each list is plain, and the others are jokes."""
    found: dict[str, Sequence[str]] = {}
    for file in (files("cavegame_data") / "narrator" / game).iterdir():
        for section, lists in tomllib.loads(file.read_text(encoding="utf-8")).items():
            found |= {f"{section}.{name}": lines for name, lines in lists.items()}
    return found


def sentence(page: Page, lines: Sequence[str], slots: Slots, occasion: object | None) -> str:
    """A joke, filled in. It is the plain line if the jokes have run out, or there is no occasion for one."""
    plain, *jokes = lines
    line = (None if occasion is None else page.joke(jokes, occasion)) or plain
    text = line.format_map(slots)
    return text[0].upper() + text[1:]
