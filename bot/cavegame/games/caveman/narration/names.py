"""Clans, figures and beasts, for the slots of sentences."""

from collections.abc import Sequence

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.names import BEASTS_SIDE
from cavegame.games.caveman.rules.pieces import Figure

PAW = BEASTS_SIDE.emoji


def clan_name(field: Field, clan: int) -> str:
    return f"{field.clans[clan].emoji} {field.clans[clan].name}"


def who(field: Field, id: int) -> str:
    """Such as "🔴 Ug (3)", since every clan has a number 3."""
    piece = field.piece(id)
    return (
        f"{field.clans[piece.clan].emoji} {field.name(id)}" if isinstance(piece, Figure) else field.name(id)
    )


def herd_name(field: Field, ids: Sequence[int]) -> str:
    """Such as "the buffalo herd", or one beast's name."""
    return f"the {field.beast(ids[0]).species.name} herd" if len(ids) > 1 else field.name(ids[0])


def band(field: Field, ids: Sequence[int]) -> str:
    """Figures of one clan, by name if they are few."""
    if len(ids) > 2:
        return f"{len(ids)} of {clan_name(field, field.figures[ids[0]].clan)}"
    return " and ".join([who(field, ids[0]), *map(field.name, ids[1:])])


def label(field: Field, id: int) -> str:
    """As on the picture: a number, or a letter where there are several beasts."""
    piece = field.piece(id)
    if isinstance(piece, Figure):
        return str(piece.number)
    return piece.letter if piece.stray or len(field.natives) > 1 else "beast"


def opening(text: str) -> str:
    """As the start of a sentence."""
    return text[0].upper() + text[1:]


def agreeing(verb: str, subjects: int) -> str:
    return verb + "s" * (subjects == 1)
