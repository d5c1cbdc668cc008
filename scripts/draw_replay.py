"""Remakes the README's replay from the liveliest of a few quarrels: python scripts/draw_replay.py [FILE]"""

import sys
from pathlib import Path

from cavegame.games.registry import KITS
from cavegame.records.film import film
from cavegame.records.record import Record
from cavegame.records.replay import replay_of
from cavegame.rules.events import FIGHT
from cavegame.scenarios import catalogue
from cavegame.tables import lobby, lobby_seats, play
from cavegame.tables.actor import Actor
from cavegame.tables.game import Game
from cavegame.tables.history import record_of
from cavegame.tables.snapshot import Person, Place

GAMES = 12
USUAL_FILE = Path(__file__).parent.parent / "docs/pictures/replay.gif"


def quarrel(seed: str) -> Record:
    host = Person(0, "Host")
    table = lobby.new_table(catalogue.built_in(KITS, "quarrel"), Place(None, 0), host, 0)
    table.seed = seed
    game = Game(table, KITS, 0)
    lobby_seats.join(game, Actor(host))
    lobby.start(game, Actor(host))
    for seat in table.seats:
        seat.person = None
    play.play_on(game)
    return record_of(game, game.entries)


def main(file: Path) -> None:
    records = (quarrel(f"replay {number}") for number in range(GAMES))
    liveliest = max(records, key=lambda record: sum(line.kind == FIGHT for line in record.story))
    replay = replay_of(liveliest, KITS)
    size = file.write_bytes(film(replay.shots))
    print(f"Drew {file}: {len(replay.shots)} boards, {size / 1e6:.1f} MB. {replay.ending}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else USUAL_FILE)
