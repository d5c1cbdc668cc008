"""A refusal, with what to do next in Discord."""

from cavegame.games.registry import LOBBY_GAMES
from cavegame.narration.words import listed
from cavegame.rules.refusals import Refusal
from cavegame.tables.denials import Denied, Why

_GAMES = listed(LOBBY_GAMES, "or")
NO_GAME = f"There is no game in this channel. Open one with /cavegame {_GAMES}."
NO_FINISHED_GAME = f"No game has finished in this channel yet. Play one with /cavegame {_GAMES}."

_ADVICE = {
    Why.NOT_KEPT: "Open a new one with /cavegame.",
    Why.CHANNEL_TAKEN: "/cavegame board shows it and /cavegame end ends it; or open yours in a thread.",
    Why.NOT_BEGUN: "Press the green button in the lobby first.",
    Why.OVER: "Press Rematch, or open a new one with /cavegame.",
    Why.CLOSED: "/cavegame daily has your score, and today's hunt.",
    Why.REMATCH_STRANGER: "Open a game of your own with /cavegame.",
    Why.SEATED: "To share this phone, add a seat from the lobby's menu.",
    Why.NOT_SHARING: "Add one from the lobby's menu first.",
    Why.NO_SEAT_YET: "Press Join first.",
    Why.NOBODY_SEATED: "Someone must press Join.",
    Why.NOT_YOUR_CHOICE: "The green button on the board opens yours.",
    Why.NOTHING_TO_MOVE: "Try /cavegame grunt.",
    Why.SEVERAL_SEATS: "Press the green button to take them in turn.",
    Why.PAUSED: "The green button on the board carries on.",
    Why.NO_AUTHORITY: "/cavegame leave gives up your own seat.",
    Why.CHAIR_EMPTY: "An onlooker can use /cavegame umpire claim.",
    Why.PLAYER_CHEERING: "Press Grunt to make a noise of your own.",
    Why.NOT_YOUR_VOTE: "Onlookers vote with the emoji under it.",
}


def explain(refusal: Refusal) -> str:
    if isinstance(refusal, Denied) and refusal.why in _ADVICE:
        return f"{refusal} {_ADVICE[refusal.why]}"
    return str(refusal)
