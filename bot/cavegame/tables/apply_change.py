"""An edit, everything that follows from it, and what must then be stored."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from cavegame.store.games import Revision
from cavegame.tables import clocks, play, private_screens, votes
from cavegame.tables.game import Game
from cavegame.tables.snapshot import FORMAT, Stage

T = TypeVar("T")


def revise(game: Game, edit: Callable[[Game], T], *, new: bool = False) -> tuple[T, Revision]:
    """The computer may think here, so call it off the event loop."""
    before = None if new else play.results(game)
    being_judged = [prompt.id for prompt in votes.open_votes(game)]
    result = edit(game)
    play.play_on(game)
    votes.keep_up(game, being_judged)
    clocks.wind(game)
    private_screens.close_idle_windows(game)
    table, after = game.table, play.results(game)
    return result, Revision(
        format=FORMAT,
        snapshot=game.save(),
        claim=table.place.channel if table.exclusive and table.stage is not Stage.OVER else None,
        ended_at=table.ended_at,
        wakes_at=clocks.next_wake(game),
        entries=msgspec.json.encode(game.entries) if game.entries else None,
        members=None if after == before else after,
    )
