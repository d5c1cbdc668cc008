"""A finished game in a few lines: its hero, its turning point, and who was out or changed teams."""

from itertools import groupby

from cavegame.games.farmers.narration.meetings import TEAMS, Meeting, champion, meetings
from cavegame.games.farmers.narration.recap import say
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS
from cavegame.games.farmers.rules.state import Position
from cavegame.narration.recap import Deed, Page
from cavegame.narration.words import counted, listed


def saga(board: Position, page: Page) -> list[str]:
    found = meetings(page.moments)
    if not found:
        return [say(page, "saga.peace")] if board.outcome else []
    winner = board.outcome.winner if board.outcome else None
    won, ties = [each for each in found if not each.is_tie], [each for each in found if each.is_tie]
    best, wins = champion(won or ties, winner)
    count = counted(wins, "win")
    lines = [
        say(page, "saga.hero" if won else "saga.charmer", "saga", doer=best.names[best.victor], count=count),
        _turning_point(page, found, winner),
    ]
    if won:
        lines.append(say(page, "saga.fallen", "saga", victim=_victims(won)))
    if ties:
        lines.append(say(page, "saga.converts", victim=_victims(ties)))
    return lines


def deeds(page: Page) -> dict[int, Deed]:
    """Every meeting. Ties and the later rounds weigh more."""
    found = {}
    for meeting in meetings(page.moments):
        key, weight = ("saga.tied", 50) if meeting.is_tie else ("saga.beat", 20)
        said = say(page, key, doer=meeting.names[meeting.victor], victim=meeting.names[meeting.victim])
        found[meeting.at] = Deed(weight + meeting.round, said)
    return found


def _turning_point(page: Page, found: list[Meeting], winner: int | None) -> str:
    """The round in which the winners gained most, or failing that the busiest."""

    def gain(round: list[Meeting]) -> int:
        return sum(1 if meeting.side == winner else -1 for meeting in round)

    rounds = [list(round) for _, round in groupby(found, lambda meeting: meeting.round)]
    best = max(reversed(rounds), key=gain)
    if winner is None or gain(best) <= 0:
        best = max(rounds, key=len)
        return say(page, "saga.busiest", round=best[0].round, count=counted(len(best), "meeting"))
    first = best[0]
    return say(
        page,
        "saga.turned" if best[1:] else "saga.won_over" if first.is_tie else "saga.turned_once",
        round=first.round,
        team=TEAMS[winner],
        won=sum(meeting.side == winner for meeting in best),
        count=len(best),
        doer=first.plain(first.victor),
        victim=first.plain(first.victim),
    )


def _victims(found: list[Meeting]) -> str:
    """Such as "Farmer 1, and Hunters 6 and 7"."""
    teams = []
    for side, name in ((HUNTERS, "Farmer"), (FARMERS, "Hunter")):
        if numbers := sorted(meeting.victim for meeting in found if meeting.side == side):
            teams.append(f"{name}s {listed(numbers)}" if numbers[1:] else f"{name} {numbers[0]}")
    return ", and ".join(teams) if len(found) > 2 else listed(teams)
