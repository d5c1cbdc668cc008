"""Games played at a real table, with no store behind it."""

from cavegame.games.registry import KITS
from cavegame.players.planner import whim
from cavegame.records.record import write
from cavegame.rules.prompts import UMPIRE
from cavegame.scenarios import catalogue
from cavegame.tables import lobby, lobby_seats, play
from cavegame.tables.actor import Actor
from cavegame.tables.game import Game
from cavegame.tables.history import record_of
from cavegame.tables.snapshot import Person, Place

ANN, BOB = Person(111222333444555666, "Ann"), Person(777888999000111222, "Bob")


def opened(scenario, *people, seed="seed", **house_rules):
    table = lobby.new_table(catalogue.built_in(KITS, scenario), Place(424242424242, 535353535353), ANN, 0)
    table.seed, table.house_rules = seed, house_rules
    game = Game(table, KITS, 0)
    for person in people or (ANN,):
        lobby_seats.join(game, Actor(person))
    return game


def begun(scenario, *people, **options):
    game = opened(scenario, *people, **options)
    lobby.start(game, Actor(ANN))
    play.play_on(game)
    return game


def step(game):
    prompt = next(prompt for prompt in game.prompts if prompt.waiting)
    action = prompt.default
    if prompt.seat != UMPIRE:
        action = game.kit.players["computer"](
            game.view(prompt.seat), prompt, whim(game.table.seed, prompt.id)
        )
    play.submit(game, prompt, action)
    play.play_on(game)


def finished(scenario, *people, **options):
    game = begun(scenario, *people, **options)
    while game.prompts:
        step(game)
    return game


def file_of(game):
    return write(record_of(game, game.entries))
