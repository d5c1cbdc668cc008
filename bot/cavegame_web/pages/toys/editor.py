"""The table with its shelves of spare toys."""

from cavegame.render.brush import XY
from cavegame.tables import arranging, lobby, toys
from cavegame.tables.arranging import Arrangement
from cavegame.tables.snapshot import Stage
from cavegame_web.page import Button, Goto, Page, back, blocks, row
from cavegame_web.pages.toys.board import NOTHING, SPARE, toy_board
from cavegame_web.pages.toys.choosing import which_table
from cavegame_web.pages.toys.drawer import drawer
from cavegame_web.routes import act, action, page
from cavegame_web.visit import Visit


@page("toys")
async def editor(
    visit: Visit, id: str = "", shelf: int = 0, picked: int = NOTHING, whole_side: bool = False
) -> Page | Goto:
    if not id:
        return await which_table(visit)
    if (await visit.views(id)).public.stage is not Stage.LOBBY:
        return Goto(f"game/{id}")
    laid = await visit.do(id, arranging.arrangement)
    names = list(laid.shelves)
    shelf = shelf if shelf in range(len(names)) else 0
    giving = act(give, id, shelf, laid.stamp, picked if whole_side else NOTHING)
    board = toy_board(id, laid, picked, act(pick, id, shelf), giving, names[shelf])
    held = laid.toys[picked] if picked in range(len(laid.toys)) else None
    if held:
        say = "Tap a place for them all." if whole_side else f"{held.label}: tap a place."
    else:
        say = "Drag the toys where you like." if board.tray else "The table takes no more of those."
    put_down = Button("Done", act(pick, id, shelf, None))
    shelves = (
        Button(name, act(pick, id, at, None), tone="chosen" if at == shelf else "plain")
        for at, name in enumerate(names)
    )
    return Page(
        title=laid.scenario.title,
        say=say,
        board=board,
        # Two rows either way, so that the board keeps still under a finger.
        dock=blocks(
            row(*_tools(id, shelf, laid, picked, whole_side) if held else shelves),
            row(put_down if held else undo_button(id, laid), Button("Play it", act(play, id), "▶️", "go")),
        ),
        main=await drawer(visit, id, laid),
        bar=(back(f"game/{id}"),),
    )


def undo_button(id: str, laid: Arrangement) -> Button | None:
    return Button("Undo", act(undo, id), "↩️") if laid.can_undo else None


def _tools(id: str, shelf: int, laid: Arrangement, picked: int, whole_side: bool) -> list[Button]:
    toy = laid.toys[picked]
    tools = [Button("Take away", act(remove, id, shelf, laid.stamp, picked, whole_side))]
    if smaller := [radius for radius in toy.radii if radius < toy.base.radius]:
        tools.append(Button("Smaller", act(resize, id, laid.stamp, picked, max(smaller))))
    if bigger := [radius for radius in toy.radii if radius > toy.base.radius]:
        tools.append(Button("Bigger", act(resize, id, laid.stamp, picked, min(bigger))))
    if toy.side is not None:
        other_way = act(pick, id, shelf, picked, not whole_side)
        tools.append(Button("Whole side", other_way, tone="chosen" if whole_side else "plain"))
    return tools


@action
async def pick(visit: Visit, id: str, shelf: int, toy: int | None, whole_side: bool = False) -> Goto:
    await visit.style(id)
    return Goto(f"toys/{id}/{shelf}" if toy is None else f"toys/{id}/{shelf}/{toy}/{whole_side:d}")


@action
async def give(visit: Visit, id: str, shelf: int, seen: int, leader: int, toy: int, to: XY) -> Goto:
    """The `leader` takes his whole side with him."""
    if toy >= SPARE:
        await visit.do(id, arranging.add_toy, seen, toy - SPARE, to)
    else:
        await visit.do(id, arranging.move_toy, seen, toy, to, whole_side=toy == leader)
    return Goto(f"toys/{id}/{shelf}")


@action
async def remove(visit: Visit, id: str, shelf: int, seen: int, toy: int, whole_side: bool) -> Goto:
    await visit.do(id, arranging.remove_toy, seen, toy, whole_side=whole_side)
    return Goto(f"toys/{id}/{shelf}")


@action
async def resize(visit: Visit, id: str, seen: int, toy: int, radius: float) -> None:
    await visit.do(id, arranging.resize_toy, seen, toy, radius)


@action
async def undo(visit: Visit, id: str) -> None:
    await visit.do(id, toys.take_back)


@action
async def play(visit: Visit, id: str) -> Goto:
    await visit.do(id, lobby.start)
    return Goto(f"game/{id}")
