"""Noticing commits that another process has made, such as the shard that hears every press in a DM."""

import asyncio
from contextlib import suppress

from cavegame.store.failures import StoreError
from cavegame.store.games import Games
from cavegame_web.site import Site

_SECONDS_APART = 0.5


async def follow_other_processes(site: Site) -> None:
    """Runs until it is cancelled. It asks the database nothing while nobody has opened a game."""
    stored, seen = Games(site.app.database), dict[str, int]()
    while True:
        await asyncio.sleep(_SECONDS_APART)
        ids = site.games.kept() | {topic for topic in site.changes.watched() if isinstance(topic, str)}
        with suppress(StoreError):
            versions = await stored.versions(list(ids)) if ids else {}
            for id, _ in versions.items() - seen.items():
                site.games.changed(id)
            seen = versions
