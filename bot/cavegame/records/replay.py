"""Which boards of a game are worth showing again, and what to say under each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from cavegame.kit import Kits
from cavegame.narration.honours import Awards
from cavegame.records.film import Caption, FilmShot
from cavegame.records.record import Record, RecordedBoard, RecordedEvent, names_at, seed_of
from cavegame.render.scene import alt_text
from cavegame.rules.events import DETAIL, FIGHT, PROMISE, TIP, TURN
from cavegame.rules.refusals import Refusal

T = TypeVar("T")

MOST_BOARDS = 30
_MOST_CAPTIONS, _CAPTIONS_A_BOARD = 36, 2
_STORY_LINES, _FEWEST_DEEDS = 10, 4


class _Beat(NamedTuple):
    caption: Caption
    drama: tuple[int, bool, int, float]


@dataclass(frozen=True)
class Replay:
    title: str
    shots: tuple[FilmShot, ...]
    story: tuple[Caption, ...]
    """The high points, to be read beside the picture."""
    ending: str

    @property
    def alt(self) -> str:
        opening = f"An animated replay of {self.title}, board by board. {self.ending}"
        return alt_text([opening, *(f"{told.heading}. {told.text}" for told in self.story)])


def replay_of(record: Record, kits: Kits) -> Replay:
    seed_of(record)
    if record.game not in kits:
        raise Refusal(f"That is a record of {record.game[:40]!r}, a game that this Cavegame does not have.")
    if not record.boards:
        raise Refusal("That game ended before the toys were set out, so there is nothing to replay.")
    kit, ending = kits[record.game], record.ending or ""
    beats, boards = dict(_beats(record, kit.awards)), _spread(record.boards, MOST_BOARDS)
    each = min(_CAPTIONS_A_BOARD, _MOST_CAPTIONS // len(boards))

    def shot(board: RecordedBoard, before: RecordedBoard | None) -> FilmShot:
        if before is None:
            captions = [Caption(record.title, " v ".join(record.sides))]
        else:
            captions = _high_points([beats[at] for at in beats if before.after <= at < board.after], each)
        if board is boards[-1]:
            captions.append(Caption("The end", ending, linger=True))
        state = kit.rules.load(bytes(board.state), board.format)
        view = kit.rules.view(kit.rules.dress(state, dict(enumerate(record.sides)), {}), None)
        return FilmShot(kit.artist.board(view, names_at(record, board.after)).in_hindsight(), tuple(captions))

    shots = [shot(board, before) for board, before in zip(boards, [None, *boards], strict=False)]
    deeds = sorted((at for at in beats if record.story[at].weight), key=lambda at: -record.story[at].weight)
    story = [beats[at].caption for at in sorted(deeds[:_STORY_LINES])]
    if len(story) < _FEWEST_DEEDS:
        story = _high_points(list(beats.values()), _STORY_LINES)
    return Replay(record.title, tuple(each for each in shots if each.captions), tuple(story), ending)


def _beats(record: Record, awards: Awards) -> Iterator[tuple[int, _Beat]]:
    """What can be told, by its place in the story."""
    turn = record.title
    for at, line in enumerate(record.story):
        if line.kind == TURN:
            turn = line.text
        elif line.kind not in (TIP, DETAIL, PROMISE):
            yield at, _Beat(Caption(turn, line.deed or line.text), _drama(line, awards))


def _high_points(beats: Sequence[_Beat], most: int) -> list[Caption]:
    """The most dramatic of each stretch, so that no part of the game goes untold."""
    count = min(most, len(beats))
    stretches = (beats[len(beats) * n // count : len(beats) * (n + 1) // count] for n in range(count))
    return [max(stretch, key=lambda beat: beat.drama).caption for stretch in stretches]


def _drama(line: RecordedEvent, awards: Awards) -> tuple[int, bool, int, float]:
    """The weightiest deed, then a fight, then what the game itself finds dramatic, then the best die."""
    rolls = [roll for roll in line.rolls if roll.side is not None]
    best = max((roll.face / roll.sides for roll in rolls), default=0)
    drama = max((awards.drama(roll.die, roll.face) for roll in rolls), default=0)
    return line.weight, line.kind == FIGHT, drama, best


def _spread(items: Sequence[T], most: int) -> list[T]:
    """Evenly spaced, with the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[(len(items) - 1) * n // (most - 1)] for n in range(most)]
