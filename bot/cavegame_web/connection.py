"""One browser's socket. It reads one message at a time, and sends only the latest page, so nothing queues."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from cavegame.rules.refusals import Refusal
from cavegame.store.failures import StoreError
from cavegame_web import limits, routes
from cavegame_web.changes import PRESENCE
from cavegame_web.messages import NOT_UNDERSTOOD, Done, Open, Press, Refused, Reply, Shown, Welcome
from cavegame_web.page import Goto
from cavegame_web.visit import Visit

log = logging.getLogger(__name__)

_DECODER = msgspec.json.Decoder(Open | Press)


class Connection:
    def __init__(
        self, socket: web.WebSocketResponse, visit: Visit, path: str, hang_up: Callable[[], None]
    ) -> None:
        self.socket, self.visit, self._path, self._hang_up = socket, visit, path, hang_up
        self._encoder = msgspec.json.Encoder(enc_hook=visit.site.gallery.address)
        self._showing, self._last_shown = asyncio.Lock(), b""

    async def run(self) -> None:
        changes = self.visit.site.changes
        changes.watchers.add(self.visit.watcher)
        await self._send(self._encoder.encode(Welcome(self.visit.site.service.now())))
        await self._show()
        changes.announce(PRESENCE)
        following = asyncio.create_task(self._follow())
        try:
            async for message in self.socket:
                if message.type is not WSMsgType.ERROR:
                    await self._answer(message.data)
                # Messages that have arrived together would otherwise keep everyone else waiting.
                await asyncio.sleep(0)
        finally:
            following.cancel()
            changes.watchers.remove(self.visit.watcher)
            changes.announce(PRESENCE)

    async def _follow(self) -> None:
        while await self.visit.watcher.stale.wait():
            await self._show()

    async def _answer(self, data: str | bytes) -> None:
        try:
            self.visit.site.taps.admit(self.visit.sender, asyncio.get_running_loop().time())
            reply = await self._carry_out(_read(data))
        except Refusal as why:
            reply = Refused(str(why))
        except StoreError:
            reply = Refused("That could not be saved just now. Look at the board, and try again.")
        except Exception:
            log.exception("an action failed")
            reply = Refused("Something went wrong at our end. The game is safe, so try again.")
        if reply:
            await self._send(self._encoder.encode(reply))

    async def _carry_out(self, message: Open | Press) -> Reply | None:
        if isinstance(message, Open):
            await self._show(message.path)
            return None
        outcome = await routes.carry_out(self.visit, message)
        await self._show(outcome.path if isinstance(outcome, Goto) else None)
        return Done() if isinstance(outcome, Goto) else outcome

    async def _show(self, path: str | None = None) -> None:
        """An unchanged page is not sent again, so that another's secret move makes no sound here."""
        async with self._showing:
            self.visit.watcher.stale.clear()
            self.visit.watcher.topics.clear()
            try:
                self._path, page = await routes.page_at(self.visit, self._path if path is None else path)
                shown = self._encoder.encode(Shown(self._path, page))
            except Exception:
                log.exception("a page could not be made")
                # The browser comes back by itself, which tries again.
                await self.socket.close()
                return
            if shown != self._last_shown or path is not None:
                self._last_shown = shown
                await self._send(shown)

    async def _send(self, data: bytes) -> None:
        with suppress(ConnectionError):
            try:
                async with asyncio.timeout(limits.PATIENCE):
                    await self.socket.send_frame(data, WSMsgType.TEXT)
            except TimeoutError:
                self._hang_up()


def _read(data: str | bytes) -> Open | Press:
    sent = data.encode() if isinstance(data, str) else data
    if len(sent) > limits.LONGEST_MESSAGE:
        raise Refusal(f"That is too big. The table takes {limits.LONGEST_MESSAGE // 1024} KiB at a time.")
    try:
        message: Open | Press = _DECODER.decode(sent)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal(NOT_UNDERSTOOD) from None
    return message
