"""Games that are laid through the engine, for tests that are not about the way there."""

from functools import partial

from cavegame.games.registry import KITS
from cavegame.scenarios import catalogue
from cavegame.store.rooms import add_game
from cavegame.tables import lobby, lobby_seats
from cavegame.tables.actor import Actor
from cavegame.tables.snapshot import Person, Place
from cavegame_web.rooms import HOUSE


def actor_of(house, tab):
    visitor = house.site.rooms.visitor(tab.secret)
    return Actor(Person(visitor.id, visitor.name), at_screen=True)


def member(id, name, channel=1):
    return Actor(Person(id, name), channel=channel, at_screen=True)


async def lay(service, scenario, host, *others, room=HOUSE, start=True, **rules):
    """The id of a game with no clock: in the host's channel if they are in one, or else in a room."""
    place = Place(1, host.channel) if host.channel else None
    filings = () if place else (partial(add_game, room, ""),)
    playable = catalogue.built_in(KITS, scenario)
    id = await service.openings.open_lobby(host, place, playable, {"pace": "none", **rules}, *filings)
    for actor in others:
        await service.do(id, actor, lobby_seats.join)
    if start:
        await service.do(id, host, lobby.start)
    return id
