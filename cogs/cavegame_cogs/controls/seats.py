"""The controls for seats, the umpire's chair, and offers of either."""

from cavegame.tables import lobby_seats, offers, seats, umpire
from cavegame.tables.denials import Unwarned
from cavegame.tables.snapshot import Person
from cavegame_cogs.controls.lobby import in_the_lobby
from cavegame_cogs.controls.press import Controls, Press, number, person_id
from cavegame_cogs.interaction import Call
from cavegame_cogs.screens.ids import WARNED, Do
from cavegame_cogs.screens.parts import Screen, warning
from cavegame_cogs.screens.seats import seats_screen


async def show_seats(press: Press, picked: int | None = None) -> None:
    view, lobby = await in_the_lobby(press)
    freeable = await press.check(lobby_seats.freeable)
    await press.show(seats_screen(view.table, lobby, press.actor.id, freeable, picked))


async def move_seat(press: Press) -> None:
    seen, _, side = press.detail.partition(" ")
    await press.do(lobby_seats.move_seat, press.prompt, number(seen), number(side))
    await show_seats(press, press.prompt)


async def free_seat(press: Press) -> None:
    await press.do(lobby_seats.free_seat, press.prompt, number(press.detail))
    await press.show(Screen.of("The seat is free."))


async def send_away(press: Press) -> None:
    await press.do(seats.send_away, person_id(press.detail))
    await press.show(Screen.of("Their seats are free, and they cannot join this game again."))


async def turn_down(press: Press) -> None:
    await press.do(umpire.turn_down, person_id(press.detail))
    if press.on_private_message:
        await press.show(Screen.of("The chair is free."))


async def claim_chair(call: Call, *, warned: bool = False) -> str | None:
    """What to tell the person, unless they have been shown a warning instead."""
    try:
        seated = await call.do(umpire.claim, warned=warned)
    except Unwarned as unwarned:
        await call.warn(warning(str(unwarned), Do.UMPIRE.id(call.game_id, detail=WARNED), "Be umpire anyway"))
        return None
    return (
        "⚖️ The chair is yours."
        if seated
        else "⚖️ The board is asking the host. The chair is yours if they agree."
    )


async def be_umpire(press: Press) -> None:
    told = await claim_chair(press, warned=press.detail == WARNED)
    if told and press.on_private_message:
        await press.show(Screen.of(told))


async def offer_seat(call: Call, seat: int, newcomer: Person, *, warned: bool = False) -> None:
    try:
        await call.do(offers.offer_seat, seat, newcomer, warned=warned)
    except Unwarned as unwarned:
        again = Do.OFFER_SEAT.id(call.game_id, seat, f"{newcomer.id} {newcomer.name[:32]}")
        await call.warn(warning(str(unwarned), again, "Offer it anyway"))
        return
    taken = newcomer.id == call.actor.id
    await call.show(
        Screen.of("🪑 The seat is yours." if taken else "🪑 The board is asking them to take the seat.")
    )


async def offer_own_seat(press: Press) -> None:
    id, _, name = press.detail.partition(" ")
    await offer_seat(press, press.prompt, Person(person_id(id), name), warned=True)


async def accept(press: Press) -> None:
    """Whoever accepts a challenge gets their picker at once."""
    if (await press.table()).exclusive:
        await press.do(offers.accept_seat)
    else:
        await press.open_window()
        await press.do_at_screen(offers.accept_seat)


CONTROLS: Controls = {
    Do.SEATS: lambda press: show_seats(press, number(press.choice) if press.values else None),
    Do.SHUFFLE: lambda press: press.do(lobby_seats.shuffle),
    Do.MOVE_SEAT: move_seat,
    Do.FREE_SEAT: free_seat,
    Do.SEND_AWAY: send_away,
    Do.UMPIRE: be_umpire,
    Do.APPROVE: lambda press: press.do(umpire.approve, person_id(press.detail)),
    Do.TURN_DOWN: turn_down,
    Do.OFFER_SEAT: offer_own_seat,
    Do.ACCEPT: accept,
    Do.DECLINE: lambda press: press.do(offers.decline_seat),
}
