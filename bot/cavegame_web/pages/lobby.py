"""Before play: the scenario and the house rules."""

from cavegame.games.registry import KITS
from cavegame.tables import lobby, lobby_seats, toys
from cavegame.tables.person_view import PersonView
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import LobbyView, TableView
from cavegame_web.page import Block, Button, Card, Goto, Menu, Page, Text, back, blocks, row
from cavegame_web.pages.lobby_seats import own_seats, teams
from cavegame_web.pages.offers import answer_seat, invitation, offer_blocks
from cavegame_web.pages.play.board import public_board
from cavegame_web.routes import act, action, page, warned
from cavegame_web.visit import Visit


@page("lobby")
async def lobby_page(visit: Visit, id: str) -> Page | Goto:
    view = await visit.view(id)
    table = view.table
    if table.stage is not Stage.LOBBY:
        return Goto(f"game/{id}")
    if table.lobby is None:
        return _challenge(visit, table)
    has_say = view.person == table.host or (table.umpire == visit.person and table.umpire_approved)
    say, green = _next_step(view, table.lobby)
    return Page(
        title=table.title,
        say=say,
        main=blocks(
            Card("Who plays", teams(visit, table, table.lobby)),
            Card(
                "The table", blocks(table.blurb, public_board(table), *await _tables(visit, table, has_say))
            ),
            own_seats(view, table.lobby),
            Card("House rules", _house_rules(table, table.lobby, has_say), folded=True),
        ),
        dock=blocks(*offer_blocks(visit, table), row(green)),
        bar=(back(), Button("More", Goto(f"more/{id}"), "☰")),
    )


def _challenge(visit: Visit, table: TableView) -> Page:
    withdraw = Button("Take it back", act(answer_seat, table.id, False))
    waiting = " ".join(f"Waiting for {offer.person.name} to accept." for offer in table.offers)
    return Page(
        title=table.title,
        say="Will you fight?" if invitation(table, visit.person.id) else waiting,
        main=blocks(table.blurb),
        dock=blocks(*offer_blocks(visit, table), row(withdraw if table.host == visit.person.id else None)),
        bar=(back(),),
    )


def _next_step(view: PersonView, room: LobbyView) -> tuple[str, Button | None]:
    table = view.table
    if table.host == view.person and table.seats:
        begin = Button("Start", act(start, table.id), "▶️", "go")
        return "Start when everyone is here. The computer takes any empty side.", begin
    if table.seats_of(view.person) or (table.umpire and table.umpire.id == view.person):
        return "You are in! Waiting for the host to start.", None
    if room.sides_with_room:
        return "Join in, or stay and watch.", Button("Join", act(join, table.id), tone="go")
    return "Every seat is taken, but you can watch.", None


async def _tables(visit: Visit, table: TableView, has_say: bool) -> tuple[Block, ...]:
    if not has_say or visit.ticket:
        return ()
    offered = await visit.site.app.library.options(visit.room.id, table.ruleset)
    return blocks(
        Menu("Scenario", tuple(offered), act(set_scenario, table.id), table.scenario_name),
        row(
            Button("Surprise me", act(surprise, table.id), "🎲"),
            Button("Set up the toys", Goto(f"toys/{table.id}"), "🧸"),
        )
        if KITS[table.ruleset].toybox
        else None,
    )


def _house_rules(table: TableView, room: LobbyView, has_say: bool) -> tuple[Block, ...]:
    chosen = room.settings
    if not has_say:
        return tuple(Text(f"{each.label}: {each.label_of(chosen[each.key])}") for each in room.switches)
    return tuple(
        Menu(each.label, each.options, act(set_rule, table.id, each.key), chosen[each.key], each.hint)
        for each in room.switches
    )


@action
async def join(visit: Visit, id: str) -> None:
    await visit.do(id, lobby_seats.join)


@action
async def start(visit: Visit, id: str) -> None:
    await visit.do(id, lobby.start)


@action
async def set_scenario(visit: Visit, id: str, name: str) -> None:
    playable = await visit.site.app.library.playable(
        visit.room.id, name, (await visit.views(id)).public.ruleset
    )
    await visit.do(id, lobby.set_scenario, playable, warned=warned())


@action
async def surprise(visit: Visit, id: str) -> None:
    await visit.do(id, toys.surprise, lobby.new_seed(), warned=warned())


@action
async def set_rule(visit: Visit, id: str, key: str, value: str) -> None:
    await visit.do(id, lobby.set_switches, {key: value})
