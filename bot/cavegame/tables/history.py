"""What is made from a game's log: its record and its honours."""

from collections.abc import Sequence

import msgspec
from msgspec import Raw

from cavegame.narration.narrator import Line
from cavegame.records import honours
from cavegame.records.record import FORMAT, Record, RecordedBoard, RecordedEvent, RecordedMove, Rolled
from cavegame.rules.dice import fingerprint
from cavegame.rules.prompts import Pick
from cavegame.tables import words
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Entry, Stage


def story_of(game: Game, log: Sequence[Entry]) -> list[Line]:
    """All that everyone has been told."""
    return words.lines(game, (event for entry in log for event in entry.events if event.audience is None))


def honours_of(game: Game, log: Sequence[Entry]) -> list[str]:
    """Lines of plain text for a finished game."""
    if game.state is None:
        return []
    picks = [
        (
            f"{game.sides[game.side_of(seat)].emoji} {name}",
            [entry.action.key for entry in log if entry.seat == seat and isinstance(entry.action, Pick)],
        )
        for seat, name in enumerate(game.names())
    ]
    outcome = game.rules.outcome(game.state)
    return honours.honours(
        honours.Played(game.kit, game.sides, game.round, outcome, story_of(game, log), picks)
    )


def record_of(game: Game, log: Sequence[Entry]) -> Record:
    story: list[RecordedEvent] = []
    moves, boards = [], {}
    for entry in log:
        if entry.seat is not None and entry.action is not None:
            moves.append(RecordedMove(len(story), entry.seat, entry.action))
        story += map(_recorded, story_of(game, [entry]))
        if bytes(entry.state) != b"null":
            boards[len(story)] = RecordedBoard(len(story), entry.state_format, entry.state)
    table = game.table
    public = Record(
        cavegame_record=FORMAT,
        game=table.ruleset,
        title=game.scenario.title,
        house_rules=game.settings,
        sides=tuple(side.name for side in game.sides),
        seats=tuple(game.names()),
        fingerprint=fingerprint(table.seed),
        rolled=sum(len(event.rolls) for entry in log for event in entry.events),
        story=tuple(story),
    )
    if table.stage is not Stage.OVER:
        return public
    if game.state is not None:
        # The log has no last board of a game that was called off.
        boards[len(story)] = RecordedBoard(len(story), game.rules.format, Raw(game.rules.save(game.state)))
    return msgspec.structs.replace(
        public, seed=table.seed, ending=words.ending(game), moves=tuple(moves), boards=tuple(boards.values())
    )


def _recorded(line: Line) -> RecordedEvent:
    event = line.event
    rolls = (Rolled(roll.index, roll.die, roll.sides, roll.face, event.owner(roll)) for roll in event.rolls)
    return RecordedEvent(event.kind, line.text, tuple(rolls))
