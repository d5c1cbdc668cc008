"""Every command that a front end can give, and what is done before each."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from cavegame.tables import clocks, drafts, lobby, play, private_screens, seats, umpire, votes
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game


class Kind(Enum):
    MOVE = auto()
    """It shows that the person is at the table."""
    ASIDE = auto()
    """It changes the game, and shows no such thing."""
    CHECK = auto()
    """It changes nothing. A front end asks it before opening a form."""


COMMANDS: Mapping[Callable[..., object], Kind] = {
    **dict.fromkeys(
        (
            *(lobby.join, lobby.add_seat, lobby.change_side, lobby.name_seats, lobby.set_trait),
            *(lobby.set_scenario, lobby.set_switches, lobby.start, seats.leave_lobby),
            *(private_screens.take_phone, play.pick, play.press_pad, play.set_standing_order),
            *(drafts.take_stance, drafts.pick_bands, drafts.pick_verb, drafts.aim),
            *(drafts.back, drafts.undo, drafts.go, votes.sing, votes.ask_the_rocks),
            *(seats.end, seats.replace, umpire.claim, umpire.dismiss, umpire.rule, umpire.hurry),
        ),
        Kind.MOVE,
    ),
    **dict.fromkeys(
        (
            *(private_screens.sit_down, seats.resume, seats.leave, clocks.pause, play.call_for_board),
            *(lobby.supersede, votes.cast, votes.withdraw),
        ),
        Kind.ASIDE,
    ),
    **dict.fromkeys(
        (lobby.shared_seats, play.check_prompt, seats.check_end, umpire.require_umpire, votes.singer),
        Kind.CHECK,
    ),
    seats.require_authority: Kind.CHECK,
}


def require_access(game: Game, actor: Actor) -> None:
    """A game is open to everyone in its own channel, and to its players anywhere."""
    place = game.table.place
    if place is not None and place.channel != actor.channel and not game.seats_of(actor.id):
        raise Denied(Why.ELSEWHERE)


def admit(game: Game, actor: Actor, command: Callable[..., object]) -> None:
    require_access(game, actor)
    if COMMANDS[command] is Kind.MOVE:
        seats.attend(game, actor.id)
