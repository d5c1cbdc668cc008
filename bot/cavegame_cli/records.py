"""Commands for a game's downloaded record."""

import re
from pathlib import Path
from typing import Annotated

import typer

from cavegame.games.registry import KITS
from cavegame.records import proof
from cavegame.records.film import film
from cavegame.records.record import LARGEST, Record, excerpt, read
from cavegame.records.replay import replay_of
from cavegame.rules.refusals import Refusal
from cavegame_cli.output import writing

File = Annotated[Path, typer.Argument(help="A record, from the Record button or /cavegame record.")]

_MOST_FAULTS = 20


def _open(file: Path) -> Record:
    try:
        with file.open("rb") as opened:
            return read(opened.read(LARGEST + 1))
    except OSError as error:
        raise Refusal(f"{file} cannot be read: {error.strerror or error}.") from None


def _fingerprint(typed: str) -> str:
    digits = typed.strip().strip("`").lower()
    if not re.fullmatch(r"[0-9a-f]{64}", digits):
        raise Refusal("A fingerprint is 64 digits and letters from a to f. Copy all of it from Story.")
    return digits


def verify(
    file: File,
    fingerprint: Annotated[
        str | None, typer.Option(help="The dice fingerprint that Story showed at the start.")
    ] = None,
) -> None:
    """Check every roll of a finished game against its seed, and the seed against its fingerprint."""
    record = _open(file)
    faults = proof.faults(record, None if fingerprint is None else _fingerprint(fingerprint))
    typer.echo(excerpt(f"{record.title}: {record.ending}"))
    typer.echo(excerpt(f"Fingerprint {record.fingerprint}"))
    typer.echo(excerpt(f"Seed        {record.seed}"))
    if faults:
        typer.echo("\n".join(faults[:_MOST_FAULTS]))
        more = f", of which the first {_MOST_FAULTS} are shown" if faults[_MOST_FAULTS:] else ""
        typer.echo(f"FAILED: {len(faults)} fault{'s' * (len(faults) > 1)}{more}.")
        raise typer.Exit(1)
    typer.echo(f"OK: the seed matches the fingerprint, and every roll ({record.rolled}) matches the seed.")
    if fingerprint is None:
        typer.echo("Now compare that fingerprint with the one that Story showed at the start.")


def replay(
    file: File,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .gif file.", show_default="FILE as .gif")
    ] = None,
) -> None:
    """Make a finished game's record into an animated picture, and print its story."""
    record = _open(file)
    output = output or file.with_suffix(".gif")
    if output.suffix.lower() != ".gif":
        raise Refusal(f"A replay is a GIF, so end the name {output} in .gif.")
    if output.resolve() == file.resolve():
        raise Refusal(f"That would overwrite the record {file}. Give another name with -o.")
    try:
        made = replay_of(record, KITS)
        picture = film(made.shots)
    except Refusal:
        raise
    except Exception as error:
        # The artists trust the rules, so a board that was edited by hand can fail in any way.
        raise Refusal(
            f"The boards in {file} cannot be drawn ({excerpt(str(error))}). "
            "The record has been edited, or comes from a newer Cavegame."
        ) from None
    with writing(output):
        output.write_bytes(picture)
    for line in (made.title, *(f"{told.heading} · {told.text}" for told in made.story), made.ending):
        typer.echo(excerpt(line))
    typer.echo(f"Drew {output}")
