"""Everything about a game that is not a move."""

from cavegame.narration.options import Option
from cavegame.tables import clocks, ending, offers, play, seats, umpire
from cavegame.tables.person_view import STANDING_ORDERS, PersonView
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import TableView
from cavegame_web.messages import Confirm, Done
from cavegame_web.page import Block, Button, Card, Goto, Menu, Page, back, blocks, row
from cavegame_web.pages.keepsakes import record, replay
from cavegame_web.pages.lobby import start
from cavegame_web.pages.lobby_seats import claim
from cavegame_web.pages.offers import answer_stop
from cavegame_web.routes import act, action, page, warned
from cavegame_web.visit import Visit


@page("more")
async def more(visit: Visit, id: str) -> Page:
    view = await visit.view(id)
    table = view.table
    begun, over = table.stage is not Stage.LOBBY, table.stage is Stage.OVER
    reading = row(
        Button("How to play", Goto(f"rules/{id}"), "📖"),
        Button("The story", Goto(f"story/{id}"), "📜") if begun else None,
        Button("Save the replay", act(replay, id), "🎞️") if over and table.board and table.exclusive else None,
        Button("Save the record", act(record, id), "🎲", hint="For checking the dice.") if begun else None,
    )
    cards = {} if over else {"Standing orders": _standing_orders(view), "People": _people(visit, table)}
    return Page(
        title=table.title,
        main=blocks(
            reading,
            *(Card(title, parts) for title, parts in cards.items() if parts),
            None if over else _stopping(visit, table),
        ),
        bar=(back(f"game/{id}"),),
    )


def _standing_orders(view: PersonView) -> tuple[Block, ...]:
    if view.table.stage is not Stage.PLAYING:
        return ()
    return tuple(
        Menu(
            each.label,
            tuple(Option(order, STANDING_ORDERS[order].capitalize()) for order in each.offered),
            act(set_standing_order, view.table.id, each.key),
            each.given,
        )
        for each in view.standing_orders
    )


def _people(visit: Visit, table: TableView) -> tuple[Block, ...]:
    id, keeps = table.id, visit.is_keeper or table.host == visit.person.id
    parts = list[Block | None]()
    if table.umpire is None and not table.seats_of(visit.person.id):
        parts.append(row(Button("Be the umpire", act(claim, id), "⚖️")))
    if keeps and table.umpire:
        parts.append(row(Button(f"Dismiss {table.umpire.name} as umpire", act(dismiss, id))))
    if visit.ticket or not (keeps or table.umpire == visit.person):
        return blocks(*parts)
    if table.stage is Stage.LOBBY:
        others = {seat.person: seat.name for seat in table.seats if seat.person != visit.person.id}
        away = (Button(f"Send {name} away", act(send_away, id, person)) for person, name in others.items())
        return blocks(*parts, row(*away) if keeps else None)
    people = (Option(str(visit.person.id), "Me"), *visit.neighbours())
    for at, seat in enumerate(table.seats):
        label = f"Offer the seat of {seat.name} ({table.side_of(at).name}) to"
        parts.append(Menu(label, people, act(offer_seat, id, at)))
    return blocks(*parts)


def _stopping(visit: Visit, table: TableView) -> Block | None:
    id, me = table.id, visit.person
    seated, playing = bool(table.seats_of(me.id)), table.stage is Stage.PLAYING
    in_charge = visit.is_keeper or table.host == me.id or table.umpire == me
    takes_part = seated or table.umpire == me
    return row(
        Button("Start without the host", act(start, id)) if seated and not (playing or in_charge) else None,
        Button("Pause", act(pause, id), "⏸️") if playing and takes_part and not table.paused else None,
        Button("Ask to stop with no result", act(answer_stop, id, True), "🤝")
        if playing and seated and len(table.players) > 1
        else None,
        Button("Leave the game", act(leave, id), tone="danger") if takes_part else None,
        Button("End the game", act(ask_to_end, id), tone="danger") if in_charge else None,
    )


@action
async def set_standing_order(visit: Visit, id: str, kind: str, order: str) -> None:
    await visit.do(id, play.set_standing_order, kind, order)


@action
async def dismiss(visit: Visit, id: str) -> None:
    await visit.do(id, umpire.dismiss)


@action
async def send_away(visit: Visit, id: str, person: int) -> None:
    await visit.do(id, seats.send_away, person)


@action
async def offer_seat(visit: Visit, id: str, seat: int, person: int) -> Done:
    newcomer = visit.neighbour(person)
    await visit.do(id, offers.offer_seat, seat, newcomer, warned=warned())
    if newcomer == visit.person:
        return Done("The seat is yours.")
    return Done(f"{newcomer.name} will be asked when they open this game.")


@action
async def pause(visit: Visit, id: str) -> Goto:
    await visit.do(id, clocks.pause)
    return Goto(f"game/{id}")


@action
async def leave(visit: Visit, id: str) -> Goto:
    await visit.do(id, seats.leave, warned=warned())
    return Goto("home")


@action
async def ask_to_end(visit: Visit, id: str) -> Confirm:
    loses = await visit.do(id, ending.check_end)
    text = "End it now? That counts as your loss." if loses else "End it now, for everyone, with no result?"
    return Confirm(text, Button("End the game", act(end, id, loses), tone="danger"))


@action
async def end(visit: Visit, id: str, conceding: bool) -> Goto:
    await visit.do(id, ending.end, warned=conceding or warned())
    return Goto("home")
