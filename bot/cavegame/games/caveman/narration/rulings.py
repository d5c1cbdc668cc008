"""The umpire's rulings, as they are offered."""

from cavegame.games.caveman.narration.house_rules import TALK
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.scenario import Talk
from cavegame.narration.options import Option, RulingKind
from cavegame.narration.words import counted

KINDS = (
    RulingKind(
        "totems",
        "Award totems to a clan's shaman.",
        "award",
        "Which clan, and how many.",
        "which clan gets how many",
    ),
    RulingKind(
        "topple",
        "Rule that a clumsy player has knocked over one of their own figures.",
        "figure",
        "Who was knocked over.",
        "who was knocked over",
    ),
    RulingKind("bless", "Bless a healer's next attempt.", "clan", "Whose healer.", "whose healer"),
    RulingKind(
        "talk",
        "Set the talk rule.",
        "setting",
        "What players may say at the table.",
        "a setting that is not the present one",
        fixed=tuple(Option(talk.value, talk.capitalize()) for talk in Talk),
    ),
)


def option(field: Field, key: str) -> Option:
    match key.split(":"):
        case ["totems", side, totems]:
            return Option(key, f"Give {field.clans[int(side)].name} {counted(int(totems), 'totem')}", "🗿")
        case ["topple", figure]:
            return Option(key, f"Topple {field.full_name(int(figure))}", "💫")
        case ["bless", side]:
            return Option(key, f"Bless the {field.clans[int(side)].name} healer", "🌿")
        case ["talk", setting]:
            talk = next(each for each in TALK.options if each.key == setting)
            return Option(key, f"Talk: {talk.label}", "💬", talk.hint)
    raise KeyError(key)
