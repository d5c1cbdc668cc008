"""One thing worth telling, before any words are chosen for it."""

from dataclasses import dataclass, field

from cavegame.games.caveman.rules.pieces import Health
from cavegame.narration.recap import Line, Moment, Page
from cavegame.narration.stock import Slots, sentence, stock

FILLER, MINOR, NOTABLE = 5, 20, 30
"""Weights. Filler is told only when little else happened, and a fall starts at 40."""


@dataclass
class Beat:
    moment: Moment
    weight: int
    headline: str
    """This and the sentences are keys of the stock. With no sentences, the moment has its plain words."""
    sentences: list[str] = field(default_factory=list)
    slots: Slots = field(default_factory=dict)
    doer: int | None = None
    victim: int | None = None
    health: Health | None = None
    """The victim's, afterwards."""
    round: int = 0

    def words(self, page: Page, jokes: int = 1) -> str | Line:
        """Only so many of its sentences are jokes, since a line of three is no longer funny."""
        if not self.sentences:
            return self.moment.line
        funny = [*self.sentences[:1], *reversed(self.sentences[1:])][:jokes]
        return " ".join(
            say(page, key, self.slots, self.moment.at if key in funny else None) for key in self.sentences
        )


def say(page: Page, key: str, slots: Slots, occasion: object | None = None) -> str:
    return sentence(page, stock("caveman")[key], slots, occasion)
