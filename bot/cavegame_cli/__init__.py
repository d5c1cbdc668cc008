"""The `cavegame` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from cavegame.rules.refusals import Refusal
from cavegame.store.failures import StoreError
from cavegame_cli import doctor, hosting, records, running, simulation, table

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    table.table,
    running.demo,
    simulation.render,
    simulation.simulate,
    simulation.experiment,
    simulation.check,
    records.verify,
    records.replay,
    doctor.doctor,
    hosting.backup,
    hosting.move,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def _top(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A Discord bot that umpires three small tabletop games. With no command, run it on DISCORD_TOKEN."""
    if show_version:
        typer.echo(f"cavegame {version('cavegame')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        running.serve()


def main() -> None:
    try:
        app(prog_name="cavegame")
    except (Refusal, StoreError) as error:
        sys.exit(f"cavegame: {error}")
