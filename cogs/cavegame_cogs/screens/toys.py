"""The private screen on which a host sets up the toys."""

from cavegame.games.registry import KITS
from cavegame.tables.toys import ToysView
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Menu, Picture, Screen, rows
from cavegame_cogs.screens.text import lines, small


def toys_screen(game: str, toys: ToysView, *, may_save: bool) -> Screen:
    kit = KITS[toys.scenario.game]
    return Screen.of(
        "### Set up the toys",
        lines(kit.narrator.contents(toys.scenario), "-# "),
        Picture(kit.artist.board(toys.opening, toys.names)),
        *(Menu(Do.CHANGE_TOYS.id(game, detail=tray.key), tray.label, tray.options) for tray in toys.trays),
        *rows(
            [
                Button(Do.SURPRISE.id(game), "Surprise me", "🎲"),
                Button(Do.ASK_SAVE_TOYS.id(game), "Save for this server", "💾") if may_save else None,
            ]
        ),
        small("The host or an approved umpire can change these. Then press Start in the lobby."),
    )
