"""Rock, paper and scissors in words."""

from cavegame.games.caveman.rules.hands import Hand, Throw
from cavegame.narration.options import Option
from cavegame.rules.prompts import Form

PICKER_HEADING = "{name}, fight!"
PICKER_HEADINGS = {Form.GUESS: "{name}, the paper ball!"}
PICKER_NOTES = {
    Form.HAND: "Nobody sees your hand until both are in.",
    Form.GUESS: "Aim and dodge are secret until both are in.",
}
HANDS = {
    option.key: option
    for option in (
        Option(Hand.ROCK.value, "Rock", "✊"),
        Option(Hand.PAPER.value, "Paper", "✋"),
        Option(Hand.SCISSORS.value, "Scissors", "✌️"),
    )
}


def throw_in_words(throw: Throw, fighter: int) -> str:
    """From one fighter's side, such as "✊ beat ✌️"."""
    own, other = HANDS[throw.hands[fighter]].emoji, HANDS[throw.hands[1 - fighter]].emoji
    if throw.loser is None:
        return f"{own} tied with {other}"
    return f"{own} lost to {other}" if throw.loser == fighter else f"{own} beat {other}"
