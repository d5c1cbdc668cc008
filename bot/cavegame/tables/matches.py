"""A game between two people that someone else has arranged, and that must have a result by a date.

It has no host and no deadline for a turn, so nobody can be put out of it and the computer moves for nobody.
Instead it counts how long each player has kept it waiting, as a chess clock does.
"""

from collections.abc import Sequence

from cavegame.rules.refusals import Refusal
from cavegame.rules.ruleset import Outcome
from cavegame.scenarios.catalogue import Playable
from cavegame.tables import facts, lobby, play, results
from cavegame.tables.clocks import HOUR
from cavegame.tables.facts import Stop
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Match, Pace, Person, Place, Seat, Snapshot, Stage

HOME, AWAY = SIDES = (0, 1)
"""Each is a side, and the seat of the person who plays it."""
_TOO_CLOSE_TO_CALL = HOUR
_TWO_CLANS = ("clans", "2")


def new_match(playable: Playable, place: Place | None, players: Sequence[Person], now: float) -> Snapshot:
    """A table that is ready for `lobby.set_out`. It is refused unless the scenario has two sides to play."""
    table = lobby.new_table(playable, place, players[HOME], now)
    table.host, table.pace, table.match = None, Pace.NONE, Match([0, 0], now)
    table.seats = [Seat(side, person) for side, person in enumerate(players)]
    game = Game(table, {table.ruleset: playable.kit}, now)
    if any((switch.key, option.key) == _TWO_CLANS for switch in game.switches for option in switch.options):
        table.house_rules.update([_TWO_CLANS])
    if tuple(at for at, side in enumerate(game.sides) if side.seats and side.contends) != SIDES:
        raise Refusal(f"{playable.scenario.title} does not set two sides against each other. Pick another.")
    return table


def count_waiting(game: Game) -> None:
    """Before each change. Nobody is charged while the board cannot be shown."""
    if match := game.table.match:
        if not game.table.hindrance:
            for seat in {prompt.seat for prompt in game.awaited()}.intersection(SIDES):
                match.waited[seat] += game.now - match.counted_at
        match.counted_at = game.now


def keep_up(game: Game) -> None:
    """After each change. Whoever leaves gives the game up, so that the computer does not play it for them."""
    if game.table.match:
        for side in SIDES:
            if game.table.seats[side].person is None:
                concede(game, side)


def concede(game: Game, side: int) -> None:
    if game.table.stage is Stage.PLAYING:
        if (person := game.table.seats[side].person) and results.quitting_loses(game, person.id):
            game.table.quitters.add(person.id)
        play.finish(game, Outcome(AWAY - side, facts.Stopped(Stop.CONCEDED)))


def call_off(game: Game) -> None:
    play.stop(game, Stop.CALLED_OFF)


def call_time(game: Game) -> None:
    """The slower player loses. One who never came at all is absent, unless the other was the slower."""
    table = game.table
    if table.stage is not Stage.PLAYING or table.match is None or table.hindrance:
        call_off(game)
        return
    waited = table.match.waited
    slow = [side for side in SIDES if waited[side] >= max(waited) - _TOO_CLOSE_TO_CALL]
    absent = [side for side in slow if side not in came(game)]
    losers = absent or slow
    winner = AWAY - losers[0] if len(losers) == 1 else None
    if absent:
        why = Stop.NOBODY_CAME if winner is None else Stop.WALKOVER
    else:
        why = Stop.DRAWN_ON_TIME if winner is None else Stop.LOST_ON_TIME
    play.finish(game, Outcome(winner, facts.Stopped(why)))


def came(game: Game) -> tuple[int, ...]:
    """The sides of a match whose players have done anything at it, if only to leave."""
    table = game.table
    seats = table.seats[: len(SIDES)] if table.match else []
    return tuple(seat.side for seat in seats if not seat.person or seat.moved or seat.person.id in table.seen)
