"""Whole games between computer players, by the real rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Any

from msgspec.structs import replace

from cavegame.kit import COMPUTER
from cavegame.narration.switches import settle
from cavegame.narration.words import nearest
from cavegame.players.course import Course
from cavegame.players.planner import whim
from cavegame.render.scene import Scene
from cavegame.rules.events import FIGHT, TURN, Event
from cavegame.rules.prompts import UMPIRE, Form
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
    plans: tuple[int, ...]
    """For each side with seats."""
    course: Course | None


class Totals(Value, frozen=True):
    games: int
    wins: list[int]
    draws: int
    mean_rounds: float
    reached_melee: float
    first_mover_won: float | None
    """None where no game had both a first mover and a winner."""
    median_plans: float
    """Of every side in every game, and so for hands."""
    over_by_round_2: float
    median_hands: float | None = None
    """None, like all that follow, in a game whose kit has no gauge."""
    three_people_bouts: float | None = None
    hit_before_first_plan: float | None = None
    """A side had two or more down by then."""
    heroes_met: float | None = None
    sides_showing_a_hand: float | None = None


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
        self.sides = [side for side in kit.rules.sides(scenario, self.settings) if side.contends]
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

    def play_out(self, seed: str) -> tuple[Any, list[Event], list[int]]:
        """The last state, all that happened, and how many plans each seat made."""
        kit = self.playable.kit
        state, events = self.opening(seed)
        plans = [0] * len(self.seats)
        while kit.rules.outcome(state) is None:
            prompts = [prompt for prompt in kit.rules.prompts(state) if prompt.waiting]
            # Nobody watches, so a vote goes to the rocks at once.
            prompt = next((prompt for prompt in prompts if prompt.seat == UMPIRE), prompts[0])
            action = prompt.default
            if prompt.seat != UMPIRE:
                plans[prompt.seat] += prompt.form is Form.ORDERS
                player = kit.players[self.players[prompt.seat]]
                action = player(kit.rules.view(state, prompt.seat), prompt, whim(seed, prompt.id))
            state, more = kit.rules.apply(state, prompt.seat, prompt.id, action)
            events += more
        return state, events, plans

    def play(self, seed: str) -> Result:
        kit = self.playable.kit
        state, events, plans = self.play_out(seed)
        outcome = kit.rules.outcome(state)
        assert outcome is not None
        first_mover = next((event.side for event in events if event.kind == TURN), None)
        fought = any(event.kind == FIGHT for event in events)
        course = kit.gauge(kit.rules.view(state, None), events) if kit.gauge else None
        return Result(outcome.winner, kit.rules.round(state), fought, first_mover, tuple(plans), course)

    def series(self, games: int, seed: int, first: int = 0) -> Iterator[Result]:
        return (self.play(f"{seed}/{number}") for number in range(first, games))

    def totals(self, played: Iterable[Result]) -> Totals:
        results = list(played)
        winners = [result.winner for result in results]
        decided = [r for r in results if r.winner is not None and r.first_mover is not None]
        totals = Totals(
            games=len(results),
            wins=[winners.count(side) for side in range(len(self.sides))],
            draws=winners.count(None),
            mean_rounds=sum(result.rounds for result in results) / len(results),
            reached_melee=sum(result.fought for result in results) / len(results),
            first_mover_won=sum(r.winner == r.first_mover for r in decided) / len(decided)
            if decided
            else None,
            median_plans=median(plans for result in results for plans in result.plans),
            over_by_round_2=fmean(result.rounds <= 2 for result in results),
        )
        courses = [result.course for result in results if result.course]
        return _with_courses(totals, courses) if courses else totals


def _with_courses(totals: Totals, courses: Sequence[Course]) -> Totals:
    hands = [shown for course in courses for shown in course.hands]
    return replace(
        totals,
        median_hands=median(hands),
        three_people_bouts=fmean(course.people_bouts >= 3 for course in courses),
        hit_before_first_plan=fmean(course.down_before_plan >= 2 for course in courses),
        heroes_met=fmean(course.heroes_met for course in courses),
        sides_showing_a_hand=fmean(shown > 0 for shown in hands),
    )


def opening_scene(playable: Playable, house_rules: Settings | None = None) -> Scene:
    match = Match(playable, [COMPUTER], house_rules or {})
    state, _ = match.opening("opening")
    return playable.kit.artist.board(playable.kit.rules.view(state, None), ["Computer"] * len(match.seats))
