"""The computer playing on by itself, a step and a commit at a time."""

from functools import partial
from typing import NamedTuple

from cavegame.kit import Kits
from cavegame.rules.prompts import Action, Prompt
from cavegame.tables import play
from cavegame.tables.fair_turns import Asker, FairTurns
from cavegame.tables.game import Game
from cavegame.tables.repository import Repository
from cavegame.tables.slow_lane import SlowLane
from cavegame.tables.snapshot import Snapshot

_STEPS_AT_ONCE = 2


class Thought(NamedTuple):
    """A plan, with what it was made for."""

    state: bytes
    prompt: int
    plan: Action


def think(table: Snapshot, kits: Kits) -> Thought | None:
    """The plan that the game waits for, if it takes long thought."""
    game = Game(table, kits, 0)
    if (prompt := _long_thought(game)) is None:
        return None
    return Thought(bytes(table.state), prompt.id, play.advice(game, prompt, table.seats[prompt.seat].level))


def _long_thought(game: Game) -> Prompt | None:
    prompt = game.owed()
    return prompt if prompt and play.takes_thought(game, prompt) else None


def step(game: Game, thought: Thought | None) -> None:
    """Let the computer play on. A thought is dropped if a press has overtaken it."""
    if game.table.paused:
        return
    game.plans_left = play.PLANS_AT_ONCE
    prompt = _long_thought(game)
    if thought and prompt and (thought.state, thought.prompt) == (bytes(game.table.state), prompt.id):
        play.submit(game, prompt, thought.plan, unasked=True)


class Thinker:
    def __init__(self, repository: Repository, lane: SlowLane) -> None:
        self._repository, self._lane = repository, lane
        self._turns = FairTurns(_STEPS_AT_ONCE)

    async def take_step(self, game: Game) -> None:
        """The game is not held while the computer thinks, so that not even its own presses wait."""
        table, thought = game.table, None
        asker = Asker(table.place.guild if table.place else None, table.host.id if table.host else 0)
        if _long_thought(game):
            thought = await self._lane.run(asker, think, table, self._repository.kits)
        async with self._turns.turn(asker):
            await self._repository.change(table.id, partial(step, thought=thought))
