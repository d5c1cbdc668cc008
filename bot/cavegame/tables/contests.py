"""Who played against whom in a game between people, and how each came out of it."""

from collections.abc import Sequence

from cavegame.rules import format_1
from cavegame.rules.facts import Worded
from cavegame.rules.values import Value
from cavegame.tables import results
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Entry


class Contestant(Value, frozen=True):
    person: int
    name: str
    side: int
    result: str | None
    """None for someone who has none, and is here because an opponent gave up against them."""
    quit: bool = False


def contestants(game: Game, log: Sequence[Entry]) -> tuple[Contestant, ...]:
    """Nobody, unless people played every side that took part, and it is sure who they were."""
    table, outcomes = game.table, results.members(game)
    sides = results.contenders(game) & {game.side_of(at) for at in range(len(table.seats))}
    if len(sides) < 2 or _is_in_doubt(log):
        return ()
    sat = {
        tenure.person: (tenure.name, game.side_of(at))
        for at, seat in enumerate(table.seats)
        for tenure in seat.past
        if tenure.person is not None
    }
    sat |= {
        seat.person.id: (seat.person.name, game.side_of(at))
        for at, seat in enumerate(table.seats)
        if seat.person
    }
    everyone = [
        Contestant(
            id, name, side, outcomes[id] if outcomes[id] in results.KNOWN else None, id in table.quitters
        )
        for id, (name, side) in sat.items()
        if side in sides
    ]
    found = [each for each in everyone if each.result]
    if any(each.quit for each in found):
        # Giving up must cost the same whether or not the others play on.
        judged = {each.side for each in found}
        found += [each for each in everyone if each.side not in judged]
    return tuple(found) if {each.side for each in found} == sides else ()


def _is_in_doubt(log: Sequence[Entry]) -> bool:
    facts = (event.fact for entry in log for event in entry.events)
    return any(isinstance(fact, Worded) and fact.text.startswith(format_1.ABSENCES) for fact in facts)
