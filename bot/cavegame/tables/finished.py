"""A game that has just ended, for whatever outlasts it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cavegame.rules.events import Event
from cavegame.rules.ruleset import Outcome, Scenario
from cavegame.store.work import Work
from cavegame.tables import matches, results
from cavegame.tables.contests import Contestant, contestants
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Banner, Entry, Occasion, Place
from cavegame.tables.table_view import SeatView, seat_views


@dataclass(frozen=True, kw_only=True)
class Finished:
    id: str
    ruleset: str
    scenario: Scenario
    place: Place | None
    occasion: Occasion | None
    ended_at: float
    outcome: Outcome
    played_out: bool
    """Whether the rules ended it, and not a person or a clock."""
    seats: tuple[SeatView, ...]
    banners: Mapping[int, Banner] = field(default_factory=dict)
    """By side."""
    contestants: tuple[Contestant, ...] = ()
    """Empty unless it was a game between people."""
    results: Mapping[int, str]
    """Won, lost or drew, for each person who has a result."""
    came: tuple[int, ...] = ()
    """In a match, the sides whose players turned up."""
    board: Any
    """An onlooker's last view, or None if play never began."""
    events: Sequence[Event]


OnEnding = Callable[[Finished], Work[None] | None]
"""Gives the rows to write in the commit that ends a game. It is called off the event loop, and again if
another process commits first, so it must change nothing itself."""


def finished(game: Game, log: Sequence[Entry]) -> Finished:
    table = game.table
    assert table.ending is not None
    assert table.ended_at is not None
    return Finished(
        id=table.id,
        ruleset=table.ruleset,
        scenario=game.scenario,
        place=table.place,
        occasion=table.occasion,
        ended_at=table.ended_at,
        outcome=table.ending,
        played_out=game.state is not None and game.rules.outcome(game.state) is not None,
        seats=seat_views(game),
        banners=table.banners,
        contestants=contestants(game, log),
        results={
            person: result for person, result in results.members(game).items() if result in results.KNOWN
        },
        came=matches.came(game),
        board=game.board,
        events=[event for entry in log for event in entry.events],
    )
