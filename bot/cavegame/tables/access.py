"""Who may do what, and when. Every command passes through this table, and the manual prints it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from cavegame.tables import (
    arranging,
    chants,
    cheers,
    clocks,
    drafts,
    ending,
    lobby,
    lobby_seats,
    offers,
    play,
    private_screens,
    seats,
    toys,
    umpire,
    volunteers,
    votes,
)
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.tables.roles import Role, roles_of
from cavegame.tables.snapshot import Stage

AnyCommand = Callable[..., object]


class Kind(Enum):
    MOVE = auto()
    """It shows that the person is at the table."""
    ASIDE = auto()
    """It changes the game, and shows no such thing."""
    CHECK = auto()
    """It changes nothing. A front end asks it before a form or a warning."""


@dataclass(frozen=True)
class Right:
    what: str
    roles: Mapping[Stage, set[Role]]
    """In any other stage, nobody has it."""
    otherwise: Why
    moves: tuple[AnyCommand, ...] = ()
    asides: tuple[AnyCommand, ...] = ()
    checks: tuple[AnyCommand, ...] = ()


_LOBBY, _PLAYING, _OVER = Stage
_ANYONE, _PLAYER = set(Role), {Role.PLAYER}
_IN_THE_GAME = {Role.HOST, Role.UMPIRE, Role.PLAYER}
_KEEPERS = {Role.MODERATOR, Role.HOST}
_IN_CHARGE = {*_KEEPERS, Role.UMPIRE}


def _until_over(roles: set[Role]) -> dict[Stage, set[Role]]:
    return {_LOBBY: roles, _PLAYING: roles}


RIGHTS = (
    Right(
        "Take a seat, or add one",
        {_LOBBY: _ANYONE},
        Why.BARRED,
        moves=(lobby_seats.join, lobby_seats.add_seat, lobby_seats.change_side),
    ),
    Right(
        "Name, move or set up your own seats",
        {_LOBBY: _PLAYER},
        Why.NO_SEAT_YET,
        moves=(lobby_seats.name_seats, lobby_seats.move_seat, lobby.set_trait),
        checks=(lobby_seats.shared_seats,),
    ),
    Right(
        "Free a seat. A player frees only their own",
        {_LOBBY: _KEEPERS | _PLAYER},
        Why.NO_SEAT_YET,
        moves=(lobby_seats.free_seat,),
        checks=(lobby_seats.freeable,),
    ),
    Right("Send someone away for this game", {_LOBBY: _KEEPERS}, Why.NOT_KEEPER, moves=(seats.send_away,)),
    Right(
        "Set the scenario and the house rules, or shuffle the teams",
        {_LOBBY: {Role.HOST, Role.UMPIRE}},
        Why.NO_SAY,
        moves=(lobby.set_scenario, lobby.set_switches, lobby_seats.shuffle),
    ),
    Right(
        "Ask for a surprise, or set up the toys",
        {_LOBBY: {Role.HOST, Role.UMPIRE}},
        Why.NO_SAY,
        moves=(
            toys.surprise,
            toys.change,
            toys.retitle,
            toys.take_up,
            toys.take_back,
            arranging.move_toy,
            arranging.add_toy,
            arranging.remove_toy,
            arranging.resize_toy,
        ),
        checks=(arranging.arrangement,),
    ),
    Right(
        "Look at the toys, which a moderator may save", {_LOBBY: _ANYONE}, Why.STRANGER, checks=(toys.look,)
    ),
    Right("Start", {_LOBBY: {Role.HOST, Role.STAND_IN}}, Why.MAY_NOT_START, moves=(lobby.start,)),
    Right(
        "Play your own seats",
        {_PLAYING: _PLAYER},
        Why.STRANGER,
        moves=(
            private_screens.take_phone,
            private_screens.plan_ahead,
            private_screens.ask_for_phone,
            play.pick,
            play.pick_the_rest,
            play.press_pad,
            volunteers.volunteer,
            play.set_standing_order,
            drafts.take_stance,
            drafts.show_details,
            drafts.pick_bands,
            drafts.pick_verb,
            drafts.aim,
            drafts.pick_figure,
            drafts.send,
            drafts.back,
            drafts.undo,
            drafts.go,
            chants.sing,
            chants.add,
            chants.hush,
            votes.ask_the_rocks,
        ),
        asides=(private_screens.sit_down,),
        checks=(private_screens.next_turn, play.check_prompt, chants.performance),
    ),
    Right(
        "Pause, or carry on",
        {_PLAYING: _IN_THE_GAME},
        Why.STRANGER,
        moves=(seats.resume,),
        asides=(clocks.pause,),
    ),
    Right("Call for the board", _until_over(_ANYONE), Why.STRANGER, asides=(play.call_for_board,)),
    Right(
        "Vote on a dance. A player's vote is not counted",
        {_PLAYING: _ANYONE},
        Why.STRANGER,
        asides=(votes.cast, votes.change_ballot, votes.withdraw),
    ),
    Right(
        "Cheer for a side, unless you are playing", {_PLAYING: _ANYONE}, Why.STRANGER, asides=(cheers.cheer,)
    ),
    Right("Ask to be the umpire", _until_over(_ANYONE), Why.STRANGER, moves=(umpire.claim,)),
    Right(
        "Approve, turn down or dismiss an umpire",
        _until_over(_KEEPERS),
        Why.NOT_KEEPER,
        moves=(umpire.approve, umpire.turn_down, umpire.dismiss),
    ),
    Right(
        "Make a ruling, or hurry the late",
        {_PLAYING: {Role.UMPIRE}},
        Why.NOT_UMPIRE,
        moves=(umpire.rule, umpire.hurry),
        checks=(umpire.check_ruling,),
    ),
    Right(
        "Offer a seat to someone",
        _until_over(_IN_CHARGE),
        Why.NO_AUTHORITY,
        moves=(offers.offer_seat,),
        checks=(offers.check_offer,),
    ),
    Right(
        "Answer an offer or a challenge that is made to you",
        _until_over(_ANYONE),
        Why.STRANGER,
        asides=(offers.accept_seat, offers.decline_seat),
    ),
    Right("Leave, if you are in it", _until_over(_ANYONE), Why.STRANGER, asides=(seats.leave,)),
    Right("Leave the lobby, if you are in it", {_LOBBY: _ANYONE}, Why.STRANGER, asides=(seats.leave_lobby,)),
    Right(
        "Agree to stop with no result, or refuse",
        {_PLAYING: _PLAYER},
        Why.STRANGER,
        moves=(ending.agree_to_stop, ending.refuse_to_stop),
    ),
    Right(
        "End the game",
        {_LOBBY: _IN_CHARGE, _PLAYING: _IN_CHARGE | {Role.STAND_IN}},
        Why.NO_AUTHORITY,
        asides=(ending.end,),
        checks=(ending.check_end,),
    ),
    Right(
        "Call a rematch",
        {_OVER: _IN_THE_GAME},
        Why.REMATCH_STRANGER,
        checks=(lobby.rematch,),
    ),
)

COMMANDS: Mapping[AnyCommand, tuple[Right, Kind]] = {
    command: (right, kind)
    for right in RIGHTS
    for kind, commands in zip(Kind, (right.moves, right.asides, right.checks), strict=True)
    for command in commands
}

_WRONG_STAGE = {_LOBBY: Why.NOT_BEGUN, _PLAYING: Why.BEGUN, _OVER: Why.OVER}


def require_access(game: Game, actor: Actor) -> None:
    """A game is open to everyone in its own channel, and to its players anywhere."""
    place = game.table.place
    if game.table.private and not game.seats_of(actor.id):
        raise Denied(Why.PRIVATE)
    if place is not None and place.channel != actor.channel and not game.seats_of(actor.id):
        raise Denied(Why.ELSEWHERE)


def admit(game: Game, actor: Actor, command: AnyCommand) -> None:
    """Refuse a command, or else note who is giving it."""
    (right, kind), stage = COMMANDS[command], game.table.stage
    require_access(game, actor)
    # The seed is shown by the clock, so no move may slip in before the game has been put away.
    if (closes_at := game.table.closes_at) and (stage is _OVER or game.now >= closes_at):
        raise Denied(Why.CLOSED)
    if stage not in right.roles:
        raise Denied(Why.NOT_OVER if _OVER in right.roles else _WRONG_STAGE[stage])
    if not right.roles[stage] & roles_of(game, actor):
        vacant = right.otherwise is Why.NOT_UMPIRE and game.table.umpire is None
        raise Denied(Why.CHAIR_EMPTY if vacant else right.otherwise)
    seats.rename(game, actor.person)
    if kind is Kind.MOVE:
        seats.attend(game, actor.id)
