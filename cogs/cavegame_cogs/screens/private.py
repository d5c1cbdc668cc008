"""Whatever is privately in front of a person."""

from cavegame.tables.person_view import (
    HandoverView,
    PanelView,
    PersonView,
    PickerView,
    PrivateScreen,
    Receipt,
)
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import TableView
from cavegame_cogs.screens import story
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.panel import panel_screen
from cavegame_cogs.screens.parts import Button, Row, Screen, Tone
from cavegame_cogs.screens.picker import picker_screen, results
from cavegame_cogs.screens.text import lines, plain, small


def private_screen(view: PersonView, shown: PrivateScreen, away_from: int | None = None) -> Screen:
    """`away_from` is the game's channel, for a screen that is sent by DM."""
    match shown:
        case PanelView():
            return panel_screen(view, shown)
        case PickerView():
            return picker_screen(view.table, shown, away_from)
        case HandoverView():
            return _handover(view.table, shown)
        case Receipt():
            return Screen.of(story.news(view), results(view.table), _receipt(view.table, shown))


def _handover(table: TableView, handover: HandoverView) -> Screen:
    name, side = table.names[handover.seat], table.side_of(handover.seat)
    ready = Button(Do.TAKE_PHONE.id(table.id, handover.prompt), "I have the phone", "📱", Tone.ONWARD)
    return Screen.of(
        f"### Pass the phone to {plain(name)}",
        f"{side.emoji} This choice is for {plain(side.name)}. The other side must look away!",
        Row((ready,)),
    )


def _receipt(table: TableView, receipt: Receipt) -> str:
    if table.stage is Stage.OVER:
        return "🏁 That was the last move. The board has the result."
    if receipt.secret is None:
        return "✅ Done. The board shows what happened."
    return f"🤫 {lines(receipt.secret)}\n{small('You can change your mind until everyone has chosen.')}"
