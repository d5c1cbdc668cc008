"""Building a chant, a tap at a time. Each tap is saved, so there is nothing to confirm."""

from cavegame.games.caveman.narration.talk.palette import GRUNTS, PICTOGRAPHS, SONG
from cavegame.tables.chants import Performance
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Menu, Screen, Tone, rows
from cavegame_cogs.screens.text import plain, small

FROM_PALETTE = "palette"
"""Follows the kind of vote in the id of a form that the palette has opened."""


def build_button(game: str, prompt: int) -> Button:
    return Button(Do.BUILD_CHANT.id(game, prompt), "Build a chant", "🎶", Tone.CHOSEN)


def chant_screen(game: str, prompt: int, sung: Performance) -> Screen:
    def id(do: Do, key: str = "") -> str:
        return do.id(game, prompt, f"{sung.kind}:{key}")

    text = sung.saved.text if sung.saved else ""
    note = (
        "Each tap is saved, and goes up with the vote." if sung.vote is None else "The judges hear each tap."
    )
    return Screen.of(
        f"### Your {sung.performer}'s chant" if sung.performer else "### Your chant",
        f"🎶 “{plain(text)}”" if text else "🤫 Silence, so far.",
        small(note),
        *rows((Button(id(Do.ADD_TO_CHANT, each.key), each.label, each.emoji) for each in SONG), 2),
        Menu(id(Do.ADD_TO_CHANT, "grunts"), "Add a grunt", GRUNTS),
        Menu(id(Do.ADD_TO_CHANT, "pictographs"), "Add a pictograph", PICTOGRAPHS),
        *rows(
            [
                Button(id(Do.ASK_CHANT, FROM_PALETTE), "Type or draw", "✏️"),
                Button(id(Do.HUSH), "Start again", disabled=not text),
            ]
        ),
    )
