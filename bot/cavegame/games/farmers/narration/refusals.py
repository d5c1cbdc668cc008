"""Why something may not be done, and what to do instead."""

from cavegame.games.farmers.rules import facts
from cavegame.games.farmers.rules.facts import Fault
from cavegame.games.farmers.rules.field import COLUMNS, HOMES, TEAMS, name_of
from cavegame.rules.facts import Fact

_FAULTS = {
    Fault.STEP_WHILE_PLACING: "Nobody moves yet. Choose where to start first.",
    Fault.NO_SUCH_WAY: "Choose up, down, left, right or stay.",
    Fault.NOT_ONE_ORDER_EACH: "Give one order at most to each piece, and only to your own.",
    Fault.NOT_A_MOVE: "All that a piece can be told is where to stand.",
    Fault.SHARED_START: "Only one piece can start on each square.",
}


def refusal(fact: Fact) -> str:
    """The words for a refusal. They need no view, since a seating is refused before there is one."""
    match fact:
        case facts.BadAnswer(fault):
            return _FAULTS[fault]
        case facts.OutOfReach(piece, start):
            return f"{piece.name} can go one square up, down, left or right from {name_of(start)}."
        case facts.OffTheField(pieces):
            who = pieces[0].name if len(pieces) == 1 else "All your pieces"
            return f"{who} would trip over the rope and off the field. Pick another way, or stay."
        case facts.NotAtHome(side):
            home = HOMES[side]
            return f"Your team starts in columns {COLUMNS[home[0].x]} and {COLUMNS[home[-1].x]}."
        case facts.NoPlayers(side):
            return f"The {TEAMS[side].lower()} need a player."
        case facts.TooManyPlayers(side):
            return f"The {TEAMS[side].lower()} have more players than pieces. Make the team bigger."
    raise TypeError(f"no words for {fact!r}")
