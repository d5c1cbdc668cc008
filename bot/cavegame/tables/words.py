"""The words for a game's facts: the table's own here, and the rest from its narrator."""

from collections.abc import Iterable

from cavegame.narration.narrator import Line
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
    Stop.EVERYONE_LEFT: "Everyone has gone home.",
    Stop.NOBODY_CAME: "Nobody came, so the toys went back in the box.",
    Stop.CHANNEL_GONE: "The channel is gone, so the toys were put away.",
}
PAUSES = {
    Pause.WANDERED: "Everyone has wandered off.",
    Pause.ASKED: "A player has stopped the clock.",
    Pause.HINDERED: "The board cannot be shown.",
}


def lines(game: Game, events: Iterable[Event]) -> list[Line]:
    return [
        Line(event, say(game, event.fact))
        if isinstance(event.fact, facts.TableFact)
        else game.kit.narrator.line(game.board, event, game.people())
        for event in events
    ]


def ending(game: Game) -> str:
    """How the game ended, or nothing while it goes on."""
    return say(game, game.table.ending.why) if game.table.ending else ""


def say(game: Game, fact: Fact) -> str:
    match fact:
        case facts.DicePromised(fingerprint):
            return f"Dice fingerprint: {fingerprint}"
        case facts.TimeRanOut(side, players, minded):
            who = f"{players} players" if players > 1 else "a player"
            late = f"⏰ Time ran out for {who} of {game.sides[side].name}, so the usual thing was done."
            return f"{late} The computer minds the seat until its player is back." if minded else late
        case facts.Hurried():
            return "⚖️ The umpire taps a foot. One minute!"
        case facts.PlayerLeft(side):
            return f"🚶 A player of {game.sides[side].name} has left. The computer takes the seat."
        case facts.PlayerSeated(side):
            return f"⚖️ A new player takes a seat with {game.sides[side].name}."
        case facts.UmpireArrived():
            return "⚖️ An umpire has arrived, and expects to be impressed."
        case facts.UmpireDismissed():
            return "⚖️ The umpire has been shown the mouth of the cave."
        case facts.Judged(judge, results):
            return " ".join([_JUDGES[judge], *(say(game, result) for result in results)])
        case facts.Unjudged():
            return "The moment passed unjudged."
        case facts.Stopped(why):
            return _STOPS[why]
    return game.kit.narrator.say(game.board, fact, game.people())
