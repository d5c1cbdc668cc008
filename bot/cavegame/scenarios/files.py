"""Reading a scenario file as someone really saved it."""

from dataclasses import dataclass
from pathlib import Path

from cavegame.kit import Kits
from cavegame.narration.words import nearest
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.scenarios.catalogue import Playable
from cavegame.scenarios.coerce import choose, fit
from cavegame.scenarios.decoding import decode
from cavegame.scenarios.key_paths import Mistake
from cavegame.scenarios.summary import summary
from cavegame.scenarios.syntax import line_of, parse, tidy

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


def read(kits: Kits, name: str, source: bytes) -> Reading:
    """The checked scenario. A `Refusal` gives the line and the key where it can, and may quote the file."""
    check_size(len(source))
    remarks: list[str] = []
    lines = tidy(decode(source, remarks), remarks)
    document = parse(lines)
    if not document:
        raise Refusal("The file is empty. Start from a copy of a built-in scenario.")
    try:
        if "game" not in document:
            raise Mistake(("game",), f'this key is missing. Begin with game = "…". {nearest("", kits)}')
        game = choose(document["game"], kits, ("game",), remarks)
        fitted = fit(document | {"game": game}, kits[game].rules.scenario_type, remarks)
        return Reading(catalogue.check(kits, name, fitted), _few(remarks))
    except Mistake as mistake:
        if line := line_of(mistake.path, lines):
            raise Refusal(f"Line {line}, {mistake}") from mistake
        raise


def open_scenario(kits: Kits, name_or_path: str) -> Reading:
    """A built-in scenario by its name, or else any file on this machine: for the terminal only."""
    if name_or_path.strip().lower() in catalogue.names():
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
    return read(kits, path.stem, source)


def _few(remarks: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(remarks))
    spare = len(distinct) - _MOST_REMARKS
    return distinct if spare < 2 else [*distinct[:_MOST_REMARKS], f"And {spare} more like those."]
