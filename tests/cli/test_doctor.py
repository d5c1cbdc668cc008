import asyncio
import json
from types import SimpleNamespace

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

from cavegame.rules.refusals import Refusal
from cavegame.tables.links import Links
from cavegame_cli.doctor import doctor
from cavegame_cogs.permissions import NEEDED, invite_link
from tests.databases import opened
from tests.web.tab import served

TOKEN = "the.right.token"
USER = {"id": "7", "username": "Cavegame", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "7", "owner": USER} | dict.fromkeys(
    ("name", "description", "icon", "bot_public", "bot_require_code_grant", "verify_key")
)


def server(id, permissions=NEEDED, name="The Cave"):
    return {"id": str(id), "name": name, "permissions": str(permissions.value)}


@pytest.fixture(autouse=True)
async def api(monkeypatch):
    """The routes that the doctor asks, on loopback. Its servers have no channels."""
    api = SimpleNamespace(servers=[server(1)], application=dict(APPLICATION), status=200)

    async def answer(request):
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", 200))
        body = {
            "/users/@me": USER,
            "/oauth2/applications/@me": api.application,
            "/users/@me/guilds": [each for each in api.servers if int(each["id"]) > after][:limit],
        }.get(request.path, [] if request.path.endswith("/channels") else {"id": "1"})
        status = api.status if request.headers["Authorization"] == f"Bot {TOKEN}" else 401
        return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")

    app = web.Application()
    app.router.add_get("/{path:.*}", answer)
    async with TestServer(app, host="127.0.0.1") as api.listener:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{api.listener.port}")
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        yield api


@pytest.fixture
def to_mend(capsys):
    async def examine():
        with pytest.raises(Refusal, match="to mend"):
            await asyncio.to_thread(doctor)
        said = capsys.readouterr().out
        assert "right.token" not in said
        return [line for line in said.splitlines() if line.startswith("MEND")]

    return examine


async def test_a_good_set_up_is_well_and_left_as_it_was(capsys, tmp_path):
    await asyncio.to_thread(doctor)
    said = capsys.readouterr().out
    assert "will be set up" in said
    assert said.endswith("All is well.\n")
    assert list(tmp_path.iterdir()) == []


async def test_it_runs_beside_the_bot(capsys, tmp_path):
    async with opened(tmp_path / "cavegame.db"):
        await asyncio.to_thread(doctor)
    assert "is up to date" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("DISCORD_TOKEN", "", "is not set"),
        ("DISCORD_TOKEN", "not.the.right.token", "Reset Token"),
        ("CAVEGAME_LOG_LEVEL", "loud", "must be one of"),
        ("CAVEGAME_DATABASE", "mysql://127.0.0.1/games", "postgresql://"),
    ],
)
async def test_a_bad_setting_comes_with_its_cure(to_mend, monkeypatch, name, value, advice):
    monkeypatch.setenv(name, value)
    [line] = await to_mend()
    assert advice in line


async def test_a_damaged_database_does_not_hide_the_next_fault(to_mend, api, tmp_path):
    file = tmp_path / "cavegame.db"
    async with opened(file):
        pass
    file.write_bytes(file.read_bytes()[:-4096] + b"\xff" * 4096)
    api.servers = []
    database, servers = await to_mend()
    assert "restore a backup" in database
    assert invite_link(7) in servers


async def test_each_server_is_told_what_it_withholds(to_mend, api):
    lacking = NEEDED & ~discord.Permissions(view_channel=True, attach_files=True)
    api.servers = [server(id) for id in range(1, 400)]
    api.servers += [server(400, discord.Permissions(administrator=True)), server(401, lacking, "Tar\nPit")]
    [line] = await to_mend()
    assert "Tar Pit does not allow View Channel, Attach Files." in line
    assert line.endswith("&guild_id=401")


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ({"interactions_endpoint_url": "set"}, "Endpoint URL"),
        ({"bot_require_code_grant": True}, "Code Grant"),
    ],
)
async def test_portal_settings_that_silence_the_bot_are_named(to_mend, api, setting, advice):
    api.application |= setting
    [line] = await to_mend()
    assert advice in line


async def test_trouble_at_discord_is_not_blamed_on_the_token(to_mend, api):
    api.status = 503
    [line] = await to_mend()
    assert "error 503" in line
    await api.listener.close()
    [line] = await to_mend()
    assert "cannot be reached" in line


async def test_it_tries_the_tables_address_once_the_bot_is_up(to_mend, monkeypatch, tmp_path, capsys):
    async with served(str(tmp_path / "cavegame.db"), Links("", TOKEN)) as house:
        monkeypatch.setenv("CAVEGAME_WEB_LISTEN", house.url.removeprefix("http://"))
        monkeypatch.setenv("CAVEGAME_WEB_URL", house.url)
        await asyncio.to_thread(doctor)
        assert f"It answers at {house.url}/" in capsys.readouterr().out

        monkeypatch.setenv("CAVEGAME_WEB_URL", f"{house.url}/cave")
        [line] = await to_mend()
        assert "must take any path" in line

    monkeypatch.setenv("CAVEGAME_WEB_URL", "http://cave.example")
    monkeypatch.setenv("CAVEGAME_WEB_LISTEN", str(unused_port()))
    [line] = await to_mend()
    assert "Without HTTPS" in line
