"""The scenarios that a server can play: those in the box, and its own."""

import asyncio
import re

from cavegame.kit import Kits
from cavegame.narration.words import nearest
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue, files
from cavegame.scenarios.catalogue import Playable
from cavegame.store.database import Database
from cavegame.store.scenarios import Scenarios

MOST_SCENARIOS = 50


def tidy_name(typed: str) -> str:
    return re.sub(r"[\s_]+", "-", typed.strip().lower().removesuffix(".toml"))


class ScenarioLibrary:
    """A game that is not in a server has no guild, and only the built-in scenarios."""

    def __init__(self, database: Database, kits: Kits) -> None:
        self._stored, self._kits = Scenarios(database), kits

    async def own_names(self, guild: int | None, ruleset: str | None = None) -> list[str]:
        return [] if guild is None else await self._stored.names(guild, ruleset)

    async def source(self, guild: int | None, typed: str, ruleset: str | None = None) -> bytes:
        """A server's own comes first, so that a new built-in scenario never displaces it."""
        name, own = tidy_name(typed), await self.own_names(guild, ruleset)
        if guild is not None and name in own and (source := await self._stored.get(guild, name)):
            return source
        if name in catalogue.names(ruleset):
            return catalogue.sources()[name].encode()
        known = [*catalogue.names(ruleset), *own]
        raise Refusal(f"There is no scenario called {typed[:100]!r}. {nearest(name, known)}")

    async def playable(self, guild: int | None, typed: str, ruleset: str) -> Playable:
        source = await self.source(guild, typed, ruleset)
        return (await asyncio.to_thread(files.read, self._kits, tidy_name(typed), source)).playable

    async def add(self, guild: int, typed: str, source: bytes, *, replace: bool) -> files.Reading:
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
        reading = await asyncio.to_thread(files.read, self._kits, name, source)
        await self._stored.put(guild, name, reading.playable.kit.rules.name, source)
        return reading

    async def remove(self, guild: int, typed: str) -> None:
        name = tidy_name(typed)
        if not await self._stored.remove(guild, name):
            own = await self.own_names(guild)
            raise Refusal(
                f"This server has no scenario of its own called {typed[:100]!r}. {nearest(name, own)}"
            )

    async def clear(self, guild: int) -> None:
        await self._stored.clear(guild)
