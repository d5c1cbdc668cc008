"""Whole games of the computer's, read page by page as the board would tell them."""

import re
from collections import Counter
from functools import cache

from cavegame.games.registry import KITS
from cavegame.narration.recap import Moment, Page
from cavegame.narration.stock import stock
from cavegame.players.planner import whim
from cavegame.rules.prompts import Form
from cavegame.scenarios import catalogue
from cavegame.simulate import Match


@cache
def played(scenario, seed, player="computer"):
    """The kit, and the view and moments of each page. Ann has seat 0, and a page ends at her next plan."""
    match = Match(catalogue.built_in(KITS, scenario), [player], {})
    kit, pages, count = match.playable.kit, [], 0
    state, events = match.opening(seed)
    while True:
        prompt = next((prompt for prompt in kit.rules.prompts(state) if prompt.waiting), None)
        if prompt is None or (prompt.seat == 0 and prompt.form is not Form.CHOICE and events):
            view, people = kit.rules.view(state, None), {0: "Ann"}
            told = [kit.narrator.line(view, event, people) for event in events if event.audience is None]
            pages.append((view, [Moment(at, line, people) for at, line in enumerate(told, count)]))
            count, events = count + len(told), []
        if prompt is None:
            return kit, pages
        action = kit.players[player](kit.rules.view(state, prompt.seat), prompt, whim(seed, prompt.id))
        state, more = kit.rules.apply(state, prompt.seat, prompt.id, action)
        events = events + more


class Reading:
    def __init__(self, scenario, seed, player="computer"):
        kit, pages = played(scenario, seed, player)
        memory, jokes = Counter(), {}
        self.pages = [
            (
                view,
                [m.event.fact for m in moments],
                kit.narrator.recap(view, Page(moments, seed, memory, jokes)),
            )
            for view, moments in pages
        ]
        self.view, moments = pages[-1][0], [moment for _, page in pages for moment in page]
        self.facts = [moment.event.fact for moment in moments]
        self.saga = kit.narrator.saga(self.view, Page(moments, seed, jokes=jokes))
        self.deeds = [
            (moments[at].event.fact, deed.text)
            for at, deed in kit.narrator.deeds(self.view, Page(moments, seed)).items()
        ]
        self.honours = {honour.title: honour.deed for honour in kit.awards.for_deeds(self.view, moments)}
        self.game = kit.rules.name

    def jokes(self):
        """How often each joke of the stock was told."""
        lines = [line for _, _, recap in self.pages for line in (recap.headline, *recap.lines)]
        text = "\n".join([*lines, *self.saga])
        jokes = (joke for _, *jokes in stock(self.game).values() for joke in jokes)
        patterns = {joke: "[^.!?\n]+".join(map(re.escape, re.split(r"{\w+}", joke))) for joke in jokes}
        return +Counter({joke: len(re.findall(pattern, text)) for joke, pattern in patterns.items()})
