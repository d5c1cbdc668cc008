"""Commands that look after the database."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from cavegame.host_settings import HostSettings
from cavegame.store.copies import backup_name
from cavegame.store.database import Database


def backup(
    file: Annotated[
        Path,
        typer.Argument(help="A new file, or a folder to put a dated one in.", show_default="this folder"),
    ] = Path(),
) -> None:
    """Copy the database to a SQLite file. It is safe while games run."""
    file = file.expanduser().absolute()
    if file.is_dir():
        file /= backup_name("backup")
    database = Database(HostSettings.load().database)
    asyncio.run(database.back_up(file))
    typer.echo(f"Backed up {database.name} to {file}")


def move(
    url: Annotated[str, typer.Argument(help="An empty database: postgresql://user:password@host/database")],
) -> None:
    """Move the SQLite database to PostgreSQL. Stop the bot first."""
    database = Database(HostSettings.load().database)
    games = asyncio.run(database.move_to(url))
    typer.echo(
        f"Copied {games:,} {'game' if games == 1 else 'games'} to PostgreSQL; {database.name} is kept."
    )
    typer.echo("Set CAVEGAME_DATABASE to the new URL, and start the bot.")
