"""What a seat is asked each round, and what the keys of its pad are called."""

from cavegame.games.farmers.rules.field import STAY
from cavegame.games.farmers.rules.state import PLACING, Position
from cavegame.narration.options import Option

PAD_OPTIONS = {
    option.key: option
    for option in (
        Option("up", "Up", "⬆️"),
        Option("left", "Left", "⬅️"),
        Option(STAY, "Stay", "⏺️"),
        Option("right", "Right", "➡️"),
        Option("down", "Down", "⬇️"),
    )
}


def question(board: Position) -> str:
    if board.round == PLACING:
        return "Choose where to start."
    return f"Round {board.round}: take one step, or stay."
