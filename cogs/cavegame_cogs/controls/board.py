"""The board's controls, and the picker's."""

from cavegame.rules.refusals import Refusal
from cavegame.tables import lobby, play, private_screens, seats
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Stage
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call
from cavegame_cogs.opening import open_table
from cavegame_cogs.screens import story
from cavegame_cogs.screens.board import words_screen
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.text import plain


async def sit_down(press: Press) -> None:
    await press.think()
    try:
        await press.change_at_desk(lambda game: private_screens.sit_down(game, press.person))
    except private_screens.NotYourMove:
        if not seats.is_away(await press.game(), press.person.id):
            raise
        await press.change(lambda game: None)
        await press.note(
            "Welcome back! The seat is yours again, and you will be called when it is your move."
        )


async def resume(press: Press) -> None:
    def carry_on(game: Game) -> str | None:
        game.require(Stage.PLAYING)
        if not game.takes_part(press.person.id):
            raise Refusal(play.STRANGER)
        if not game.table.paused:
            raise play.Stale
        hindrance = game.table.hindrance
        seats.attend(game, press.person)
        return hindrance

    if hindrance := await press.change(carry_on, attend=False):
        await press.note(f"Trying again. The game was paused for this reason: {plain(hindrance)}")


async def press_pad(press: Press) -> None:
    await press.think()
    await press.change_at_desk(lambda game: play.press_pad(game, press.person, press.prompt, press.detail))


async def pick(press: Press) -> None:
    await press.change_at_desk(lambda game: play.pick(game, press.person, press.prompt, press.choice))


async def take_phone(press: Press) -> None:
    await press.change_at_desk(lambda game: private_screens.take_phone(game, press.person, press.prompt))


async def tell_story(press: Press) -> None:
    await press.prepare_screen()
    game = await press.game()
    events = [event for entry in await press.service.history(press.game_id) for event in entry.events]
    await press.show(story.whole(game, events, press.prompt))


async def show_words(call: Call, page: int = 1) -> None:
    await call.prepare_screen()
    game = await call.game()
    if game.state is None:
        raise Refusal("The toys are not out yet. Press the green button in the lobby first.")
    await call.show(words_screen(game, page))


async def end(press: Press) -> None:
    await press.change(lambda game: seats.end(game, press.person, moderator=press.moderator))
    await press.show(story.ENDED)


async def rematch(press: Press) -> None:
    await press.acknowledge()
    table = lobby.rematch(await press.game(), press.person)
    # A bout on the side claims no channel, so this is what stops two presses from making two.
    if not table.exclusive:
        await press.change(lobby.supersede, attend=False)
    await open_table(press, table, lambda game: None if table.exclusive else lobby.start(game, press.person))


MOVES: Controls = {
    Do.PLAY: sit_down,
    Do.RESUME: resume,
    Do.PAD: press_pad,
    Do.PICK: pick,
    Do.TAKE_PHONE: take_phone,
}
CONTROLS: Controls = {
    Do.STORY: tell_story,
    Do.WORDS: lambda press: show_words(press, press.prompt),
    Do.END: end,
    Do.REMATCH: rematch,
}
