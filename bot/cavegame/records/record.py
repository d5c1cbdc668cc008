"""The file that a game can be downloaded as. People keep these, so every later release must open them."""

import json
from typing import Annotated

import msgspec
from msgspec import Meta, Raw

from cavegame.rules.dice import Die
from cavegame.rules.prompts import Action
from cavegame.rules.refusals import Refusal
from cavegame.rules.values import Value

FORMAT = 2
LARGEST = 20_000_000
"""In bytes. It is more than Discord would have let the bot send."""

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_EXCERPT = 300
_AGAIN = "Download the game's record again."


class Rolled(Value, frozen=True, omit_defaults=True):
    index: Count
    die: Die
    sides: Count
    face: Count
    side: int | None = None


class RecordedEvent(Value, frozen=True, omit_defaults=True):
    """One public event."""

    kind: str
    text: str
    rolls: tuple[Rolled, ...] = ()
    deed: str = ""
    """The narrator's telling of it, if it was a high point of a game that is over."""
    weight: Count = 0
    """How much that deed mattered."""


class RecordedMove(Value, frozen=True):
    after: Count
    """How many lines of the story had been told."""
    seat: int
    action: Action


class RecordedBoard(Value, frozen=True):
    after: Count
    format: Annotated[int, Meta(ge=1)]
    state: Raw


class Holder(Value, frozen=True):
    seat: int
    name: str
    until: Count
    """How many lines of the story had been told when they left."""


class Record(Value, frozen=True, kw_only=True, omit_defaults=True):
    """The seed, ending, moves and boards may hold a secret, and are left out until the seed may be shown."""

    cavegame_record: int
    """The format."""
    game: str
    title: str
    house_rules: dict[str, str]
    sides: tuple[str, ...]
    seats: tuple[str, ...]
    earlier_holders: tuple[Holder, ...] = ()
    fingerprint: str
    seed: str | None = None
    ending: str | None = None
    rolled: Count
    story: tuple[RecordedEvent, ...]
    moves: tuple[RecordedMove, ...] = ()
    boards: tuple[RecordedBoard, ...] = ()


def names_at(record: Record, told: int) -> list[str]:
    """Who held each seat once that many lines of the story had been told."""
    return [
        next((each.name for each in record.earlier_holders if each.seat == at and told < each.until), last)
        for at, last in enumerate(record.seats)
    ]


class _Cover(msgspec.Struct):
    cavegame_record: int


def write(record: Record) -> bytes:
    """JSON with a line for each event, move and board, so that it can be read and searched."""

    def laid_out(value: Raw) -> bytes:
        items = msgspec.json.decode(value, type=list[Raw]) if bytes(value).startswith(b"[{") else None
        return b"[\n    %s\n  ]" % b",\n    ".join(items) if items else bytes(value)

    fields = msgspec.json.decode(msgspec.json.encode(record), type=dict[str, Raw])
    lines = (b'  "%s": %s' % (key.encode(), laid_out(value)) for key, value in fields.items())
    return b"{\n%s\n}\n" % b",\n".join(lines)


def read(file: bytes) -> Record:
    if len(file) > LARGEST:
        raise Refusal(f"That file is over {LARGEST // 10**6} MB, which is too big to be a game's record.")
    try:
        text = file.decode(json.detect_encoding(file))
        format = msgspec.json.decode(text, type=_Cover).cavegame_record
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise Refusal(f"That is not a game's record ({excerpt(str(error))}). {_AGAIN}") from None
    if format > FORMAT:
        raise Refusal(f"That record is of format {format}, from a newer Cavegame. Upgrade to open it.")
    try:
        return msgspec.json.decode(text, type=Record)
    except (ValueError, msgspec.MsgspecError) as error:
        raise Refusal(f"That record is damaged ({excerpt(str(error))}). {_AGAIN}") from None


def excerpt(text: str) -> str:
    """Enough of some text to find it by, fit for a terminal."""
    return printable(text[:_EXCERPT]) + "…" * (len(text) > _EXCERPT)


def printable(text: str) -> str:
    """A record can come from anyone, and must not be able to steer a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def seed_of(record: Record) -> str:
    if record.seed is None:
        raise Refusal(
            "That game had not finished, so its record has no seed and no boards. "
            "Download the record again once the game is over. A daily hunt is over when its day has closed."
        )
    return record.seed
