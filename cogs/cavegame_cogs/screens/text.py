"""Writing Discord's Markdown."""

import re
from collections.abc import Iterable, Sequence

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]]|:(?=//)|^-")
_EVERYONE = re.compile(r"@(?=everyone|here)")


def plain(text: str) -> str:
    """One line that shows as it was typed: no markup, link or mention."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _EVERYONE.sub("@\N{ZERO WIDTH SPACE}", escaped)


def lines(texts: Iterable[str], before: str = "") -> str:
    return "\n".join(before + plain(text) for text in texts)


def small(markdown: str) -> str:
    return f"-# {markdown}" if markdown else ""


def called(person: int, name: str) -> str:
    """A mention, or the name of a guest, who has no account."""
    return f"<@{person}>" if person > 0 else plain(name)


def channel_link(channel: int) -> str:
    return f"<#{channel}>"


def countdown(moment: float) -> str:
    """Discord shows it as "in 4 minutes", and keeps it current."""
    return f"<t:{int(moment)}:R>"


def length(text: str) -> int:
    """In UTF-16 units, which is the stricter way to count an emoji."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def pages(markdown: Sequence[str], most: int) -> list[str]:
    """Whole lines in pages of at most so many characters. The last page is the full one."""
    found: list[list[str]] = [[]]
    room = most
    for line in reversed(markdown):
        if found[-1] and length(line) >= room:
            found.append([])
            room = most
        found[-1].append(clip(line, most))
        room -= length(line) + 1
    return ["\n".join(reversed(page)) for page in reversed(found)]
