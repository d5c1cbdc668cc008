"""The score, the goal and where everyone stands, in words."""

from cavegame.games.farmers.rules.field import TEAMS, name_of
from cavegame.games.farmers.rules.state import PLACING, Moves, Position
from cavegame.narration.narrator import People
from cavegame.narration.words import counted, listed

COMPASS = "Columns run from A on the left to E on the right, and rows from 1 at the top to 5."


def score(board: Position) -> str:
    farmers, hunters = board.strengths
    return f"{counted(farmers, 'farmer')} against {counted(hunters, 'hunter-gatherer')}.".capitalize()


def goal(board: Position) -> str:
    left = counted(board.rounds - max(board.round - 1, 0), "round")
    return f"The farmers have {left} to catch every hunter-gatherer. If one is left, the hunters win."


def places(board: Position) -> list[str]:
    if board.round == PLACING:
        return ["Farmers will start in columns A and B, and hunter-gatherers in D and E."]
    return [
        f"{name}: {_on_squares({piece.number: board.squares[piece.number] for piece in team})}."
        for side, name in enumerate(TEAMS)
        if (team := board.team(side))
    ]


def owners(board: Position, people: People) -> list[str]:
    """Which pieces each person runs."""
    lines = []
    for seat, person in people.items():
        hand = board.hand(seat)
        if len(hand) == 1:
            lines.append(f"{person} has {hand[0].name}.")
        elif hand:
            team = ("Farmers", "Hunters")[hand[0].side]
            lines.append(f"{person} has {team} {listed(piece.number for piece in hand)}.")
    return lines


def intentions(moves: Moves) -> list[str]:
    return [f"Your team means to have {_on_squares(moves)}."] if moves else []


def _on_squares(moves: Moves) -> str:
    return listed(f"{number} on {name_of(square)}" for number, square in sorted(moves.items()))
