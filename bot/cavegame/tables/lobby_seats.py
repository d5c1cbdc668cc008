"""Who sits where, before play."""

import zlib
from collections.abc import Collection, Mapping, Sequence
from random import SystemRandom

from cavegame.rules.ruleset import Side
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Unwarned, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Seat

LONGEST_NAME = 32
_MOST_DEALS = 40


def room(game: Game, side: int) -> int:
    if side and game.table.together:
        return 0
    return (
        game.sides[side].seats
        + game.sides[side].volunteers
        - sum(seat.side == side for seat in game.table.seats)
    )


def sides_with_room(game: Game) -> list[int]:
    return [side for side in range(len(game.sides)) if room(game, side) > 0]


def _emptiest(game: Game, full: Why) -> int:
    if not (sides := sides_with_room(game)):
        raise Denied(full)
    dealt = [side for side in sides if game.sides[side].seats] or sides
    return min(dealt, key=[seat.side for seat in game.table.seats].count)


def _same_side(game: Game, before: Sequence[Side], side: int) -> int | None:
    """What has become of one of the sides that were. One that the rules play may have a new number."""
    alike = [at for at in sides_with_room(game) if bool(game.sides[at].seats) == bool(before[side].seats)]
    return next((at for at in alike if at == side or not before[side].seats), None)


def spread(game: Game, before: Sequence[Side]) -> None:
    """Keep each seat on the side that was chosen for it, if that is still there, and deal out the rest."""
    seated, game.table.seats = game.table.seats, []
    for seat in sorted(seated, key=lambda seat: not seat.side_chosen):
        kept = _same_side(game, before, seat.side) if seat.side_chosen else None
        seat.side = _emptiest(game, Why.TOO_FEW_SEATS) if kept is None else kept
        game.table.seats.append(seat)
    game.table.seats = seated


def shuffle(game: Game, actor: Actor) -> None:
    """Deal everyone but the volunteers out afresh, to sides that differ from the present ones."""
    seats = game.table.seats
    before = [seat.side for seat in seats]
    for _ in range(_MOST_DEALS):
        game.table.seats = SystemRandom().sample(seats, len(seats))
        for seat in seats:
            seat.side_chosen = not game.sides[seat.side].seats
        spread(game, game.sides)
        game.table.seats = seats
        if [seat.side for seat in seats] != before:
            break
    for seat in seats:
        seat.side_chosen = True


def join(game: Game, actor: Actor, traits: Mapping[str, str] | None = None) -> None:
    """Take a seat on the side with the fewest."""
    if game.seats_of(actor.id):
        raise Denied(Why.SEATED)
    _sit(game, actor, Seat(_emptiest(game, Why.TABLE_FULL), actor.person, traits=dict(traits or {})))


def add_seat(game: Game, actor: Actor, side: int) -> None:
    _require_room(game, side)
    _sit(game, actor, Seat(side, actor.person, side_chosen=True))


def _require_room(game: Game, side: int) -> None:
    if side not in sides_with_room(game):
        raise Denied(Why.SIDE_FULL)


def _sit(game: Game, actor: Actor, seat: Seat) -> None:
    table = game.table
    if not table.exclusive and table.offers:
        raise Denied(Why.NO_OFFER)
    if actor.id in table.barred and not actor.moderator:
        raise Denied(Why.BARRED)
    if game.is_umpire(actor.id):
        table.umpire = None
    table.seats.append(seat)
    table.seen[actor.id] = game.now


def change_side(game: Game, actor: Actor, side: int) -> None:
    """Move the person's own seat, which is their first. Any others on their phone stay where they are."""
    if theirs := game.seats_of(actor.id):
        move_seat(game, actor, theirs[0], stamp(game), side)
    else:
        add_seat(game, actor, side)


def stamp(game: Game) -> int:
    """A number that changes whenever a seat's place in the list might."""
    return zlib.crc32(
        repr(list(zip(game.names(), (seat.side for seat in game.table.seats), strict=True))).encode()
    )


def _require_as_seen(game: Game, seen: int) -> None:
    if seen != stamp(game):
        raise Stale(Why.SEATS_CHANGED)


def move_seat(game: Game, actor: Actor, seat: int, seen: int, side: int) -> None:
    _require_as_seen(game, seen)
    if seat not in game.seats_of(actor.id):
        raise Denied(Why.NOT_YOUR_SEAT)
    moved = game.table.seats[seat]
    if side != moved.side:
        _require_room(game, side)
    moved.side, moved.side_chosen = side, True


def freeable(game: Game, actor: Actor) -> list[int]:
    if actor.moderator or game.is_host(actor.id):
        return list(range(len(game.table.seats)))
    return game.seats_of(actor.id)


def free_seat(game: Game, actor: Actor, seat: int, seen: int) -> None:
    _require_as_seen(game, seen)
    if seat not in freeable(game, actor):
        raise Denied(Why.NOT_YOUR_SEAT)
    vacate(game, [seat])


def vacate(game: Game, seats: Collection[int]) -> None:
    table = game.table
    table.seats = [seat for at, seat in enumerate(table.seats) if at not in seats]
    if seats:
        # They name seats by their places in the list.
        table.offers = [offer for offer in table.offers if offer.seat is None]


def require_warning(game: Game, person: int, *, warned: bool) -> None:
    """Before someone gives up seats that they have added or named."""
    theirs = [game.table.seats[at] for at in game.seats_of(person)]
    if not warned and (len(theirs) > 1 or any(seat.name for seat in theirs)):
        raise Unwarned(Why.WOULD_DROP_SEATS)


def shared_seats(game: Game, actor: Actor) -> list[int]:
    if len(seats := game.seats_of(actor.id)) < 2:
        raise Denied(Why.NOT_SHARING)
    return seats


def name_seats(game: Game, actor: Actor, typed: str) -> None:
    """One name a line, in the order that the seats were taken. A line may begin with its side's sign."""
    seats, shown = shared_seats(game, actor), game.names()
    names = [_without_sign(game, " ".join(line.split())) for line in typed.splitlines()]
    if any(names[len(seats) :]):
        raise Denied(Why.TOO_MANY_NAMES, seats=len(seats))
    for at, name in zip(seats, names + [""] * len(seats), strict=False):
        if name != shown[at]:
            if len(name) > LONGEST_NAME:
                raise Denied(Why.LONG_NAME, most=LONGEST_NAME)
            game.table.seats[at].name = name


def _without_sign(game: Game, line: str) -> str:
    for side in game.sides:
        line = line.removeprefix(side.emoji)
    return line.strip()
