"""The lobby's private screen for moving and freeing seats, one at a time."""

from cavegame.narration.options import Option
from cavegame.tables.table_view import LobbyView, TableView
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Menu, Screen, Tone, rows


def seats_screen(
    table: TableView, lobby: LobbyView, person: int, freeable: list[int], picked: int | None
) -> Screen:
    options = tuple(
        Option(str(at), table.names[at], table.side_of(at).emoji, table.side_of(at).name) for at in freeable
    )
    free_chair = (
        Button(Do.TURN_DOWN.id(table.id, detail=table.umpire.id), "Free the chair") if table.umpire else None
    )
    return Screen.of(
        "### Seats",
        "You can move or free your own seats. The host can free any seat, or the umpire's chair.",
        Menu(Do.SEATS.id(table.id), "Pick a seat", options, (str(picked),)) if options else None,
        *rows(_buttons(table, lobby, person, picked) if picked is not None and picked in freeable else []),
        *rows([free_chair]),
    )


def _buttons(table: TableView, lobby: LobbyView, person: int, at: int) -> list[Button]:
    seat, free = table.seats[at], Button(Do.FREE_SEAT.id(table.id, at, lobby.stamp), "Free this seat")
    if seat.person != person:
        return [
            free,
            Button(Do.SEND_AWAY.id(table.id, detail=seat.person), "Send its owner away", tone=Tone.DANGER),
        ]
    moves = [
        Button(Do.MOVE_SEAT.id(table.id, at, f"{lobby.stamp} {to}"), f"Move to {side.name}", side.emoji)
        for to, side in enumerate(table.sides)
        if to != seat.side and to in lobby.sides_with_room
    ]
    return [*moves, free]
