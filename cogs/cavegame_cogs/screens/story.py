"""What has happened, in lines."""

from collections.abc import Sequence
from functools import partial

from cavegame.narration.narrator import Line
from cavegame.rules.dice import BLACK, OCHRE, Die
from cavegame.rules.events import PROMISE, TIP, TURN
from cavegame.tables.person_view import PersonView
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import TableView
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Screen, leaf
from cavegame_cogs.screens.text import clip, lines, pages, plain, small

ROCKS = {OCHRE: "🔶", BLACK: "🔳"}
_SEALED = "Others are hunting with the same dice, so the seed is secret until the day has closed."
_ON_THE_BOARD, _ON_A_PAGE = 1900, 3600
_A_LINE, _NOTICES = 400, 600
_MOST_TIPS, _LATEST_TIPS = 5, 3


def markdown(line: Line) -> str:
    text, event = plain(line.text), line.event
    if event.kind == TURN:
        return f"**{text}**"
    if event.kind == PROMISE:
        return small(text)
    if event.kind == TIP:
        return f"💡 *{text}*"
    rocks = "".join(ROCKS[roll.face] for roll in event.rolls if roll.die is Die.ROCK)
    return f"{text} {rocks}".rstrip()


def recap(table: TableView) -> list[str]:
    """The narrator's lines for the present page."""
    told = [markdown(line) if isinstance(line, Line) else plain(line) for line in table.recap.lines]
    if table.recap.headline:
        told.insert(0, f"**{plain(table.recap.headline)}**")
    return [clip(line, _A_LINE) for line in told]


def latest(table: TableView, room: int) -> str:
    """The recap, the table's notices and the tips. Lines that outnumber the room, 3 or more, run together."""
    told, asides = recap(table), _notices(table)
    if tips := _tips(table):
        asides += _run_together(tips, max(1, room - len(asides) - len(told)))
    shown = [*_run_together(told, room - len(asides)), *asides]
    if table.recap.cut and len(shown) < room:
        shown.insert(0, small("More happened first. Press Story to read it all."))
    return pages(shown, _ON_THE_BOARD)[-1]


def last_blows(table: TableView) -> str:
    """The recap's headline, lead and last word, and the notices. Tips would come too late."""
    told = recap(table)
    return "\n".join([*told[:2], *told[2:][-1:], *_notices(table)])


def _notices(table: TableView) -> list[str]:
    notices = [plain(notice) for notice in dict.fromkeys(table.notices)]
    return [pages(notices, _NOTICES)[-1].replace("\n", " ")] if notices else []


def _tips(table: TableView) -> list[str]:
    """Of a flood, only the latest, since those are about what the player must do next."""
    tips = [markdown(line) for line in table.story if line.event.kind == TIP]
    if len(tips) > _MOST_TIPS:
        return [*tips[-_LATEST_TIPS:-1], f"{tips[-1]} Story has {len(tips) - _LATEST_TIPS} more tips."]
    return tips


def _run_together(told: list[str], room: int) -> list[str]:
    return told if len(told) <= room else [*told[: room - 1], " ".join(told[room - 1 :])]


def whole(table: TableView, story: Sequence[Line], page: int) -> Screen:
    """Pages count from 1, and any that is not there gives the latest."""
    book = pages([*map(markdown, story), *_afterword(table)], _ON_A_PAGE)
    book = [f"### The story of {plain(table.title)}\n{told or 'Nothing yet.'}" for told in book]
    return leaf(book, page if 1 <= page <= len(book) else len(book), partial(Do.STORY.id, table.id))


def _afterword(table: TableView) -> list[str]:
    """What a finished game's board has no room for."""
    if table.stage is not Stage.OVER:
        return []
    dice = f"The dice came from seed {table.seed}, whose fingerprint is {table.fingerprint}"
    return [
        f"**🏁 {plain(table.ending)}**",
        *map(plain, table.honours),
        small(dice if table.seed else _SEALED),
    ]


def seed_note(seed: str | None) -> str:
    return f"Dice seed: {seed}" if seed else _SEALED


def news(view: PersonView) -> str:
    """What this person must be told privately: the rules' whispers, and why the board may be silent."""
    hindrance = view.table.hindrance
    return lines([*view.news, f"The game is paused. {hindrance}"] if hindrance else view.news, "📣 ")
