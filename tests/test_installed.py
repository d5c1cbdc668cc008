"""The touch table, installed as a user would install it, and run outside the checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.web.tab import House, walk

ROOT = Path(__file__).parents[1]
STATIC = ROOT / "bot/cavegame_web/static"


@pytest.fixture(params=["wheel", "git"])
def installed(request, tmp_path):
    """Its address. It needs a package index, and git gives only what is committed."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    programs = tmp_path / "venv/bin"

    def run(*command):
        subprocess.run(command, env=environment, check=True)

    run(sys.executable, "-m", "venv", programs.parent)
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        run(programs / "pip", "wheel", "--quiet", "--no-deps", ROOT)
        [source] = tmp_path.glob("*.whl")
    run(programs / "pip", "install", "--quiet", "--no-compile", source)
    command = [programs / "cavegame", "table", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[\d.:]+", process.stdout.readline())[0]
        finally:
            process.terminate()


@pytest.mark.sweep
async def test_it_serves_a_whole_board_from_outside_the_checkout(installed):
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        tab = await House(None, installed, session).keeper()
        await tab.send("home.begin", "caveman")
        await tab.press("Start")
        named = (value for part in walk(tab.page["board"]) for value in part.values())
        pictures = {value for value in named if isinstance(value, str) and value.startswith("art/")}
        assert pictures
        files = [f"static/{file.relative_to(STATIC)}" for file in STATIC.rglob("*.*")]
        for path in ("", "font", *pictures, *files):
            async with session.get(f"{installed}/{path}") as response:
                assert await response.read()
