"""The scenarios that servers have uploaded, kept as they were sent."""

from sqlalchemy import ColumnElement, and_, delete, insert, select

from cavegame.store.database import Database
from cavegame.store.schema import scenarios


class Scenarios:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, guild: int, name: str, ruleset: str, source: bytes) -> None:
        """Keep a scenario, in place of any of the same name."""
        async with self._database.writing() as connection:
            await connection.execute(delete(scenarios).where(_named(guild, name)))
            await connection.execute(
                insert(scenarios).values(guild=guild, name=name, ruleset=ruleset, source=source)
            )

    async def get(self, guild: int, name: str) -> bytes | None:
        rows = await self._database.read(select(scenarios.c.source).where(_named(guild, name)))
        return bytes(rows[0][0]) if rows else None

    async def names(self, guild: int, ruleset: str | None = None) -> list[str]:
        rows = await self._database.read(
            select(scenarios.c.name, scenarios.c.ruleset).where(scenarios.c.guild == guild)
        )
        return sorted(name for name, its_ruleset in rows if ruleset in (None, its_ruleset))

    async def remove(self, guild: int, name: str) -> bool:
        async with self._database.writing() as connection:
            return bool((await connection.execute(delete(scenarios).where(_named(guild, name)))).rowcount)

    async def clear(self, guild: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(delete(scenarios).where(scenarios.c.guild == guild))


def _named(guild: int, name: str) -> ColumnElement[bool]:
    return and_(scenarios.c.guild == guild, scenarios.c.name == name)
