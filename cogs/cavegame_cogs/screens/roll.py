"""One big Roll, and the dice as they landed."""

from cavegame.games.registry import KITS
from cavegame.narration.words import listed
from cavegame.rules.prompts import Form
from cavegame.tables.person_view import Asked, PersonView, PickerView
from cavegame.tables.table_view import TableView
from cavegame_cogs.screens import story
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import MOST_COMPONENTS, Button, Part, Row, Screen, Tone, picture
from cavegame_cogs.screens.text import countdown, plain, small


def with_landed(view: PersonView, screen: Screen) -> Screen:
    """A screen under the person's last roll and what it means. A full one has room only for the words."""
    if not view.landed:
        return screen
    table = view.table
    dice = picture(KITS[table.ruleset].artist.rolls(table.board, view.landed))
    said = "\n".join(part for part in screen.parts if isinstance(part, str))
    meaning = [told for told in map(story.markdown, view.landed) if told not in said]
    fuller = (Screen.of(dice, *meaning, *screen.parts), Screen.of(*meaning, *screen.parts))
    return next((each for each in fuller if each.components <= MOST_COMPONENTS), screen)


def roll_screen(table: TableView, picker: PickerView) -> Screen | None:
    """None unless a roll is what holds the person up. It comes alone, and before any hand."""
    waiting = [asked for asked in picker.asked if asked.answer is None]
    if roll := next((asked for asked in waiting if asked.form is Form.ROLL), None):
        return Screen.of(*_roll(table, picker.seat, roll))
    if any(each.form is not Form.ROLL for each in table.awaited):
        return None
    names = dict.fromkeys(plain(table.names[each.seat]) for each in table.awaited)
    return Screen.of(f"🎲 Waiting for {listed(names)} to roll…")


def _roll(table: TableView, seat: int, asked: Asked) -> list[Part]:
    [option] = asked.question.options
    button = Button(Do.PICK.id(table.id, asked.prompt, option.key), option.label, option.emoji, Tone.ONWARD)
    return [
        f"### {table.side_of(seat).emoji} {plain(table.names[seat])}, roll!",
        f"**{plain(asked.question.text)}**",
        Row((button,)),
        small(f"If you do not, it is rolled for you {countdown(asked.due)}.") if asked.due else "",
    ]
