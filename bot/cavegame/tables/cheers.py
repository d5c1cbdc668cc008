"""Cheering for a side. Only the count is kept, and it changes nothing in the game."""

from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game


def cheer(game: Game, actor: Actor, side: int) -> None:
    if game.seats_of(actor.id):
        raise Denied(Why.PLAYER_CHEERING)
    if side not in range(len(game.sides)):
        raise Denied(Why.NO_SUCH_SIDE)
    game.table.cheers[side] = game.table.cheers.get(side, 0) + 1
