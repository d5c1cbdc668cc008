"""Who may connect, and what becomes of a browser that sends too much, or reads too little."""

import asyncio
import json
import os
import secrets

import aiohttp
import pytest

from cavegame.rules.refusals import Refusal
from cavegame_web import limits, routes
from cavegame_web.messages import File
from cavegame_web.rooms import HOUSE
from cavegame_web.visit import Visit
from tests.web.tab import Tab, served

ENTER = "entrance.enter"


@pytest.fixture
def offer(monkeypatch):
    """Adds an action for one test."""

    def add(function):
        monkeypatch.setitem(routes._ACTIONS, function.__name__, routes._Route.of(function))

    return add


async def connect(house):
    return Tab(await house.session.ws_connect(f"{house.url}/socket", origin=house.url), None)


@pytest.mark.parametrize("path", ["/art/unknown", "/static/unknown", "/socket"])
async def test_even_a_refusal_has_the_strict_policy_and_no_referrer(house, path):
    async with house.session.get(house.url + path) as response:
        assert response.status in (403, 404)
        policy = response.headers["Content-Security-Policy"]
        assert response.headers["Referrer-Policy"] == "no-referrer"
    assert policy.startswith("default-src 'none'")
    assert {source for rule in policy.split("; ") for source in rule.split()[1:]} <= {
        "'self'",
        "'none'",
        "'script'",
    }


