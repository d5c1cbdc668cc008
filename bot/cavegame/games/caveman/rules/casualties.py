"""The casualty rule: the figure is knocked over, and lies as he lands."""

from msgspec.structs import replace

from cavegame.games.caveman.rules import rolling
from cavegame.games.caveman.rules.facts.falls import Beaten, Cause, FallDue, Fell, Struck, Trampled
from cavegame.games.caveman.rules.pieces import Health, Role
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.tips import Tip
from cavegame.rules.dice import Die
from cavegame.rules.events import FIGHT
from cavegame.rules.facts import Fact

CHEST, FEET = 1, 6
CASUALTY = "casualty"


def landing(face: int) -> Health:
    return Health.DEAD if face == CHEST else Health.STANDING if face == FEET else Health.WOUNDED


def knock_over(play: Play, id: int, cause: Cause) -> None:
    """Roll for how he lands. When a foe fells a hero, that is left to his player."""
    if play.state.by_hand and play.field.figures[id].role is Role.HERO and isinstance(cause, Struck | Beaten):
        rolling.ask_to_roll(play, rolling.FALL, (id,), FallDue(id, cause))
    else:
        _roll_fall(play, id, cause)


def land_hero(play: Play, due: FallDue) -> None:
    """Make the roll that was asked for. Once he is down, any further hits on him need none."""
    if play.field.figures[due.figure].standing:
        _roll_fall(play, due.figure, due.cause)
    if not play.field.figures[due.figure].standing:
        play.close(*(p for p in play.state.prompts if p.kind == rolling.FALL and due.figure in p.figures))


def _roll_fall(play: Play, id: int, cause: Cause) -> None:
    fell(play, id, cause, landing(play.roll(Die.FALL)), tip=Tip.FALL)


def fell(
    play: Play, id: int, cause: Cause, health: Health, *, kind: str = CASUALTY, tip: Tip | None = None
) -> None:
    """Knock him over with no roll. A defeat is told as the end of its bout."""
    fact = Fell(id, play.field.figures[id].at, cause, health, play.variety)
    if isinstance(cause, Beaten):
        lay(play, id, health, FIGHT, fact, topic=cause.bout.topic, by=(cause.by,), tip=tip)
    else:
        lay(play, id, health, kind, fact, by=(cause.by,) if isinstance(cause, Trampled) else (), tip=tip)


def lay(
    play: Play,
    id: int,
    health: Health,
    kind: str,
    fact: Fact,
    *,
    topic: int = 0,
    by: tuple[int, ...] = (),
    tip: Tip | None = None,
) -> None:
    """Leave a figure in this state of health, and tell of it. `tip` explains the roll, so it comes first."""
    figure = play.field.figures[id]
    play.put(replace(figure, health=health))
    play.tell(kind, fact, side=figure.clan, topic=topic, figures=(id, *by))
    if tip:
        play.tip(tip)
    if health is not Health.STANDING and figure.adult:
        play.tip(Tip.MORALE)
