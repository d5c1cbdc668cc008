"""The table with its shelves of spare toys."""


from cavegame.rules.ruleset import LONGEST_TITLE
from cavegame.tables import arranging, lobby, toys
from cavegame.tables.arranging import Arrangement
from cavegame.tables.snapshot import Stage
from cavegame.touch.touch import Goal
from cavegame_web.page import Block, Button, Card, Field, Form, Goto, Menu, Page, Text, back, blocks, row
from cavegame_web.pages.toys.board import NOTHING, put_down, toy_board
from cavegame_web.pages.toys.choosing import which_table
from cavegame_web.pages.toys.keeping import download, file_form, keep, read_file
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
    held = next((each.label for each in board.layout.pieces + board.tray if each.id == picked), None)
    if held is None:
        say = (
            "Drag toys on to the table, or tap one." if board.tray else "The table can take no more of those."
        )
    else:
        say = "Tap a place, and the whole side goes there." if whole_side else f"{held}: tap a place."
    shelves = (
        Button(name, Goto(f"toys/{id}/{at}"), tone="chosen" if at == shelf else "plain")
        for at, name in enumerate(names)
    )
    return Page(
        title=laid.scenario.title,
        say=say,
        board=board,
        dock=blocks(
            row(*_tools(id, shelf, laid, picked, whole_side) if picked in range(len(laid.toys)) else shelves),
            row(undo_button(id, laid), Button("Play it", act(play, id), "▶️", "go")),
        ),
        main=await _drawer(visit, id, laid),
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
        other_way = Goto(f"toys/{id}/{shelf}/{picked}/{not whole_side:d}")
        tools.append(Button("Whole side", other_way, tone="chosen" if whole_side else "plain"))
    return [*tools, Button("Done", Goto(f"toys/{id}/{shelf}"))]


async def _drawer(visit: Visit, id: str, laid: Arrangement) -> tuple[Block, ...]:
    title = Field("Its title", value=laid.scenario.title, most=LONGEST_TITLE)
    others = await visit.site.app.library.options(visit.room.id, laid.scenario.game)
    return blocks(
        laid.scenario.blurb,
        row(Button("Players and house rules", Goto(f"game/{id}"), "👥")),
        Card(
            "Save it",
            blocks(
                Form((title,), Button("Rename", act(retitle, id))),
                row(
                    Button("Download", act(download, id), "⬇️"),
                    Button("Keep in this room", act(keep, id), "💾"),
                ),
                Text("A moderator adds the file to a Discord server with /cavegame scenario add.", "quiet"),
            ),
        ),
        Card(
            "Change a lot at once",
            tuple(Menu(tray.label, tray.options, act(change, id, tray.key)) for tray in laid.trays),
            folded=True,
        ),
        Card(
            "Start from another table",
            blocks(
                Menu("Scenario", tuple(others), act(take_up, id)),
                row(Button("Surprise me", act(surprise, id), "🎲")),
                file_form(act(open_file, id)),
            ),
            folded=True,
        ),
    )


@action
async def pick(visit: Visit, id: str, shelf: int, toy: int | None) -> Goto:
    await visit.style(id)
    return Goto(f"toys/{id}/{shelf}" if toy is None else f"toys/{id}/{shelf}/{toy}")


@action
async def give(visit: Visit, id: str, shelf: int, seen: int, leader: int, toy: int, goal: Goal) -> Goto:
    """The `leader` takes his whole side with him."""
    await put_down(visit, id, seen, toy, goal, whole_side=toy == leader)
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


@action
async def retitle(visit: Visit, id: str, title: str) -> None:
    await visit.do(id, toys.retitle, title)


@action
async def change(visit: Visit, id: str, tray: str, key: str) -> None:
    await visit.do(id, toys.change, tray, key, lobby.new_seed())


@action
async def surprise(visit: Visit, id: str) -> None:
    await visit.do(id, toys.surprise, lobby.new_seed(), warned=True)


@action
async def take_up(visit: Visit, id: str, name: str) -> None:
    game = (await visit.views(id)).public.ruleset
    await visit.do(id, toys.take_up, await visit.site.app.library.playable(visit.room.id, name, game))


@action
async def open_file(visit: Visit, id: str, source: bytes) -> None:
    await visit.do(id, arranging.arrangement)
    await visit.do(id, toys.take_up, await read_file(visit, source))
