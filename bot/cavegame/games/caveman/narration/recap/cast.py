"""Who is who and how many, for the slots of the narrator's sentences."""

from collections.abc import Iterable, Sequence
from itertools import chain

from cavegame.games.caveman.narration.names import clan_name
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure, Role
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
    name = f"{piece.name} {piece.kin.nickname}".strip() if piece.kin else piece.name
    if piece.role in _SPECIALISTS:
        return f"{clan.emoji} {person or clan.name}'s {piece.role} {name}"
    if person and field.mates(piece.seat):
        return f"{clan.emoji} {person}'s {name}"
    return f"{clan.emoji} {name}"


def bare(field: Field, id: int) -> str:
    piece = field.piece(id)
    return field.name(id) if isinstance(piece, Beast) else piece.name


def band(field: Field, ids: Iterable[int], most: int = _MOST_NAMED) -> str:
    """Such as "🔴 Ug and ⚪ Mog", or "🔴 Ug and Og; ⚪ Mog and Grr the dog", with each figure once."""
    figures = [field.figures[id] for id in dict.fromkeys(ids)]
    # Dogs are the first to go unnamed, and come last in their clan.
    figures.sort(key=lambda figure: figure.role is Role.DOG)
    named = figures if len(figures) <= most else figures[: most - 1]
    clans = [_names([each for each in named if each.clan == side]) for side in range(len(field.clans))]
    groups = [
        [f"{clan.emoji} {names[0]}", *names[1:]]
        for clan, names in zip(field.clans, clans, strict=True)
        if names
    ]
    more = [] if named is figures else [f"{number(len(figures) - len(named))} more"]
    if len(groups) in (1, len(named)):
        return listed([*chain(*groups), *more])
    return "; ".join([*map(listed, groups), *(f"and {rest}" for rest in more)])


def _names(figures: Sequence[Figure]) -> list[str]:
    return [f"{each.name} the dog" if each.role is Role.DOG else each.name for each in figures]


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
