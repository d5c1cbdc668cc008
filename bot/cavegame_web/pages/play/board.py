"""The board, with the story's moments to play out on it, and the gestures that change a plan."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from cavegame.games.registry import KITS
from cavegame.render.scene import Focus
from cavegame.tables import drafts
from cavegame.tables.person_view import PanelView, PersonView, Receipt
from cavegame.tables.table_view import TableView
from cavegame_web.page import Board, Moment
from cavegame_web.pages.play.parts import once_a_version
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit

_MOST_EVENTS = 120
_Inches = Annotated[float, Meta(ge=-1000, le=1000)]
Goal = int | tuple[_Inches, _Inches]


@once_a_version
def public_board(table: TableView) -> Board | None:
    """In a lobby, the table as it would be set out."""
    touch = KITS[table.ruleset].touch
    view, names = (table.lobby.opening, table.lobby.names) if table.lobby else (table.board, table.names)
    if touch is None or view is None:
        return None
    return Board(key=table.id, layout=touch.layout(view, names), moments=_moments(table))


def board_of(view: PersonView) -> Board | None:
    """While the person has a plan to make, it is drawn on the board, and their figures can be moved."""
    table, panel, touch = view.table, view.screen, KITS[view.table.ruleset].touch
    if touch and isinstance(panel, Receipt) and panel.secret:
        chosen = touch.layout(panel.secret.board, table.names, panel.secret.focus)
        return Board(key=table.id, layout=replace(chosen, handles=()), moments=_moments(table))
    if touch is None or not isinstance(panel, PanelView):
        return public_board(table)
    focus = Focus(panel.seat, panel.plan, panel.picked, panel.verb.option.key if panel.verb else None)
    return Board(
        key=table.id,
        layout=touch.layout(panel.board, table.names, focus),
        moments=_moments(table),
        picked=next(iter(panel.picked), None),
        pick=act(pick, table.id, panel.prompt),
        give=act(give, table.id, panel.prompt),
    )


@once_a_version
def _moments(table: TableView) -> tuple[Moment, ...]:
    """They are numbered within the public story, so that no gap betrays a whisper."""
    touch = KITS[table.ruleset].touch
    if touch is None or table.board is None:
        return ()
    return tuple(
        Moment(f"{table.page}.{at}", line.text, beats)
        for at, line in list(enumerate(table.story))[-_MOST_EVENTS:]
        if (beats := touch.beats(table.board, line.event))
    )


@action
async def pick(visit: Visit, id: str, prompt: int, figure: int | None) -> None:
    await visit.do(id, drafts.pick_figure, prompt, figure)


@action
async def give(visit: Visit, id: str, prompt: int, figure: int, goal: Goal) -> None:
    await visit.do(id, drafts.send, prompt, figure, goal)
