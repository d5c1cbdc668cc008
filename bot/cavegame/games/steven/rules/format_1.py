"""Reading a battle that was stored in format 1."""

from cavegame.rules import format_1
from cavegame.rules.values import Document


def upgrade(state: Document) -> Document:
    """The state in format 2. A step had no end, which is where its man still is."""
    table = state["table"]
    steps = [step | {"end": table["men"][step["man"]]["at"]} for step in table["steps"]]
    return state | {
        "table": table | {"steps": steps, "outcome": format_1.outcome(table["outcome"])},
        "prompts": [format_1.prompt(prompt) for prompt in state["prompts"]],
    }
