"""Beginning a bout on the side."""

from cavegame.games.registry import KITS, SIDE_BOUT
from cavegame.scenarios import catalogue
from cavegame.tables.lobby import LEVEL
from cavegame.tables.snapshot import Pace
from cavegame_web.page import Button, Card, Goto, Menu, Page, Text, back, blocks, row
from cavegame_web.routes import act, action, page
from cavegame_web.visit import Visit


@page("bout")
async def bout(visit: Visit) -> Page:
    friends = visit.neighbours()
    levels = (Button(level.label, act(challenge, level.key)) for level in LEVEL.options)
    return Page(
        title="Rock, paper, scissors",
        say="Whom will you fight?",
        main=blocks(
            Card("The computer", blocks(row(*levels))),
            Card(
                "A friend",
                blocks(
                    row(Button("On this screen", act(challenge, LEVEL.default, visit.person.id))),
                    Menu("On their own screen", friends, act(challenge, LEVEL.default))
                    if friends
                    else Text("Nobody else has come to this room yet.", "quiet"),
                ),
            ),
        ),
        bar=(back(),),
    )


@action
async def challenge(visit: Visit, level: str, foe: int | None = None) -> Goto:
    host, filing = await visit.opener()
    rival = None if foe is None else visit.neighbour(foe)
    playable = catalogue.built_in(KITS, SIDE_BOUT)
    openings = visit.site.service.openings
    id = await openings.open_bout(host, None, playable, rival, level, filing, pace=Pace.NONE)
    return Goto(f"game/{id}")
