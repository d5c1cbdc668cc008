"""The scenarios that a server can play: those in the box, and its own."""

import asyncio
import re
from functools import partial
from itertools import chain, count

from cavegame.kit import Kits
from cavegame.narration.matching import named, which
from cavegame.narration.options import Option
from cavegame.narration.words import nearest
from cavegame.rules.refusals import Refusal
from cavegame.rules.typed_text import folded
from cavegame.scenarios import catalogue, files
from cavegame.scenarios.catalogue import Playable
from cavegame.store.database import Database
from cavegame.store.scenarios import Scenarios
from cavegame.tables.fair_turns import Asker
from cavegame.tables.slow_lane import SlowLane

MOST_SCENARIOS = 50


def tidy_name(typed: str) -> str:
    name = re.sub("['‘’\"“”]", "", folded(typed)).strip().removesuffix(".toml")
    return re.sub(r"[\s_‐-―]+", "-", name)


def _name_meant(typed: str, offered: list[Option], unknown: str) -> str:
    """A whole name or title is needed, so that a scenario that has gone is not taken for another."""
    name, known = tidy_name(typed), [option.key for option in offered]
    found = named(typed, offered) or named(name, offered)
    if len(found) == 1:
        return found[0].key
    if name in known:
        return name
    raise Refusal(which(found) if found else unknown.format(typed=typed[:100], hint=nearest(name, known)))


class ScenarioLibrary:
    """A game that is not in a server has no guild, and only the built-in scenarios."""

    def __init__(self, database: Database, kits: Kits, lane: SlowLane) -> None:
        self._stored, self._kits, self._lane = Scenarios(database), kits, lane

    async def own_names(self, guild: int | None, ruleset: str | None = None) -> list[str]:
        return [] if guild is None else await self._stored.names(guild, ruleset)

    async def options(self, guild: int | None, ruleset: str | None = None) -> list[Option]:
        """What can be played. A new built-in scenario never displaces a server's own of the same name."""
        own = await self.own_names(guild, ruleset)
        built_in = [option for option in catalogue.options(ruleset) if option.key not in own]
        return [*built_in, *(Option(name, name) for name in own)]

    async def find(self, guild: int | None, typed: str, ruleset: str | None = None) -> str:
        """The name of the scenario that someone meant."""
        offered = await self.options(guild, ruleset)
        return _name_meant(typed, offered, "There is no scenario called {typed!r}. {hint}")

    async def source(self, guild: int | None, typed: str, ruleset: str | None = None) -> bytes:
        name = await self.find(guild, typed, ruleset)
        if guild is not None and name in await self.own_names(guild, ruleset):
            return await self._stored.get(guild, name) or b""
        return catalogue.sources()[name].encode()

    async def playable(self, guild: int | None, typed: str, ruleset: str) -> Playable:
        name = await self.find(guild, typed, ruleset)
        source = await self.source(guild, name, ruleset)
        return (await asyncio.to_thread(files.read, self._kits, name, source)).playable

    async def free_name(self, guild: int, title: str) -> str:
        """A name like the title, which no scenario of the server has and which `add` accepts."""
        stem = "-".join(re.findall("[a-z0-9]+", tidy_name(title)))[:28].rstrip("-") or "table"
        taken = {*catalogue.names(), *await self.own_names(guild)}
        return next(name for name in chain([stem], (f"{stem}-{n}" for n in count(2))) if name not in taken)

    async def add(
        self, guild: int, typed: str, source: bytes, *, replace: bool, by: int = 0
    ) -> files.Reading:
        name, own = tidy_name(typed), await self.own_names(guild)
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,31}", name):
            raise Refusal("Give it a name of up to 32 letters, digits and hyphens, such as big-hunt.")
        if name in own and not replace:
            raise Refusal(
                f"This server has a scenario called {name}. Give another name, or set replace to True."
            )
        if name not in own and name in catalogue.names():
            raise Refusal(f"{name} is a built-in scenario. Rename your file, or give another name.")
        if name not in own and len(own) >= MOST_SCENARIOS:
            raise Refusal(f"A server can keep {MOST_SCENARIOS} scenarios. Remove one first.")
        reading = await self._lane.run(
            Asker(guild, by), partial(files.read, strict=True), self._kits, name, source
        )
        await self._stored.put(guild, name, reading.playable.kit.rules.name, source)
        return reading

    async def remove(self, guild: int, typed: str) -> str:
        """The name of the scenario that was removed."""
        own = [Option(name, name) for name in await self.own_names(guild)]
        name = _name_meant(typed, own, "This server has no scenario of its own called {typed!r}. {hint}")
        await self._stored.remove(guild, name)
        return name

    async def clear(self, guild: int) -> None:
        await self._stored.clear(guild)
