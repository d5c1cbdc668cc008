"""What a person is to a game. Someone may be several things at once."""

from enum import StrEnum

from cavegame.tables import clocks
from cavegame.tables.actor import Actor
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Pace, Stage


class Role(StrEnum):
    MODERATOR = "moderator"
    HOST = "host"
    UMPIRE = "umpire"
    PLAYER = "player"
    STAND_IN = "stand-in"
    """A player in a lobby whose host has gone quiet, or the only player left in a game."""
    ONLOOKER = "onlooker"


def roles_of(game: Game, actor: Actor) -> set[Role]:
    seated = bool(game.seats_of(actor.id))
    held = {
        Role.MODERATOR: actor.moderator,
        Role.HOST: game.is_host(actor.id),
        Role.UMPIRE: game.is_umpire(actor.id) and game.table.umpire_approved,
        Role.PLAYER: seated,
        Role.STAND_IN: seated and _needs_a_stand_in(game),
    }
    return {role for role, has in held.items() if has} or {Role.ONLOOKER}


def _needs_a_stand_in(game: Game) -> bool:
    table = game.table
    if table.stage is not Stage.LOBBY:
        return len(game.players()) == 1
    last_heard = table.seen.get(table.host.id, table.opened_at) if table.host else table.opened_at
    return game.now >= last_heard + (clocks.DAY if table.pace is Pace.SLOW else 5 * clocks.MINUTE)
