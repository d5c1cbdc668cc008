"""How a game went for each person. Only someone who made a move of their own has a result."""

from cavegame.store.people import OUTSIDE
from cavegame.tables import facts
from cavegame.tables.game import Game
from cavegame.tables.snapshot import OfferKind, Stage

WON, LOST, DREW = "won", "lost", "drew"
KNOWN = (WON, LOST, DREW)


def side_played(game: Game, person: int) -> int | None:
    """Their one side, if they have moved. None with seats on two, or on a side that cannot win."""
    theirs = game.seats_of(person)
    sides = {game.side_of(at) for at in theirs}
    moved = any(game.table.seats[at].moved for at in theirs)
    return sides.pop() if moved and len(sides) == 1 and sides <= contenders(game) else None


def contenders(game: Game) -> set[int]:
    """The sides that can win or lose."""
    return {at for at, side in enumerate(game.sides) if side.contends}


def quitting_loses(game: Game, person: int) -> bool:
    """It does in a game against people, after the person's first move."""
    side = side_played(game, person) if game.table.stage is Stage.PLAYING else None
    others = (at for at, seat in enumerate(game.table.seats) if seat.person)
    return side is not None and any(game.side_of(at) in contenders(game) - {side} for at in others)


def members(game: Game) -> dict[int, str | None]:
    """Everyone of whom the game holds anything, with their result if they have one."""
    table = game.table
    outside = [
        *(ballot.voter for vote in table.votes.values() for ballot in vote.ballots),
        *(offer.person.id for offer in table.offers if offer.kind is not OfferKind.STOP),
        *(tenure.person for seat in table.seats for tenure in seat.past if tenure.person is not None),
        *(banner.person for banner in table.banners.values()),
        *table.barred,
        *table.barred_from_chair,
    ]
    found: dict[int, str | None] = dict.fromkeys(outside, OUTSIDE)
    found |= {person.id: None for person in (table.host, table.umpire) if person}
    found |= {person.id: _result(game, person.id) for person in game.players()}
    return found | dict.fromkeys(table.quitters, LOST)


def _result(game: Game, person: int) -> str | None:
    ending, side = game.table.ending, side_played(game, person)
    if ending is None or side is None:
        return None
    if ending.why == facts.Stopped(facts.Stop.CONCEDED):
        return WON if ending.winner == side else None
    if game.rules.outcome(game.state) is None:
        return None
    return DREW if ending.winner is None else WON if ending.winner == side else LOST
