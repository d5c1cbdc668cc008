"""People coming and going."""

from cavegame.tables import banners, facts, lobby_seats, play, results
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Unwarned, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Chant, Pause, Person, Seat, Stage, Tenure

FORMER = "A former player"


def attend(game: Game, person: int) -> None:
    """Whoever gives a command is back at the table."""
    if not game.takes_part(person):
        return
    table = game.table
    table.last_actor, table.seen[person], table.unattended = person, game.now, 0
    if table.stage is Stage.LOBBY:
        table.hindrance = None
    for at in game.seats_of(person):
        table.seats[at].minded, table.seats[at].missed = False, 0


def rename(game: Game, person: Person) -> None:
    """Take up a new nickname."""
    table = game.table
    if not person.name:
        return
    for at in game.seats_of(person.id):
        table.seats[at].person = person
    if game.is_host(person.id):
        table.host = person
    if game.is_umpire(person.id):
        table.umpire = person


def rename_for_good(game: Game, person: Person) -> None:
    """In the story of any seat that they have left, too."""
    rename(game, person)
    for seat in game.table.seats:
        for tenure in seat.past:
            if tenure.person == person.id:
                tenure.name = person.name


def resume(game: Game, actor: Actor) -> str | None:
    """Why the board could not be shown, if that was the reason for the pause."""
    if not game.table.paused:
        raise Stale(Why.PASSED)
    hindrance = game.table.hindrance
    play.unpause(game)
    return hindrance


def is_away(game: Game, person: int) -> bool:
    return any(game.table.seats[at].minded for at in game.seats_of(person))


def is_last_player(game: Game, person: int) -> bool:
    return game.table.stage is Stage.PLAYING and [player.id for player in game.players()] == [person]


def leave_lobby(game: Game, actor: Actor) -> None:
    """As `leave`, for a control that must do nothing once play has begun."""
    leave(game, actor)


def leave(game: Game, actor: Actor, *, warned: bool = False) -> None:
    if not game.takes_part(actor.id):
        raise Denied(Why.NOTHING_TO_LEAVE)
    if game.table.stage is Stage.LOBBY:
        lobby_seats.require_warning(game, actor.id, warned=warned)
    elif results.quitting_loses(game, actor.id):
        if not warned:
            raise Unwarned(Why.WOULD_LOSE)
        game.table.quitters.add(actor.id)
    _remove(game, actor.id)


def send_away(game: Game, actor: Actor, person: int) -> None:
    if person == actor.id or not game.takes_part(person):
        raise Stale(Why.SEATS_CHANGED)
    _remove(game, person)
    game.table.barred.add(person)


def forget(game: Game, person: int) -> None:
    """Take every trace of a person from the game. What they did stays, as a former player's."""
    table = game.table
    banners.take_down(game, person)
    _remove(game, person)
    for seat in table.seats:
        for tenure in seat.past:
            if tenure.person == person:
                tenure.person, tenure.name = None, FORMER
    for people in (table.quitters, table.barred, table.barred_from_chair):
        people.discard(person)
    table.redactions += 1


def _remove(game: Game, person: int) -> None:
    """The game goes on for whoever is left."""
    table, theirs = game.table, game.seats_of(person)
    if table.stage is Stage.LOBBY:
        lobby_seats.vacate(game, theirs)
    elif table.stage is Stage.OVER:
        for at in theirs:
            table.seats[at].person, table.seats[at].name = None, FORMER
    else:
        for side, at in sorted({game.side_of(at): at for at in reversed(theirs)}.items()):
            game.announce(facts.PlayerLeft(side, at))
        _change_holder(game, theirs, None)
    drop_traces(game, person)
    if game.is_umpire(person):
        table.umpire = None
    if game.is_host(person):
        table.host = next(iter(game.players()), table.umpire)
    if not game.players() and (table.stage is Stage.PLAYING or table.host is None):
        play.stop(game, facts.Stop.EVERYONE_LEFT)
    elif table.stage is Stage.LOBBY and not table.exclusive and not table.offers:
        play.stop(game, facts.Stop.CALLED_OFF)
    elif table.stage is Stage.PLAYING and not any(seat.attended for seat in table.seats):
        # The computer must not play the game out behind the backs of those whose seats it minds.
        for seat in table.seats:
            seat.minded = False
        table.paused = Pause.WANDERED


def hand_over(game: Game, at: int, newcomer: Person) -> None:
    table, side, before = game.table, game.side_of(at), game.table.seats[at].person
    if game.is_umpire(newcomer.id):
        table.umpire = None
    table.barred.discard(newcomer.id)
    table.offers = [offer for offer in table.offers if offer.seat != at]
    if table.stage is Stage.LOBBY:
        table.seats[at] = Seat(side, newcomer, side_chosen=True)
    else:
        if before:
            game.announce(facts.PlayerLeft(side, at, replaced=True))
        _change_holder(game, [at], newcomer)
        game.announce(facts.PlayerSeated(side, at))
    if before and not game.seats_of(before.id):
        drop_traces(game, before.id)
    elif before:
        table.holders.pop(before.id, None)
    for prompt in game.awaited():
        if prompt.seat == at:
            table.clocks.pop(prompt.id, None)


def _change_holder(game: Game, seats: list[int], newcomer: Person | None) -> None:
    table, names = game.table, game.names()
    for at in seats:
        old = table.seats[at]
        tenure = Tenure(old.person.id if old.person else None, names[at] if old.person else "", table.events)
        table.seats[at] = Seat(
            old.side, newcomer, traits=old.traits, level=old.level, past=[*old.past, tenure]
        )


def drop_traces(game: Game, person: int) -> None:
    table = game.table
    table.open_screens.discard(person)
    for kept in (game.addresses, table.holders, table.seen):
        kept.pop(person, None)
    table.offers = [offer for offer in table.offers if person not in (offer.person.id, offer.by)]
    if table.last_actor == person:
        table.last_actor = None
    for vote in table.votes.values():
        vote.ballots = [ballot for ballot in vote.ballots if ballot.voter != person]
        if vote.chant.author == person:
            vote.chant = Chant("…")
