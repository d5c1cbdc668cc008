"""The one interface between a game's facts and the words that people read."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from cavegame.narration.options import Option, Question, RulingKind
from cavegame.narration.recap import Deed, Page, Recap, plain_recap
from cavegame.narration.recap import Line as Line
from cavegame.narration.recap import People as People
from cavegame.narration.switches import Switch
from cavegame.rules.events import Event
from cavegame.rules.facts import Fact, Worded
from cavegame.rules.prompts import ROLL, Form, Prompt
from cavegame.rules.refusals import NotOpen
from cavegame.rules.ruleset import Scenario
from cavegame.rules.settings import Settings

C = TypeVar("C", bound=Scenario)
V = TypeVar("V")

NOBODY: People = {}
ROLL_OPTION = Option(ROLL, "Roll", "🎲")


class Narrator(ABC, Generic[C, V]):
    """A game's words, for its scenario `C` and its view `V`: plain text, in whole sentences.

    A fact may be told long afterwards, so a narrator takes from the view only what never changes,
    such as a figure's name.
    """

    title: ClassVar[str]
    choices: ClassVar[Mapping[str, str]] = {}
    """What each of the ruleset's kinds of choice is called, on the screen of standing orders."""
    ruling_kinds: ClassVar[tuple[RulingKind, ...]] = ()
    chants: ClassVar[tuple[str, ...]] = ()
    """The computer's own."""
    performers: ClassVar[Mapping[str, str]] = {}
    """One word for who performs each of `Ruleset.judged`."""
    picker_heading: ClassVar[str] = "{name}, you decide!"
    picker_headings: ClassVar[Mapping[Form, str]] = {}
    """In place of that, for a picker that asks in one of these forms."""
    picker_notes: ClassVar[Mapping[Form, str]] = {}
    """What a picker adds while a prompt of that form is to be answered."""

    def say(self, view: V, fact: Fact, people: People = NOBODY) -> str:
        """The sentences for an event's fact, an outcome's or a refusal's."""
        if isinstance(fact, Worded):
            return fact.text
        if isinstance(fact, NotOpen):
            return "That choice is not open to you now. The board shows what happens next."
        return self.words(view, fact, people)

    def line(self, view: V, event: Event, people: People = NOBODY) -> Line:
        fact = event.fact
        caption = fact.caption if isinstance(fact, Worded) else self.caption(view, fact)
        return Line(event, self.say(view, fact, people), caption)

    def recap(self, view: V, page: Page) -> Recap:
        """A headline and at most `MOST_LINES` more. The view is the present one, to say what it all means."""
        return plain_recap(page)

    def saga(self, view: V, page: Page) -> list[str]:
        """A few lines on a game that is over. The page holds all of it, and its memory starts empty."""
        return []

    def deeds(self, view: V, page: Page) -> dict[int, Deed]:
        """The high points of a game that is over, by their moments' `at`. The page is as for `saga`."""
        return {}

    def ask(self, view: V, prompt: Prompt, people: People = NOBODY) -> Question:
        """An open prompt in words."""
        text = self.say(view, prompt.about, people) if prompt.about else self.question(view, prompt, people)
        if prompt.form is Form.ROLL:
            return Question(text, (ROLL_OPTION,))
        return Question(text, tuple(self.option(view, prompt, key) for key in prompt.options))

    @abstractmethod
    def words(self, view: V, fact: Fact, people: People) -> str:
        """As `say`, for one of the game's own facts."""

    def caption(self, view: V, fact: Fact) -> str:
        return ""

    @abstractmethod
    def question(self, view: V, prompt: Prompt, people: People) -> str:
        """The text of a prompt that has no fact of its own."""

    @abstractmethod
    def option(self, view: V, prompt: Prompt, key: str) -> Option: ...

    @abstractmethod
    def timed_out(self, form: Form, kind: str) -> str:
        """What was done for those who were too late to answer a prompt of this form and kind."""

    def spoiled(self, view: V, figures: tuple[int, ...]) -> str:
        """What a draft's panel says once a ruling or a verdict has cut these figures' orders."""
        return "An order can no longer be carried out. The rest of your plan stands."

    def ruling(self, view: V, key: str) -> Option:
        """One of `Ruleset.rulings`."""
        raise NotImplementedError

    def contents(self, scenario: C) -> list[str]:
        """What a scenario puts on the table and how long it lasts, for whoever has just written it."""
        return []

    def mistake(self, fact: Fact) -> tuple[str, str]:
        """The key at which `Ruleset.read_scenario` found something wrong, and a sentence about it."""
        raise NotImplementedError

    @abstractmethod
    def status(self, view: V, people: People = NOBODY) -> list[str]:
        """The goal and the score, in two to five short lines."""

    @abstractmethod
    def in_words(self, view: V, people: People = NOBODY) -> list[str]:
        """Where everything is, fully enough to play from."""

    def switches(self, scenario: C) -> tuple[Switch, ...]:
        """The house rules as a host is offered them, with this scenario's values as their defaults."""
        return ()

    def traits(self, scenario: C, settings: Settings) -> tuple[Switch, ...]:
        """What each seat chooses for itself before play."""
        return ()

    def talk_rule(self, view: V | None, settings: Settings) -> str | None:
        """What limits talk at the table, if anything does. There is no view before play."""
        return None
