"""Who is owed a ping: once when a game starts to wait for them, and once before their deadline."""

from cavegame.tables import play
from cavegame.tables.snapshot import OfferKind
from cavegame.tables.table_view import TableView
from cavegame_cogs.publishing.publish_run import PublishRun

_PICKS, _OFFER, _REMINDER = "picks", "offer", "!"
_STILL_THERE = 90
"""For how many seconds after a press someone is taken to be watching their picker."""


def invited(table: TableView) -> list[int]:
    return [offer.person.id for offer in table.offers if offer.kind is OfferKind.SEAT]


def _reasons(run: PublishRun) -> dict[int, str]:
    """Why each person is awaited. A call is due whenever the reason changes."""
    table = run.table
    found = dict.fromkeys(run.preferences.keys() & invited(table), _OFFER)
    if table.paused:
        return found
    for person in run.preferences.keys() & table.awaited_people:
        theirs = [each for each in table.awaited if table.seats[each.seat].person == person]
        first = theirs[0]
        found[person] = _PICKS if first.form in play.PICKED else f"plan {first.topic or first.prompt}"
        if any(each.is_hurried for each in theirs):
            found[person] += _REMINDER
    return found


def due(run: PublishRun) -> set[int]:
    return {
        person
        for person, reason in _reasons(run).items()
        if reason != run.sent.called.get(person)
        and run.preferences[person].pings
        and (reason == _OFFER or reason.endswith(_REMINDER) or not _is_there(run, person, reason))
    }


def _is_there(run: PublishRun, person: int, reason: str) -> bool:
    if run.table.last_actor == person or reason != _PICKS:
        return run.table.last_actor == person
    view = run.people[person]
    has_picker = person in run.sent.pickers or view.screen_open
    return has_picker and run.table.now < view.seen_at + _STILL_THERE


def note_made(run: PublishRun) -> None:
    """Record every call but those that could not be made this time."""
    run.sent.called = {person: why for person, why in _reasons(run).items() if person not in run.calling}
