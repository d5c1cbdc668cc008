"""Pictures for messages: drawn once, and put off while there is a queue for them."""

import asyncio
from collections.abc import Callable, Container
from io import BytesIO

import discord
from cachetools import LRUCache

from cavegame.render.render_queue import render_queue
from cavegame_cogs import components
from cavegame_cogs.screens.parts import Picture, Screen
from cavegame_cogs.screens.text import small

_KEPT_BYTES = 4 * 2**20
_PACE = 0.015
"""Seconds between games that catch up: about as long as a picture takes."""
_ON_ITS_WAY = small("🖌️ The picture is on its way.")


class Pictures:
    def __init__(self, republish: Callable[[str], None]) -> None:
        self._republish = republish
        self._drawn: LRUCache[str, bytes] = LRUCache(_KEPT_BYTES, getsizeof=len)
        self._owed: dict[str, None] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def files(self, screen: Screen, owner: int, but: Container[str] = ()) -> list[discord.File]:
        files = []
        for picture in screen.pictures:
            if (name := picture.filename) not in but:
                drawn = self._drawn.get(name) or await components.draw(picture, owner)
                if len(drawn) < _KEPT_BYTES:
                    self._drawn[name] = drawn
                files.append(discord.File(BytesIO(drawn), name))
        return files

    def at_once(self, screen: Screen, attached: Container[str]) -> Screen:
        """The screen itself, or one with words for each picture that would have to wait."""
        if not render_queue.is_crowded:
            return screen
        late = [p for p in screen.pictures if p.filename not in attached and p.filename not in self._drawn]
        if not late:
            return screen

        def stand_in(picture: Picture) -> str:
            return "\n".join(filter(None, [picture.in_words(), _ON_ITS_WAY if picture is late[0] else ""]))

        return Screen.of(*(stand_in(p) if isinstance(p, Picture) and p in late else p for p in screen.parts))

    def owe(self, game: str) -> None:
        """Have a game shown again when there is room. It is drawn as it stands then, and so never stale."""
        self._owed[game] = None
        self._timer = self._timer or asyncio.get_running_loop().call_later(_PACE, self._catch_up)

    def settle(self, game: str) -> None:
        self._owed.pop(game, None)

    def _catch_up(self) -> None:
        if self._owed and not render_queue.is_crowded:
            game = next(iter(self._owed))
            del self._owed[game]
            self._republish(game)
        self._timer = asyncio.get_running_loop().call_later(_PACE, self._catch_up) if self._owed else None
