"""The umpire's chair, and what is done from it."""

from cavegame.rules.prompts import ANY_TIME, UMPIRE, Pick
from cavegame.tables import clocks, drafts, facts, lobby_seats, offers, seats
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import OfferKind, Person, Stage


def claim(game: Game, actor: Actor, *, warned: bool = False) -> bool:
    """Whether the person has the chair. In mid-game they must wait for the host's approval.

    In the lobby they take it at once, but have no say until the host approves, or starts the game.
    """
    table, needs_no_leave = game.table, actor.moderator or game.is_host(actor.id)
    _require_chair_for(game, actor.id)
    if actor.id in table.barred | table.barred_from_chair and not needs_no_leave:
        raise Denied(Why.BARRED_FROM_CHAIR)
    if table.stage is Stage.LOBBY:
        lobby_seats.require_warning(game, actor.id, warned=warned)
        lobby_seats.vacate(game, game.seats_of(actor.id))
        table.umpire, table.umpire_approved = actor.person, needs_no_leave
    elif needs_no_leave:
        _seat_umpire(game, actor.person)
    else:
        offers.make(game, OfferKind.CHAIR, actor.person)
    return game.is_umpire(actor.id)


def _require_chair_for(game: Game, person: int) -> None:
    if game.table.umpire is not None:
        raise Denied(
            Why.YOU_ARE_UMPIRE if game.is_umpire(person) else Why.CHAIR_TAKEN, name=game.table.umpire.name
        )
    if game.table.stage is Stage.PLAYING and game.seats_of(person):
        raise Denied(Why.PLAYER_AS_UMPIRE)


def _seat_umpire(game: Game, person: Person) -> None:
    table = game.table
    table.umpire, table.umpire_approved = person, True
    table.offers = [offer for offer in table.offers if offer.kind is not OfferKind.CHAIR]
    game.announce(facts.UmpireArrived())


def approve(game: Game, actor: Actor, person: int) -> None:
    if game.is_umpire(person):
        game.table.umpire_approved = True
    else:
        _require_chair_for(game, person)
        _seat_umpire(game, offers.take(game, OfferKind.CHAIR, person).person)


def turn_down(game: Game, actor: Actor, person: int) -> None:
    if game.is_umpire(person):
        dismiss(game, actor)
    else:
        game.table.barred_from_chair.add(offers.take(game, OfferKind.CHAIR, person).person.id)


def dismiss(game: Game, actor: Actor) -> None:
    table = game.table
    if table.umpire is None:
        raise Denied(Why.NO_UMPIRE)
    seats.drop_traces(game, table.umpire.id)
    table.barred_from_chair.add(table.umpire.id)
    table.umpire = None
    game.announce(facts.UmpireDismissed())


def check_ruling(game: Game, actor: Actor) -> None:
    """Only the table of rights has anything to check."""


def rule(game: Game, actor: Actor, ruling: str) -> None:
    if ruling not in game.rules.rulings(game.state):
        raise Denied(Why.NO_SUCH_RULING)
    state, events = game.rules.apply(game.state, UMPIRE, ANY_TIME, Pick(ruling))
    game.advance(state, events, (UMPIRE, ANY_TIME, Pick(ruling)))
    drafts.drop_spoiled(game)


def hurry(game: Game, actor: Actor) -> None:
    if game.table.paused:
        raise Denied(Why.PAUSED)
    clocks.hurry(game)
