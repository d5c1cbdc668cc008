"""Before play: who sits where, and by which house rules."""

import secrets
from collections.abc import Mapping
from typing import Any

import msgspec

from cavegame.kit import COMPUTER
from cavegame.narration.options import Option
from cavegame.narration.switches import Switch, settle
from cavegame.rules.dice import fingerprint
from cavegame.rules.events import Event
from cavegame.rules.refusals import Refusal
from cavegame.rules.ruleset import Seating
from cavegame.rules.settings import Settings
from cavegame.scenarios.catalogue import Playable
from cavegame.tables.clocks import LOBBY_LIFE
from cavegame.tables.game import PROMISE, Game
from cavegame.tables.snapshot import Pace, Person, Place, Seat, Stage, Table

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


def new_table(playable: Playable, place: Place, host: Person, now: float) -> Table:
    return Table(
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


def rematch(game: Game, person: Person) -> Table:
    """A new table with the same people, scenario and house rules."""
    old = game.table
    if old.stage is not Stage.OVER:
        raise Refusal("Finish this game first.")
    if not game.takes_part(person.id):
        raise Refusal("A rematch is for those who played. Open a game of your own with /cavegame.")
    _require_latest(game)
    table = new_table(Playable(old.scenario_name, game.kit, game.scenario), old.place, person, game.now)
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
        raise Refusal("Another game has been opened since. Look further down the channel.")


def supersede(game: Game) -> None:
    _require_latest(game)
    game.table.superseded = True


def switches(game: Game) -> tuple[Switch, ...]:
    """Everything that the host can set."""
    return (PACE, LEVEL, *game.narrator.switches(game.scenario))


def settings(game: Game) -> dict[str, str]:
    return {PACE.key: game.table.pace.value, LEVEL.key: game.table.level, **game.settings}


def _require_say(game: Game, person: Person) -> None:
    game.require(Stage.LOBBY)
    if not (game.is_host(person.id) or game.is_umpire(person.id)):
        raise Refusal("Only the host or the umpire sets the scenario and the house rules. Grunt at them.")


def set_scenario(game: Game, person: Person, playable: Playable) -> None:
    """The house rules go back to the new scenario's own, and anyone whose side is gone joins another."""
    _require_say(game, person)
    table, seated = game.table, game.table.seats
    table.scenario_name, table.scenario = playable.name, msgspec.Raw(msgspec.json.encode(playable.scenario))
    game.scenario, table.house_rules, table.seats = playable.scenario, {}, []
    for seat in seated:
        if not (sides := sides_with_room(game)):
            raise Refusal("That scenario has too few seats for everyone here.")
        seat.side = seat.side if seat.side in sides else _emptiest(game, sides)
        table.seats.append(seat)


def set_switches(game: Game, person: Person, chosen: Settings) -> None:
    _require_say(game, person)
    table = game.table
    values = settle(switches(game), {**settings(game), **chosen})
    table.pace, table.level = Pace(values.pop(PACE.key)), values.pop(LEVEL.key)
    defaults = {switch.key: switch.default for switch in switches(game)}
    table.house_rules = {key: value for key, value in values.items() if value != defaults[key]}
    sides = game.sides
    for side in {seat.side for seat in table.seats}:
        if side >= len(sides) or _room(game, side) < 0:
            raise Refusal("That would leave someone with no seat. Ask them to change sides first.")


def _room(game: Game, side: int) -> int:
    return game.sides[side].seats - sum(seat.side == side for seat in game.table.seats)


def sides_with_room(game: Game) -> list[int]:
    return [side for side in range(len(game.sides)) if _room(game, side) > 0]


def _emptiest(game: Game, sides: list[int]) -> int:
    return min(sides, key=[seat.side for seat in game.table.seats].count)


def join(game: Game, person: Person, traits: Mapping[str, str] | None = None) -> None:
    """Take a seat on the side with the fewest."""
    game.require(Stage.LOBBY)
    if game.seats_of(person.id):
        raise Refusal("You have a seat already. To share this phone, add a seat from the lobby's menu.")
    if not (sides := sides_with_room(game)):
        raise Refusal("Every seat is taken. You can still watch, or be the umpire.")
    add_seat(game, person, _emptiest(game, sides))
    game.table.seats[-1].traits = dict(traits or {})


def add_seat(game: Game, person: Person, side: int) -> None:
    game.require(Stage.LOBBY)
    if side not in sides_with_room(game):
        raise Refusal("That side has no seat free. Pick another.")
    if game.is_umpire(person.id):
        game.table.umpire = None
    game.table.seats.append(Seat(side, person))


def shared_seats(game: Game, person: Person) -> list[int]:
    game.require(Stage.LOBBY)
    if len(seats := game.seats_of(person.id)) < 2:
        raise Refusal("Names are for seats that share a phone. Add one from the lobby's menu first.")
    return seats


def name_seats(game: Game, person: Person, typed: str) -> None:
    """One name a line, in the order that the seats were taken. A seat with none goes by its number."""
    seats, names = shared_seats(game, person), [" ".join(line.split()) for line in typed.splitlines()]
    if any(names[len(seats) :]):
        raise Refusal(f"You hold {len(seats)} seats, so give {len(seats)} names at most, one on each line.")
    if any(len(name) > LONGEST_NAME for name in names):
        raise Refusal(f"A name can have {LONGEST_NAME} letters at most. Put each on a line of its own.")
    for at, name in zip(seats, names + [""] * len(seats), strict=False):
        game.table.seats[at].name = name


def change_side(game: Game, person: Person, side: int) -> None:
    """Leave the person with one seat, on that side."""
    game.require(Stage.LOBBY)
    traits = next((game.table.seats[at].traits for at in game.seats_of(person.id)), {})
    vacate(game, person.id)
    add_seat(game, person, side)
    game.table.seats[-1].traits = traits


def vacate(game: Game, person: int) -> None:
    theirs = game.seats_of(person)
    game.table.seats = [seat for at, seat in enumerate(game.table.seats) if at not in theirs]


def traits(game: Game) -> tuple[Switch, ...]:
    return game.narrator.traits(game.scenario, game.settings)


def set_trait(game: Game, person: Person, seat: int, key: str, value: str) -> None:
    game.require(Stage.LOBBY)
    if seat not in game.seats_of(person.id):
        raise Refusal("That seat is not yours now. Open your seat from the lobby again.")
    game.table.seats[seat].traits[key] = settle(traits(game), {key: value})[key]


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


def start(game: Game, person: Person) -> None:
    game.require(Stage.LOBBY)
    if not game.takes_part(person.id):
        raise Refusal("Only those in the game can start it. Press Join first.")
    if not game.table.seats:
        raise Refusal("Nobody has a seat yet. Someone must press Join.")
    game.table.seats = _full_seats(game)
    game.table.stage, game.table.put_away_at = Stage.PLAYING, None
    game.announce(f"Dice fingerprint: {fingerprint(game.table.seed)}", PROMISE)
    game.advance(*_set_out(game, game.table.seats, game.table.seed))
