"""Ending a game before its rules do: by authority, or by agreement."""

from cavegame.rules.ruleset import Outcome
from cavegame.tables import facts, offers, play, results
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Unwarned, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import OfferKind


def check_end(game: Game, actor: Actor) -> bool:
    """Whether ending the game would be the person's loss."""
    return results.quitting_loses(game, actor.id)


def end(game: Game, actor: Actor, *, warned: bool = False) -> None:
    if not check_end(game, actor):
        play.stop(game, facts.Stop.CALLED_OFF)
        return
    if not warned:
        raise Unwarned(Why.WOULD_LOSE)
    game.table.quitters.add(actor.id)
    seated = {game.side_of(at) for at in range(len(game.table.seats))}
    others = (seated & results.contenders(game)) - {results.side_played(game, actor.id)}
    play.finish(game, Outcome(others.pop() if len(others) == 1 else None, facts.Stopped(facts.Stop.CONCEDED)))


def agree_to_stop(game: Game, actor: Actor) -> None:
    """The game stops with no result once everyone who has moved agrees. In a match, both must."""
    offers.make(game, OfferKind.STOP, actor.person)
    agreed = {offer.person.id for offer in game.table.offers if offer.kind is OfferKind.STOP}
    concerned = [seat.person for seat in game.table.seats if seat.moved or game.table.match]
    if all(person.id in agreed for person in concerned if person):
        play.stop(game, facts.Stop.AGREED)


def refuse_to_stop(game: Game, actor: Actor) -> None:
    game.table.offers = [offer for offer in game.table.offers if offer.kind is not OfferKind.STOP]
