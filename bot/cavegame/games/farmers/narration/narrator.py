"""The words of Farmers and Hunter-Gatherers, as the engine takes them."""

from cavegame.games.farmers.narration.board import COMPASS, goal, intentions, owners, places, score
from cavegame.games.farmers.narration.house_rules import switches
from cavegame.games.farmers.narration.questions import PAD_OPTIONS, question
from cavegame.games.farmers.narration.recap import recap
from cavegame.games.farmers.narration.refusals import refusal
from cavegame.games.farmers.narration.saga import deeds, saga
from cavegame.games.farmers.narration.story import clash_caption, story
from cavegame.games.farmers.rules.choosing import PLACE
from cavegame.games.farmers.rules.facts import Clashed
from cavegame.games.farmers.rules.scenario import Festival
from cavegame.games.farmers.rules.state import View
from cavegame.narration.narrator import NOBODY, Line, Narrator, People
from cavegame.narration.options import Option
from cavegame.narration.recap import Deed, Page, Recap
from cavegame.narration.switches import Switch
from cavegame.narration.words import counted
from cavegame.rules.events import Event
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Form, Prompt


class FarmersNarrator(Narrator[Festival, View]):
    title = "Farmers and Hunter-Gatherers"

    def words(self, view: View, fact: Fact, people: People) -> str:
        return story(fact, people) or refusal(fact)

    def caption(self, view: View, fact: Fact) -> str:
        return clash_caption(fact, NOBODY) if isinstance(fact, Clashed) else ""

    def line(self, view: View, event: Event, people: People = NOBODY) -> Line:
        if isinstance(event.fact, Clashed):
            return Line(event, self.say(view, event.fact, people), clash_caption(event.fact, people))
        return super().line(view, event, people)

    def recap(self, view: View, page: Page) -> Recap:
        return recap(view.board, page)

    def saga(self, view: View, page: Page) -> list[str]:
        return saga(view.board, page)

    def deeds(self, view: View, page: Page) -> dict[int, Deed]:
        return deeds(page)

    def question(self, view: View, prompt: Prompt, people: People) -> str:
        return question(view.board)

    def option(self, view: View, prompt: Prompt, key: str) -> Option:
        return PAD_OPTIONS[key]

    def timed_out(self, form: Form, kind: str) -> str:
        if form is Form.ORDERS:
            return "The moves that they had drafted were played."
        return "Their pieces were placed by lot." if kind == PLACE else "Their pieces took no step."

    def status(self, view: View, people: People = NOBODY) -> list[str]:
        board = view.board
        if board.outcome:
            return [self.say(view, board.outcome.why), score(board)]
        return [score(board), goal(board)]

    def in_words(self, view: View, people: People = NOBODY) -> list[str]:
        return [COMPASS, *places(view.board), *owners(view.board, people), *intentions(view.intentions)]

    def contents(self, scenario: Festival) -> list[str]:
        return [f"It lasts {counted(scenario.rounds, 'round')} at most."]

    def switches(self, scenario: Festival) -> tuple[Switch, ...]:
        return switches(scenario.house_rules)
