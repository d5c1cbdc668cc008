"""What each clan grunts, by its temperament."""

from collections.abc import Sequence
from typing import NamedTuple

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Temperament


class Grunts(NamedTuple):
    marching: tuple[str, ...]
    waiting: tuple[str, ...]
    mourning: tuple[str, ...]
    gloating: tuple[str, ...]


GRUNTS = {
    Temperament.FIERCE: Grunts(
        ("RAAAGH!", "Ug smash!", "Hup! Hup! GRAH!"),
        ("Grrrr.", "Come here. Get hit."),
        ("GRAAAH!", "You pay!", "Now us MAD."),
        ("HA! HA! HA!", "Who next?"),
    ),
    Temperament.GLOOMY: Grunts(
        ("Ugh. Walk.", "Feet hurt.", "This end bad."),
        ("Sigh.", "Looks like rain."),
        ("Knew it.", "Ohhh, ugh.", "Some have all luck."),
        ("Won't last.", "Hm. Not bad."),
    ),
    Temperament.SMUG: Grunts(
        ("Ho ho ho.", "Watch and learn.", "Us have plan."),
        ("Us can wait.", "Nice tan, eh?"),
        ("Meant that.", "Tsk.", "Had a spare."),
        ("Too easy.", "Paint THAT on wall."),
    ),
    Temperament.BAFFLED: Grunts(
        ("Which way?", "Why us run?", "Ooh! Bird!"),
        ("Whose go?", "Erm."),
        ("Why so flat?", "Nap time?", "Uh-oh."),
        ("Us win? What win?", "Oh! Good?"),
    ),
}


def grunts(field: Field, clan: int) -> Grunts:
    return GRUNTS[field.clans[clan].temperament]


def vary(phrases: Sequence[str], variety: int) -> str:
    """The one of several ways to say a thing that a fact's `variety` picks."""
    return phrases[variety % len(phrases)]
