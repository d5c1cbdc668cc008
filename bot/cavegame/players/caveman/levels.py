"""The computer players, by name."""

from random import Random

from cavegame.players.caveman.planner import CavemanPlanner
from cavegame.players.planner import Player
from cavegame.rules.caveman.view import View
from cavegame.rules.prompts import Action, Form, Pick, Prompt


def _player(stance: str | None) -> Player[View]:
    def play(view: View, prompt: Prompt, whim: Random) -> Action:
        if prompt.form is Form.ORDERS:
            return CavemanPlanner().plan(view, prompt.seat, stance)
        return Pick(whim.choice(prompt.options).key) if prompt.form is Form.HAND else prompt.default

    return play


PLAYERS: dict[str, Player[View]] = {
    **{name: _player(None) for name in ("random", "easy", "computer", "hard")},
    **{name: _player(name) for name in ("charge", "throw", "hold")},
}
