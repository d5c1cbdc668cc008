"""Before play: who sits where, and by which house rules."""

import secrets
from collections.abc import Mapping
from typing import Any

import msgspec

from cavegame.kit import COMPUTER
from cavegame.narration.options import Option
from cavegame.narration.switches import Switch, settle
from cavegame.rules.dice import fingerprint
from cavegame.rules.events import PROMISE, Event
from cavegame.rules.ruleset import Seating
from cavegame.rules.settings import Settings
from cavegame.scenarios.catalogue import Playable
from cavegame.tables import facts
from cavegame.tables.actor import Actor
from cavegame.tables.clocks import LOBBY_LIFE
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Pace, Person, Place, Seat, Snapshot, Stage

LONGEST_NAME = 32

PACE = Switch(
    "pace",
    "Pace",
    "How long each player has.",
    Pace.LIVE.value,
    (
        Option(Pace.LIVE.value, "Live, minutes a turn"),
        Option(Pace.SLOW.value, "Slow, a day a turn"),
        Option(Pace.NONE.value, "No clock"),
    ),
)
LEVEL = Switch(
    "level",
    "The computer",
    "How well the computer plays against you.",
    COMPUTER,
    (Option("easy", "Easy"), Option(COMPUTER, "Normal"), Option("hard", "Hard")),
)


def new_id() -> str:
    return secrets.token_hex(6)


def new_seed() -> str:
    return secrets.token_hex(16)


def new_table(playable: Playable, place: Place | None, host: Person, now: float) -> Snapshot:
    return Snapshot(
        id=new_id(),
        ruleset=playable.kit.rules.name,
        scenario_name=playable.name,
        scenario=msgspec.Raw(msgspec.json.encode(playable.scenario)),
        place=place,
        host=host,
        opened_at=now,
        seed=new_seed(),
        put_away_at=now + LOBBY_LIFE,
    )


def rematch(game: Game, actor: Actor) -> Snapshot:
    """A new table with the same people, scenario and house rules."""
    old = game.table
    if old.stage is not Stage.OVER:
        raise Denied(Why.NOT_OVER)
    if not game.takes_part(actor.id):
        raise Denied(Why.REMATCH_STRANGER)
    _require_latest(game)
    table = new_table(Playable(old.scenario_name, game.kit, game.scenario), old.place, actor.person, game.now)
    table.exclusive, table.umpire, table.pace, table.level = old.exclusive, old.umpire, old.pace, old.level
    table.house_rules = dict(old.house_rules)
    table.seats = [
        Seat(seat.side, seat.person, seat.name, seat.traits, standing=seat.standing)
        for seat in old.seats
        if seat.person
    ]
    return table


def _require_latest(game: Game) -> None:
    if game.table.superseded:
        raise Denied(Why.SUPERSEDED)


def supersede(game: Game, actor: Actor) -> None:
    mark_superseded(game)


def mark_superseded(game: Game) -> None:
    _require_latest(game)
    game.table.superseded = True


def switches(game: Game) -> tuple[Switch, ...]:
    """Everything that the host can set."""
    return (PACE, LEVEL, *game.kit.narrator.switches(game.scenario))


def settings(game: Game) -> dict[str, str]:
    return {PACE.key: game.table.pace.value, LEVEL.key: game.table.level, **game.settings}


def _require_say(game: Game, actor: Actor) -> None:
    game.require(Stage.LOBBY)
    if not (game.is_host(actor.id) or game.is_umpire(actor.id)):
        raise Denied(Why.NO_SAY)


def set_scenario(game: Game, actor: Actor, playable: Playable) -> None:
    """The house rules go back to the new scenario's own, and anyone whose side is gone joins another."""
    _require_say(game, actor)
    table, seated = game.table, game.table.seats
    table.scenario_name, table.scenario = playable.name, msgspec.Raw(msgspec.json.encode(playable.scenario))
    game.scenario, table.house_rules, table.seats = playable.scenario, {}, []
    for seat in seated:
        if not (sides := sides_with_room(game)):
            raise Denied(Why.TOO_FEW_SEATS)
        seat.side = seat.side if seat.side in sides else _emptiest(game, sides)
        table.seats.append(seat)


def set_switches(game: Game, actor: Actor, chosen: Settings) -> None:
    _require_say(game, actor)
    table = game.table
    values = settle(switches(game), {**settings(game), **chosen})
    table.pace, table.level = Pace(values.pop(PACE.key)), values.pop(LEVEL.key)
    defaults = {switch.key: switch.default for switch in switches(game)}
    table.house_rules = {key: value for key, value in values.items() if value != defaults[key]}
    sides = game.sides
    for side in {seat.side for seat in table.seats}:
        if side >= len(sides) or _room(game, side) < 0:
            raise Denied(Why.WOULD_UNSEAT)


def _room(game: Game, side: int) -> int:
    return game.sides[side].seats - sum(seat.side == side for seat in game.table.seats)


