"""The words for rock, paper, scissors on its own."""

from cavegame.games.caveman.narration.hands import HANDS, PICKER_HEADING, PICKER_NOTES, throw_in_words
from cavegame.games.caveman.narration.recap.beat import say
from cavegame.games.caveman.narration.recap.cast import number
from cavegame.games.caveman.rules.duel import SIDES, View
from cavegame.games.caveman.rules.facts.duel import DuelFought, DuelThrown, DuelWon, NotAHand
from cavegame.narration.narrator import NOBODY, Narrator, People
from cavegame.narration.options import Option
from cavegame.narration.recap import Page
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Form, Prompt
from cavegame.rules.refusals import NotOpen
from cavegame.rules.ruleset import Scenario


def names(view: View, people: People) -> list[str]:
    """By side: who plays it, or its clan where nobody is named."""
    if not people:
        return [side.name for side in SIDES]
    return [people.get(view.sides.index(side), "Computer") for side in range(len(SIDES))]


def _labels(view: View, people: People) -> list[str]:
    return [f"{side.emoji} {name}" for side, name in zip(SIDES, names(view, people), strict=True)]


class DuelNarrator(Narrator[Scenario, View]):
    title = "Rock, Paper, Scissors"
    picker_heading = PICKER_HEADING
    picker_notes = PICKER_NOTES

    def say(self, view: View, fact: Fact, people: People = NOBODY) -> str:
        if isinstance(fact, NotOpen):
            return "That throw is not open to you now. The board shows what happens next."
        return super().say(view, fact, people)

    def words(self, view: View, fact: Fact, people: People) -> str:
        labels = _labels(view, people)
        match fact:
            case DuelThrown(throw):
                return f"{labels[0]} {throw_in_words(throw, 0)} {labels[1]}"
            case DuelFought(winner, throws):
                hands = ", ".join(throw_in_words(each, winner) for each in throws if each.loser is not None)
                return f"{labels[winner]}: {hands}."
            case DuelWon(winner, lost, fatal):
                victor, loser = (names(view, people)[side] for side in (winner, 1 - winner))
                fate = f"{loser} is extinct." if fatal else f"{loser} is having a little lie-down."
                return f"{victor} wins {max(lost)}-{min(lost)}! {fate}"
            case NotAHand():
                return "Show Rock, Paper or Scissors."
        raise TypeError(fact)

    def saga(self, view: View, page: Page) -> list[str]:
        if view.outcome is None or (winner := view.outcome.winner) is None:
            return []
        labels = _labels(view, page.moments[-1].people)
        decided = [throw for throw in view.throws if throw.loser is not None]
        hand = next(throw.hands[winner] for throw in reversed(decided) if throw.loser != winner)
        losing, ties = {throw.hands[1 - winner] for throw in view.throws}, len(view.throws) - len(decided)
        slots = {"doer": labels[winner], "victim": labels[1 - winner], "count": number(ties)}
        keys = [f"duel.{hand}"]
        if len(losing) == 1:
            slots["hand"] = HANDS[losing.pop()].label
            keys.append("duel.stubborn")
        elif decided[0].loser == winner:
            keys.append("duel.comeback")
        elif ties > 1:
            keys.append("duel.ties")
        return [say(page, key, slots, "saga") for key in keys]

    def question(self, view: View, prompt: Prompt, people: People) -> str:
        side, labels = view.sides[prompt.seat], _labels(view, people)
        return f"{labels[side]} v {labels[1 - side]}: {view.lost[1 - side]}-{view.lost[side]}"

    def option(self, view: View, prompt: Prompt, key: str) -> Option:
        return HANDS[key]

    def timed_out(self, form: Form, kind: str) -> str:
        return "A hand was picked at random."

    def status(self, view: View, people: People = NOBODY) -> list[str]:
        labels = _labels(view, people)
        return [
            "Win two throws of three. Ties are thrown again.",
            f"{labels[0]} {view.lost[1]}, {labels[1]} {view.lost[0]}.",
        ]

    def in_words(self, view: View, people: People = NOBODY) -> list[str]:
        first, second = names(view, people)
        lines = [f"{first}'s {throw.hands[0]} against {second}'s {throw.hands[1]}." for throw in view.throws]
        if view.outcome:
            lines.append(self.say(view, view.outcome.why, people))
        return lines or ["No hand has been shown yet."]
