"""Commands that need no Discord: drawing, simulating and checking scenarios."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import typer

from cavegame.games.farmers.experiment import SIZES, Experiment, Results
from cavegame.games.registry import KITS
from cavegame.kit import COMPUTER
from cavegame.narration.matching import named
from cavegame.rules.refusals import Refusal
from cavegame.rules.typed_text import folded, words_in
from cavegame.scenarios import files
from cavegame.scenarios.catalogue import Playable
from cavegame.simulate import Match, Totals, opening_scene
from cavegame.tables.lobby import LEVEL
from cavegame_cli.output import check_picture_name, save_picture, writing

T = TypeVar("T")

Scenario = Annotated[str, typer.Argument(help="A built-in scenario's name, or a TOML file.")]
Seed = Annotated[int, typer.Option(help="The same seed always gives the same result.")]
HouseRules = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A house rule. Can be repeated.")
]


def _open(scenario: str, *, strict: bool = False) -> Playable:
    reading = files.open_scenario(KITS, scenario, strict=strict)
    for remark in reading.remarks:
        typer.echo(remark, err=True)
    return reading.playable


def _players(typed: str) -> list[str]:
    """Each player's key, where it was called by the lobby's word for it."""
    names = [" ".join(words_in(name)) for name in folded(typed).split(",")]
    return [
        next((level.key for level in named(name, LEVEL.options)), name.replace(" ", "-")) for name in names
    ]


def _house_rules(settings: list[str] | None) -> dict[str, str]:
    settings = [setting.replace("＝", "=") for setting in settings or ()]
    for setting in settings:
        if "=" not in setting:
            raise Refusal(f"--set takes KEY=VALUE, such as cover=off, and {setting!r} has no = in it.")
    return {key: value for key, _, value in (setting.partition("=") for setting in settings)}


def _with_progress(steps: Iterable[T], total: int) -> Iterable[T]:
    # The bot starts through this module too, and would carry rich for nothing.
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return track(steps, "Playing", total, console=console, transient=True) if console.is_terminal else steps


def render(
    scenario: Scenario = "clan-war",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .jpg, .png or .webp file.", show_default="SCENARIO.jpg"),
    ] = None,
    settings: HouseRules = None,
) -> None:
    """Draw a scenario's opening board."""
    playable = _open(scenario)
    output = output or Path(f"{playable.name}.jpg")
    save_picture(opening_scene(playable, _house_rules(settings)), output)
    typer.echo(f"Drew {output}")


def simulate(
    scenario: Scenario = "clan-war",
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seed: Seed = 0,
    players: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="One for all sides, or one for each: easy, computer, hard or random. A caveman game also "
            "has charge, throw, hold, back, objective and no-magic.",
        ),
    ] = COMPUTER,
    settings: HouseRules = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play whole games between computer players, by the real rules."""
    names = _players(players)
    match = Match(_open(scenario), names, _house_rules(settings))
    totals = match.totals(_with_progress(match.series(games, seed), games))
    typer.echo(msgspec.json.encode(totals) if as_json else _report(match, totals))


def _report(match: Match, totals: Totals) -> str:
    players = {seat.side: name for seat, name in zip(match.seats, match.players, strict=True)}
    names = [f"{side.name} ({players.get(index, 'the rules')})" for index, side in enumerate(match.sides)]
    counts = [*zip(names, totals.wins, strict=True), ("Drawn", totals.draws)]
    rows = [(name, f"{count:>5}  {count / totals.games:>4.0%}") for name, count in counts]
    figures = [
        ("Mean rounds", totals.mean_rounds, ".1f"),
        ("Median plans a side", totals.median_plans, "g"),
        ("Median hands a side", totals.median_hands, "g"),
        ("Came to blows", totals.reached_melee, ".0%"),
        ("Three bouts between people", totals.three_people_bouts, ".0%"),
        ("The heroes met", totals.heroes_met, ".0%"),
        ("Sides that showed a hand", totals.sides_showing_a_hand, ".0%"),
        ("Two down before a first plan", totals.hit_before_first_plan, ".0%"),
        ("Over by round 2", totals.over_by_round_2, ".0%"),
        ("First mover won", totals.first_mover_won, ".0%"),
    ]
    rows += [(name, f"{figure:>11{style}}") for name, figure, style in figures if figure is not None]
    width = max(len(name) for name, _ in rows)
    heading = f"{match.playable.scenario.title}, {totals.games} {'game' if totals.games == 1 else 'games'}"
    return "\n".join([heading, *(f"  {name:<{width}}  {figure}" for name, figure in rows)])


def experiment(
    output: Annotated[Path, typer.Option("--output", "-o", help="The chart.")] = Path("experiment.png"),
    csv: Annotated[Path | None, typer.Option(help="The figures.", show_default="beside the chart")] = None,
    games: Annotated[int, typer.Option(min=1, help="For each pair of team sizes.")] = 100,
    players: Annotated[
        str, typer.Option(metavar="A,B", help="For both teams, or the farmers first.")
    ] = COMPUTER,
    seed: Seed = 0,
) -> None:
    """Chart how the farmers' chances move with the size of each team, and write the figures as CSV."""
    names = _players(players)
    if len(names) > 2:
        raise Refusal("Name one player for both teams, or two: the farmers' and the hunter-gatherers'.")
    run = Experiment(farmers=names[0], hunters=names[-1], games=games, seed=seed)
    check_picture_name(output)
    csv = csv or output.with_suffix(".csv")
    with writing(csv):
        csv.touch()
    results = Results(run, tuple(_with_progress(run.cells(), len(SIZES))))
    with writing(csv), csv.open("w", newline="", encoding="utf-8") as file:
        results.write_csv(file)
    save_picture(results.chart(), output)
    typer.echo(f"Played {games * len(SIZES):,} games. Wrote {output} and {csv}")


def check(file: Scenario) -> None:
    """Check a scenario file, and print what it holds or list its mistakes."""
    typer.echo("\n".join(files.summary(_open(file, strict=True))))
