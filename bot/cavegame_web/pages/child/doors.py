"""The way in: who is playing, and then the table as it is set out."""

from cavegame.games.registry import KITS
from cavegame.games.steven.narration import child as words
from cavegame.games.steven.touch.sprites import soldier
from cavegame.rules.settings import ON
from cavegame.scenarios import catalogue
from cavegame.tables import lobby, lobby_seats
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import LobbyView, TableView
from cavegame_web.page import Button, Goto, Page, back, blocks, row
from cavegame_web.pages.child.battle import battle, for_grown_ups
from cavegame_web.pages.lobby import start
from cavegame_web.pages.play.board import public_board
from cavegame_web.routes import act, action, page
from cavegame_web.visit import Visit

_STYLE, _NEW = "child", "new"
_TITLE = "Toy soldiers"
_RED, _BLUE = soldier("romans", 0, True, False).art, soldier("britons", 1, True, True).art
_SCENARIO = "quick-battle"
_SETTINGS = {lobby.LEVEL.key: "easy", "own_dice": ON}


@page(_STYLE)
async def child(visit: Visit, id: str = "") -> Page | Goto:
    if id in ("", _NEW):
        unfinished = None if id else await _unfinished(visit)
        return _carry_on(unfinished) if unfinished else _who_plays()
    table = (await visit.views(id)).public
    if table.ruleset != "steven":
        return Goto(f"play/{id}")
    if table.stage is Stage.LOBBY and table.lobby:
        return _set_out(visit, table, table.lobby)
    return battle(await visit.view(id))


async def _unfinished(visit: Visit) -> str | None:
    for game in await visit.room_games():
        if (
            game.open
            and game.style == _STYLE
            and (await visit.views(game.id)).public.seats_of(visit.person.id)
        ):
            return game.id
    return None


def _choice(say: str, *buttons: Button) -> Page:
    return Page(title=_TITLE, look="child", say=say, main=blocks(row(*buttons)), bar=(back(),))


def _carry_on(id: str) -> Page:
    return _choice(
        "Your soldiers are still on the table.",
        Button("Carry on", Goto(f"{_STYLE}/{id}"), tone="go", art=_RED),
        Button("New battle", Goto(f"{_STYLE}/{_NEW}"), art=_BLUE),
    )


def _who_plays() -> Page:
    return _choice(
        "Who is playing?",
        Button("Two of us", act(begin, True), tone="go", art=_BLUE),
        Button("Me and the computer", act(begin, False), art=_RED),
    )


def _set_out(visit: Visit, table: TableView, opening: LobbyView) -> Page | Goto:
    if not table.seats_of(visit.person.id):
        return Goto(f"lobby/{table.id}")
    by_hand = Button("Set them up myself", Goto(f"deploy/{table.id}"), "✋")
    return Page(
        title=table.title,
        look="child",
        say=words.goal(opening.opening),
        board=public_board(table),
        dock=blocks(row(by_hand, Button("Start", act(start, table.id), tone="go"))),
        bar=(back(), for_grown_ups(f"lobby/{table.id}")),
    )


@action
async def begin(visit: Visit, two: bool) -> Goto:
    id = await visit.open_lobby(catalogue.built_in(KITS, _SCENARIO), _STYLE, **_SETTINGS)
    if two:
        await visit.do(id, lobby_seats.add_seat, 1)
    return Goto(f"{_STYLE}/{id}")
