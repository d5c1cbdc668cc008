"""Reading a scenario file as someone really saved it."""

from dataclasses import dataclass
from pathlib import Path

from cavegame.kit import Kits
from cavegame.narration.matching import named
from cavegame.narration.words import nearest
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.scenarios.catalogue import Playable
from cavegame.scenarios.checking import MOST_MISTAKES, checked, listing
from cavegame.scenarios.decoding import decode
from cavegame.scenarios.key_paths import Mistakes
from cavegame.scenarios.summary import summary
from cavegame.scenarios.syntax import parse, readable

__all__ = ["MOST_BYTES", "Reading", "check_size", "open_scenario", "read", "summary"]

MOST_BYTES = 32 * 1024
_MOST_REMARKS = 6


@dataclass(frozen=True)
class Reading:
    playable: Playable
    remarks: list[str]
    """How an odd encoding or spelling was understood, in plain text. A clean file has none."""


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"The file is too big. A scenario can be {MOST_BYTES // 1024} kB at most.")


def read(kits: Kits, name: str, source: bytes, *, strict: bool = False) -> Reading:
    """The checked scenario. A `Refusal` has a line for each mistake, and may quote the file.

    Only a new file is read strictly, so that one that was accepted once can always be played.
    """
    check_size(len(source))
    remarks: list[str] = []
    lines, slips = readable(decode(source, remarks), remarks, MOST_MISTAKES + 1)
    document = parse(lines)
    if not (document or slips):
        raise Refusal("The file is empty. Start from a copy of a built-in scenario.")
    try:
        return Reading(checked(kits, name, document, remarks, strict, complete=not slips), _few(remarks))
    except Mistakes as mistakes:
        raise Refusal(listing(slips, mistakes.found, lines)) from mistakes


def open_scenario(kits: Kits, name_or_path: str, *, strict: bool = False) -> Reading:
    """A built-in scenario by its name, or else any file on this machine: for the terminal only."""
    built_in = name_or_path.strip().lower() in catalogue.names()
    if built_in or (named(name_or_path, catalogue.options()) and not Path(name_or_path).exists()):
        return Reading(catalogue.built_in(kits, name_or_path), [])
    path = Path(name_or_path)
    try:
        with path.expanduser().open("rb") as file:
            source = file.read(MOST_BYTES + 1)
    except FileNotFoundError as error:
        choices = nearest(path.stem, catalogue.names())
        raise Refusal(f"There is no scenario or file called {name_or_path!r}. {choices}") from error
    except (OSError, RuntimeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refusal(f"{name_or_path!r} cannot be read: {cause}. Name a TOML file.") from error
    return read(kits, path.stem, source, strict=strict)


def _few(remarks: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(remarks))
    spare = len(distinct) - _MOST_REMARKS
    return distinct if spare < 2 else [*distinct[:_MOST_REMARKS], f"And {spare} more like those."]
