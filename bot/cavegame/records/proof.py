"""Checking a record's dice. docs/dice.md says what this proves."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from cavegame.records.record import Record, Rolled, excerpt, seed_of
from cavegame.rules.dice import SIDES, face, fingerprint

_LONGEST_SEED = 1000
"""Every roll is a hash of the whole seed."""


def faults(record: Record, seen: str | None = None) -> list[str]:
    """All that is wrong, a sentence each. `seen` is the fingerprint that Story showed at the start."""
    seed = seed_of(record)
    if len(seed) > _LONGEST_SEED:
        return [f"The seed has {len(seed):,} characters, which is more than any game's."]
    found = []
    if seen is not None and seen != record.fingerprint:
        found.append(f"The record's fingerprint is not the one that you saw, {excerpt(seen)}.")
    if fingerprint(seed) != record.fingerprint:
        # Against the wrong seed, most rolls would be named although nobody had touched them.
        return [*found, f"The seed does not match the fingerprint: it gives {fingerprint(seed)}."]
    quoted = ((line, excerpt(line.text)) for line in record.story if line.rolls)
    rolls = [(roll, text) for line, text in quoted for roll in line.rolls]
    for roll, text in rolls:
        if fault := _fault(roll, seed):
            found.append(f"Roll {roll.index} {fault}. It is in “{text}”")
    return [*found, *_miscounts([roll.index for roll, _ in rolls], record.rolled)]


def _fault(roll: Rolled, seed: str) -> str | None:
    if roll.sides != SIDES.get(roll.die, roll.sides):
        return f"has {roll.sides} sides, but a {roll.die} die has {SIDES[roll.die]}"
    if roll.sides < 1:
        return "has no sides"
    true = face(seed, roll.index, roll.sides)
    return None if roll.face == true else f"was altered: it shows {roll.face}, but the seed gives {true}"


def _miscounts(told: list[int], rolled: int) -> Iterator[str]:
    times = Counter(told)
    for there, run in groupby(range(rolled), key=times.__contains__):
        if not there:
            first, *rest = run
            yield f"Rolls {first} to {rest[-1]} are missing." if rest else f"Roll {first} is missing."
    for index, count in times.items():
        if count > 1:
            yield f"Roll {index} is repeated: it is there {count} times."
        if index >= rolled:
            yield f"Roll {index} is extra: the game had {rolled} rolls, counted from 0."
    for earlier, later in pairwise(times):
        if later < earlier:
            yield f"Roll {later} is out of order: it comes after roll {earlier}."
