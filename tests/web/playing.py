"""Opening a game for some tabs, and playing it by green buttons."""

from cavegame.games.registry import KITS, SIDE_BOUT
from cavegame.scenarios import catalogue
from cavegame.tables import lobby, lobby_seats, offers, umpire
from cavegame_web.visit import Visit


def visit_of(house, tab):
    return Visit(house.site, tab.secret, "127.0.0.1", is_local=True)


async def begin(house, scenario, host, *others, sharing=(), judge=None, **rules):
    """`sharing` are the sides of further seats on the host's screen. Every tab is left at the game."""
    visit, openings = visit_of(house, host), house.site.service.openings
    (actor, filing), playable = await visit.opener(), catalogue.built_in(KITS, scenario)
    if scenario == SIDE_BOUT:
        foe = visit_of(house, (*others, host)[0]).person if others or sharing else None
        id = await openings.open_bout(
            actor, None, playable, foe, rules.get(lobby.LEVEL.key, lobby.LEVEL.default), filing
        )
        for tab in others:
            await visit_of(house, tab).do(id, offers.accept_seat)
    else:
        id = await openings.open_lobby(actor, None, playable, {"pace": "none", **rules}, filing)
        for side in sharing:
            await visit.do(id, lobby_seats.add_seat, side)
        for tab in others:
            await visit_of(house, tab).do(id, lobby_seats.join)
        if judge:
            await visit_of(house, judge).do(id, umpire.claim)
        await visit.do(id, lobby.start)
    for tab in filter(None, (host, *others, judge)):
        await tab.open(f"play/{id}")
    return id


def is_over(tab):
    return tab.page["say"].startswith("🏁")


async def play(*tabs, until=is_over):
    """The labels that were pressed before that was true of the first tab."""
    pressed = []
    while len(pressed) < 600:
        for tab in tabs:
            await tab.refresh()
            assert sum(button["tone"] == "go" for button in tab.buttons) <= 1, tab.text
        if until(tabs[0]):
            return pressed
        assert not is_over(tabs[0]), "the game ended first"
        if mover := next((tab for tab in tabs if tab.green), None):
            pressed.append(mover.green["label"])
            await mover.do(mover.green["does"])
        else:
            assert "computer is thinking" in tabs[0].text, tabs[0].text
            await tabs[0].receive("shown")
    raise AssertionError(f"it never ends: {pressed[-20:]}")
