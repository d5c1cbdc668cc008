"""The computer players for a bout on its own."""

from random import Random

from cavegame.games.caveman.rules.duel import View
from cavegame.players.planner import Player
from cavegame.rules.prompts import Pick, Prompt


def _any_hand(view: View, prompt: Prompt, whim: Random) -> Pick:
    return Pick(whim.choice(prompt.options))


PLAYERS: dict[str, Player[View]] = dict.fromkeys(("random", "easy", "computer", "hard"), _any_hand)
"""Every level is the same, since an even choice of hand is the one that cannot be outguessed."""
