"""Whole games between computer players, by the real rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cavegame.kit import COMPUTER
from cavegame.narration.switches import settle
from cavegame.narration.words import nearest
from cavegame.players.planner import whim
from cavegame.render.scene import Scene
from cavegame.rules.events import FIGHT, TURN, Event
from cavegame.rules.prompts import UMPIRE
from cavegame.rules.refusals import Refusal
from cavegame.rules.ruleset import Seating
from cavegame.rules.settings import Settings
from cavegame.rules.values import Value
from cavegame.scenarios.catalogue import Playable


class Result(Value, frozen=True):
    winner: int | None
    rounds: int
    fought: bool
    first_mover: int | None


class Totals(Value, frozen=True):
    games: int
    wins: list[int]
    draws: int
    mean_rounds: float
    reached_melee: float
    first_mover_won: float | None
    """None where no game had both a first mover and a winner."""


@dataclass
class Match:
    """A scenario with its house rules, and a named player for each side."""

    playable: Playable
    players: Sequence[str]
    """One for each side that has seats, or one for them all."""
    house_rules: Settings

    def __post_init__(self) -> None:
        kit, scenario = self.playable.kit, self.playable.scenario
        self.settings = settle(kit.narrator.switches(scenario), self.house_rules)
        self.sides = kit.rules.sides(scenario, self.settings)
        seated = [index for index, side in enumerate(self.sides) if side.seats]
        for name in self.players:
            if name not in kit.players:
                raise Refusal(f"There is no player called {name!r}. {nearest(name, kit.players)}")
        if len(self.players) not in (1, len(seated)):
            sides = ", ".join(self.sides[index].name for index in seated)
            raise Refusal(f"Name one player for all sides, or one for each of: {sides}.")
        self.seats = [Seating(side) for side in seated]
        self.players = list(self.players) * (len(seated) // len(self.players))

    def opening(self, seed: str) -> tuple[Any, list[Event]]:
        return self.playable.kit.rules.setup(self.playable.scenario, self.settings, self.seats, seed)

    def play(self, seed: str) -> Result:
        kit = self.playable.kit
        state, events = self.opening(seed)
        while (outcome := kit.rules.outcome(state)) is None:
            prompts = [prompt for prompt in kit.rules.prompts(state) if prompt.waiting]
            # Nobody watches, so a vote goes to the rocks at once.
            prompt = next((prompt for prompt in prompts if prompt.seat == UMPIRE), prompts[0])
            action = prompt.default
            if prompt.seat != UMPIRE:
                player = kit.players[self.players[prompt.seat]]
                action = player(kit.rules.view(state, prompt.seat), prompt, whim(seed, prompt.id))
            state, more = kit.rules.apply(state, prompt.seat, prompt.id, action)
            events += more
        first_mover = next((event.side for event in events if event.kind == TURN), None)
        fought = any(event.kind == FIGHT for event in events)
        return Result(outcome.winner, kit.rules.round(state), fought, first_mover)

    def series(self, games: int, seed: int) -> Iterator[Result]:
        return (self.play(f"{seed}/{number}") for number in range(games))

    def totals(self, played: Iterable[Result]) -> Totals:
        results = list(played)
        winners = [result.winner for result in results]
        decided = [r for r in results if r.winner is not None and r.first_mover is not None]
        return Totals(
            games=len(results),
            wins=[winners.count(side) for side in range(len(self.sides))],
            draws=winners.count(None),
            mean_rounds=sum(result.rounds for result in results) / len(results),
            reached_melee=sum(result.fought for result in results) / len(results),
            first_mover_won=sum(r.winner == r.first_mover for r in decided) / len(decided)
            if decided
            else None,
        )


def opening_scene(playable: Playable, house_rules: Settings | None = None) -> Scene:
    match = Match(playable, [COMPUTER], house_rules or {})
    state, _ = match.opening("opening")
    return playable.kit.artist.board(playable.kit.rules.view(state, None), ["Computer"] * len(match.seats))
