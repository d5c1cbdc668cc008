"""Every page and action, those yet to be written too, asked for with well-typed but unfair arguments."""

from contextlib import suppress
from itertools import product
from random import Random

import msgspec
import pytest
from msgspec import inspect

from cavegame.rules.refusals import Refusal
from cavegame.store.rooms import Room
from cavegame.store.schema import metadata
from cavegame.tables.actor import Actor
from cavegame.tables.links import Links, Ticket
from cavegame.tables.snapshot import Person, Stage
from cavegame_web import routes
from cavegame_web.messages import Press
from cavegame_web.rooms import HOUSE
from cavegame_web.site import Site
from cavegame_web.visit import Visit
from tests.web.laid import lay, member

VICTIM = "Wilhelmina"
CLASS, OTHER_CLASS = -2, -3


def samples(kind, words, numbers):
    """Some values of a type, as a browser would send them."""
    match kind:
        case inspect.UnionType():
            return [value for each in kind.types for value in samples(each, words, numbers)]
        case inspect.StrType():
            return words
        case inspect.IntType() | inspect.FloatType():
            return numbers
        case inspect.BoolType():
            return [True, False]
        case inspect.NoneType():
            return [None]
        case inspect.BytesType():
            return ["", "bm9uc2Vuc2U="]
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.EnumType():
            return [each.value for each in kind.cls]
        case inspect.NamedTupleType():
            return [[number] * len(kind.fields) for number in numbers]
        case inspect.TupleType():
            return [[number] * len(kind.item_types) for number in numbers]
        case inspect.ListType() | inspect.VarTupleType():
            return [[], *([value] for value in samples(kind.item_type, words, numbers))]
    raise AssertionError(f"add samples of {kind}")


def calls(route, games, numbers, most):
    """Each game as the first argument, with a seeded choice of the rest."""
    words, rng = [*games, "", "steven", "rock", "\x00"], Random(route.function.__name__)
    choices = [samples(inspect.type_info(each.annotation), words, numbers) for each in route.parameters]
    if not choices:
        return [()]
    rest = list(product(*choices[1:]))
    chosen = [rest[0], *rng.sample(rest[1:], min(most, len(rest)) - 1)]
    return [(first, *others) for first in choices[0] for others in chosen]


async def try_everything(visit, prepare, most):
    """All that was sent back. Anything but an answer or a refusal is raised.

    `prepare` gives the games and numbers to try. It undoes whatever would shield them, such as having left.
    """
    encoder, sent = msgspec.json.Encoder(enc_hook=visit.site.gallery.address), []
    for name, route in routes._PAGES.items():
        for args in calls(route, *await prepare(), most):
            sent.append(await routes.page_at(visit, "/".join([name, *map(str, args)])))
    for name, route in routes._ACTIONS.items():
        for args in calls(route, *await prepare(), most):
            with suppress(Refusal):
                sent.append(await routes.carry_out(visit, Press(f"{name}!", list(args))))
    return encoder.encode(sent).decode()


async def come_in(site, name, room):
    visitor = await site.rooms.enter(name, name, room)
    return Actor(Person(visitor.id, name), at_screen=True)


async def stored(site, games, room):
    """All that is kept of some games and of a room."""
    rows = [await site.service._games.load(id) for id in games]
    scenarios = await site.app.database.read(metadata.tables["scenarios"].select())
    return (
        rows,
        [row for row in await site.rooms.store.rooms() if row.id == room],
        [row for row in await site.rooms.store.visitors() if row.room == room],
        await site.rooms.store.games(room),
        [row for row in scenarios if row[0] == room],
    )


@pytest.mark.parametrize("who", ["nobody", "guest", "pupil", "teacher", "link", "expired link"])
async def test_nobody_can_see_or_change_another_rooms_games_or_a_channels(house, who, sweep):
    site, service = house.site, house.site.service
    await site.rooms.put(Room(CLASS, "BBBBBB"))
    victim = await come_in(site, VICTIM, CLASS)
    await site.rooms.put(Room(CLASS, "BBBBBB", victim.id))
    games = [await lay(service, "quarrel", victim, room=CLASS, start=start) for start in (True, False)]
    # The holder of the link plays in this game too, but it is not the one that the link is for.
    games.append(await lay(service, "quarrel", member(7, "Eve"), member(8, VICTIM)))
    visit = Visit(site, "Eve", "192.0.2.1", is_local=False)
    if "link" in who:
        other = await lay(service, "quarrel", member(7, "Eve", channel=2))
        ticket = Ticket(7, games[-1], 0) if "expired" in who else Ticket(7, other, service.now() + 3600)
        visit = Visit(Site(site.app, Links("", "token")), "Eve", "127.0.0.1", True, ticket)

    async def prepare():
        if who in ("guest", "pupil", "teacher") and not visit.is_known:
            await site.rooms.put(Room(OTHER_CLASS, "CCCCCC"))
            eve = await come_in(site, "Eve", HOUSE if who == "guest" else OTHER_CLASS)
            await site.rooms.put(Room(OTHER_CLASS, "CCCCCC", eve.id if who == "teacher" else None))
        return games, [victim.id, 0, 1]

    before, rooms = await stored(site, games, CLASS), await site.rooms.store.rooms()
    sent = await try_everything(visit, prepare, most=20 if sweep else 2)
    assert await stored(site, games, CLASS) == before
    assert VICTIM not in sent
    assert "BBBBBB" not in sent
    if who in ("nobody", "link", "expired link"):
        assert await site.rooms.store.rooms() == rooms
        assert await site.rooms.store.games(HOUSE) == []


@pytest.mark.parametrize("stage", [Stage.LOBBY, Stage.PLAYING])
@pytest.mark.parametrize(
    "scenario",
    ["quick-battle", *(pytest.param(name, marks=pytest.mark.sweep) for name in ("quarrel", "festival"))],
)
async def test_a_players_nonsense_is_refused_and_is_never_an_error(house, scenario, stage, sweep):
    site, laid = house.site, []
    ann = await come_in(site, "Ann", HOUSE)

    async def prepare():
        table = (await site.games.views(laid[-1])).public if laid else None
        if not (table and table.stage is stage and table.seats_of(ann.id) and not table.paused):
            laid.append(await lay(site.service, scenario, ann, start=stage is Stage.PLAYING))
            return await prepare()
        return laid[-1:], [*(each.prompt for each in table.awaited[:1]), 0, -1, 99, 10**30]

    await try_everything(Visit(site, "Ann", "192.0.2.1", is_local=False), prepare, most=40 if sweep else 4)
