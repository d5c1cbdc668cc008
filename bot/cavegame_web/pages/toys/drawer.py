"""Beside the toys: saving the table, and changing much of it at once."""

from cavegame.rules.ruleset import LONGEST_TITLE
from cavegame.tables import arranging, lobby, toys
from cavegame.tables.arranging import Arrangement
from cavegame_web.page import Block, Button, Card, Field, Form, Goto, Menu, Text, blocks, row
from cavegame_web.pages.toys.keeping import download, file_form, keep, read_file
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit


async def drawer(visit: Visit, id: str, laid: Arrangement) -> tuple[Block, ...]:
    title = Field("Its title", value=laid.scenario.title, most=LONGEST_TITLE)
    others = await visit.site.app.library.options(visit.room.id, laid.scenario.game)
    return blocks(
        laid.scenario.blurb,
        row(Button("Players and house rules", Goto(f"game/{id}"), "👥")),
        Card(
            "Save",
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
            "Big changes",
            tuple(Menu(tray.label, tray.options, act(change, id, tray.key)) for tray in laid.trays),
            folded=True,
        ),
        Card(
            "Other tables",
            blocks(
                Menu("Scenario", tuple(others), act(take_up, id)),
                row(Button("Surprise me", act(surprise, id), "🎲")),
                file_form(act(open_file, id)),
            ),
            folded=True,
        ),
    )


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
