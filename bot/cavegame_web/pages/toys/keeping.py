"""A table as a scenario file: downloading it, keeping it in the room, and opening one."""

from functools import partial

from cavegame.games.registry import KITS
from cavegame.narration.options import Option
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import files
from cavegame.scenarios.catalogue import Playable
from cavegame.scenarios.writing import toml_of
from cavegame.tables import arranging, lobby
from cavegame.tables.denials import Unwarned, Why
from cavegame.tables.fair_turns import Asker
from cavegame.tables.scenario_library import MOST_SCENARIOS
from cavegame_web.messages import Done, File
from cavegame_web.page import Act, Button, Card, Field, Form, Menu, blocks
from cavegame_web.routes import act, action, warned
from cavegame_web.visit import Visit


def file_form(does: Act) -> Form:
    return Form((Field("A scenario file", "file", most=files.MOST_BYTES),), Button("Open it", does, "📂"))


async def read_file(visit: Visit, source: bytes) -> Playable:
    files.check_size(len(source))
    lane, person = visit.site.app.slow_lane, visit.person.id
    with lane.place_for(person):
        read = partial(files.read, strict=True)
        return (await lane.run(Asker(visit.room.id, person), read, KITS, lobby.ARRANGED, source)).playable


async def _as_file(visit: Visit, id: str) -> tuple[str, bytes]:
    """With a name that none of the room's scenarios has."""
    scenario = (await visit.do(id, arranging.arrangement)).scenario
    return await visit.site.app.library.free_name(visit.room.id, scenario.title), toml_of(scenario).encode()


@action
async def download(visit: Visit, id: str) -> File:
    name, source = await _as_file(visit, id)
    return File(f"{name}.toml", source)


@action
async def keep(visit: Visit, id: str) -> Done:
    app, room, person = visit.site.app, visit.room.id, visit.person.id
    name, source = await _as_file(visit, id)
    if len(await app.library.own_names(room)) >= MOST_SCENARIOS:
        raise Refusal(f"A room can keep {MOST_SCENARIOS} tables. Download this one, or throw another away.")
    with app.slow_lane.place_for(person):
        await app.library.add(room, name, source, replace=False, by=person)
    return Done(f"It is kept as {name}, among the scenarios of this room's lobbies.")


async def kept_tables(visit: Visit) -> Card | None:
    names = await visit.site.app.library.own_names(visit.room.id)
    if not (names and visit.is_keeper):
        return None
    menu = Menu("Throw one away", tuple(Option(name, name) for name in names), act(throw_away))
    return Card("Tables kept in this room", blocks(menu), folded=True)


@action
async def throw_away(visit: Visit, name: str) -> Done:
    visit.require_keeper()
    if not warned():
        raise Unwarned(Why.WOULD_THROW_AWAY, name=name[:40])
    return Done(f"{await visit.site.app.library.remove(visit.room.id, name)} is thrown away.")
