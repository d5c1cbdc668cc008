"""The words for rock, paper, scissors on its own."""

from cavegame.games.caveman.narration.hands import HANDS, throw_in_words
from cavegame.games.caveman.rules.duel import SIDES, View
from cavegame.games.caveman.rules.facts.duel import DuelFought, DuelThrown, DuelWon, NotAHand
from cavegame.narration.narrator import NOBODY, Narrator, People
from cavegame.narration.options import Option
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Prompt
from cavegame.rules.refusals import NotOpen
from cavegame.rules.ruleset import Scenario

_NAMES = tuple(f"{side.emoji} {side.name}" for side in SIDES)


class DuelNarrator(Narrator[Scenario, View]):
    title = "Rock, Paper, Scissors"

    def say(self, view: View, fact: Fact, people: People = NOBODY) -> str:
        if isinstance(fact, NotOpen):
            return "That throw is not open to you now. The board shows what happens next."
        return super().say(view, fact, people)

    def words(self, view: View, fact: Fact, people: People) -> str:
        match fact:
            case DuelThrown(throw):
                return f"{_NAMES[0]} {throw_in_words(throw, 0)} {_NAMES[1]}"
            case DuelFought(winner, throws):
                hands = ", ".join(throw_in_words(each, winner) for each in throws if each.loser is not None)
                return f"{_NAMES[winner]}: {hands}."
            case DuelWon(winner, lost, fatal):
                loser = SIDES[1 - winner].name
                fate = f"{loser} is extinct." if fatal else f"{loser} is having a little lie-down."
                return f"{SIDES[winner].name} wins {max(lost)}-{min(lost)}! {fate}"
            case NotAHand():
                return "Show Rock, Paper or Scissors."
        raise TypeError(fact)

    def question(self, view: View, prompt: Prompt) -> str:
        side = view.sides[prompt.seat]
        return f"{_NAMES[side]} v {_NAMES[1 - side]}: {view.lost[1 - side]}-{view.lost[side]}"

    def option(self, view: View, prompt: Prompt, key: str) -> Option:
        return HANDS[key]

    def status(self, view: View, people: People = NOBODY) -> list[str]:
        return [
            "Win two throws of three. Ties are thrown again.",
            f"{_NAMES[0]} {view.lost[1]}, {_NAMES[1]} {view.lost[0]}.",
        ]

    def in_words(self, view: View, people: People = NOBODY) -> list[str]:
        first, second = (side.name for side in SIDES)
        lines = [f"{first}'s {throw.hands[0]} against {second}'s {throw.hands[1]}." for throw in view.throws]
        if view.outcome:
            lines.append(self.say(view, view.outcome.why))
        return lines or ["No hand has been shown yet."]
