"""Whatever is privately in front of a person."""

from cavegame.narration.options import Option
from cavegame.narration.words import listed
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
from cavegame_cogs.screens.board import board_screen
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.panel import panel_screen
from cavegame_cogs.screens.parts import MENU_LENGTH, Button, Menu, Row, Screen, Tone, chunks
from cavegame_cogs.screens.picker import picker_screen, results
from cavegame_cogs.screens.roll import roll_screen, with_landed
from cavegame_cogs.screens.text import lines, plain, small
from cavegame_cogs.screens.vote import on_stage

_MOST_NAMED = 6


def private_screen(
    view: PersonView, shown: PrivateScreen, away_from: int | None = None, link: str | None = None
) -> Screen:
    """`away_from` is the game's channel, for a screen that is sent by DM. `link` is to the touch table."""
    match shown:
        case PanelView():
            return panel_screen(view, shown, link)
        case PickerView():
            picker = roll_screen(view.table, shown) or picker_screen(view.table, shown, away_from)
            return with_landed(view, picker)
        case HandoverView():
            return with_landed(view, _handover(view.table, shown))
        case Receipt() if view.table.private:
            return Screen.of(story.news(view), *board_screen(view.table).parts)
        case Receipt():
            receipt = Screen.of(
                story.news(view),
                results(view.table),
                *(on_stage(view.table, shown.verdicts_due) or [_receipt(view.table, shown)]),
                *_revising(view.table, shown.revisable),
            )
            return with_landed(view, receipt)


def _handover(table: TableView, handover: HandoverView) -> Screen:
    name, side = table.names[handover.seat], table.side_of(handover.seat)
    ready = Button(Do.TAKE_PHONE.id(table.id, handover.prompt), "I have the phone", "📱", Tone.ONWARD)
    return Screen.of(
        f"### Pass the phone to {plain(name)}",
        f"{side.emoji} This choice is for {plain(side.name)}. The other side must look away!",
        Row((ready,)),
        *_revising(table, handover.revisable),
    )


def _revising(table: TableView, seats: dict[int, int]) -> list[Menu]:
    options = [Option(str(id), table.names[at], table.side_of(at).emoji) for id, at in seats.items()]
    return [
        Menu(Do.ASK_FOR_PHONE.id(table.id, 0, at), "More seats" if at else "Change a seat's move", chunk)
        for at, chunk in enumerate(chunks(options, MENU_LENGTH))
    ]


def _receipt(table: TableView, receipt: Receipt) -> str:
    if table.stage is Stage.OVER:
        return "🏁 That was the last move. The board has the result."
    if not receipt.awaited and table.thinking is not None and not table.paused:
        said = "✅ Done. The computer is thinking…"
    elif not receipt.awaited:
        said = "✅ Done. The board shows what happened."
    else:
        said = "✅ Your orders are in." if receipt.secret is None else f"🤫 {lines(receipt.secret.words)}"
        said += f"\n⏳ Still to choose: {_named(table, receipt.awaited)}."
    if receipt.secret is not None:
        said += f"\n{small('You can change your mind until everyone has chosen.')}"
    if receipt.unread:
        said += (
            f"\n📣 There is news for {_named(table, receipt.unread)}, to be read when they have the phone."
        )
    return said


def _named(table: TableView, seats: list[int]) -> str:
    names = [plain(table.names[seat]) for seat in seats]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
    return listed(names)
