"""Building a chant from the palette, or typing one. Each tap is saved."""

from cavegame.games.caveman.narration.talk.palette import GRUNTS, PICTOGRAPHS, SONG, SUNG
from cavegame.rules.refusals import Refusal
from cavegame.tables import chants
from cavegame_web.page import Button, Card, Field, Form, Menu, blocks, row
from cavegame_web.pages.play.parts import button
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit


def heard(chant: str) -> str:
    return f"🎶 “{chant}”" if chant else "🤫 Silence, so far."


def chant_card(id: str, prompt: int, kind: str, performer: str, chant: str) -> Card:
    """`prompt` is a plan's, or an open vote."""
    at = id, prompt, kind
    return Card(
        f"🎶 Your {performer}'s chant" if performer else "🎶 Your chant",
        blocks(
            heard(chant),
            row(*(button(each, act(add, *at, each.key)) for each in SONG)),
            Menu("Add a grunt", GRUNTS, act(add, *at)),
            Menu("Add a pictograph", PICTOGRAPHS, act(add, *at)),
            Form((Field("Or type your own", most=chants.LONGEST_CHANT),), Button("Sing it", act(sing, *at))),
            row(Button("Start again", act(hush, *at))) if chant else None,
        ),
        folded=True,
    )


@action
async def add(visit: Visit, id: str, prompt: int, kind: str, key: str) -> None:
    if key not in SUNG:
        raise Refusal("No caveman can make that noise. Pick one from the list.")
    await visit.do(id, chants.add, prompt, kind, SUNG[key])


@action
async def sing(visit: Visit, id: str, prompt: int, kind: str, words: str) -> None:
    await visit.do(id, chants.sing, prompt, kind, words, None)


@action
async def hush(visit: Visit, id: str, prompt: int, kind: str) -> None:
    await visit.do(id, chants.hush, prompt, kind)
