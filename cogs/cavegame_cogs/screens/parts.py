"""The few parts that every screen is made of."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from typing import TypeVar

import msgspec

from cavegame.narration.options import Option
from cavegame.render.scene import Scene
from cavegame.rules.values import Value

T = TypeVar("T")

MOST_COMPONENTS, MOST_CHARACTERS = 40, 4000
ROW_LENGTH, MENU_LENGTH = 5, 25


class Tone(Enum):
    PLAIN = "plain"
    CHOSEN = "chosen"
    ONWARD = "onward"
    """The green button, which moves the game on. A screen has one at most."""
    DANGER = "danger"
    LINK = "link"
    """Its id is the address that it opens."""


class Button(Value, frozen=True):
    id: str
    label: str
    emoji: str = ""
    tone: Tone = Tone.PLAIN
    disabled: bool = False


class Row(Value, frozen=True):
    buttons: tuple[Button, ...]


class Menu(Value, frozen=True):
    id: str
    placeholder: str
    options: tuple[Option, ...]
    chosen: tuple[str, ...] = ()
    several: bool = False


class Picture(Value, frozen=True):
    scene: Scene
    words: str | Callable[[], str] = ""
    """Markdown to show instead, where the bot may not attach files. If it takes work, how to make it."""

    def in_words(self) -> str:
        return self.words if isinstance(self.words, str) else self.words()

    @property
    def filename(self) -> str:
        """The same for the same picture, so that one already attached is not sent again."""
        return f"{type(self.scene).__name__.lower()}-{_digest(self.scene)}.jpg"


Part = str | Picture | Row | Menu
"""A string is Markdown, in which anything that a person wrote has been through `text.plain`."""


class Screen(Value, frozen=True):
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, *parts: Part | None) -> "Screen":
        """Leaves out whatever is missing or empty, and joins neighbouring texts."""
        kept: list[Part] = []
        for part in parts:
            if isinstance(part, str) and part and kept and isinstance(kept[-1], str):
                kept[-1] += f"\n{part}"
            elif part:
                kept.append(part)
        return cls(tuple(kept))

    @property
    def pictures(self) -> list[Picture]:
        return [part for part in self.parts if isinstance(part, Picture)]

    @property
    def components(self) -> int:
        """As Discord counts them."""
        inner = (len(p.buttons) if isinstance(p, Row) else isinstance(p, Menu) for p in self.parts)
        return len(self.parts) + sum(inner)

    @property
    def digest(self) -> str:
        return _digest(self)

    def in_words(self) -> "Screen":
        parts = (part.in_words() if isinstance(part, Picture) else part for part in self.parts)
        return Screen(tuple(filter(None, parts)))


def picture(scene: Scene | None) -> Picture | None:
    return None if scene is None else Picture(scene)


def chunks(items: Sequence[T], size: int) -> Iterator[tuple[T, ...]]:
    return (tuple(items[start : start + size]) for start in range(0, len(items), size))


def rows(buttons: Iterable[Button | None], length: int = ROW_LENGTH) -> list[Row]:
    return [Row(chunk) for chunk in chunks([button for button in buttons if button], length)]


def warning(markdown: str, id: str, label: str, instead: Button | None = None) -> Screen:
    return Screen.of(
        f"{markdown} To play on, ignore this.", *rows([instead, Button(id, label, tone=Tone.DANGER)])
    )


def leaf(book: Sequence[str], page: int, id_of: Callable[[int], str]) -> Screen:
    """One page of a long text, counting from 1, with buttons to its neighbours."""
    turns = [(page - 1, "Back", "◀️"), (page + 1, "Next", "▶️")]
    return Screen.of(
        book[page - 1],
        f"-# Page {page} of {len(book)}" if len(book) > 1 else "",
        *rows(Button(id_of(to), label, emoji) for to, label, emoji in turns if 1 <= to <= len(book)),
    )


def _digest(value: Value) -> str:
    # Words that have yet to be made are no part of what is sent.
    packed = msgspec.msgpack.encode(value, enc_hook=lambda words: None)
    return hashlib.blake2b(packed, digest_size=8).hexdigest()
