"""What a seat is asked, and what its options are called."""

from cavegame.games.steven.narration import rolling
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.rules.turn import WHO_FALLS, WHO_FIGHTS, picked
from cavegame.narration.options import Option
from cavegame.narration.words import listed
from cavegame.rules.geometry import square_name
from cavegame.rules.prompts import Form, Prompt

CHOICES = {WHO_FALLS.key: "Pick which of my two men falls", WHO_FIGHTS.key: "Pick which two of my men fight"}
TIMED_OUT = {
    WHO_FALLS.key: "The first of the two men fell.",
    WHO_FIGHTS.key: "The first two on the list had the fight.",
}


def question(table: Battlefield, prompt: Prompt) -> str:
    if prompt.form is Form.ORDERS:
        return "Your turn! Move your men, then shoot."
    if prompt.form is Form.ROLL:
        return rolling.question(table, prompt)
    foe = table.name(table.men[prompt.figures[-1]])
    if prompt.kind == WHO_FALLS.key:
        return f"{foe} won the fight. Which of your two men falls?"
    return f"Only two men can fight {foe}. Which two?"


def option(table: Battlefield, prompt: Prompt, key: str) -> Option:
    men = picked(table, key)
    hint = f"At {square_name(men[0].at)}" if prompt.kind == WHO_FALLS.key else ""
    return Option(key, listed(map(table.name, men)), hint=hint)
