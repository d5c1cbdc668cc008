"""What is made from a game's log: its record, its saga and its honours."""

from collections.abc import Sequence

import msgspec
from msgspec import Raw

from cavegame.narration.narrator import Line
from cavegame.narration.recap import Deed, Page
from cavegame.records import honours
from cavegame.records.record import FORMAT, Holder, Record, RecordedBoard, RecordedEvent, RecordedMove, Rolled
from cavegame.rules.dice import fingerprint
from cavegame.rules.facts import Worded
from cavegame.rules.prompts import UMPIRE, Pick
from cavegame.tables import recaps, words
from cavegame.tables.game import COMPUTER_NAME, Game
from cavegame.tables.snapshot import Entry, Stage


def story_of(game: Game, log: Sequence[Entry]) -> list[Line]:
    """All that everyone has been told, in the log or its latest part."""
    return words.public_lines(game, [event for entry in log for event in entry.events])


def saga_of(game: Game, log: Sequence[Entry]) -> list[str]:
    """A finished game in a few lines of plain text."""
    page = _whole(game, log)
    return game.kit.narrator.saga(game.board, page) if page.moments else []


def _whole(game: Game, log: Sequence[Entry]) -> Page:
    """The game as one page. It is blank if any of it was stored without facts."""
    page = recaps.page_of(game, [event for entry in log for event in entry.events])
    page.memory.clear()
    if any(isinstance(moment.event.fact, Worded) for moment in page.moments):
        page.moments = ()
    return page


def honours_of(game: Game, log: Sequence[Entry]) -> list[str]:
    """Lines of plain text for a finished game."""
    if game.state is None:
        return []
    picks = list(_picks(game, log).items())
    outcome = game.rules.outcome(game.state)
    lines, moments = story_of(game, log), _whole(game, log).moments
    return honours.honours(
        honours.Played(game.kit, game.sides, game.round, outcome, lines, picks, game.board, moments)
    )


def _picks(game: Game, log: Sequence[Entry]) -> dict[str, list[str]]:
    """By whoever made them. What the computer or a deadline did for a person is nobody's."""
    found: dict[tuple[int, str], list[str]] = {}
    when = game.table.events - sum(len(entry.events) for entry in log)
    for entry in log:
        if entry.seat is not None and entry.seat != UMPIRE and isinstance(entry.action, Pick):
            name = game.people(when).get(entry.seat)
            if name is None or not entry.unasked:
                found.setdefault((entry.seat, name or COMPUTER_NAME), []).append(entry.action.key)
        when += len(entry.events)
    return {f"{game.sides[game.side_of(seat)].emoji} {name}": keys for (seat, name), keys in found.items()}


def _holders(game: Game, log: Sequence[Entry]) -> tuple[Holder, ...]:
    events = [event for entry in log for event in entry.events]
    first = game.table.events - len(events)
    return tuple(
        Holder(
            at, tenure.name or COMPUTER_NAME, sum(e.audience is None for e in events[: tenure.until - first])
        )
        for at, seat in enumerate(game.table.seats)
        for tenure in seat.past
    )


def record_of(game: Game, log: Sequence[Entry]) -> Record:
    deeds = _deeds(game, log)
    events = [event for entry in log for event in entry.events]
    story = [_recorded(moment.line, deeds.get(moment.at)) for moment in words.moments(game, events)]
    moves, boards, told = [], {}, 0
    for entry in log:
        if entry.seat is not None and entry.action is not None:
            moves.append(RecordedMove(told, entry.seat, entry.action))
        told += sum(event.audience is None for event in entry.events)
        if bytes(entry.state) != b"null":
            boards[told] = RecordedBoard(told, entry.state_format, entry.state)
    table = game.table
    public = Record(
        cavegame_record=FORMAT,
        game=table.ruleset,
        title=game.scenario.title,
        house_rules=game.settings,
        sides=tuple(side.name for side in game.sides if side.contends),
        seats=tuple(game.names()),
        earlier_holders=_holders(game, log),
        fingerprint=fingerprint(table.seed),
        rolled=sum(len(event.rolls) for entry in log for event in entry.events),
        story=tuple(story),
    )
    if game.open_seed is None:
        return public
    if game.state is not None:
        # The log has no last board of a game that was called off.
        boards[len(story)] = RecordedBoard(len(story), game.rules.format, Raw(game.rules.save(game.state)))
    return msgspec.structs.replace(
        public, seed=table.seed, ending=words.ending(game), moves=tuple(moves), boards=tuple(boards.values())
    )


def _deeds(game: Game, log: Sequence[Entry]) -> dict[int, Deed]:
    if game.table.stage is not Stage.OVER or not (page := _whole(game, log)).moments:
        return {}
    return game.kit.narrator.deeds(game.board, page)


def _recorded(line: Line, deed: Deed | None) -> RecordedEvent:
    event = line.event
    rolls = (Rolled(roll.index, roll.die, roll.sides, roll.face, event.owner(roll)) for roll in event.rolls)
    weight, text = deed or (0, "")
    return RecordedEvent(event.kind, line.text, tuple(rolls), text, weight)
