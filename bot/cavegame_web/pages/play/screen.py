"""The page of a game in play: the board, one sentence, and the one thing to do next."""

from cavegame.games.registry import KITS
from cavegame.tables.executor import off_loop
from cavegame.tables.person_view import HandoverView, PanelView, PersonView, PickerView, Receipt
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import TableView
from cavegame.tables.views import Views
from cavegame.touch.layout import Art
from cavegame_web.page import Button, Clock, Goto, Page, Picture, Text, back, blocks
from cavegame_web.pages.offers import offer_blocks
from cavegame_web.pages.play import judging, picks, waiting
from cavegame_web.pages.play.board import board_of, public_board
from cavegame_web.pages.play.ending import ending_parts
from cavegame_web.pages.play.news import news
from cavegame_web.pages.play.orders import panel_parts
from cavegame_web.pages.play.parts import Parts
from cavegame_web.routes import page
from cavegame_web.visit import Visit


@page("play")
async def play(visit: Visit, id: str) -> Page | Goto:
    views, person = await visit.views(id), visit.person.id
    table = views.public
    if table.stage is Stage.LOBBY:
        return Goto(f"lobby/{id}")
    is_on = table.stage is Stage.PLAYING and not table.paused
    view = await off_loop(views.at_hand, person) if is_on and table.seats_of(person) else None
    parts = _player(views, view) if view else _bystander(visit, table)
    board = board_of(view) if view else public_board(table)
    counting = table.round and table.exclusive and table.stage is Stage.PLAYING
    return Page(
        title=f"{table.title} · round {table.round}" if counting else table.title,
        say=parts.say,
        board=board,
        dock=blocks(*offer_blocks(visit, table), _clock(table, person) if is_on else None, *parts.dock),
        main=blocks(
            None if board else _picture(table),
            *(Text(line, "warning") for line in (view.news if view else ())),
            *parts.main,
            *judging.vote_cards(table, person),
            judging.rulings_card(views) if judging.is_umpire(table, person) else None,
            *news(table),
        ),
        bar=(*(() if visit.ticket else (back(),)), Button("More", Goto(f"more/{id}"), "☰")),
    )


def _player(views: Views, view: PersonView) -> Parts:
    match view.screen:
        case PanelView() as panel:
            return panel_parts(view.table, panel)
        case HandoverView() as handover:
            return picks.handover_parts(view.table, handover)
        case PickerView() as picker:
            return picks.picker_parts(view.table, picker) or waiting.player_parts(views, view.person, None)
        case Receipt() as receipt:
            return waiting.player_parts(views, view.person, receipt)


def _bystander(visit: Visit, table: TableView) -> Parts:
    if table.stage is Stage.OVER:
        return ending_parts(visit, table)
    if table.paused:
        return waiting.paused_parts(table, visit.person.id)
    return judging.judge_parts(table, visit.person.id) or waiting.onlooker_parts(table, visit.person.id)


def _clock(table: TableView, person: int) -> Clock | None:
    """The person's own, or else the first to run out."""
    timed = [(each.seat, each.clock.due) for each in table.awaited if each.clock]
    if theirs := [due for seat, due in timed if table.seats[seat].person == person]:
        return Clock("Your time", min(theirs))
    return Clock("Their time", min(due for _, due in timed)) if timed else None


def _picture(table: TableView) -> Picture | None:
    """For a game whose board does not come apart into pieces."""
    if table.board is None:
        return None
    scene = KITS[table.ruleset].artist.board(table.board, table.names)
    return Picture(Art(scene), scene.alt)
