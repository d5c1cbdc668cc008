"""The words for a game's facts: the table's own here, and the rest from its narrator."""

from collections.abc import Iterable, Sequence

from cavegame.narration.narrator import Line, People
from cavegame.narration.recap import Moment
from cavegame.rules.events import Event
from cavegame.rules.facts import Fact
from cavegame.tables import facts
from cavegame.tables.facts import Judge, Stop
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Pause

_JUDGES = {
    Judge.UMPIRE: "The umpire has spoken.",
    Judge.ONLOOKERS: "The onlookers have spoken.",
    Judge.ROCKS: "It was left to the rocks.",
}
_STOPS = {
    Stop.CALLED_OFF: "The game was called off.",
    Stop.AGREED: "The players agreed to stop, with no result.",
    Stop.CONCEDED: "A player gave up, and takes the loss.",
    Stop.DECLINED: "The challenge was declined.",
    Stop.EVERYONE_LEFT: "Everyone has gone home.",
    Stop.NOBODY_CAME: "Nobody came, so the toys went back in the box.",
    Stop.CHANNEL_GONE: "The channel is gone, so the toys were put away.",
    Stop.WALKOVER: "Time is up. {winner} wins the match, as the other player never came.",
    Stop.LOST_ON_TIME: "Time is up. {winner} wins the match, for having kept it waiting less.",
    Stop.DRAWN_ON_TIME: "Time is up. Both players were as slow as each other, so it is a draw.",
}
PAUSES = {
    Pause.WANDERED: "Everyone has wandered off.",
    Pause.ASKED: "A player has stopped the clock.",
    Pause.HINDERED: "The board cannot be shown.",
}


def lines(game: Game, events: Iterable[Event]) -> list[Line]:
    """Events of this moment, in words."""
    people = game.people()
    return [_line(game, event, people) for event in events]


def public_lines(game: Game, latest: Sequence[Event]) -> list[Line]:
    return [moment.line for moment in moments(game, latest)]


def moments(game: Game, latest: Sequence[Event]) -> list[Moment]:
    """What everyone may know of the game's latest events, naming whoever held each seat at the time."""
    first, people = game.table.events - len(latest), game.people()
    changed_until = max((seat.past[-1].until for seat in game.table.seats if seat.past), default=first)
    found = []
    for when, event in enumerate(latest, first):
        if event.audience is None:
            then = game.people(when) if when < changed_until else people
            found.append(Moment(when, _line(game, event, then), then))
    return found


def _line(game: Game, event: Event, people: People) -> Line:
    if isinstance(event.fact, facts.TableFact):
        return Line(event, say(game, event.fact, people))
    return game.kit.narrator.line(game.board, event, people)


def ending(game: Game) -> str:
    """How the game ended, or nothing while it goes on."""
    return say(game, game.table.ending.why) if game.table.ending else ""


def say(game: Game, fact: Fact, people: People | None = None) -> str:
    people = game.people() if people is None else people
    match fact:
        case facts.DicePromised(fingerprint):
            return f"Dice fingerprint: {fingerprint}"
        case facts.TimeRanOut(side, players, minded, missed):
            who = f"{players} players" if players > 1 else "a player"
            done = dict.fromkeys(game.kit.narrator.timed_out(form, kind) for form, kind in missed)
            late = " ".join([f"⏰ Time ran out for {who} of {game.sides[side].name}.", *done])
            return f"{late} The computer minds the seat until its player is back." if minded else late
        case facts.Hurried():
            return "⚖️ The umpire taps a foot. One minute!"
        case facts.Resumed():
            return "▶️ The pause is over, and play goes on."
        case facts.PlayerLeft(side, seat, replaced=True):
            return f"🚶 {people[seat]} no longer plays for {game.sides[side].name}."
        case facts.PlayerLeft(side, seat):
            return f"🚶 {people[seat]} of {game.sides[side].name} has left. The computer takes the seat."
        case facts.PlayerSeated(side, seat):
            return f"🪑 {people[seat]} takes a seat with {game.sides[side].name}."
        case facts.UmpireArrived():
            return "⚖️ An umpire has arrived, and expects to be impressed."
        case facts.UmpireDismissed():
            return "⚖️ The umpire has been shown the mouth of the cave."
        case facts.Judged(judge, results):
            return " ".join([_JUDGES[judge], *(say(game, result) for result in results)])
        case facts.Unjudged():
            return "The moment passed unjudged."
        case facts.Stopped(why):
            # In a match, a side's player has the seat of the same number.
            winner = game.table.ending.winner if game.table.match and game.table.ending else None
            return _STOPS[why].format(winner="" if winner is None else game.names()[winner])
    return game.kit.narrator.say(game.board, fact, people)
