"""The caveman game's words, as the rest of the bot asks for them."""

from cavegame.games.caveman.narration import (
    board,
    endings,
    hands,
    house_rules,
    magic,
    mistakes,
    questions,
    refusals,
    rulings,
    story,
    totem_offers,
)
from cavegame.games.caveman.narration.contents import contents
from cavegame.games.caveman.narration.recap.page import recap
from cavegame.games.caveman.narration.recap.saga import deeds, saga
from cavegame.games.caveman.rules.facts.endings import GameEnded
from cavegame.games.caveman.rules.facts.mistakes import Unplayable
from cavegame.games.caveman.rules.scenario import CavemanScenario
from cavegame.games.caveman.rules.view import View
from cavegame.narration.narrator import NOBODY, Narrator, People
from cavegame.narration.options import Option, Question
from cavegame.narration.recap import Deed, Page, Recap
from cavegame.narration.switches import Switch
from cavegame.narration.words import listed
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Form, Prompt
from cavegame.rules.ruleset import Outcome
from cavegame.rules.settings import Settings

_TIMED_OUT = {
    Form.ORDERS: "The plan was played as it stood.",
    Form.HAND: "A hand was picked at random.",
    Form.GUESS: "An aim or a dodge was picked at random.",
    Form.CHOICE: "The cavemen chose for themselves.",
}


class CavemanNarrator(Narrator[CavemanScenario, View]):
    title = "The Caveman Game"
    choices = questions.CHOICES
    ruling_kinds = rulings.KINDS
    chants = magic.READY_CHANTS
    performers = magic.PERFORMERS
    picker_heading = hands.PICKER_HEADING
    picker_headings = hands.PICKER_HEADINGS
    picker_notes = hands.PICKER_NOTES

    def words(self, view: View, fact: Fact, people: People) -> str:
        if isinstance(fact, GameEnded):
            return endings.result(view.field, Outcome(fact.winner, fact))
        told = story.words(view.field, fact) or questions.words(view.field, fact)
        if said := told or refusals.words(view, fact):
            return said
        # Setting out can find a mistake too, such as a clan with no room to stand.
        key, sentence = self.mistake(fact)
        return f"{key}: {sentence}"

    def recap(self, view: View, page: Page) -> Recap:
        return recap(view, page)

    def saga(self, view: View, page: Page) -> list[str]:
        return saga(view, page)

    def deeds(self, view: View, page: Page) -> dict[int, Deed]:
        return deeds(view, page)

    def caption(self, view: View, fact: Fact) -> str:
        return story.caption(view.field, fact)

    def ask(self, view: View, prompt: Prompt, people: People = NOBODY) -> Question:
        asked = super().ask(view, prompt, people)
        return Question(" ".join([asked.text, *totem_offers.notes(view, prompt)]), asked.options)

    def question(self, view: View, prompt: Prompt, people: People) -> str:
        return questions.question(view, prompt)

    def option(self, view: View, prompt: Prompt, key: str) -> Option:
        return questions.option(view, prompt.kind, prompt.topic, key)

    def spoiled(self, view: View, figures: tuple[int, ...]) -> str:
        names = listed(map(view.field.name, figures))
        return f"{names} can no longer do all that you ordered. The rest of your plan stands."

    def ruling(self, view: View, key: str) -> Option:
        return rulings.option(view.field, key)

    def mistake(self, fact: Fact) -> tuple[str, str]:
        if not isinstance(fact, Unplayable):
            raise TypeError(fact)
        return fact.key, mistakes.words(fact)

    def timed_out(self, form: Form, kind: str) -> str:
        return _TIMED_OUT[form]

    def status(self, view: View, people: People = NOBODY) -> list[str]:
        return board.status(view)

    def in_words(self, view: View, people: People = NOBODY) -> list[str]:
        return board.in_words(view, people)

    def contents(self, scenario: CavemanScenario) -> list[str]:
        return contents(scenario)

    def switches(self, scenario: CavemanScenario) -> tuple[Switch, ...]:
        return house_rules.switches(scenario)

    def traits(self, scenario: CavemanScenario, settings: Settings) -> tuple[Switch, ...]:
        return house_rules.traits(scenario, settings)

    def talk_rule(self, view: View | None, settings: Settings) -> str:
        return view.talk if view else settings.get(house_rules.TALK.key, house_rules.TALK.default)
