"""Turning states of format 1, which held sentences, into format 2."""

from cavegame.rules import format_1
from cavegame.rules.values import Document


def caveman(old: Document) -> Document:
    prompts = [format_1.prompt(prompt) for prompt in old["prompts"]]
    return old | {"prompts": prompts, "outcome": format_1.outcome(old["outcome"])}


def duel(old: Document) -> Document:
    """The seats' sides go into the view, from which a prompt is worded."""
    return {"seed": old["seed"], "shown": old["shown"] | {"sides": old["sides"]}, "hidden": old["hidden"]}
