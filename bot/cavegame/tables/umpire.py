"""The umpire's chair, and what is done from it."""

from cavegame.rules.prompts import ANY_TIME, UMPIRE, Pick
from cavegame.tables import clocks, drafts, facts, lobby, seats
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Chair, Stage


def claim(game: Game, actor: Actor) -> None:
    game.require_open()
    if game.table.umpire is not None:
        why = Why.YOU_ARE_UMPIRE if game.is_umpire(actor.id) else Why.CHAIR_TAKEN
        raise Denied(why, name=game.table.umpire.name)
    if game.table.chair is Chair.CLOSED and not actor.moderator:
        raise Denied(Why.CHAIR_CLOSED)
    if game.table.stage is Stage.LOBBY:
        lobby.vacate(game, actor.id)
    elif game.seats_of(actor.id):
        raise Denied(Why.PLAYER_AS_UMPIRE)
    else:
        game.announce(facts.UmpireArrived())
        game.table.chair = Chair.CLAIMED
    game.table.umpire = actor.person


def dismiss(game: Game, actor: Actor) -> None:
    game.require_open()
    if not (actor.moderator or game.is_host(actor.id)):
        raise Denied(Why.MAY_NOT_DISMISS)
    if game.table.umpire is None:
        raise Denied(Why.NO_UMPIRE)
    seats.drop_traces(game, game.table.umpire.id)
    game.table.umpire, game.table.chair = None, Chair.CLOSED
    game.announce(facts.UmpireDismissed())


def require_umpire(game: Game, actor: Actor) -> None:
    game.require(Stage.PLAYING)
    if not game.is_umpire(actor.id):
        raise Denied(Why.NOT_UMPIRE if game.table.umpire else Why.CHAIR_EMPTY)


def rule(game: Game, actor: Actor, ruling: str) -> None:
    require_umpire(game, actor)
    if ruling not in game.rules.rulings(game.state):
        raise Denied(Why.NO_SUCH_RULING)
    state, events = game.rules.apply(game.state, UMPIRE, ANY_TIME, Pick(ruling))
    game.advance(state, events, (UMPIRE, ANY_TIME, Pick(ruling)))
    drafts.drop_spoiled(game)


def hurry(game: Game, actor: Actor) -> None:
    require_umpire(game, actor)
    clocks.hurry(game)
