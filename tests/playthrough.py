"""A seeded game of any scenario, played straight on its rules."""

from random import Random

import pytest

from cavegame.players.planner import whim
from cavegame.rules.prompts import ANY_TIME, UMPIRE, VOLUNTEER, Pick
from cavegame.rules.ruleset import Seating

MOST_STEPS = 5000


class Playthrough:
    """One game with random house rules, seats, players, order of answers and umpire's rulings."""

    def __init__(self, playable, number):
        self.rng = rng = Random(f"{playable.name} {number}")
        self.kit, self.rules, scenario = playable.kit, playable.kit.rules, playable.scenario
        self.narrator = playable.kit.narrator
        self.seed = f"secret-seed-{rng.getrandbits(64):x}"
        settings = {
            switch.key: rng.choice(switch.options).key if number else switch.default
            for switch in self.narrator.switches(scenario)
        }
        self.sides = self.rules.sides(scenario, settings)
        taken = [
            at
            for at, side in enumerate(self.sides)
            for _ in range(min(side.seats + side.volunteers, rng.randint(0, 3)))
        ]
        traits = self.narrator.traits(scenario, settings)
        self.seats = [
            Seating(side, {trait.key: rng.choice(trait.options).key for trait in traits})
            for side in (*taken, *self.rules.spare_seats(scenario, settings, taken))
        ]
        self.players = [rng.choice(sorted(set(self.kit.players) - {"hard"})) for _ in self.seats]
        self.state, self.events = self.rules.setup(scenario, settings, self.seats, self.seed)

    def steps(self):
        """Yields each prompt before answering it."""
        for _ in range(MOST_STEPS):
            if self.rules.outcome(self.state):
                return
            prompt = self.rng.choice([prompt for prompt in self.rules.prompts(self.state) if prompt.waiting])
            yield prompt
            if self.rng.random() < 0.04 and (rulings := self.rules.rulings(self.state)):
                # The kind is drawn first, since some have hundreds of rulings and some have one.
                kind = self.rng.choice(sorted({key.split(":")[0] for key in rulings}))
                ruling = self.rng.choice([key for key in rulings if key.startswith(f"{kind}:")])
                self.play(UMPIRE, ANY_TIME, Pick(ruling))
            elif self.rng.random() < 0.2 and (volunteers := self.rules.volunteers(self.state)):
                self.play(self.rng.choice(volunteers), ANY_TIME, VOLUNTEER)
            else:
                self.play(prompt.seat, prompt.id, self.answer(prompt))
        pytest.fail("the game did not end")

    def answer(self, prompt):
        if prompt.seat == UMPIRE:
            return self.rng.choice([prompt.default, *map(Pick, prompt.options)])
        player = self.kit.players[self.players[prompt.seat]]
        return player(self.view(prompt.seat), prompt, whim(self.seed, prompt.id))

    def play(self, seat, prompt, action):
        self.state, events = self.rules.apply(self.state, seat, prompt, action)
        self.events += events

    def view(self, seat=None):
        return self.rules.view(self.state, seat)

    def lines(self):
        view = self.view()
        return [self.narrator.line(view, event) for event in self.events]

    def trial(self, prompt, action):
        return self.rules.apply(self.state, prompt.seat, prompt.id, action)

    def plans(self, prompt):
        """A seeded sample of what the order panel offers."""
        planner, view, seat = self.kit.planner, self.view(prompt.seat), prompt.seat
        plan = planner.plan(view, seat)
        yield plan
        for stance in self.rng.sample(planner.stances(view, seat), min(2, len(planner.stances(view, seat)))):
            yield (plan := planner.plan(view, seat, stance.key))
        for _ in range(3):
            if not (bands := planner.bands(view, seat, plan)):
                return
            figures = self.rng.choice(bands).figures
            if not (verbs := planner.verbs(view, seat, plan, figures)):
                continue
            verb = self.rng.choice(verbs)
            targets = planner.targets(view, seat, plan, figures, verb.option.key) if verb.named_target else ()
            if targets or not (verb.named_target or verb.spot_target):
                target = self.rng.choice(targets).key if targets else None
                yield (plan := planner.amend(view, seat, plan, figures, verb.option.key, target))
