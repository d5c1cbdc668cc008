"""Leaving a game or ending it, with a warning wherever that costs something."""

from cavegame.tables import ending, seats
from cavegame.tables.denials import Denied, Unwarned, Why
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call
from cavegame_cogs.screens.ids import WARNED, Do
from cavegame_cogs.screens.parts import Button, Screen, Tone, rows, warning
from cavegame_cogs.screens.refusals import explain

_LEFT = "You have left the game. Mind the mammoths on your way out."


def _offer_to_stop(call: Call) -> Button:
    return Button(Do.STOP.id(call.game_id), "Offer to stop", "🤝", Tone.CHOSEN)


async def _warn_of_leaving(call: Call, unwarned: Unwarned) -> None:
    instead = _offer_to_stop(call) if unwarned.why is Why.WOULD_LOSE else None
    await call.warn(warning(str(unwarned), Do.QUIT.id(call.game_id, detail=WARNED), "Leave anyway", instead))


async def leave(call: Call, *, warned: bool = False) -> None:
    await call.prepare_screen()
    if (await call.view()).is_last_player:
        await _confirm_end(call, "You are the last player, so leaving ends the game.")
        return
    try:
        await call.do(seats.leave, warned=warned)
    except Unwarned as unwarned:
        await _warn_of_leaving(call, unwarned)
    else:
        await call.show(Screen.of(_LEFT))


async def leave_lobby(press: Press) -> None:
    try:
        await press.do(seats.leave_lobby)
    except Unwarned as unwarned:
        await _warn_of_leaving(press, unwarned)


async def ask_to_end(call: Call) -> None:
    await call.prepare_screen()
    try:
        loses = await call.check(ending.check_end)
    except Denied as denied:
        table = await call.table()
        if denied.why is not Why.NO_AUTHORITY or table.lobby or not table.seats_of(call.actor.id):
            raise
        advice = f"{explain(denied)} Or offer to stop, with no result."
        await call.show(Screen.of(advice, *rows([_offer_to_stop(call)])))
        return
    if loses:
        anyway = Do.END.id(call.game_id, detail=WARNED)
        await call.show(warning(Why.WOULD_LOSE.value, anyway, "End it as my loss", _offer_to_stop(call)))
    else:
        await _confirm_end(call, "End the game for everyone?")


async def _confirm_end(call: Call, question: str) -> None:
    await call.show(warning(f"**{question}** It cannot be undone.", Do.END.id(call.game_id), "End the game"))


async def end(press: Press) -> None:
    try:
        await press.do(ending.end, warned=press.detail == WARNED)
    except Unwarned:
        await ask_to_end(press)
    else:
        await press.show(Screen.of("The toys are back in the box."))


async def agree_to_stop(press: Press) -> None:
    await press.do(ending.agree_to_stop)
    if press.on_private_message:
        await press.show(Screen.of("🤝 The game stops once everyone who has moved agrees, on the board."))


CONTROLS: Controls = {
    Do.LEAVE: leave_lobby,
    Do.QUIT: lambda press: leave(press, warned=press.detail == WARNED),
    Do.ASK_END: ask_to_end,
    Do.END: end,
    Do.STOP: agree_to_stop,
    Do.PLAY_ON: lambda press: press.do(ending.refuse_to_stop),
}
