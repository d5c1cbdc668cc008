"""The umpire's rulings, as they are offered."""

from msgspec.structs import replace

from cavegame.games.caveman.narration.house_rules import TALK
from cavegame.games.caveman.narration.names import herd_name
from cavegame.games.caveman.rules import steering
from cavegame.games.caveman.rules.beasts import groups
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.names import CLANS
from cavegame.games.caveman.rules.pieces import Steer
from cavegame.games.caveman.rules.scenario import Talk
from cavegame.games.caveman.rules.strays import MOST_STRAYS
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
    RulingKind(
        "release",
        f"Let a beast loose at the edge of the table. At most {MOST_STRAYS} a game.",
        "beast",
        "Which beast.",
        "which beast",
    ),
    RulingKind(
        "steer",
        "Send a beast at a clan or a figure, or away, on its next move.",
        "beast",
        "Which beast, and where.",
        "which beast goes where",
    ),
    RulingKind("erupt", "Wake the volcano, which throws lava at every side alike. Once a game."),
)


def option(field: Field, key: str) -> Option:
    field = _with_colours(field)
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
        case ["release", *_]:
            species = field.bestiary[key.removeprefix("release:")]
            return Option(
                key, f"Release a {species.name} ({species.nature}, {counted(species.hits, 'hit')})", "🐾"
            )
        case ["steer", beast, *where]:
            name = herd_name(field, next(ids for ids in groups(field) if int(beast) in ids))
            return Option(key, _steering(field, name, steering.read(where)), "👉")
        case ["erupt", _]:
            return Option(key, "Wake the volcano", "🌋")
    raise KeyError(key)


def _with_colours(field: Field) -> Field:
    """Two people's clans may have one name, and the umpire may type either that or the colour."""
    clans = zip(field.clans, CLANS, strict=False)
    named = (replace(clan, name=f"{clan.name} ({usual.name})") if clan.key else clan for clan, usual in clans)
    return replace(field, clans=tuple(named))


def _steering(field: Field, beast: str, where: Steer) -> str:
    if where.figure is not None:
        return f"Send {beast} at {field.full_name(where.figure)}"
    if where.clan is not None:
        return f"Send {beast} at the {field.clans[where.clan].name} clan"
    return f"Send {beast} away"
