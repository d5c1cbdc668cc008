"""Who is who and how many, for the slots of the narrator's sentences."""

from collections.abc import Iterable

from cavegame.games.caveman.narration.names import clan_name
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Role
from cavegame.narration.recap import People
from cavegame.narration.words import listed

_SPECIALISTS = (Role.HERO, Role.ARCHER, Role.SHAMAN, Role.HEALER, Role.DOG)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_NAMED = 4


def called(field: Field, id: int, people: People) -> str:
    """Such as "🔴 Ann's hero Grok", or "🔴 Ug". A lug's owner is named only in a clan that is shared."""
    piece = field.piece(id)
    if isinstance(piece, Beast):
        return field.name(id)
    clan, person = field.clans[piece.clan], people.get(piece.seat)
    if piece.role in _SPECIALISTS:
        return f"{clan.emoji} {person or clan.name}'s {piece.role} {piece.name}"
    if person and field.mates(piece.seat):
        return f"{clan.emoji} {person}'s {piece.name}"
    return f"{clan.emoji} {piece.name}"


def bare(field: Field, id: int) -> str:
    piece = field.piece(id)
    return field.name(id) if isinstance(piece, Beast) else piece.name


def band(field: Field, ids: Iterable[int], most: int = _MOST_NAMED) -> str:
    """Such as "🔴 Ug, Og and ⚪ Mog", with each figure once."""
    figures = sorted((field.figures[id] for id in dict.fromkeys(ids)), key=lambda figure: figure.clan)
    named = figures if len(figures) <= most else figures[: most - 1]
    names = [
        each.name if at and named[at - 1].clan == each.clan else f"{field.clans[each.clan].emoji} {each.name}"
        for at, each in enumerate(named)
    ]
    return listed(names if named is figures else [*names, f"{number(len(figures) - len(named))} more"])


def pair(field: Field, people: People, doer: int | None, victim: int | None = None) -> dict[str, object]:
    """The slots for who did a thing, and to whom."""
    slots: dict[str, object] = {}
    if doer is not None:
        slots |= {"doer": called(field, doer, people), "doer_name": bare(field, doer)}
        slots["doer_clan"] = _side(field, doer)
    if victim is not None:
        slots |= {"victim": called(field, victim, people), "name": bare(field, victim)}
        slots["clan"] = _side(field, victim)
    return slots


def _side(field: Field, id: int) -> str:
    piece = field.piece(id)
    return field.name(id) if isinstance(piece, Beast) else clan_name(field, piece.clan)


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def several(count: int, noun: str) -> str:
    """Such as "one hit" or "two hits"."""
    return f"{number(count)} {noun}" if count == 1 else f"{number(count)} {noun}s"
