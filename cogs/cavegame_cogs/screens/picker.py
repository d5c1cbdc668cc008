"""The picker: every bout of a turn side by side. It is the same by DM and in the channel."""

from collections.abc import Mapping

from cavegame.games.registry import KITS
from cavegame.narration.options import Option
from cavegame.rules.events import DETAIL, FIGHT, GUESSED
from cavegame.rules.prompts import SECRET_PICKS, Form
from cavegame.tables.person_view import Asked, PickerView
from cavegame.tables.table_view import TableView
from cavegame_cogs.screens import story
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import (
    MOST_COMPONENTS,
    ROW_LENGTH,
    Button,
    Menu,
    Part,
    Row,
    Screen,
    Tone,
    rows,
)
from cavegame_cogs.screens.text import channel_link, countdown, pages, plain, small

_RESULTS_ROOM = 900


def picker_screen(table: TableView, picker: PickerView, away_from: int | None) -> Screen:
    narrator = KITS[table.ruleset].narrator
    calls = (narrator.picker_headings.get(asked.form) for asked in picker.asked)
    call = next(filter(None, calls), narrator.picker_heading).format(name=plain(table.names[picker.seat]))
    heading = f"### {table.side_of(picker.seat).emoji} {call}"
    where = small(f"{plain(table.title)}, in {channel_link(away_from)}") if away_from else ""
    # Those already answered give way when there is no room for all.
    shown: list[Asked] = []
    rest = _pick_the_rest(table, picker)
    for asked in sorted(picker.asked, key=lambda asked: (asked.answer is not None, asked.topic)):
        screen = Screen.of(heading, *_bouts(table, [*shown, asked]), "footer", rest)
        if screen.components <= MOST_COMPONENTS:
            shown.append(asked)
    footer = _footer(picker, shown, narrator.picker_notes)
    # Unlabelled, the last bout's result reads as that of a new one between the same two.
    settled = (told := results(table)) and f"{small('Already settled:')}\n{told}"
    return Screen.of(heading, where, *_bouts(table, shown), settled, footer, rest)


def _pick_the_rest(table: TableView, picker: PickerView) -> Row | None:
    for asked in picker.asked:
        if asked.form in SECRET_PICKS and asked.answer is None:
            return Row((Button(Do.PICK_THE_REST.id(table.id, asked.prompt), "Pick the rest for me", "🎲"),))
    return None


def _last_throws(table: TableView) -> dict[int, str]:
    details = (line for line in table.story if line.event.kind == DETAIL and line.event.topic)
    return {line.event.topic: plain(line.text) for line in details}


def _bouts(table: TableView, shown: list[Asked]) -> list[Part]:
    # Whatever came last is told, since a totem may have undone the last throw.
    latest = {line.event.topic: plain(line.text) for line in table.story if line.event.topic}
    green = next((asked for asked in shown if asked.form is Form.CHOICE and asked.answer is None), None)
    parts: list[Part] = []
    for asked in sorted(shown, key=lambda asked: (asked.topic, asked.prompt)):
        parts += [f"**{plain(asked.question.text)}**", small(latest.get(asked.topic, ""))]
        parts += _controls(table, asked, green=asked is green)
    return parts


def _controls(table: TableView, asked: Asked, *, green: bool) -> list[Part]:
    def button(option: Option) -> Button:
        usual, answered = green and option.key == asked.usual, asked.answer is not None
        tone = Tone.ONWARD if usual else Tone.CHOSEN if option.key == asked.answer else Tone.PLAIN
        return Button(
            Do.PICK.id(table.id, asked.prompt, option.key), option.label, option.emoji, tone, answered
        )

    buttons = [button(option) for option in asked.question.options]
    if len(buttons) <= 2 * ROW_LENGTH:
        return [*rows(buttons)]
    menu = Menu(Do.PICK.id(table.id, asked.prompt), "Or pick another", asked.question.options)
    return [*rows(button for button in buttons if button.tone is Tone.ONWARD), menu]


def results(table: TableView) -> str:
    """What rows were gone too soon to show: guesses, and the bouts just ended, each with its last throw."""
    throws, told = _last_throws(table), []
    for line in table.story:
        if line.event.kind == GUESSED:
            told.append(story.markdown(line))
        elif line.event.kind == FIGHT and line.event.topic in throws:
            told.append(f"{story.markdown(line)}\n{small(throws[line.event.topic])}")
    return pages(told, _RESULTS_ROOM)[-1]


def _footer(picker: PickerView, shown: list[Asked], notes: Mapping[Form, str]) -> str:
    waiting = [asked for asked in picker.asked if asked.answer is None]
    if not waiting:
        return small("Waiting for the other side…")
    sentences = [note for form, note in notes.items() if any(asked.form is form for asked in waiting)]
    if more := sum(asked not in shown for asked in waiting):
        sentences.append(f"{more} more to come.")
    if dues := [asked.due for asked in waiting if asked.due is not None]:
        sentences.append(f"Time runs out {countdown(min(dues))}.")
    return small(" ".join(sentences))


def spent_picker_screen(table: TableView, channel: int) -> Screen:
    """What a picker sent by DM becomes once the fighting is over."""
    return Screen.of(results(table), f"The fighting is over for now. Back to {channel_link(channel)}!")
