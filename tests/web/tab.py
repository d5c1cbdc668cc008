"""A real server on loopback, and tabs that speak to it as the page does, with no browser."""

import asyncio
import json
import secrets
import time
from contextlib import asynccontextmanager

import aiohttp

from cavegame.app import App
from cavegame.host_settings import LOOPBACK
from cavegame_web.rooms import HOUSE
from cavegame_web.server import Server
from cavegame_web.site import Site
from tests.databases import with_tables


@asynccontextmanager
async def served(database, links=None, now=time.time):
    """With links, it is the table inside the bot."""
    app = App(with_tables(database), now)
    site = Site(app, links)
    await app.service.open()
    if site.has_rooms:
        await site.rooms.open()
    try:
        async with Server(site).serving(LOOPBACK, 0) as port, aiohttp.ClientSession() as session:
            yield House(site, f"http://{LOOPBACK}:{port}", session)
    finally:
        await app.service.close()


class House:
    def __init__(self, site, url, session):
        self.site, self.url, self.session = site, url, session

    async def tab(self, path="", secret=None, link="", address=None):
        """With an address, it seems to come from another device."""
        headers = {"X-Forwarded-For": address} if address else {}
        socket = await self.session.ws_connect(f"{self.url}/socket", origin=self.url, headers=headers)
        tab = Tab(socket, secret or secrets.token_hex(16))
        await socket.send_json({"type": "hello", "secret": tab.secret, "path": path, "link": link})
        await tab.receive("shown", "farewell")
        return tab

    async def keeper(self, name="Ann"):
        tab = await self.tab()
        await tab.press("Come in", name)
        return tab

    async def guest(self, name, room=HOUSE):
        tab = await self.tab(address="192.0.2.1")
        await self.site.rooms.enter(tab.secret, name, room)
        await tab.open("")
        return tab


def walk(part):
    """Every object within a page, in order."""
    if isinstance(part, dict):
        yield part
        part = list(part.values())
    if isinstance(part, list):
        for each in part:
            yield from walk(each)


class Tab:
    def __init__(self, socket, secret):
        self.socket, self.secret = socket, secret
        self.path = self.page = None
        self.received = []

    async def receive(self, *types):
        async with asyncio.timeout(30):
            while True:
                self.received.append(await self.socket.receive_str())
                message = json.loads(self.received[-1])
                if message["type"] == "shown":
                    self.path, self.page = message["path"], message["page"]
                if message["type"] in types:
                    return message

    async def send(self, name, *args):
        """The reply, whatever it is."""
        await self.socket.send_json({"type": "press", "name": name, "args": args})
        return await self.receive("done", "refused", "confirm", "file")

    async def open(self, path):
        await self.socket.send_json({"type": "open", "path": path})
        # Its refusal comes after the page, which a page that was already on its way might not.
        await self.send("nothing")

    async def refresh(self):
        await self.open(self.path)

    async def do(self, does, *more):
        if does["type"] == "goto":
            return await self.open(does["path"])
        reply = await self.send(does["name"], *does["args"], *more)
        assert reply["type"] != "refused", reply["text"]
        return reply

    @property
    def parts(self):
        return list(walk([self.page[key] for key in ("dock", "main", "bar")]))

    @property
    def buttons(self):
        return [part for part in self.parts if "does" in part and "tone" in part]

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def green(self):
        return next((button for button in self.buttons if button["tone"] == "go"), None)

    @property
    def text(self):
        said = (part.get(key) for part in self.parts for key in ("title", "text", "label", "hint"))
        return "\n".join(filter(None, [self.page["title"], self.page["say"], *said]))

    def control(self, label):
        found = [part for part in self.parts if "does" in part and part["label"] == label]
        assert found, f"no {label!r} in:\n{self.text}"
        return found[0]

    async def press(self, label, *more):
        """A button, with what was typed in its form; or a menu, with the key that is picked."""
        return await self.do(self.control(label)["does"], *more)

    async def refused(self, label, *more):
        does = self.control(label)["does"]
        reply = await self.send(does["name"], *does["args"], *more)
        assert reply["type"] == "refused", reply
        return reply["text"]
