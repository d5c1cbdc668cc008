"""Who is owed a ping: once when a game starts to wait for them, and once before their deadline."""

from cavegame.tables import play
from cavegame.tables.game import Game
from cavegame_cogs.publishing.publish_run import PublishRun

_PICKS, _REMINDER = "picks", "!"
_STILL_THERE = 90
"""For how many seconds after a press someone is taken to be watching their picker."""


def reasons(game: Game) -> dict[int, str]:
    """Why each person is awaited. A call is due whenever the reason changes."""
    found = {}
    for person in () if game.table.paused else game.awaited_people():
        theirs = [prompt for prompt in game.prompts_of(person) if prompt.waiting]
        clocks = [game.table.clocks[prompt.id] for prompt in theirs if prompt.id in game.table.clocks]
        reason = _PICKS if theirs[0].form in play.PICKED else f"plan {theirs[0].topic or theirs[0].id}"
        found[person] = reason + _REMINDER * any(clock.reminded for clock in clocks)
    return found


def due(run: PublishRun) -> set[int]:
    return {
        person
        for person, reason in reasons(run.game).items()
        if reason != run.posts.called.get(person)
        and run.preferences[person].pings
        and (reason.endswith(_REMINDER) or not _is_there(run, person, reason))
    }


def _is_there(run: PublishRun, person: int, reason: str) -> bool:
    table, window = run.game.table, run.game.table.windows.get(person)
    has_picker = person in run.posts.pickers or (window is not None and not window.closed)
    recent = run.game.now < table.seen.get(person, 0) + _STILL_THERE
    return table.last_actor == person or (reason == _PICKS and has_picker and recent)


def note_made(run: PublishRun) -> None:
    """Record every call but those that could not be made this time."""
    reasons_now = reasons(run.game).items()
    run.posts.called = {person: why for person, why in reasons_now if person not in run.calling}
