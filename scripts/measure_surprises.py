"""Play the tables that Surprise me lays, computer against computer, and say how fair they are.

python scripts/measure_surprises.py caveman --tables 200 --games 20
"""

import argparse
import math
from collections import Counter
from statistics import fmean

from cavegame.games.registry import KITS
from cavegame.kit import COMPUTER
from cavegame.scenarios import catalogue
from cavegame.scenarios.writing import document_of
from cavegame.simulate import Match

MOST = 0.65
LONGER = 4
"""A few games often put even a fair table over the limit, so such a table gets this many times as many."""


def match_at(game: str, number: int) -> Match:
    toybox = KITS[game].toybox
    assert toybox
    scenario = toybox.surprise(f"measured/{number}", rivals=False)
    return Match(catalogue.check(KITS, "", document_of(scenario), strict=True), [COMPUTER], {})


def winners(match: Match, number: int, games: int, first: int = 0) -> Counter[int | None]:
    return Counter(result.winner for result in match.series(games, number, first))


def best_share(won: Counter[int | None]) -> float:
    return max(won[0], won[1]) / won.total()


def squared_lean(won: Counter[int | None]) -> float:
    """How far a side's true share of decided games is from a half, squared, with the luck taken out."""
    decided = won[0] + won[1]
    return ((won[0] - won[1]) ** 2 - decided) / (4 * decided * (decided - 1))


def measure(game: str, tables: int, games: int) -> None:
    hunts, wars, suspects = Counter[int | None](), [], []
    for number in range(tables):
        match = match_at(game, number)
        if len(match.seats) == 1:
            hunts += winners(match, number, 2)
            continue
        wars.append(won := winners(match, number, games))
        if best_share(won) > MOST:
            suspects.append(best_share(won + winners(match, number, LONGER * games, games)))
    total, lean = sum(wars, Counter()), math.sqrt(max(0, fmean(map(squared_lean, wars))))
    print(f"{tables} tables, and every game ended.")
    if hunts:
        print(f"{tables - len(wars)} hunts: the hunters won {hunts[0]} of {hunts.total()} games.")
    print(f"{len(wars)} wars, {games} games each: won {total[0]} and {total[1]}, drawn {total[None]}.")
    print(f"Over {MOST:.0%} for a side after {games} games: {len(suspects)}.")
    still = sum(share > MOST for share in suspects)
    print(f"Still over after {LONGER * games}: {still}. The worst was {max(suspects, default=0):.0%}.")
    print(f"The tables' own lean from even, as a root mean square: {100 * lean:.1f} points.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[name for name, kit in KITS.items() if kit.toybox])
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--games", type=int, default=20)
    measure(**vars(parser.parse_args()))
