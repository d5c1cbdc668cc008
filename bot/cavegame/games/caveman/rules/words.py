"""Names, grunts and turns of phrase."""

from collections.abc import Sequence
from typing import NamedTuple

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Figure, Role, Temperament


class Colours(NamedTuple):
    """What tells one clan from another."""

    name: str
    colour: str
    emoji: str
    temperament: Temperament


CLANS = (
    Colours("Red", "red", "🔴", Temperament.FIERCE),
    Colours("Ash", "grey", "⚪", Temperament.GLOOMY),
    Colours("Sun", "yellow", "🟡", Temperament.SMUG),
    Colours("River", "blue", "🔵", Temperament.BAFFLED),
)
PAW = "🐾"

_MEN = (
    "Grok Twang Mumbo Ug Og Thud Bonk Krag Dug Zog Lump Gronk Nub Burp Kevin "
    "Thok Ping Hoodoo Mog Gug Clod Drab Snork Glum Wug Oaf Murk Slog Grunk Nigel "
    "Brag Zip Wobba Tog Bok Chunk Yub Flint Gob Honk Rok Smug Blot Durg Colin "
    "Hulg Doink Umm Dob Erk Plop Wot Huh Blub Sog Drip Gulp Munk Bog Keith"
)
_WOMEN = (
    "Oona Ayla Grizza Bruna Ugga Hilg Tuva Mooma Sniv Orla Drusa Nagga Urga Brenda "
    "Loa Zuzu Goona Hagga Ina Yarra Sheila Wooma Eeka Brook Olba Minna Splosha Doris"
)
_NAMES = {
    Role.DOG: "Woof Fang Grr Bones Yip Gnash Wag Fleas".split(),  # noqa: SIM905
    Role.CHILD: "Pip Nit Wah Squib Tot Bub Mite Snot".split(),  # noqa: SIM905
    Role.WOMAN: _WOMEN.split(),
    Role.LUG: _MEN.split(),
}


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


def names_for(role: Role) -> Sequence[str]:
    """A stock of names that the four clans share out."""
    return _NAMES.get(Role.WOMAN if role is Role.HEALER else role, _NAMES[Role.LUG])


def grunts(field: Field, clan: int) -> Grunts:
    return GRUNTS[field.clans[clan].temperament]


def clan_name(field: Field, clan: int) -> str:
    return f"{field.clans[clan].emoji} {field.clans[clan].name}"


def who(field: Field, id: int) -> str:
    """Such as "🔴 Ug (3)", since every clan has a number 3."""
    piece = field.piece(id)
    return (
        f"{field.clans[piece.clan].emoji} {field.name(id)}" if isinstance(piece, Figure) else field.name(id)
    )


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
    return piece.letter if len(field.beasts) > 1 else "beast"


def opening(text: str) -> str:
    """As the start of a sentence."""
    return text[0].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def agreeing(verb: str, subjects: int) -> str:
    return verb + "s" * (subjects == 1)
