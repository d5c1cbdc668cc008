"""Women, who are best left alone, and children, who will not be."""

from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.turns import ChildWhined, WomenRoused
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.measures import SPAN
from cavegame.games.caveman.rules.movement import clear_spots, reach
from cavegame.games.caveman.rules.pieces import Figure, Role
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.tips import Tip
from cavegame.rules.geometry import gap, in_contact, within

ROUSED, CHILDREN = "roused", "children"


def disturbed(field: Field, woman: Figure) -> bool:
    """Whether an enemy or a hostile beast is within a hand span of her."""
    dangers = (foe for foe in field.foes(woman) if isinstance(foe, Figure) or foe.hostile)
    return any(within(woman.base, foe.base, woman.measure(SPAN)) for foe in dangers)


def rouse(play: Play) -> None:
    by_clan: dict[int, list[int]] = {}
    for figure in play.field.figures:
        if figure.peaceful and figure.standing and disturbed(play.field, figure):
            play.put(replace(figure, roused=True))
            by_clan.setdefault(figure.clan, []).append(figure.id)
    for clan, women in by_clan.items():
        play.tell(ROUSED, WomenRoused(tuple(women)), side=clan, figures=tuple(women))
        play.tip(Tip.WOMEN)


def children_follow(play: Play, clan: int) -> None:
    members = [figure for figure in play.field.members(clan) if figure.standing]
    children = [figure for figure in members if figure.role is Role.CHILD]
    women = [figure for figure in members if figure.woman]
    if not children:
        return
    if women:
        for child in children:
            _toddle(play, child, women)
    round = play.state.round - 1
    whiner = children[round % len(children)]
    play.tell(CHILDREN, ChildWhined(whiner.id, variety=round, strides=play.strides(children)), side=clan)


def _toddle(play: Play, child: Figure, women: list[Figure]) -> None:
    mother = min(women, key=lambda woman: gap(child.base, woman.base))
    if not in_contact(child.base, mother.base):
        play.move(child, next(clear_spots(play.field, child, mother.at, reach(child)), child.at))
