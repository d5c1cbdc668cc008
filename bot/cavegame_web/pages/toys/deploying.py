"""For a child: the armies can be moved about before the battle."""

from cavegame.render.brush import XY
from cavegame.tables import arranging
from cavegame.tables.snapshot import Stage
from cavegame_web.page import Button, Goto, Page, back, blocks, row
from cavegame_web.pages.toys.board import NOTHING, toy_board
from cavegame_web.pages.toys.editor import play, undo_button
from cavegame_web.routes import act, action, page
from cavegame_web.visit import Visit


@page("deploy")
async def deploy(visit: Visit, id: str, picked: int = NOTHING) -> Page | Goto:
    if (await visit.views(id)).public.stage is not Stage.LOBBY:
        return Goto(f"game/{id}")
    laid = await visit.do(id, arranging.arrangement)
    board = toy_board(id, laid, picked, act(pick, id), act(give, id, laid.stamp))
    return Page(
        title="Line up your soldiers",
        look="child",
        say="Tap a soldier to move him." if board.picked is None else "Now tap a place.",
        board=board,
        dock=blocks(row(undo_button(id, laid), Button("Ready!", act(play, id), tone="go"))),
        bar=(back(f"game/{id}"),),
    )


@action
async def pick(visit: Visit, id: str, toy: int | None) -> Goto:
    await visit.style(id)
    return Goto(f"deploy/{id}" if toy is None else f"deploy/{id}/{toy}")


@action
async def give(visit: Visit, id: str, seen: int, toy: int, to: XY) -> Goto:
    await visit.do(id, arranging.move_toy, seen, toy, to)
    return Goto(f"deploy/{id}")
