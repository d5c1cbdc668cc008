"""A game that is over: who won, its honours, and the rematch."""

from cavegame.tables.table_view import TableView
from cavegame_web.page import Button, Card, Goto, blocks, row
from cavegame_web.pages.play.judging import is_umpire
from cavegame_web.pages.play.parts import Parts
from cavegame_web.rooms import HOUSE
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit


def ending_parts(visit: Visit, table: TableView) -> Parts:
    told = blocks(
        Card("How it went", blocks(*table.saga)) if table.saga else None,
        Card("Honours", blocks(*table.honours)) if table.honours else None,
    )
    onward = None if visit.ticket else row(Button("Another game", Goto("home")), _again(visit, table))
    return Parts(f"🏁 {table.ending}", blocks(onward), told)


def _again(visit: Visit, table: TableView) -> Button | None:
    if table.sequel:
        return Button("Join the rematch", Goto(f"game/{table.sequel}"), "🔁", "bright")
    took_part = table.seats_of(visit.person.id) or is_umpire(table, visit.person.id)
    if took_part and (visit.room.id == HOUSE or visit.is_keeper) and not table.occasion:
        return Button("Rematch", act(rematch, table.id), "🔁", "bright")
    return None


@action
async def rematch(visit: Visit, id: str) -> Goto:
    """Whoever asks second is taken to the rematch that the first has opened."""
    actor, filing = await visit.opener(await visit.style(id))
    sequel = (await visit.views(id)).public.sequel or await visit.site.service.openings.rematch(
        id, actor, filing
    )
    return Goto(f"game/{sequel}")