async def test_only_the_tables_own_page_at_its_own_address_may_connect(house):
    for origin in (None, "null", "http://elsewhere.example", "http://127.0.0.1:1"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await house.session.ws_connect(f"{house.url}/socket", origin=origin)
    for path in ("/", "/socket", "/art/a", "/static/index.html"):
        headers = {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}
        async with house.session.get(house.url + path, headers=headers) as response:
            assert response.status == 421


async def test_another_device_needs_the_code_and_gets_only_a_few_tries(house):
    tab, code = await house.tab(address="192.0.2.1"), house.site.rooms.by_id[HOUSE].code
    for wrong in ["", *["AAAAAA"] * (limits.GUESSES_AT_ONCE - 1)]:
        assert "No room has that code" in await tab.refused("Come in", wrong, "Eve")
    again = await house.tab(address="192.0.2.1")
    assert "too many tries" in await again.refused("Come in", code, "Eve")
    assert house.site.rooms.visitors(HOUSE) == []


async def test_many_devices_together_get_only_so_many_tries(house):
    house.site.service.now = lambda: 0
    for device in range(limits.ALL_GUESSES_AT_ONCE):
        with pytest.raises(Refusal, match="No room"):
            house.site.rooms.with_code("AAAAAA", str(device))
    with pytest.raises(Refusal, match="too many tries"):
        house.site.rooms.with_code("AAAAAA", "one more")


async def test_two_who_come_in_at_once_get_neither_one_name_nor_one_last_place(house, monkeypatch):
    async def together(*names):
        tabs = [await house.tab() for _ in names]
        replies = await asyncio.gather(*(tab.send(ENTER, "", n) for tab, n in zip(tabs, names, strict=True)))
        return " ".join(reply["text"] for reply in replies)

    monkeypatch.setattr(limits, "MOST_VISITORS", 2)
    assert "called Ann already" in await together("Ann", "Ann")
    assert "room is full" in await together("Bob", "Cat")
    assert len(house.site.rooms.visitors(HOUSE)) == 2


async def test_a_name_cannot_turn_the_sentence_around_it_backwards(house):
    await house.keeper("\u202e<b>Ann\x00</b> 👩\u200d🚀")
    assert [each.name for each in house.site.rooms.visitors(HOUSE)] == ["<b>Ann</b> 👩\u200d🚀"]


async def test_connections_are_limited_and_one_that_closes_makes_room(house, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", limits.MOST_TABS + 1)
    secret, silent = secrets.token_hex(16), await connect(house)
    tabs = [await house.tab(secret=secret) for _ in range(limits.MOST_TABS + 1)]
    assert "Close one" in tabs[-1].received[-1]
    last = await house.tab()
    assert last.page, "a socket that has said nothing holds no place"
    assert "The table is full" in (await house.tab()).received[-1]
    await tabs[0].socket.close()
    await tabs[1].refresh()
    assert (await house.tab()).page
    await silent.socket.close()


async def test_silent_sockets_are_limited_and_keep_nobody_out(house, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 2)
    oldest, newer = await connect(house), await connect(house)
    assert (await house.tab()).page
    assert (await oldest.socket.receive()).type is not aiohttp.WSMsgType.TEXT
    await newer.socket.send_json({"type": "hello", "secret": "a" * 32, "path": ""})
    await newer.receive("shown")


@pytest.mark.parametrize("hello", [None, "", "{}", '{"type": "hello", "secret": "short", "path": ""}'])
async def test_a_browser_that_does_not_say_who_it_is_is_sent_away(house, monkeypatch, hello):
    monkeypatch.setattr(limits, "PATIENCE", 0.05)
    tab = await connect(house)
    if hello is not None:
        await tab.socket.send_str(hello)
    assert "not understood" in (await tab.receive("farewell"))["text"]


async def test_a_malformed_message_is_refused_and_changes_nothing(house):
    tab = await house.tab()
    press = {"type": "press", "name": ENTER}
    for message in (
        *(b"", b"{", b"null", b"[]", b"\xff", b'{"type": "open", "path": "\xff"}'),
        b'{"type": "press", "name": "entrance.enter", "args": ["", "\\ud800"]}',
        b'{"type": "press", "name": "a", "args": ' + b"[" * 50_000,
        *(json.dumps(press | {"args": args}).encode() for args in (0, [], ["", 7], ["", "Ann", "Bob"])),
    ):
        await tab.socket.send_bytes(message)
        assert "not understood" in (await tab.receive("refused", "done"))["text"], message[:60]
    assert await house.site.rooms.store.visitors() == []
    await tab.press("Come in", "Ann")


async def test_a_place_must_be_made_of_real_numbers(house, offer):
    @offer
    async def place(visit: Visit, at: tuple[float, float]) -> None:
        pass

    tab = await house.tab()
    places = [[x, 2] for x in (1.5, "nan", "inf")]
    assert [(await tab.send("place", at))["type"] for at in places] == ["done", "refused", "refused"]


async def test_a_long_message_is_refused_and_a_huge_one_is_not_read(house):
    tab = await house.tab()
    assert "128 KiB" in await tab.refused("Come in", "a" * limits.LONGEST_MESSAGE)
    await tab.socket.send_str("a" * (limits.LONGEST_READ + 1))
    assert (await tab.socket.receive()).type is not aiohttp.WSMsgType.TEXT
    assert (await house.tab()).page


async def test_a_flood_of_taps_is_refused_and_others_are_not(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0.001)
    async with served(os.environ["CAVEGAME_DATABASE"]) as house:
        tab = await house.tab()
        said = [(await tab.send("nothing"))["text"] for _ in range(limits.MESSAGES_AT_ONCE + 1)]
        assert ["Slow down" in text for text in said[-2:]] == [False, True]
        reconnected = await house.tab(secret=tab.secret)
        assert "Slow down" in (await reconnected.send("nothing"))["text"]
        await house.keeper()


async def test_a_browser_that_stops_reading_holds_up_nobody_and_is_dropped(house, offer, monkeypatch):
    asked = asyncio.Event()

    @offer
    async def download(visit: Visit) -> File:
        asked.set()
        return File("big", bytes(16 << 20))

    slow, quick, watchers = await house.tab(), await house.tab(), house.site.changes.watchers
    slow.socket._conn.transport.pause_reading()
    monkeypatch.setattr(limits, "PATIENCE", 0.5)
    await slow.socket.send_json({"type": "press", "name": "download", "args": []})
    await asked.wait()
    await quick.send("nothing")
    assert len(watchers) == 2, "the quick browser was answered only once the slow one had gone"
    async with asyncio.timeout(30):
        while len(watchers) == 2:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await quick.press("Come in", "Ann")
