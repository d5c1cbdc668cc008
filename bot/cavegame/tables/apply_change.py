"""An edit, everything that follows from it, and what must then be stored."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from cavegame.store.games import Revision
from cavegame.tables import clocks, drafts, matches, play, private_screens, recaps, results, rolls, votes
from cavegame.tables.formats import FORMAT
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Stage

T = TypeVar("T")


def apply_change(game: Game, edit: Callable[[Game], T], *, new: bool = False) -> tuple[T, Revision]:
    """The computer may make a few plans here, so call it off the event loop."""
    before = None if new else results.members(game)
    being_judged = [prompt.id for prompt in votes.open_votes(game)]
    # Once the computer is playing on in steps, a cheer or a pause does none of its work.
    game.plans_left = 0 if game.owed() else play.PLANS_AT_ONCE
    matches.count_waiting(game)
    result = edit(game)
    matches.keep_up(game)
    votes.play_on(game)
    votes.keep_up(game, being_judged)
    if any(entry.events for entry in game.entries):
        drafts.carry_early_drafts(game)
    rolls.keep_up(game)
    clocks.wind(game)
    private_screens.keep_up(game)
    recaps.keep_up(game)
    table, after = game.table, results.members(game)
    return result, Revision(
        format=FORMAT,
        snapshot=game.save(),
        claim=table.place.channel
        if table.place and table.exclusive and table.stage is not Stage.OVER
        else None,
        addresses=msgspec.json.encode(game.addresses),
        in_channel=table.place is not None,
        ended_at=table.ended_at,
        wakes_at=clocks.next_wake(game),
        entries=msgspec.json.encode(game.entries) if game.entries else None,
        members=None if after == before else after,
        hands=game.new_hands,
    )
