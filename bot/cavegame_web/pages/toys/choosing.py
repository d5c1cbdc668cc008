"""Which table to start from."""

from cavegame.games.registry import KITS, USUAL_SCENARIOS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.scenarios.catalogue import Playable
from cavegame_web.page import Button, Card, Goto, Page, Row, back, blocks
from cavegame_web.pages.toys.keeping import file_form, kept_tables, read_file
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit

_GAMES = {name: kit for name, kit in KITS.items() if kit.toy_art}


async def which_table(visit: Visit) -> Page:
    games = (
        Button(kit.narrator.title, act(begin, name), hint=_what_is_in(name)) for name, kit in _GAMES.items()
    )
    return Page(
        title="Set up the toys",
        say="Which toys shall we get out?",
        main=blocks(
            Row(tuple(games)),
            Card("Open a scenario file", blocks(file_form(act(begin_from_file))), folded=True),
            await kept_tables(visit),
        ),
        bar=(back(),),
    )


def _what_is_in(game: str) -> str:
    return (
        f"Start from {catalogue.built_in(KITS, USUAL_SCENARIOS[game]).scenario.title}, and change anything."
    )


@action
async def begin(visit: Visit, game: str) -> Goto:
    if game not in _GAMES:
        raise Refusal("That game has no toys to set up.")
    return await _open(visit, catalogue.built_in(KITS, USUAL_SCENARIOS[game]))


@action
async def begin_from_file(visit: Visit, source: bytes) -> Goto:
    await visit.opener()
    return await _open(visit, await read_file(visit, source))


async def _open(visit: Visit, playable: Playable) -> Goto:
    """A game that has no toys goes straight to its lobby."""
    id = await visit.open_lobby(playable)
    return Goto(f"{'toys' if playable.kit.toy_art else 'game'}/{id}")
