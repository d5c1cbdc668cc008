"""A round in a headline and a few short lines."""

from cavegame.games.farmers.narration.meetings import TEAMS, Meeting, meetings
from cavegame.games.farmers.narration.names import called
from cavegame.games.farmers.rules.facts import Moved, Placed
from cavegame.games.farmers.rules.field import FARMERS
from cavegame.games.farmers.rules.state import PLACING, Position
from cavegame.narration.recap import MOST_LINES, Page, Recap
from cavegame.narration.stock import sentence, stock
from cavegame.narration.words import listed

_MOST_MEETINGS = 3


def say(page: Page, key: str, occasion: object = None, **slots: object) -> str:
    return sentence(page, stock("farmers")[key], slots, occasion)


def recap(board: Position, page: Page) -> Recap:
    if not page.moments:
        return Recap()
    found = meetings(page.moments)
    lines = _meetings(page, found)
    if not found:
        lines += [each.line.text for each in page.moments if isinstance(each.event.fact, Placed)]
    if len(lines) < MOST_LINES - 1 and (steps := _steps(page, quiet=not found)):
        lines.append(steps)
    if outlook := _outlook(board, page):
        lines.append(outlook)
    return Recap(_headline(board, page, found), tuple(lines))


def _headline(board: Position, page: Page, found: list[Meeting]) -> str:
    at, ties = page.moments[0].at, [meeting for meeting in found if meeting.is_tie]
    if len(ties) > 1:
        return say(page, "headline.converts", at, count=len(ties))
    if ties or len(found) == 1:
        meeting = (ties or found)[0]
        return say(
            page, "headline.convert" if ties else "headline.one", at, victim=meeting.plain(meeting.victim)
        )
    if len({meeting.side for meeting in found}) == 2:
        return say(page, "headline.both", at)
    if found:
        return say(page, "headline.several", at, count=len(found), team=TEAMS[1 - found[0].side])
    if moves := _moves(page):
        return say(page, "headline.moving" if any(move.steps for move in moves) else "headline.still", at)
    return say(page, "headline.opening" if board.round == PLACING else "headline.placed", at)


def _meetings(page: Page, found: list[Meeting]) -> list[str]:
    """Ties are told in full before the rest. Everyone else who is out is still named."""
    shown = sorted(found, key=lambda meeting: meeting.is_tie)[-_MOST_MEETINGS:]
    lines = []
    for meeting in found:
        if meeting in shown:
            lines.append(_meeting(page, meeting))
        page.memory[f"won {meeting.victor}"] += not meeting.is_tie
    others = []
    for key, is_tie in (("clash.also_out", False), ("clash.also_tied", True)):
        if who := [each.names[each.victim] for each in found if each not in shown and each.is_tie == is_tie]:
            others.append(say(page, key, victim=listed(who)))
    return [*lines, " ".join(others)] if others else lines


def _meeting(page: Page, meeting: Meeting) -> str:
    clash, names = meeting.clash, meeting.names
    dice = {"farmer_die": clash.farmer_die, "hunter_die": clash.hunter_die}
    told = [say(page, "clash.dice", None, farmer=names[clash.farmer], hunter=names[clash.hunter], **dice)]
    if not meeting.is_tie and page.memory[f"won {meeting.victor}"]:
        told.append(say(page, "clash.again", meeting.at, doer=meeting.plain(meeting.victor)))
    key = "tie" if meeting.is_tie else "hunter_out" if meeting.side == FARMERS else "farmer_out"
    return " ".join([*told, say(page, f"clash.{key}", meeting.at, victim=meeting.plain(meeting.victim))])


def _moves(page: Page) -> list[Moved]:
    return [fact for moment in page.moments if isinstance(fact := moment.event.fact, Moved)]


def _steps(page: Page, *, quiet: bool) -> str:
    """Who did not get the square that they chose, or in a quiet round how many moved."""
    for moment in reversed(page.moments):
        if isinstance(fact := moment.event.fact, Moved):
            if fact.who:
                return say(
                    page, "round.bumped", moment.at, who=listed(called(fact.who, moment.people).values())
                )
            return moment.line.text if quiet and fact.steps else ""
    return ""


def _outlook(board: Position, page: Page) -> str:
    if board.outcome or not _moves(page):
        return ""
    (farmers, hunters), told = board.strengths, []
    if hunters == 1 and farmers > 1:
        told.append(say(page, "round.last_hunter", page.moments[0].at))
    if farmers == 1 and hunters > 1:
        told.append(say(page, "round.last_farmer", page.moments[0].at))
    if board.round == board.rounds:
        told.append(say(page, "round.last_round"))
    return " ".join(told)
