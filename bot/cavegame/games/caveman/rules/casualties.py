"""The casualty rule: the figure is knocked over, and lies as he lands."""

from msgspec.structs import replace

from cavegame.games.caveman.rules.pieces import Health, Role
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.tips import Tip
from cavegame.games.caveman.rules.words import grunts, label
from cavegame.rules.dice import Die

CHEST, FEET = 1, 6
CASUALTY = "casualty"

_LANDINGS = {
    Health.STANDING: ("Lands feet first, unhurt!", "A full somersault, and unhurt!", "Bounces. Unhurt!"),
    Health.WOUNDED: ("Wounded, and counting clouds.", "Flat out and wounded.", "Belly up: wounded."),
    Health.DEAD: ("Face down: dead.", "Dead, and a future fossil.", "Dead. The ancestors budge up."),
}


def landing(face: int) -> Health:
    return Health.DEAD if face == CHEST else Health.STANDING if face == FEET else Health.WOUNDED


def knock_over(
    play: Play, id: int, cause: str, *, kind: str = CASUALTY, topic: int = 0, by: tuple[int, ...] = ()
) -> None:
    """Take the fall, and tell it after the sentence `cause`."""
    health = landing(play.roll(Die.FALL))
    lay(play, id, health, f"{cause} {play.vary(_LANDINGS[health])}", kind=kind, topic=topic, by=by)
    play.tip(Tip.FALL)


def lay(
    play: Play,
    id: int,
    health: Health,
    text: str,
    *,
    kind: str = CASUALTY,
    topic: int = 0,
    by: tuple[int, ...] = (),
) -> None:
    """Leave a figure in this state of health, and tell of it."""
    field, figure = play.field, play.field.figures[id]
    play.put(replace(figure, health=health))
    if health is Health.DEAD:
        wail = (
            "Bad day for dog." if figure.role is Role.DOG else play.vary(grunts(field, figure.clan).mourning)
        )
        text += f" {field.clans[figure.clan].emoji} “{wail}”"
    play.tell(kind, text, caption=label(field, id), side=figure.clan, topic=topic, figures=(id, *by))
    if health is not Health.STANDING and figure.adult:
        play.tip(Tip.MORALE)
