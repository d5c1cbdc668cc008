"""How often a saga is survived: `play_sagas.py PLAYER YEARS [SEED] [DECK]`.

`random` chooses and plays at random. Any other player takes the elders' advice, or always one DECK's venture.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean

from cavegame.club import saga_year
from cavegame.club.saga_ventures import Venture
from cavegame.club.saga_year import Moon, Year
from cavegame.games.caveman.kit import CAVEMAN
from cavegame.kit import COMPUTER
from cavegame.scenarios.catalogue import Playable
from cavegame.simulate import Match

DECKS = ("safe", "bold", "boon")


def choose(year: Year, player: str, deck: str | None) -> Venture:
    if deck:
        return saga_year.choices(year)[DECKS.index(deck)]
    if player == "random":
        return Random(f"{year.seed}/{len(year.moons)}").choice(saga_year.choices(year))
    return saga_year.advice(year)


def play_year(seed: str, player: str, deck: str | None = None) -> Year:
    year = Year(seed)
    while not year.over:
        venture = choose(year, player, deck)
        table = saga_year.table(year, venture)
        match = Match(Playable("saga", CAVEMAN, table), [player, COMPUTER][: len(table.clans)], {})
        state, _, _ = match.play_out(f"{seed}/dice/{len(year.moons)}")
        year = saga_year.after(year, venture, state.field, won=state.outcome.winner == 0)
    return year


def main(player: str, count: str, seed: str = "1", deck: str | None = None) -> None:
    years = [play_year(f"{seed}/{number}", player, deck) for number in range(int(count))]
    ventures: dict[str, list[Moon]] = defaultdict(list)
    for year in years:
        for moon in year.moons:
            ventures[moon.venture].append(moon)
    for key, moons in sorted(ventures.items()):
        won, dead = fmean(moon.won for moon in moons), fmean(len(moon.dead) for moon in moons)
        hurt = fmean(len(moon.wounded) for moon in moons)
        print(f"{key:10} {len(moons):4} games, {won:4.0%} won, {dead:.1f} dead, {hurt:.1f} wounded")
    print(f"Survived {sum(year.survived for year in years)} of {len(years)}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
