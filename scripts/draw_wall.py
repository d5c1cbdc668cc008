"""Remakes the README's cave wall from games that the computer plays: python scripts/draw_wall.py [FILE]"""

import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from msgspec.structs import replace

from cavegame.club import clan_deeds, clan_growth
from cavegame.club.clan import Clan
from cavegame.club.clan_recruits import new_history
from cavegame.club.clan_wall import wall_of
from cavegame.club.clans import banner
from cavegame.games.caveman.narration.clan_names import foe_name
from cavegame.games.registry import KITS
from cavegame.render.scene import Scene
from cavegame.scenarios import catalogue
from cavegame.tables import lobby, lobby_seats, play
from cavegame.tables.actor import Actor
from cavegame.tables.finished import finished
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Person, Place

SCENARIOS = ("first-hunt", "quarrel", "herd", "water-hole", "cave-raid", "one-million-bc") * 2
OWNER = Person(1, "Alice")
USUAL_FILE = Path(__file__).parent.parent / "docs/pictures/wall.jpg"


def after_playing(clan: Clan, scenario: str, seed: str) -> Clan:
    table = lobby.new_table(catalogue.built_in(KITS, scenario), Place(None, 0), OWNER, 0)
    table.seed = seed
    game = Game(table, KITS, 0)
    game.brought = {OWNER.id: banner(clan)}
    lobby_seats.join(game, Actor(OWNER))
    lobby.start(game, Actor(OWNER))
    for seat in table.seats:
        seat.person = None
    play.play_on(game)
    outing = clan_deeds.outing(finished(game, game.entries), 0)
    return replace(clan, history=clan_growth.after(clan.history, outing, Random(seed)))


def wall_after(scenarios: Sequence[str]) -> Scene:
    history = new_history(Random("wall"))
    clan = Clan(OWNER.id, "ours", history.first_name, "sun", None, history, reset=False)
    for number, scenario in enumerate(scenarios):
        clan = after_playing(clan, scenario, f"wall {number}")
    return wall_of(clan, OWNER.name, {foe: foe_name(foe) for foe in clan.history.foes}, None)


def main(file: Path) -> None:
    wall = wall_after(SCENARIOS)
    wall.draw().save(file, quality=82)
    print(f"Drew {file}. {wall.alt}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else USUAL_FILE)
