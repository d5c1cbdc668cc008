"""The computer players for a bout on its own."""

from random import Random

from cavegame.games.caveman.players.hands import easy_hand
from cavegame.games.caveman.rules.duel import View
from cavegame.players.planner import Player
from cavegame.rules.prompts import Pick, Prompt


def _any_hand(view: View, prompt: Prompt, whim: Random) -> Pick:
    return Pick(whim.choice(prompt.options))


def _easy(view: View, prompt: Prompt, whim: Random) -> Pick:
    return easy_hand(view.throws, view.sides[prompt.seat], whim)


PLAYERS: dict[str, Player[View]] = {
    "random": _any_hand,
    "easy": _easy,
    "computer": _any_hand,
    "hard": _any_hand,
}
"""An even choice cannot be outguessed. Against a person, a table has `hard` read their past hands instead."""
