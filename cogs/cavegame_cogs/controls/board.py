"""The board's controls, and the picker's."""

from cavegame.rules.refusals import Refusal
from cavegame.tables import play, private_screens, seats, volunteers
from cavegame.tables.denials import Denied, Why
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call
from cavegame_cogs.opening import require_posted, require_room_for_a_board
from cavegame_cogs.screens import story
from cavegame_cogs.screens.board import words_screen
from cavegame_cogs.screens.ids import IN_PLACE, Do
from cavegame_cogs.screens.parts import Button, Row, Screen
from cavegame_cogs.screens.text import plain


async def sit_down(press: Press) -> None:
    if press.detail != IN_PLACE:
        await press.open_window()
    try:
        has_a_move = await press.do_at_screen(private_screens.sit_down)
    except Denied as denied:
        if denied.why is not Why.NOT_YOUR_MOVE or await press.check(private_screens.next_turn) is None:
            raise
        ahead = Button(Do.PLAN_AHEAD.id(press.game_id), "Draft my next turn", "📝")
        await press.show(Screen.of(plain(str(denied)), Row((ahead,))))
        return
    if not has_a_move:
        await press.note(
            "Welcome back! The seat is yours again, and you will be called when it is your move."
        )


async def resume(press: Press) -> None:
    if hindrance := await press.do(seats.resume):
        await press.note(f"Trying again. The game was paused for this reason: {plain(hindrance)}")


async def volunteer(press: Press) -> None:
    await press.do(volunteers.volunteer)
    await press.note("🐾 You play the beasts now, and will be called when one of yours moves or fights.")


async def press_pad(press: Press) -> None:
    await press.open_window()
    await press.do_at_screen(play.press_pad, press.prompt, press.detail)


async def _turn_to(call: Call, page: int) -> None:
    """A page replaces the last one. A board's button names none, and the board stays, even a private one."""
    await (call.prepare_screen() if page else call.think())


async def tell_story(press: Press) -> None:
    await _turn_to(press, press.prompt)
    table, lines = await press.table(), await press.service.story(press.game_id, press.actor)
    await press.show(story.whole(table, lines, press.prompt))


async def show_words(call: Call, page: int = 1) -> None:
    await _turn_to(call, page)
    table = await call.table()
    if table.board is None:
        raise Refusal("The toys are not out yet. Press the green button in the lobby first.")
    await call.show(words_screen(table, page))


async def rematch(press: Press) -> None:
    await press.acknowledge()
    await require_room_for_a_board(press)
    press.game_id = await press.service.openings.rematch(press.game_id, press.actor)
    await require_posted(press)


MOVES: Controls = {
    Do.PLAY: sit_down,
    Do.HEAR: sit_down,
    Do.PLAN_AHEAD: lambda press: press.do_at_screen(private_screens.plan_ahead),
    Do.VOLUNTEER: volunteer,
    Do.RESUME: resume,
    Do.PAD: press_pad,
    Do.PICK: lambda press: press.do_at_screen(play.pick, press.prompt, press.choice),
    Do.PICK_THE_REST: lambda press: press.do_at_screen(play.pick_the_rest, press.prompt),
    Do.TAKE_PHONE: lambda press: press.do_at_screen(private_screens.take_phone, press.prompt),
}
CONTROLS: Controls = {
    Do.STORY: tell_story,
    Do.WORDS: lambda press: show_words(press, press.prompt),
    Do.REMATCH: rematch,
}
