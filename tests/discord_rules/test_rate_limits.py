"""The test Discord limits requests as the real one does, in a way that discord.py understands."""

import asyncio

import pytest
from discord.http import HTTPClient, Route, handle_message_parameters

from tests.discord_rules.rate_limits import RateLimits, TooManyRequests
from tests.loopback.server import TOKEN, fake_discord


def refusal(limits, method, path):
    with pytest.raises(TooManyRequests) as refused:
        limits.admit(method, path)
    return refused.value


def test_a_channel_takes_five_sends_or_edits_in_five_seconds_and_a_reaction_in_a_quarter():
    now = [0]
    limits = RateLimits(clock=lambda: now[0])
    left = [limits.admit("POST", "/channels/1/messages")["X-RateLimit-Remaining"] for _ in range(5)]
    assert left == list("43210")
    limits.admit("POST", "/channels/2/messages")
    limits.admit("PUT", "/channels/1/messages/9/reactions/x/@me")
    assert refusal(limits, "PUT", "/channels/1/messages/9/reactions/y/@me").retry_after < 0.26
    now[0] = 2
    body = refusal(limits, "PATCH", "/channels/1/messages/9").to_json()
    assert (round(body["retry_after"]), body["global"]) == (3, False)
    now[0] = 5
    limits.admit("PATCH", "/channels/1/messages/9")


def test_a_bot_has_fifty_requests_a_second_apart_from_those_by_token():
    limits = RateLimits(channel_limits=False, clock=lambda: 0)
    for _ in range(50):
        limits.admit("POST", "/channels/1/messages")
    assert refusal(limits, "GET", "/users/@me").to_json()["global"]
    limits.admit("PATCH", "/webhooks/1/token/messages/@original")
    limits.global_limit = False
    limits.admit("GET", "/users/@me")


async def test_discord_py_paces_itself_by_the_headers(monkeypatch):
    async with fake_discord(time_scale=0.1) as discord:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
        channel = discord.backend.create_channel(discord.backend.create_guild("A cave").id, "cave").id
        http = HTTPClient(asyncio.get_running_loop())
        await http.static_login(TOKEN)
        for _ in range(6):
            await http.send_message(channel, params=handle_message_parameters("Ug"))
        await http.close()
    assert len(discord.backend.messages[channel]) == 6
    assert not discord.rate_limits.refused
