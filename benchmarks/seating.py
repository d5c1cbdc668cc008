"""Fills a database with games in progress, each stopped just before a press drawn from whole games."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from simcord.http import dispatch

from cavegame.games.registry import KITS, LOBBY_GAMES
from cavegame.scenarios import catalogue
from cavegame.store.database import Database
from cavegame.store.games import Games
from cavegame.tables import lobby, lobby_seats, play, private_screens, seats, thinking
from cavegame.tables.actor import Actor, Address
from cavegame.tables.apply_change import apply_change
from cavegame.tables.drafting import Drafting
from cavegame.tables.formats import FORMAT, read_snapshot
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Pace, Person, Place, Snapshot, Stage
from tests.loopback.party import Party
from tests.loopback.server import FakeDiscord

_THINKING = {"type": 5, "data": {"flags": 64}}


def positions(games_of_each_kind: int) -> list[bytes]:
    """The table before every press of some whole games. Every other game is against the computer."""
    found = []
    for ruleset in LOBBY_GAMES:
        kinds = [(name, people) for name in catalogue.names(ruleset) for people in (1, 2)]
        for number, (name, people) in enumerate(islice(cycle(kinds), games_of_each_kind)):
            found += _whole_game(name, people, f"{ruleset}{number}")
    return found


def _whole_game(scenario: str, people: int, seed: str) -> Iterator[bytes]:
    players, rng = [Person(id, "") for id in range(people)], Random(seed)
    table = lobby.new_table(catalogue.built_in(KITS, scenario), Place(None, 0), players[0], 0)
    table.seed, table.pace = seed, Pace.SLOW
    game = Game(table, KITS, 0)
    for person in players:
        if lobby_seats.sides_with_room(game):
            lobby_seats.join(game, Actor(person))
    while table.stage is not Stage.OVER:
        yield game.save()
        apply_change(game, lambda game: _press(game, rng))
        while game.owed():
            apply_change(game, lambda game: thinking.step(game, thinking.think(game.table, KITS)))


def _press(game: Game, rng: Random) -> None:
    """A green button or a hand, as `Party` would press it."""
    if game.table.stage is Stage.LOBBY:
        lobby.start(game, Actor(game.players()[0]))
        return
    prompt = game.awaited()[0]
    person = game.table.seats[prompt.seat].person
    seats.attend(game, person.id)
    if prompt.form in play.PICKED:
        play.pick(game, Actor(person), prompt.id, rng.choice(prompt.options[:3]))
    elif isinstance(private_screens.current(game, person.id), private_screens.Panel):
        Drafting(game, prompt).go()
    else:
        private_screens.sit_down(game, Actor(person, at_screen=True))


class Seating:
    def __init__(self, discord: FakeDiscord, positions: list[bytes], games_in_a_server: int) -> None:
        self._discord, self._positions, self._games_in_a_server = discord, positions, games_in_a_server
        self._rng, self._seated = Random(0), 0

    async def add(self, where: str, count: int, *, idle: bool = False) -> list[Party]:
        """The bot posts their messages when it next starts, unless they are idle."""
        database, parties = Database(where), []
        await database.open()
        try:
            for position in self._rng.choices(self._positions, k=count):
                parties.append(await self._add(Games(database), read_snapshot(position, FORMAT), idle))
        finally:
            await database.close()
        return parties

    async def _add(self, games: Games, table: Snapshot, idle: bool) -> Party:
        backend = self._discord.backend
        if self._seated % self._games_in_a_server == 0:
            self._guild = backend.create_guild("A cave")
        self._seated += 1
        game = Game(table, KITS, backend.clock.now().timestamp())
        party = Party(self._discord, self._guild, *(f"Ug {self._seated}-{p.id}" for p in game.players()))
        _, first = apply_change(game, lambda game: self._move_in(game, party, idle), new=True)
        await games.create(
            table.id,
            first,
            ruleset=table.ruleset,
            guild=party.guild,
            channel=party.channel,
            opened_at=game.now,
        )
        if idle:
            await games.save_posts(table.id, b"", showing=1)
        return party

    def _move_in(self, game: Game, party: Party, idle: bool) -> None:
        table, people = game.table, [Person(*each) for each in party.people.items()]
        table.id, table.place, table.host = lobby.new_id(), Place(party.guild, party.channel), people[0]
        table.clocks, table.put_away_at, table.last_actor = {}, None, None
        table.seen = dict.fromkeys(party.people, game.now)
        for seat in table.seats:
            seat.person = seat.person and people[seat.person.id]
        table.open_screens = set() if idle else {people[at].id for at in table.open_screens}
        game.addresses = {person: self._window(party, person, game.now) for person in table.open_screens}

    def _window(self, party: Party, person: int, now: float) -> Address:
        backend = self._discord.backend
        press = backend.new_interaction(3, party.channel, person, party.guild)
        dispatch(backend, "POST", f"/interactions/{press.id}/{press.token}/callback", json=_THINKING)
        return Address(press.id, press.token, now)
