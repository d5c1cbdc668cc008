"""What a class is set to play and what it has guessed, which are stored with its room."""

from collections.abc import Callable
from dataclasses import replace

import msgspec

from cavegame.games.farmers.experiment import SCENARIO, Sizes
from cavegame.games.registry import KITS
from cavegame.narration.switches import Switch, settle
from cavegame.rules.refusals import Refusal
from cavegame.rules.values import Value
from cavegame.scenarios import catalogue
from cavegame.scenarios.catalogue import Playable
from cavegame.store.rooms import Room
from cavegame_web.rooms import HOUSE
from cavegame_web.visit import Visit


class Guess(Value, frozen=True):
    person: int
    sizes: Sizes
    wins: int
    """The farmers', out of `OUT_OF` games."""


OUT_OF = 10


class Setting(Value, frozen=True):
    scenario: str = SCENARIO
    house_rules: dict[str, str] = msgspec.field(default_factory=dict)
    guesses: tuple[Guess, ...] = ()

    @property
    def playable(self) -> Playable:
        return catalogue.built_in(KITS, self.scenario)

    @property
    def switches(self) -> tuple[Switch, ...]:
        playable = self.playable
        return playable.kit.narrator.switches(playable.scenario)

    @property
    def sizes(self) -> Sizes | None:
        """Of the teams, if the game is the experiment's."""
        return Sizes.of(settle(self.switches, self.house_rules)) if self.scenario == SCENARIO else None

    def guessed(self, sizes: Sizes) -> dict[int, int]:
        """By person."""
        return {guess.person: guess.wins for guess in self.guesses if guess.sizes == sizes}


def setting_of(room: Room) -> Setting:
    return msgspec.json.decode(room.lesson or b"{}", type=Setting)


async def change_setting(visit: Visit, change: Callable[[Setting], Setting]) -> None:
    def amend(room: Room) -> Room:
        return replace(room, lesson=msgspec.json.encode(change(setting_of(room))))

    await visit.site.rooms.amend(visit.room.id, amend)


def require_teacher(visit: Visit) -> None:
    visit.require_keeper()
    if visit.room.id == HOUSE:
        raise Refusal("Start a class first.")
