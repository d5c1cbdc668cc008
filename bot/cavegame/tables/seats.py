"""People coming and going, and the umpire's chair."""

from cavegame.rules.prompts import ANY_TIME, UMPIRE, Pick
from cavegame.rules.refusals import Refusal
from cavegame.rules.ruleset import Outcome
from cavegame.tables import drafts, lobby, play
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Chair, Chant, Person, Stage

_EVERYONE_LEFT = Outcome(None, "Everyone has gone home.")


def attend(game: Game, person: Person) -> None:
    """Note a press. Whoever presses is back at the table, and the clocks run again."""
    if not game.takes_part(person.id):
        return
    table = game.table
    table.last_actor, table.seen[person.id] = person.id, game.now
    table.unattended, table.paused, table.hindrance = 0, None, None
    if table.stage is Stage.PLAYING:
        table.put_away_at = None
    for at in game.seats_of(person.id):
        table.seats[at].minded, table.seats[at].missed = False, 0


def is_away(game: Game, person: int) -> bool:
    return any(game.table.seats[at].minded for at in game.seats_of(person))


def is_last_player(game: Game, person: int) -> bool:
    return game.table.stage is Stage.PLAYING and [player.id for player in game.players()] == [person]


def leave(game: Game, person: Person) -> None:
    game.require_open()
    if not game.takes_part(person.id):
        raise Refusal("You are not in this game, so there is nothing to leave.")
    if game.table.stage is Stage.PLAYING:
        for side in sorted({game.side_of(seat) for seat in game.seats_of(person.id)}):
            game.announce(f"🚶 A player of {game.sides[side].name} has left. The computer takes the seat.")
    remove(game, person.id)


def remove(game: Game, person: int) -> None:
    """Take every trace of a person from the table. The game goes on for whoever is left."""
    table = game.table
    if table.stage is Stage.LOBBY:
        lobby.vacate(game, person)
    for at in game.seats_of(person):
        seat = table.seats[at]
        seat.person, seat.name, seat.minded, seat.draft, seat.chant = None, "", False, None, None
    _clear_desk(game, person)
    if game.is_umpire(person):
        table.umpire = None
    if game.is_host(person):
        table.host = next(iter(game.players()), table.umpire)
    if table.stage is Stage.OVER:
        return
    if not game.players() and (table.stage is Stage.PLAYING or table.host is None):
        play.finish(game, _EVERYONE_LEFT)
    elif table.stage is Stage.PLAYING and not any(seat.attended for seat in table.seats):
        # The computer must not play the game out behind the backs of those whose seats it minds.
        for seat in table.seats:
            seat.minded = False
        table.paused = "Everyone has wandered off."


def _clear_desk(game: Game, person: int) -> None:
    table = game.table
    for kept in (table.windows, table.holders, table.seen):
        kept.pop(person, None)
    if table.last_actor == person:
        table.last_actor = None
    for vote in table.votes.values():
        if vote.chant.author == person:
            vote.chant = Chant("…")


def require_authority(game: Game, person: Person, *, moderator: bool = False) -> None:
    game.require_open()
    if moderator or game.is_host(person.id):
        return
    if not game.is_umpire(person.id):
        raise Refusal(
            "That is for the host, the umpire or a moderator. /cavegame leave gives up your own seat."
        )
    if game.table.chair is Chair.CLAIMED:
        raise Refusal("An umpire who arrives in mid-game only judges. Ask the host or a moderator.")


def end(game: Game, person: Person, *, moderator: bool) -> None:
    require_authority(game, person, moderator=moderator or is_last_player(game, person.id))
    play.finish(game, Outcome(None, "The game was called off."))


def replace(game: Game, seat: int, newcomer: Person) -> None:
    game.require(Stage.PLAYING)
    if not 0 <= seat < len(game.table.seats):
        raise Refusal("There is no such seat. Pick one from the list.")
    if any(game.side_of(at) != game.side_of(seat) for at in game.seats_of(newcomer.id)):
        raise Refusal(f"{newcomer.name} plays for another side, and would learn this one's secrets.")
    if game.is_umpire(newcomer.id):
        game.table.umpire = None
    taken = game.table.seats[seat]
    if taken.person:
        _clear_desk(game, taken.person.id)
    taken.person, taken.name, taken.minded, taken.missed = newcomer, "", False, 0
    taken.draft = taken.chant = None
    for prompt in game.awaited():
        if prompt.seat == seat:
            game.table.clocks.pop(prompt.id, None)
    game.announce(f"⚖️ A new player takes a seat with {game.sides[game.side_of(seat)].name}.")


def become_umpire(game: Game, person: Person, *, moderator: bool) -> None:
    game.require_open()
    if game.table.umpire is not None:
        who = "You are" if game.is_umpire(person.id) else f"{game.table.umpire.name} is"
        raise Refusal(f"{who} the umpire already, and one is plenty.")
    if game.table.chair is Chair.CLOSED and not moderator:
        raise Refusal("This game's umpire was dismissed, so only a moderator can take the chair now.")
    if game.table.stage is Stage.LOBBY:
        lobby.vacate(game, person.id)
    elif game.seats_of(person.id):
        raise Refusal("A player cannot be the umpire too. Nice try.")
    else:
        game.announce("⚖️ An umpire has arrived, and expects to be impressed.")
        game.table.chair = Chair.CLAIMED
    game.table.umpire = person


def dismiss_umpire(game: Game, person: Person, *, moderator: bool) -> None:
    game.require_open()
    if not (moderator or game.is_host(person.id)):
        raise Refusal("Only the host or a moderator can dismiss the umpire.")
    if game.table.umpire is None:
        raise Refusal("This game has no umpire.")
    _clear_desk(game, game.table.umpire.id)
    game.table.umpire, game.table.chair = None, Chair.CLOSED
    game.announce("⚖️ The umpire has been shown the mouth of the cave.")


def require_umpire(game: Game, person: Person) -> None:
    game.require(Stage.PLAYING)
    if not game.is_umpire(person.id):
        vacant = (
            "" if game.table.umpire else " There is none yet: an onlooker can use /cavegame umpire claim."
        )
        raise Refusal(f"Only the umpire may do that.{vacant}")


def rule(game: Game, person: Person, ruling: str) -> None:
    require_umpire(game, person)
    if ruling not in [option.key for option in game.rules.rulings(game.state)]:
        raise Refusal("That ruling cannot be made now. Pick one from the list that the command offers.")
    state, events = game.rules.apply(game.state, UMPIRE, ANY_TIME, Pick(ruling))
    game.advance(state, events, (UMPIRE, ANY_TIME, Pick(ruling)))
    drafts.drop_spoiled(game)
