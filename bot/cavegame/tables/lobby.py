"""Before play: a new table, its scenario and its house rules."""

import secrets
from collections.abc import Mapping
from typing import Any

import msgspec

from cavegame.kit import COMPUTER
from cavegame.narration.options import Option
from cavegame.narration.switches import Switch, read_settings, settle
from cavegame.rules.dice import fingerprint
from cavegame.rules.events import PROMISE, Event
from cavegame.rules.ruleset import Seating
from cavegame.rules.settings import Settings
from cavegame.scenarios.catalogue import Playable
from cavegame.tables import banners, facts, lobby_seats
from cavegame.tables.actor import Actor
from cavegame.tables.clocks import LOBBY_LIFE
from cavegame.tables.denials import Denied, Unwarned, Why
from cavegame.tables.game import COMPUTER_NAME, Game
from cavegame.tables.snapshot import Banner, Pace, Person, Place, Seat, Snapshot, Stage

ARRANGED = "_arranged"
"""The scenario's name once its toys have been moved by hand. No file can have it."""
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
    _require_latest(game)
    require_no_occasion(game)
    table = new_table(Playable(old.scenario_name, game.kit, game.scenario), old.place, actor.person, game.now)
    table.exclusive, table.umpire, table.pace, table.level = old.exclusive, old.umpire, old.pace, old.level
    table.house_rules, table.umpire_approved = dict(old.house_rules), old.umpire_approved
    table.seats = [
        Seat(
            seat.side,
            seat.person,
            seat.name,
            seat.traits,
            side_chosen=seat.side_chosen,
            standing=seat.standing,
        )
        for seat in old.seats
        if seat.person
    ]
    return table


def _require_latest(game: Game) -> None:
    if game.table.superseded:
        raise Denied(Why.SUPERSEDED)


def require_no_occasion(game: Game) -> None:
    if game.table.occasion:
        raise Denied(Why.OCCASION)


def supersede(game: Game, sequel: str | None = None) -> None:
    _require_latest(game)
    game.table.superseded, game.table.sequel = True, sequel


def switches(game: Game) -> tuple[Switch, ...]:
    """Everything that the host can set."""
    return (PACE,) if game.table.together else (PACE, LEVEL, *game.switches)


def settings(game: Game) -> dict[str, str]:
    return {PACE.key: game.table.pace.value, LEVEL.key: game.table.level, **game.settings}


def set_scenario(game: Game, actor: Actor, playable: Playable, *, warned: bool = False) -> None:
    """The house rules that were changed stay, where the new scenario has them."""
    require_no_occasion(game)
    table, sides = game.table, game.sides
    if table.scenario_name == ARRANGED and not warned:
        raise Unwarned(Why.WOULD_CLEAR_TOYS)
    table.scenario_name, table.scenario = playable.name, msgspec.Raw(msgspec.json.encode(playable.scenario))
    game.scenario = playable.scenario
    offered = {(switch.key, option.key) for switch in switches(game) for option in switch.options}
    table.house_rules = {key: value for key, value in table.house_rules.items() if (key, value) in offered}
    lobby_seats.spread(game, sides)


def set_switches(game: Game, actor: Actor, chosen: Settings) -> None:
    if not game.table.together:
        require_no_occasion(game)
    table, sides = game.table, game.sides
    values = table.house_rules | read_settings(switches(game), chosen)
    table.pace, table.level = Pace(values.pop(PACE.key, table.pace)), values.pop(LEVEL.key, table.level)
    # A default that goes with the pace is no reason to drop a choice, since the pace may yet change.
    defaults = {switch.key: switch.default for switch in game.switches if not switch.live_only}
    table.house_rules = {key: value for key, value in values.items() if value != defaults.get(key)}
    if len(game.sides) != len(sides):
        lobby_seats.spread(game, sides)
    if any(lobby_seats.room(game, seat.side) < 0 for seat in table.seats):
        raise Denied(Why.WOULD_UNSEAT)


def traits(game: Game) -> tuple[Switch, ...]:
    return game.kit.narrator.traits(game.scenario, game.settings)


def set_trait(game: Game, actor: Actor, seat: int, key: str, value: str) -> dict[str, str]:
    """The traits of the person's own seat afterwards, which is their first."""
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


def _set_out(
    game: Game, seats: list[Seat], seed: str, flown: Mapping[int, Banner]
) -> tuple[Any, list[Event]]:
    rosters = {side: banner.roster for side, banner in flown.items()}
    seating = [Seating(seat.side, known_traits(game, seat), rosters.get(seat.side, b"")) for seat in seats]
    return game.rules.setup(game.scenario, game.settings, seating, seed)


def preview(game: Game) -> tuple[Any, list[str]]:
    """An onlooker's view of the opening, with the seats' names. The real seed plays no part in it."""
    seats, flown = _full_seats(game), banners.expected(game)
    state, _ = _set_out(game, seats, "preview", flown)
    opening = game.rules.view(game.dressed(state, flown), None)
    return opening, game.names() + [COMPUTER_NAME] * (len(seats) - len(game.table.seats))


def start(game: Game, actor: Actor) -> None:
    if not game.table.exclusive:
        raise Denied(Why.NO_OFFER)
    set_out(game)


def set_out(game: Game) -> None:
    if not game.table.seats:
        raise Denied(Why.NOBODY_SEATED)
    game.table.seats = _full_seats(game)
    game.table.stage, game.table.put_away_at = Stage.PLAYING, game.table.closes_at
    game.table.umpire_approved = True
    game.table.earlier_scenarios.clear()
    game.announce(facts.DicePromised(fingerprint(game.table.seed)), PROMISE)
    game.advance(*_set_out(game, game.table.seats, game.table.seed, banners.hoist(game)))
