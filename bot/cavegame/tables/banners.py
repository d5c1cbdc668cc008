"""Sides that play under a person's own name.

What a person typed or drew is kept in the snapshot alone. The state and the log have the side's usual name,
so taking a banner down leaves nothing behind.
"""

from collections.abc import Awaitable, Callable, Mapping

from msgspec.structs import replace

from cavegame.tables.game import Game
from cavegame.tables.snapshot import Banner, Snapshot

Herald = Callable[[Snapshot], Awaitable[Mapping[int, Banner]]]
"""Gives the banners of the people in a lobby, by person."""


def expected(game: Game) -> dict[int, Banner]:
    """By side, in a lobby. A side will play under the banner of its first seat, if it has none."""
    table, leaders, banners = game.table, dict[int, int](), dict(game.table.banners)
    for at, seat in enumerate(table.seats):
        leaders.setdefault(seat.side, at)
    for person, banner in game.brought.items():
        for at in game.seats_of(person)[:1]:
            side = table.seats[at].side
            if leaders[side] == at and game.sides[side].seats:
                banners.setdefault(side, banner)
    return banners


def hoist(game: Game) -> dict[int, Banner]:
    """As play begins. The rosters are for setting out, and are not stored twice."""
    banners = expected(game)
    game.table.banners = {side: replace(banner, roster=b"") for side, banner in banners.items()}
    return banners


def take_down(game: Game, person: int) -> None:
    game.fly({side: banner for side, banner in game.table.banners.items() if banner.person != person})


def blank(game: Game, person: int, name: str) -> None:
    flying = game.table.banners
    theirs = [side for side, banner in flying.items() if banner.person == person]
    game.fly(flying | {side: replace(flying[side], name=name, drawing=None) for side in theirs})
    game.table.redactions += bool(theirs)
