"""The paper ball in words."""

from cavegame.games.caveman.narration.names import who
from cavegame.games.caveman.rules.facts.paper_ball import Aim, BallThrown, Dodge
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import in_cover
from cavegame.games.caveman.rules.paper_ball import chance
from cavegame.games.caveman.rules.standing_orders import AIM, DODGE
from cavegame.narration.options import Option
from cavegame.rules.prompts import Prompt

OPTIONS = {
    AIM: (Option(Aim.HIGH.value, "High", "⬆️"), Option(Aim.LOW.value, "Low", "⬇️")),
    DODGE: (Option(Dodge.DUCK.value, "Duck", "🦆"), Option(Dodge.JUMP.value, "Jump", "🐸")),
}
_QUESTIONS = {
    AIM: "{thrower} takes aim at {target}. High catches a jump, and low catches a duck.",
    DODGE: "{thrower} takes aim at {target}. Duck under a high one, or jump over a low one.",
}
_ODDS = {
    AIM: "Guess right and it hits {right:.0%} of the time; guess wrong, {wrong:.0%}.",
    DODGE: "Guess right and it hits {wrong:.0%} of the time; guess wrong, {right:.0%}.",
}
_HITS = {
    (Aim.HIGH, Dodge.JUMP): "{thrower} aims high, and {target} jumps right into it!",
    (Aim.LOW, Dodge.DUCK): "{thrower} aims low, and {target} ducks right into it!",
    (Aim.HIGH, Dodge.DUCK): "{thrower} aims high, and {target} ducks. Too slow: it hits!",
    (Aim.LOW, Dodge.JUMP): "{thrower} aims low, and {target} jumps. Too slow: it hits!",
}
_MISSES = {
    (Aim.HIGH, Dodge.JUMP): "{thrower} aims high, and {target} jumps. Well guessed, but it misses.",
    (Aim.LOW, Dodge.DUCK): "{thrower} aims low, and {target} ducks. Well guessed, but it misses.",
    (Aim.HIGH, Dodge.DUCK): "{thrower} aims high, and {target} ducks under it.",
    (Aim.LOW, Dodge.JUMP): "{thrower} aims low, and {target} jumps over it.",
}


def words(field: Field, ball: BallThrown) -> str:
    sentence = (_HITS if ball.hit else _MISSES)[ball.aim, ball.dodge]
    return sentence.format(thrower=who(field, ball.thrower), target=who(field, ball.target))


def question(field: Field, prompt: Prompt) -> str:
    """It gives the odds only where the picks do not settle the matter."""
    thrower, target = prompt.figures if prompt.kind == AIM else prompt.figures[::-1]
    asked = _QUESTIONS[prompt.kind].format(thrower=who(field, thrower), target=who(field, target))
    covered = in_cover(field, field.figures[thrower].at, field.figures[target].at)
    right, wrong = (float(chance(field, covered=covered, right=each)) for each in (True, False))
    if (right, wrong) == (1, 0):
        return asked
    return f"{asked} {_ODDS[prompt.kind].format(right=right, wrong=wrong)}"
