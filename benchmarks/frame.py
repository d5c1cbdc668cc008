"""Times a mid-game clan-war board against the Battleship board of the discord-games package.

The two take turns in one process, and only CPU time counts. Every one of our frames is a position that has
not been drawn before, and includes turning the view into a scene, drawing it and encoding it.
"""

import json
import math
import random
import statistics
import time
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import count, islice, product
from typing import Annotated, Any

import typer
from discord_games import battleship
from PIL import Image
from rich.console import Console
from rich.table import Table

from cavegame.games.registry import KITS
from cavegame.kit import COMPUTER
from cavegame.players.planner import whim
from cavegame.render.scene import encode, jpeg
from cavegame.rules.prompts import UMPIRE, Form
from cavegame.scenarios import catalogue
from cavegame.simulate import Match

WAR = catalogue.built_in(KITS, "clan-war")
NAMES = ("Alice", "Bob")


def mid_game_views() -> Iterator[Any]:
    """The table before each turn after the first round, in game after game of the computer against itself."""
    rules, player = WAR.kit.rules, WAR.kit.players[COMPUTER]
    seen = set()
    for seed in map(str, count()):
        state, _ = Match(WAR, [COMPUTER], {}).opening(seed)
        while rules.outcome(state) is None:
            prompt = next(prompt for prompt in rules.prompts(state) if prompt.waiting)
            action = prompt.default
            if prompt.seat != UMPIRE:
                view = rules.view(state, prompt.seat)
                action = player(view, prompt, whim(seed, prompt.id))
                if prompt.form is Form.ORDERS and rules.round(state) > 1 and view.field.figures not in seen:
                    seen.add(view.field.figures)
                    yield view
            state, _ = rules.apply(state, prompt.seat, prompt.id, action)


def mid_game_fleet() -> battleship.Board:
    """Five ships, after forty shots."""
    fleet = battleship.Board(player=None)
    for shot in random.sample(list(product(range(1, 11), repeat=2)), 40):
        (fleet.op_hits if fleet.get_ship(shot) else fleet.op_misses).append(shot)
    return fleet


def our_frame(view: Any) -> bytes:
    return encode(WAR.kit.artist.board(view, NAMES))


def peer_frame(fleet: battleship.Board) -> bytes:
    # Unwrapped, so that the peer is not charged for its hop to another thread.
    return battleship.Board.to_image.__wrapped__(fleet).getvalue()


class Stopwatch:
    def __init__(self, make: Callable[[Any], bytes]) -> None:
        self._make = make
        self._times: list[float] = []
        self._sizes: list[int] = []
        self._pixels: list[int] = []

    def run(self, subject: Any) -> None:
        start = time.process_time()
        file = self._make(subject)
        self._times.append((time.process_time() - start) * 1000)
        self._sizes.append(len(file))
        self._pixels.append(math.prod(Image.open(BytesIO(file)).size))

    def figures(self) -> dict[str, float]:
        cold, *warm = self._times
        megapixels = statistics.mean(self._pixels[1:]) / 1e6
        return {
            "cold_ms": cold,
            "mean_ms": statistics.mean(warm),
            "median_ms": statistics.median(warm),
            "worst_ms": max(warm),
            "megapixels": megapixels,
            "ms_per_megapixel": statistics.mean(warm) / megapixels,
            "file_kb": statistics.mean(self._sizes) / 1000,
        }


def measure(frames: int) -> dict[str, Any]:
    random.seed(0)  # The peer places its ships with the global generator.
    ours, peer, encoder = Stopwatch(our_frame), Stopwatch(peer_frame), Stopwatch(jpeg)
    for view in list(islice(mid_game_views(), frames + 1)):
        ours.run(view)
        peer.run(mid_game_fleet())
        encoder.run(WAR.kit.artist.board(view, NAMES).draw())
    mine, theirs = ours.figures(), peer.figures()
    return {
        "frames": frames,
        "ours": mine,
        "peer": theirs,
        "encoder_alone": encoder.figures(),
        "ratio_per_megapixel": mine["ms_per_megapixel"] / theirs["ms_per_megapixel"],
        "ratio_per_picture": mine["mean_ms"] / theirs["mean_ms"],
    }


def show(report: dict[str, Any]) -> None:
    table = Table("", "Cavegame", "Its encoder alone", "Battleship", title=f"{report['frames']} frames")
    for figure in report["ours"]:
        table.add_row(figure, *(f"{report[who][figure]:.2f}" for who in ("ours", "encoder_alone", "peer")))
    table.add_section()
    for ratio in ("ratio_per_megapixel", "ratio_per_picture"):
        table.add_row(ratio, f"{report[ratio]:.2f}")
    Console().print(table)


def main(
    frames: Annotated[int, typer.Option(min=1, help="How many to time after the cold one.")] = 200,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Time the drawing of a board, beside that of discord-games' Battleship."""
    report = measure(frames)
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        show(report)


if __name__ == "__main__":
    typer.run(main)
