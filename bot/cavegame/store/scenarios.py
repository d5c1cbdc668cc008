"""The scenarios that servers have uploaded, kept as they were sent."""

from sqlalchemy import bindparam, delete, select

from cavegame.store.database import Database
from cavegame.store.schema import scenarios, upsert

_OF_GUILD = scenarios.c.guild == bindparam("guild")
_NAMED = scenarios.c.name == bindparam("name")

_PUT = upsert(scenarios)
_GET = select(scenarios.c.source).where(_OF_GUILD, _NAMED)
_LIST = select(scenarios.c.name, scenarios.c.ruleset).where(_OF_GUILD)
_CLEAR = delete(scenarios).where(_OF_GUILD)
_REMOVE = _CLEAR.where(_NAMED)


class Scenarios:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, guild: int, name: str, ruleset: str, source: bytes) -> None:
        """Keep a scenario, in place of any of the same name."""
        await self._database.write(_PUT, guild=guild, name=name, ruleset=ruleset, source=source)

    async def get(self, guild: int, name: str) -> bytes | None:
        rows = await self._database.read(_GET, guild=guild, name=name)
        return bytes(rows[0][0]) if rows else None

    async def names(self, guild: int, ruleset: str | None = None) -> list[str]:
        rows = await self._database.read(_LIST, guild=guild)
        return sorted(name for name, its_ruleset in rows if ruleset in (None, its_ruleset))

    async def remove(self, guild: int, name: str) -> bool:
        return bool(await self._database.write(_REMOVE, guild=guild, name=name))

    async def clear(self, guild: int) -> None:
        await self._database.write(_CLEAR, guild=guild)
