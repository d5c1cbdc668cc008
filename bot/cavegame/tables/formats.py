"""Reading a snapshot or a log of any released format."""

from collections.abc import Callable, Iterable

import msgspec

from cavegame.rules import format_1
from cavegame.rules.facts import read_fact
from cavegame.rules.values import Document
from cavegame.tables.snapshot import Entry, Pause, Snapshot

_FORMAT_1_PAUSES = {
    "Everyone has wandered off.": Pause.WANDERED,
    "A player has stopped the clock.": Pause.ASKED,
}


def _snapshot_2(old: Document) -> Document:
    """Sentences become `Worded` facts. Tokens are dropped: they last only minutes."""
    windows = old.pop("windows")
    for vote in old["votes"].values():
        vote["question"] = format_1.worded(vote["question"])
        vote["verdict"] = vote["verdict"] and format_1.worded(vote["verdict"])
    for seat in old["seats"]:
        seat["moved"] = bool(seat["person"]) and str(seat["person"]["id"]) in old["seen"]
        seat["side_chosen"] = True
    old["umpire_approved"] = old.pop("chair") != "claimed"
    return old | {
        "story": [format_1.event(event) for event in old["story"]],
        "ending": format_1.outcome(old["ending"]),
        "paused": old["paused"] and _FORMAT_1_PAUSES.get(old["paused"], Pause.HINDERED),
        "open_screens": [int(person) for person, window in windows.items() if not window["closed"]],
    }


def _entry_2(old: Document) -> Document:
    return old | {"events": [format_1.event(event) for event in old["events"]]}


UPGRADERS: tuple[tuple[Callable[[Document], Document], Callable[[Document], Document]], ...] = (
    (_snapshot_2, _entry_2),
)
"""The first pair turns a snapshot and a log entry of format 1 into format 2, and so on."""

FORMAT = len(UPGRADERS) + 1

_SNAPSHOTS = msgspec.json.Decoder(Snapshot, dec_hook=read_fact)
_ENTRIES = msgspec.json.Decoder(list[Entry], dec_hook=read_fact)


def read_snapshot(saved: bytes, format: int) -> Snapshot:
    if format > FORMAT:
        raise ValueError(f"snapshot format {format} comes from a newer Cavegame")
    for upgrade, _ in UPGRADERS[format - 1 :]:
        saved = msgspec.json.encode(upgrade(msgspec.json.decode(saved)))
    return _SNAPSHOTS.decode(saved)


def read_log(rows: Iterable[tuple[bytes, int]]) -> list[Entry]:
    """The entries of some rows, each given with its format."""
    log = []
    for saved, format in rows:
        for _, upgrade in UPGRADERS[format - 1 :]:
            saved = msgspec.json.encode([upgrade(entry) for entry in msgspec.json.decode(saved)])
        log += _ENTRIES.decode(saved)
    return log
