"""The first page: the games that are going on in the room, and how to begin another."""

from cavegame.games.registry import KITS, USUAL_SCENARIOS
from cavegame.narration.words import listed
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.tables.denials import Unavailable
from cavegame.tables.lobby_seats import LONGEST_NAME
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import TableView
from cavegame_web.messages import Done
from cavegame_web.page import Button, Card, Field, Form, Goto, Page, Row, blocks, row
from cavegame_web.pages.entrance import ANOTHER
from cavegame_web.pages.offers import invitation
from cavegame_web.rooms import HOUSE
from cavegame_web.routes import ENTRANCE, act, action, page
from cavegame_web.visit import Visit

_SIGNS = {"caveman": "🦣", "farmers": "🌾", "steven": "💂"}
_FINISHED_SHOWN = 3


@page("resume")
async def resume(visit: Visit) -> Goto:
    """Back to one's seat, if one has any."""
    if visit.room.id != HOUSE:
        return Goto("class")
    theirs = (table for table in await _tables(visit, open=True) if table.seats_of(visit.person.id))
    return Goto(next((f"game/{table.id}" for table in theirs), "home"))


@page("game")
async def game(visit: Visit, id: str) -> Goto:
    usual = "lobby" if (await visit.views(id)).public.stage is Stage.LOBBY else "play"
    return Goto(f"{await visit.style(id) or usual}/{id}")


@page("home")
async def home(visit: Visit) -> Page | Goto:
    if visit.ticket:
        return Goto(f"game/{visit.ticket.game}")
    if visit.room.id != HOUSE:
        return Goto("class")
    going, finished = await _tables(visit, open=True), await _tables(visit, open=False)
    name = Field("Your name", value=visit.person.name, most=LONGEST_NAME)
    return Page(
        title="Cavegame",
        say=f"What shall we play, {visit.person.name}?",
        main=blocks(
            _doors("Going on now", going, visit.person.id),
            Card("Begin a game", blocks(Row(tuple(map(_new_game, USUAL_SCENARIOS))))),
            Card("Or", blocks(_other_doors(visit))),
            _doors("Finished", finished, visit.person.id),
            Card(
                "Your name and room",
                blocks(
                    Form((name,), Button("Change my name", act(rename))),
                    row(Button("Go to another room", Goto(f"{ENTRANCE}/{ANOTHER}"))),
                ),
                folded=True,
            ),
        ),
    )


async def _tables(visit: Visit, *, open: bool) -> list[TableView]:
    ids = [game.id for game in await visit.room_games() if game.open == open]
    tables = []
    for id in ids if open else ids[:_FINISHED_SHOWN]:
        try:
            tables.append((await visit.views(id)).public)
        except Unavailable:
            continue
    return tables


def _doors(title: str, tables: list[TableView], person: int) -> Card | None:
    doors = [_door(table, person) for table in tables]
    doors.sort(key=lambda door: door.tone == "plain")
    return Card(title, blocks(row(*doors))) if doors else None


def _door(table: TableView, person: int) -> Button:
    call = _call(table, person)
    is_theirs = table.stage is not Stage.OVER and (call or table.seats_of(person))
    sign, hint = _SIGNS.get(table.ruleset, "✊"), call or _standing(table)
    return Button(table.title, Goto(f"game/{table.id}"), sign, "bright" if is_theirs else "plain", hint)


def _call(table: TableView, person: int) -> str:
    if any(table.seats[each.seat].person == person for each in table.awaited):
        return f"Your move! {_standing(table)}"
    return invitation(table, person)


def _standing(table: TableView) -> str:
    names = listed(list(dict.fromkeys(table.people.values()))) if table.people else "Nobody"
    if table.stage is Stage.LOBBY:
        return f"{names}, waiting for players."
    return table.ending or f"{names}, in round {table.round}."


def _new_game(ruleset: str) -> Button:
    blurb = catalogue.built_in(KITS, USUAL_SCENARIOS[ruleset]).scenario.blurb
    return Button(KITS[ruleset].narrator.title, act(begin, ruleset), _SIGNS.get(ruleset, ""), hint=blurb)


def _other_doors(visit: Visit) -> Row | None:
    return row(
        Button("Toy soldiers for a child", Goto("child"), "🧒", hint="One tablet, and no reading up."),
        Button("Rock, paper, scissors", Goto("bout"), "✊", hint="One quick fight."),
        Button("Set up the toys", Goto("toys"), "🧸", hint="Lay a table of your own."),
        Button("Teach a class", Goto("class"), "🎓", hint="A room of its own, a projector and a lesson.")
        if visit.is_keeper
        else None,
        Button("Who is here", Goto("people"), "👥", hint="The room's code, and the people in it.")
        if visit.is_keeper
        else None,
    )


@action
async def begin(visit: Visit, ruleset: str) -> Goto:
    if ruleset not in USUAL_SCENARIOS:
        raise Refusal("There is no such game.")
    id = await visit.open_lobby(catalogue.built_in(KITS, USUAL_SCENARIOS[ruleset]))
    return Goto(f"game/{id}")


@action
async def rename(visit: Visit, name: str) -> Done:
    if visit.room.id != HOUSE:
        visit.require_keeper()
    return Done(f"You are now {(await visit.site.rooms.rename(visit.visitor, name)).name}.")
