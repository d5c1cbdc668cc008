"""The one filter for secrets. A front end gets this, and never the stored game or its seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cavegame.narration.options import Option
from cavegame.tables import early
from cavegame.tables.actor import Address
from cavegame.tables.game import Game
from cavegame.tables.person_view import PersonView, person_view
from cavegame.tables.snapshot import Entry, Stage
from cavegame.tables.table_view import TableView, table_view


@dataclass(frozen=True)
class Delivery:
    """What the front end of a game's channel keeps beside the snapshot."""

    version: int
    record: bytes | None
    addresses: Mapping[int, Address]
    """By person."""


class Views:
    """One version of a game. Views are made when asked for, and a plan's takes thought: ask off the loop."""

    def __init__(self, game: Game, delivery: Delivery, log: Sequence[Entry] = ()) -> None:
        self._game, self._log = game, log
        self.id, self.delivery = game.table.id, delivery

    @cached_property
    def public(self) -> TableView:
        return table_view(self._game, self._log)

    def of(self, person: int) -> PersonView:
        return person_view(self._game, self.public, person)

    def name_of(self, person: int) -> str | None:
        """A player's own name, which their seats' may not be."""
        seated = (seat.person for seat in self._game.table.seats if seat.person)
        return next((each.name for each in seated if each.id == person), None)

    def at_hand(self, person: int) -> PersonView:
        """With their next decision in front of them, whether or not they have asked for it."""
        return person_view(self._game, self.public, person, always_open=True)

    def can_plan_ahead(self, person: int) -> bool:
        return any(early.foresee(self._game, at) for at in self._game.seats_of(person))

    @property
    def whispered_to(self) -> set[int]:
        """The only people whose views may hold news."""
        table = self._game.table
        told = {at for event in table.story for at in event.audience or ()}
        return {
            seat.person.id
            for at, seat in enumerate(table.seats)
            if seat.person and (seat.notices or at in told)
        }

    @property
    def rulings(self) -> list[Option]:
        """What an umpire could rule now."""
        game = self._game
        keys = game.rules.rulings(game.state) if game.table.stage is Stage.PLAYING else ()
        return [game.kit.narrator.ruling(game.board, key) for key in keys]
