"""The rolls that a player makes by hand: a healing, and how their hero lands."""

from cavegame.games.caveman.rules.state import Play
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import roll_prompt

HEALING, FALL = "healing", "fall"


def ask_to_roll(play: Play, kind: str, figures: tuple[int, ...], about: Fact | None = None) -> None:
    """Put a roll to the owner of the first figure."""
    play.state.rolls_asked += 1
    play.ask(roll_prompt(play.state.rolls_asked, play.field.figures[figures[0]].seat, kind, figures, about))
