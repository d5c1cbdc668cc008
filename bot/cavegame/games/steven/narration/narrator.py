"""The words of Steven's Rules, as the engine takes them."""

from cavegame.games.steven.narration import board, house_rules, questions, refusals, story
from cavegame.games.steven.narration.contents import contents
from cavegame.games.steven.narration.recap import recap
from cavegame.games.steven.narration.saga import deeds, saga
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.rules.scenario import StevensScenario
from cavegame.narration.narrator import NOBODY, Narrator, People
from cavegame.narration.options import Option
from cavegame.narration.recap import Deed, Page, Recap
from cavegame.narration.switches import Switch
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Form, Prompt


class StevensNarrator(Narrator[StevensScenario, Battlefield]):
    title = "Steven's Rules"
    choices = questions.CHOICES

    def words(self, view: Battlefield, fact: Fact, people: People) -> str:
        return story.story(view, fact) or refusals.refusal(view, fact)

    def caption(self, view: Battlefield, fact: Fact) -> str:
        return story.caption(view, fact)

    def recap(self, view: Battlefield, page: Page) -> Recap:
        return recap(view, page)

    def saga(self, view: Battlefield, page: Page) -> list[str]:
        return saga(view, page)

    def deeds(self, view: Battlefield, page: Page) -> dict[int, Deed]:
        return deeds(view, page)

    def question(self, view: Battlefield, prompt: Prompt, people: People) -> str:
        return questions.question(view, prompt)

    def option(self, view: Battlefield, prompt: Prompt, key: str) -> Option:
        return questions.option(view, prompt, key)

    def mistake(self, fact: Fact) -> tuple[str, str]:
        return refusals.mistake(fact)

    def timed_out(self, form: Form, kind: str) -> str:
        if form is Form.ROLL:
            return "The dice were rolled for them."
        return questions.TIMED_OUT[kind] if form is Form.CHOICE else "The men did what their plan said."

    def status(self, view: Battlefield, people: People = NOBODY) -> list[str]:
        if view.outcome:
            return [self.say(view, view.outcome.why), board.score(view)]
        return [board.score(view), *board.goals(view)]

    def in_words(self, view: Battlefield, people: People = NOBODY) -> list[str]:
        return board.in_words(view, people)

    def contents(self, scenario: StevensScenario) -> list[str]:
        return contents(scenario)

    def switches(self, scenario: StevensScenario) -> tuple[Switch, ...]:
        return house_rules.switches(scenario.house_rules)
