"""Before play: who sits where."""

from cavegame.tables import lobby, lobby_seats, umpire
from cavegame.tables.person_view import PersonView
from cavegame.tables.table_view import LobbyView, TableView
from cavegame_web.page import Block, Button, Card, Field, Form, Menu, Text, blocks, row
from cavegame_web.routes import act, action, warned
from cavegame_web.visit import Visit


def teams(visit: Visit, table: TableView, room: LobbyView) -> tuple[Block, ...]:
    id, me, parts = table.id, visit.person.id, list[Block | None]()
    mine = [table.seats[at].side for at in table.seats_of(me)]
    for at, side in enumerate(table.sides):
        if not (side.seats or side.volunteers):
            continue
        names = ", ".join(seat.name for seat in table.seats if seat.side == at)
        nobody = "the computer" if side.seats else "wild, unless you play them"
        parts.append(Text(f"{side.emoji} {side.name}: {names or nobody}", "heading"))
        if at in room.sides_with_room:
            move = Button(f"Play for {side.name}", act(change_side, id, at))
            add = Button(f"Add a player to {side.name}", act(add_seat, id, at), hint="On this screen.")
            parts.append(row(None if mine[:1] == [at] else move, add if mine else None))
    may_shuffle = table.host == me and len(table.players) > 2
    return blocks(
        *parts,
        Text(f"⚖️ Umpire: {table.umpire.name}", "heading") if table.umpire else None,
        row(
            None if table.umpire else Button("Be the umpire", act(claim, id), "⚖️"),
            Button("Shuffle the teams", act(shuffle, id), "🔀") if may_shuffle else None,
        ),
    )


def own_seats(view: PersonView, room: LobbyView) -> Card | None:
    table, parts = view.table, list[Block]()
    mine = table.seats_of(view.person)
    if len(mine) > 1:
        names = Field("Names, one to a line", "lines", "\n".join(table.names[at] for at in mine), 1000)
        parts.append(Form((names,), Button("Save the names", act(name_seats, table.id))))
    for seat, values in view.traits.items():
        whose = f"{table.names[seat]}: " if len(mine) > 1 else ""
        for trait in room.traits:
            does = act(set_trait, table.id, seat, trait.key)
            parts.append(Menu(whose + trait.label, trait.options, does, values[trait.key], trait.hint))
    if len(mine) > 1:
        free = (Button(f"Remove {table.names[at]}", act(free_seat, table.id, at, room.stamp)) for at in mine)
        parts += blocks(row(*free))
    title = "The seats on this screen" if len(mine) > 1 else "Your seat"
    return Card(title, tuple(parts), folded=True) if parts else None


@action
async def change_side(visit: Visit, id: str, side: int) -> None:
    await visit.do(id, lobby_seats.change_side, side)


@action
async def add_seat(visit: Visit, id: str, side: int) -> None:
    await visit.do(id, lobby_seats.add_seat, side)


@action
async def free_seat(visit: Visit, id: str, seat: int, seen: int) -> None:
    await visit.do(id, lobby_seats.free_seat, seat, seen)


@action
async def name_seats(visit: Visit, id: str, typed: str) -> None:
    await visit.do(id, lobby_seats.name_seats, typed)


@action
async def set_trait(visit: Visit, id: str, seat: int, key: str, value: str) -> None:
    await visit.do(id, lobby.set_trait, seat, key, value)


@action
async def shuffle(visit: Visit, id: str) -> None:
    await visit.do(id, lobby_seats.shuffle)


@action
async def claim(visit: Visit, id: str) -> None:
    await visit.do(id, umpire.claim, warned=warned())
