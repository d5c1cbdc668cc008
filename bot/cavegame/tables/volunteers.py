"""Someone whose side is out of the game takes over pieces that the rules were playing."""

from cavegame.rules.prompts import ANY_TIME, VOLUNTEER
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Stage


def invited(game: Game) -> tuple[int, ...]:
    """The people's seats that may."""
    if game.table.stage is not Stage.PLAYING:
        return ()
    return tuple(at for at in game.rules.volunteers(game.state) if game.table.seats[at].person)


def volunteer(game: Game, actor: Actor) -> None:
    """The seat keeps its side, and so its result."""
    seat = next((at for at in invited(game) if at in game.seats_of(actor.id)), None)
    if seat is None:
        raise Denied(Why.NOT_INVITED)
    state, events = game.rules.apply(game.state, seat, ANY_TIME, VOLUNTEER)
    game.advance(state, events, (seat, ANY_TIME, VOLUNTEER))