def sides_with_room(game: Game) -> list[int]:
    return [side for side in range(len(game.sides)) if _room(game, side) > 0]


def _emptiest(game: Game, sides: list[int]) -> int:
    return min(sides, key=[seat.side for seat in game.table.seats].count)


def join(game: Game, actor: Actor, traits: Mapping[str, str] | None = None) -> None:
    """Take a seat on the side with the fewest."""
    game.require(Stage.LOBBY)
    if game.seats_of(actor.id):
        raise Denied(Why.SEATED)
    if not (sides := sides_with_room(game)):
        raise Denied(Why.TABLE_FULL)
    add_seat(game, actor, _emptiest(game, sides))
    game.table.seats[-1].traits = dict(traits or {})


def add_seat(game: Game, actor: Actor, side: int) -> None:
    game.require(Stage.LOBBY)
    if side not in sides_with_room(game):
        raise Denied(Why.SIDE_FULL)
    if game.is_umpire(actor.id):
        game.table.umpire = None
    game.table.seats.append(Seat(side, actor.person))


def shared_seats(game: Game, actor: Actor) -> list[int]:
    game.require(Stage.LOBBY)
    if len(seats := game.seats_of(actor.id)) < 2:
        raise Denied(Why.NOT_SHARING)
    return seats


def name_seats(game: Game, actor: Actor, typed: str) -> None:
    """One name a line, in the order that the seats were taken. A seat with none goes by its number."""
    seats, names = shared_seats(game, actor), [" ".join(line.split()) for line in typed.splitlines()]
    if any(names[len(seats) :]):
        raise Denied(Why.TOO_MANY_NAMES, seats=len(seats))
    if any(len(name) > LONGEST_NAME for name in names):
        raise Denied(Why.LONG_NAME, most=LONGEST_NAME)
    for at, name in zip(seats, names + [""] * len(seats), strict=False):
        game.table.seats[at].name = name


def change_side(game: Game, actor: Actor, side: int) -> None:
    """Leave the person with one seat, on that side."""
    game.require(Stage.LOBBY)
    traits = next((game.table.seats[at].traits for at in game.seats_of(actor.id)), {})
    vacate(game, actor.id)
    add_seat(game, actor, side)
    game.table.seats[-1].traits = traits


def vacate(game: Game, person: int) -> None:
    theirs = game.seats_of(person)
    game.table.seats = [seat for at, seat in enumerate(game.table.seats) if at not in theirs]


def traits(game: Game) -> tuple[Switch, ...]:
    return game.kit.narrator.traits(game.scenario, game.settings)


def set_trait(game: Game, actor: Actor, seat: int, key: str, value: str) -> dict[str, str]:
    """The traits of the person's own seat afterwards, which is their first."""
    game.require(Stage.LOBBY)
    if seat not in game.seats_of(actor.id):
        raise Denied(Why.NOT_YOUR_SEAT)
    game.table.seats[seat].traits[key] = settle(traits(game), {key: value})[key]
    return game.table.seats[game.seats_of(actor.id)[0]].traits


def _full_seats(game: Game) -> list[Seat]:
    """The people's seats, and the computer's after them."""
    taken = [seat.side for seat in game.table.seats]
    level = game.table.level if game.table.level in game.kit.players else COMPUTER
    spare = game.rules.spare_seats(game.scenario, game.settings, taken)
    return game.table.seats + [Seat(side, level=COMPUTER if side in taken else level) for side in spare]


def known_traits(game: Game, seat: Seat) -> dict[str, str]:
    """A trait remembered from another game may mean nothing in this one."""
    known = {(trait.key, option.key) for trait in traits(game) for option in trait.options}
    return {key: value for key, value in seat.traits.items() if (key, value) in known}


def _set_out(game: Game, seats: list[Seat], seed: str) -> tuple[Any, list[Event]]:
    seating = [Seating(seat.side, known_traits(game, seat)) for seat in seats]
    return game.rules.setup(game.scenario, game.settings, seating, seed)


def preview(game: Game) -> tuple[Any, list[str]]:
    """An onlooker's view of the opening, with the seats' names. The real seed plays no part in it."""
    seats = _full_seats(game)
    state, _ = _set_out(game, seats, "preview")
    return game.rules.view(state, None), game.names() + ["Computer"] * (len(seats) - len(game.table.seats))


def start(game: Game, actor: Actor) -> None:
    game.require(Stage.LOBBY)
    if not game.takes_part(actor.id):
        raise Denied(Why.START_STRANGER)
    if not game.table.seats:
        raise Denied(Why.NOBODY_SEATED)
    game.table.seats = _full_seats(game)
    game.table.stage, game.table.put_away_at = Stage.PLAYING, None
    game.announce(facts.DicePromised(fingerprint(game.table.seed)), PROMISE)
    game.advance(*_set_out(game, game.table.seats, game.table.seed))
