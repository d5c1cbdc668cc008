"""People coming and going."""

from cavegame.tables import facts, lobby, play
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Chair, Chant, Pause, Person, Stage


def attend(game: Game, person: int) -> None:
    """Whoever gives a command is back at the table, and the clocks run again."""
    if not game.takes_part(person):
        return
    table = game.table
    table.last_actor, table.seen[person] = person, game.now
    table.unattended, table.paused, table.hindrance = 0, None, None
    if table.stage is Stage.PLAYING:
        table.put_away_at = None
    for at in game.seats_of(person):
        table.seats[at].minded, table.seats[at].missed = False, 0


def resume(game: Game, actor: Actor) -> str | None:
    """Why the board could not be shown, if that was the reason for the pause."""
    game.require(Stage.PLAYING)
    if not game.takes_part(actor.id):
        raise Denied(Why.STRANGER)
    if not game.table.paused:
        raise Stale(Why.PASSED)
    hindrance = game.table.hindrance
    attend(game, actor.id)
    return hindrance


def is_away(game: Game, person: int) -> bool:
    return any(game.table.seats[at].minded for at in game.seats_of(person))


def is_last_player(game: Game, person: int) -> bool:
    return game.table.stage is Stage.PLAYING and [player.id for player in game.players()] == [person]


def leave_lobby(game: Game, actor: Actor) -> None:
    game.require(Stage.LOBBY)
    leave(game, actor)


def leave(game: Game, actor: Actor) -> None:
    game.require_open()
    if not game.takes_part(actor.id):
        raise Denied(Why.NOTHING_TO_LEAVE)
    if game.table.stage is Stage.PLAYING:
        for side in sorted({game.side_of(seat) for seat in game.seats_of(actor.id)}):
            game.announce(facts.PlayerLeft(side))
    remove(game, actor.id)


def remove(game: Game, person: int) -> None:
    """Take every trace of a person from the table. The game goes on for whoever is left."""
    table = game.table
    if table.stage is Stage.LOBBY:
        lobby.vacate(game, person)
    for at in game.seats_of(person):
        seat = table.seats[at]
        seat.person, seat.name, seat.minded, seat.draft, seat.chant = None, "", False, None, None
    drop_traces(game, person)
    if game.is_umpire(person):
        table.umpire = None
    if game.is_host(person):
        table.host = next(iter(game.players()), table.umpire)
    if table.stage is Stage.OVER:
        return
    if not game.players() and (table.stage is Stage.PLAYING or table.host is None):
        play.stop(game, facts.Stop.EVERYONE_LEFT)
    elif table.stage is Stage.PLAYING and not any(seat.attended for seat in table.seats):
        # The computer must not play the game out behind the backs of those whose seats it minds.
        for seat in table.seats:
            seat.minded = False
        table.paused = Pause.WANDERED


def drop_traces(game: Game, person: int) -> None:
    table = game.table
    table.open_screens.discard(person)
    for kept in (game.addresses, table.holders, table.seen):
        kept.pop(person, None)
    if table.last_actor == person:
        table.last_actor = None
    for vote in table.votes.values():
        vote.ballots = [ballot for ballot in vote.ballots if ballot.voter != person]
        if vote.chant.author == person:
            vote.chant = Chant("…")


def require_authority(game: Game, actor: Actor) -> None:
    game.require_open()
    if actor.moderator or game.is_host(actor.id):
        return
    if not game.is_umpire(actor.id):
        raise Denied(Why.NO_AUTHORITY)
    if game.table.chair is Chair.CLAIMED:
        raise Denied(Why.LATE_UMPIRE)


def check_end(game: Game, actor: Actor) -> None:
    if not is_last_player(game, actor.id):
        require_authority(game, actor)


def end(game: Game, actor: Actor) -> None:
    check_end(game, actor)
    play.stop(game, facts.Stop.CALLED_OFF)


def replace(game: Game, actor: Actor, seat: int, newcomer: Person) -> None:
    require_authority(game, actor)
    game.require(Stage.PLAYING)
    if not 0 <= seat < len(game.table.seats):
        raise Denied(Why.NO_SUCH_SEAT)
    if any(game.side_of(at) != game.side_of(seat) for at in game.seats_of(newcomer.id)):
        raise Denied(Why.OTHER_SIDE, name=newcomer.name)
    if game.is_umpire(newcomer.id):
        game.table.umpire = None
    taken = game.table.seats[seat]
    if taken.person:
        drop_traces(game, taken.person.id)
    taken.person, taken.name, taken.minded, taken.missed = newcomer, "", False, 0
    taken.draft = taken.chant = None
    for prompt in game.awaited():
        if prompt.seat == seat:
            game.table.clocks.pop(prompt.id, None)
    game.announce(facts.PlayerSeated(game.side_of(seat)))
