"""Reading the rulebook's chapters."""

import re
from functools import cache
from importlib.resources import files

import msgspec

from cavegame.rules.values import Value

_SOFT_BREAK = re.compile(r"(?<=\S)\n(?!\n|- |\d\. ) *")
"""Discord shows every line break, so those that only wrap the source must go."""


class Page(Value, frozen=True):
    key: str
    """Unique in the whole book. A front end puts it in short ids: 24 characters at most."""
    title: str
    text: str
    """Markdown that Discord can show, and short enough for a phone."""
    words: str = ""
    """Other words that it should be found by."""
    game: str = ""
    """The name of a ruleset, or "" for a page about them all."""


class Chapter(Value, frozen=True):
    game: str
    title: str
    pages: tuple[Page, ...]
    names: str = ""
    """The words by which a question names this game."""


def _read(source: bytes) -> Chapter:
    chapter = msgspec.toml.decode(source, type=Chapter)
    tidy = (
        msgspec.structs.replace(page, game=chapter.game, text=_SOFT_BREAK.sub(" ", page.text.strip()))
        for page in chapter.pages
    )
    return msgspec.structs.replace(chapter, pages=tuple(tidy))


@cache
def chapters() -> tuple[Chapter, ...]:
    found = sorted((files("cavegame_data") / "rulebook").iterdir(), key=lambda file: file.name)
    return tuple(_read(file.read_bytes()) for file in found if file.name.endswith(".toml"))


def pages() -> tuple[Page, ...]:
    """In reading order. Each game's first page is a summary, and has the game's name as its key."""
    return tuple(page for chapter in chapters() for page in chapter.pages)


def heading(page: Page) -> str:
    """The page's title, with its game's unless it holds that already."""
    game = next(chapter.title for chapter in chapters() if chapter.game == page.game)
    return f"{page.title} ({game})" if page.game and game not in page.title else page.title
