"""The umpire's word in a beast's ear, which it obeys on its next move."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from cavegame.games.caveman.rules import behaviour
from cavegame.games.caveman.rules.beasts import groups
from cavegame.games.caveman.rules.facts.umpire import BeastSteered
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Mood, Steer
from cavegame.games.caveman.rules.state import Play
from cavegame.rules.events import RULING
from cavegame.rules.geometry import gap

AWAY, CLAN, FIGURE = "away", "clan", "figure"


def offered(field: Field, deciding: Collection[int]) -> Iterator[str]:
    """A herd goes by its first beast. `deciding` are the beasts whose player is choosing their move."""
    leaders = [ids[0] for ids in groups(field) if ids[0] not in deciding]
    figures = [figure for figure in field.figures if figure.active]
    for beast in leaders:
        yield from (f"steer:{beast}:{CLAN}:{clan}" for clan in sorted({figure.clan for figure in figures}))
        yield f"steer:{beast}:{AWAY}"
    for beast in leaders:
        yield from (f"steer:{beast}:{FIGURE}:{figure.id}" for figure in figures)


def read(details: Sequence[str]) -> Steer:
    """What follows the beast in a ruling's key."""
    if details[0] == AWAY:
        return Steer()
    return Steer(clan=int(details[1])) if details[0] == CLAN else Steer(figure=int(details[1]))


def steer(play: Play, leader: int, where: Steer) -> None:
    ids = next(ids for ids in groups(play.field) if leader in ids)
    for beast in map(play.field.beast, ids):
        play.put(replace(beast, steer=where))
    play.tell(RULING, BeastSteered(ids, where), figures=ids)


def obey(play: Play, ids: Sequence[int]) -> bool:
    """Whether a steer has moved them. It waits while they are locked in a fight, and lapses with its prey."""
    field = play.field
    free = behaviour.free_to_move(field, ids)
    if not free or (where := free[0].steer) is None:
        return False
    for beast in map(field.beast, ids):
        play.put(replace(beast, steer=None))
    if where == Steer():
        behaviour.stir(play, ids, Mood.FLEEING)
        return True
    wanted = [f for f in field.figures if f.active and (f.id == where.figure or f.clan == where.clan)]
    if wanted:
        behaviour.stir(play, ids, Mood.CHARGING, min(wanted, key=lambda f: gap(free[0].base, f.base)))
    return bool(wanted)
