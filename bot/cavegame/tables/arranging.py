"""Moving the lobby's toys by hand. A toy is named by its place in the list that `arrangement` gives."""

import math
import zlib
from collections.abc import Collection, Sequence
from itertools import product

from cavegame.render.brush import XY
from cavegame.rules.geometry import HEIGHT, WIDTH, Disc, Point, in_contact, on_table, overlap
from cavegame.rules.ruleset import Scenario
from cavegame.rules.values import Value
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Why
from cavegame.tables.game import Game
from cavegame.tables.toys import TrayView, lay, settled, toybox_of, tray_views
from cavegame.toybox import Toy

_NUDGE = 10
"""The furthest that a toy is put from where it was dropped."""


class Arrangement(Value, frozen=True):
    scenario: Scenario
    toys: list[Toy]
    shelves: dict[str, list[Toy]]
    """The spares, which are numbered from the first shelf to the last."""
    stamp: int
    """It changes whenever a toy's number might."""
    trays: tuple[TrayView, ...]
    can_undo: bool


def arrangement(game: Game, actor: Actor) -> Arrangement:
    toybox, scenario = toybox_of(game), settled(game)
    toys, can_undo = toybox.toys(scenario), bool(game.table.earlier_scenarios)
    return Arrangement(scenario, toys, toybox.spares(scenario), _stamp(toys), tray_views(game), can_undo)


def move_toy(game: Game, actor: Actor, seen: int, toy: int, to: XY, *, whole_side: bool = False) -> None:
    """The rest of a side keep their places around the one who is moved, as far as there is room."""
    toys = _as_seen(game, seen, toy)
    moved, start = band(toys, toy, whole_side=whole_side), toys[toy].base.at
    still = [each for index, each in enumerate(toys) if index not in moved]
    for index in sorted(moved, key=lambda index: math.dist(toys[index].base.at, start)):
        x, y = toys[index].base.at
        toys[index] = _set_down(toys[index], (x + to[0] - start.x, y + to[1] - start.y), still)
        still.append(toys[index])
    _hold(game, actor, toys)


def add_toy(game: Game, actor: Actor, seen: int, spare: int, to: XY) -> None:
    toys = _as_seen(game, seen)
    spares = [toy for shelf in toybox_of(game).spares(settled(game)).values() for toy in shelf]
    if spare not in range(len(spares)):
        raise Stale(Why.TOYS_CHANGED)
    _hold(game, actor, [*toys, _set_down(spares[spare], to, toys)])


def remove_toy(game: Game, actor: Actor, seen: int, toy: int, *, whole_side: bool = False) -> None:
    toys = _as_seen(game, seen, toy)
    gone = band(toys, toy, whole_side=whole_side)
    _hold(game, actor, [each for index, each in enumerate(toys) if index not in gone])


def resize_toy(game: Game, actor: Actor, seen: int, toy: int, radius: float) -> None:
    toys = _as_seen(game, seen, toy)
    old = toys.pop(toy)
    if radius not in old.radii:
        raise Stale(Why.TOYS_CHANGED)
    toys.insert(toy, _set_down(old._replace(base=Disc(old.base.at, radius)), old.base.at, toys))
    _hold(game, actor, toys)


def band(toys: Sequence[Toy], toy: int, *, whole_side: bool) -> Collection[int]:
    side = toys[toy].side
    return (
        [at for at, each in enumerate(toys) if each.side == side]
        if whole_side and side is not None
        else [toy]
    )


def _stamp(toys: Sequence[Toy]) -> int:
    return zlib.crc32(repr([(toy.label, toy.side) for toy in toys]).encode())


def _as_seen(game: Game, seen: int, *named: int) -> list[Toy]:
    toys = toybox_of(game).toys(settled(game))
    if seen != _stamp(toys) or any(toy not in range(len(toys)) for toy in named):
        raise Stale(Why.TOYS_CHANGED)
    return toys


def _set_down(toy: Toy, goal: XY, others: Sequence[Toy]) -> Toy:
    """On the nearest whole inch where it fits. Friends may touch, and nothing else that is solid."""
    goal = min(WIDTH, max(0, goal[0])), min(HEIGHT, max(0, goal[1]))
    for spot in sorted(product(range(WIDTH + 1), range(HEIGHT + 1)), key=lambda at: math.dist(at, goal)):
        if math.dist(spot, goal) > _NUDGE:
            break
        base = Disc(Point(*spot), toy.base.radius)
        in_the_way = (
            (overlap if other.side == toy.side else in_contact)(base, other.base)
            for other in others
            if other.solid
        )
        if not toy.solid or (on_table(base) and not any(in_the_way)):
            return toy._replace(base=base)
    raise Denied(Why.NO_ROOM_FOR_TOYS)


def _hold(game: Game, actor: Actor, toys: Sequence[Toy]) -> None:
    lay(game, actor, toybox_of(game).holding(settled(game), toys))
