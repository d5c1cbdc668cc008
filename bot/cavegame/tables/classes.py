"""Games that a teacher deals a class into. They have no lobby and no clock, and she is their host."""

from collections.abc import Collection, Sequence
from itertools import product
from math import ceil

from cavegame.narration.switches import settle
from cavegame.rules.prompts import Form
from cavegame.rules.ruleset import Side
from cavegame.rules.settings import Settings
from cavegame.scenarios.catalogue import Playable
from cavegame.tables import clocks, lobby, seats
from cavegame.tables.denials import Stale, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Clock, Pace, Person, Seat, Snapshot, Stage


def sides_of(playable: Playable, house_rules: Settings) -> tuple[Side, ...]:
    settings = settle(playable.kit.narrator.switches(playable.scenario), house_rules)
    return playable.kit.rules.sides(playable.scenario, settings)


def deal(sides: Sequence[Side], pupils: Sequence[Person]) -> list[list[Seat]]:
    """As few fields as seat everyone, filled evenly, and each side in proportion to its seats."""
    count = ceil(len(pupils) / sum(side.seats for side in sides))
    order = sorted((nth / side.seats, at) for at, side in enumerate(sides) for nth in range(side.seats))
    return [
        [Seat(side, pupil) for (_, side), pupil in zip(order, pupils[first::count], strict=False)]
        for first in range(count)
    ]


def team_seats(sides: Sequence[Side], teacher: Person) -> list[Seat]:
    """One seat for each team, so that from one screen a round takes one entry for each."""
    return [Seat(at, teacher, f"Team {side.name}") for at, side in enumerate(sides) if side.seats]


def new_field(
    playable: Playable, house_rules: Settings, teacher: Person, seated: list[Seat], now: float
) -> Snapshot:
    """A table that is ready for `lobby.set_out`."""
    table = lobby.new_table(playable, None, teacher, now)
    table.pace, table.house_rules, table.seats = Pace.NONE, dict(house_rules), seated
    return table


def seat_late(game: Game, pupils: Sequence[Person]) -> None:
    """In the computer's seats, for as far as those go."""
    if game.table.stage is not Stage.PLAYING:
        return
    # Where everyone moves at once, a seat that is not asked has no pieces left.
    asked = [prompt.seat for prompt in game.prompts if prompt.form is Form.PAD]
    for pupil, at in product(pupils, asked or range(len(game.table.seats))):
        if game.table.seats[at].person is None and not game.seats_of(pupil.id):
            seats.hand_over(game, at, pupil)


def move_on(game: Game, prompts: Collection[int]) -> None:
    """Time runs out now for whichever of these are still awaited."""
    late = [prompt.id for prompt in game.awaited() if prompt.id in prompts]
    if not late:
        raise Stale(Why.PASSED)
    game.table.unattended = 0
    game.table.clocks |= {id: Clock(game.now, reminded=True) for id in late}
    clocks.tick(game)
