"""The rulebook's chapter for a game."""

import re

from cavegame.games.registry import SIDE_BOUT
from cavegame.rulebook.book import pages
from cavegame_web.page import Card, Page, back, blocks
from cavegame_web.routes import page
from cavegame_web.visit import Visit

_ON_DISCORD = re.compile(r"[^.\n]*`/cavegame[^.]*\.( \*Why:\*.*)?")
"""A sentence about a slash command, and its reason."""
_BY_HAND = (
    "The green button always moves the game on. To give an order of your own, drag a figure, or tap it and "
    "then a place or an enemy. Pinch to zoom."
)


@page("rules")
async def rules(visit: Visit, id: str) -> Page:
    ruleset = (await visit.views(id)).public.ruleset
    chapter = [each for each in pages() if each.game == ("caveman" if ruleset == SIDE_BOUT else ruleset)]
    cards = (Card(each.title, blocks(*_lines(each.text)), folded=at > 0) for at, each in enumerate(chapter))
    return Page(title="How to play", main=blocks(_BY_HAND, *cards), bar=(back(f"game/{id}"),))


def _lines(markdown: str) -> list[str]:
    plain = re.sub(r"[*`]", "", _ON_DISCORD.sub("", markdown))
    return [re.sub("^- ", "• ", line.strip()) for line in plain.splitlines()]
