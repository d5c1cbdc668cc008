"""Grunts and pictographs, for a phone. What has been picked so far rides in the controls' ids."""

from cavegame.games.caveman.narration.talk.palette import GRUNTS, PICTOGRAPHS, SAID
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Menu, Row, Screen, Tone
from cavegame_cogs.screens.text import plain

_ROOM_IN_AN_ID = 80


def saying(keys: list[str]) -> str:
    return " ".join(SAID[key] for key in keys if key in SAID)


def palette_screen(keys: list[str]) -> Screen:
    picked = " ".join(key for key in keys if key in SAID)
    full = len(picked) + max(map(len, SAID)) >= _ROOM_IN_AN_ID
    picked = picked[:_ROOM_IN_AN_ID]
    return Screen.of(
        f"### 🗿 {plain(saying(keys)) or 'What have you to say?'}",
        "That is a long speech, for a caveman."
        if full
        else Menu(Do.GRUNT.id("", 1, picked), "Add a grunt", GRUNTS),
        None if full else Menu(Do.GRUNT.id("", 2, picked), "Add a pictograph", PICTOGRAPHS),
        Row(
            (
                Button(Do.SAY.id(detail=picked), "Say it", "💬", Tone.CHOSEN, disabled=not picked),
                Button(Do.GRUNT.id(), "Start again", disabled=not picked),
            )
        ),
    )
