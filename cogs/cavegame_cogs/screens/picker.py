"""The picker: every bout of a turn side by side. It is the same by DM and in the channel."""

from cavegame.rules.events import DETAIL, FIGHT
from cavegame.rules.prompts import Form, Pick, Prompt
from cavegame.tables.game import Game
from cavegame.tables.private_screens import Picker
from cavegame_cogs.screens import story
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import MOST_COMPONENTS, ROW_LENGTH, Button, Menu, Part, Screen, Tone, rows
from cavegame_cogs.screens.text import channel_link, countdown, pages, plain, small

_RESULTS_ROOM = 900


def picker_screen(game: Game, picker: Picker, *, by_dm: bool) -> Screen:
    side = game.sides[game.side_of(picker.seat)]
    heading = f"### {side.emoji} {plain(game.names()[picker.seat])}, fight!"
    where = (
        small(f"{plain(game.scenario.title)}, in {channel_link(game.table.place.channel)}") if by_dm else ""
    )
    # Those already answered give way when there is no room for all.
    shown: list[Prompt] = []
    for prompt in sorted(picker.prompts, key=lambda prompt: (not prompt.waiting, prompt.topic)):
        if Screen.of(heading, *_bouts(game, [*shown, prompt]), "footer").components <= MOST_COMPONENTS:
            shown.append(prompt)
    return Screen.of(heading, where, *_bouts(game, shown), results(game), _footer(game, picker, shown))


def _last_throws(game: Game) -> dict[int, str]:
    events = story.public(game.table.story)
    return {event.topic: plain(event.text) for event in events if event.kind == DETAIL and event.topic}


def _bouts(game: Game, prompts: list[Prompt]) -> list[Part]:
    throws = _last_throws(game)
    green = next((prompt for prompt in prompts if prompt.form is Form.CHOICE and prompt.waiting), None)
    parts: list[Part] = []
    for prompt in sorted(prompts, key=lambda prompt: (prompt.topic, prompt.id)):
        parts += [f"**{plain(prompt.text)}**", small(throws.get(prompt.topic, ""))]
        parts += _controls(game, prompt, green=prompt is green)
    return parts


def _controls(game: Game, prompt: Prompt, *, green: bool) -> list[Part]:
    def button(key: str, label: str, emoji: str) -> Button:
        usual = green and prompt.default == Pick(key)
        tone = Tone.ONWARD if usual else Tone.CHOSEN if prompt.answer == Pick(key) else Tone.PLAIN
        return Button(Do.PICK.id(game.table.id, prompt.id, key), label, emoji, tone, not prompt.waiting)

    buttons = [button(option.key, option.label, option.emoji) for option in prompt.options]
    if len(buttons) <= 2 * ROW_LENGTH:
        return [*rows(buttons)]
    menu = Menu(Do.PICK.id(game.table.id, prompt.id), "Or pick another", prompt.options)
    return [*rows(button for button in buttons if button.tone is Tone.ONWARD), menu]


def results(game: Game) -> str:
    """The bouts that have just ended, each with its last throw, which its row was gone too soon to show."""
    throws = _last_throws(game)
    told = [
        f"{story.line(event)}\n{small(throws[event.topic])}"
        for event in story.public(game.table.story)
        if event.kind == FIGHT and event.topic in throws
    ]
    return pages(told, _RESULTS_ROOM)[-1]


def _footer(game: Game, picker: Picker, shown: list[Prompt]) -> str:
    waiting = [prompt for prompt in picker.prompts if prompt.waiting]
    if not waiting:
        return small("Waiting for the other side…")
    dues = [game.table.clocks[prompt.id].due for prompt in waiting if prompt.id in game.table.clocks]
    more = sum(prompt not in shown for prompt in waiting)
    return small(
        " ".join(
            [
                "Nobody sees your hand until both are in.",
                *([f"{more} more to come."] if more else []),
                *([f"Time runs out {countdown(min(dues))}."] if dues else []),
            ]
        )
    )


def spent_picker_screen(game: Game) -> Screen:
    """What a picker sent by DM becomes once the fighting is over."""
    back = f"The fighting is over for now. Back to {channel_link(game.table.place.channel)}!"
    return Screen.of(results(game), back)
