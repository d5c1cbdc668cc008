"""What every ruleset owes the rest of the bot, shown on seeded games of every scenario."""

from random import Random

import msgspec
import pytest

from cavegame.games.registry import KITS
from cavegame.players.planner import whim
from cavegame.rules import dice
from cavegame.rules.facts import Fact, Worded, read_fact
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import ANY_TIME, NO, UMPIRE, VOLUNTEER, YES, Form, Order, Pick, Plan, Prompt
from cavegame.rules.refusals import Illegal
from cavegame.rules.ruleset import Seating
from cavegame.scenarios import catalogue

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


@pytest.fixture(params=catalogue.names())
def games(request, sweep):
    playable = catalogue.built_in(KITS, request.param)
    return (Playthrough(playable, number) for number in range(40 if sweep else 2))


def stored_and_read(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind, dec_hook=read_fact)


def assert_told(game, view, fact):
    assert not isinstance(fact, Worded)
    assert game.narrator.say(view, fact).strip()
    assert stored_and_read(fact, Fact) == fact


def test_every_game_ends_with_every_roll_shown_and_no_prompt_id_reused(games):
    for game in games:
        closed, was_open = set(), set()
        for _ in game.steps():
            prompts = game.rules.prompts(game.state)
            ids = {prompt.id for prompt in prompts}
            assert len(ids) == len(prompts)
            assert not ids & (closed | {ANY_TIME})
            assert any(prompt.due if prompt.form is Form.VOTE else prompt.waiting for prompt in prompts)
            closed, was_open = closed | (was_open - ids), ids
        assert game.rules.prompts(game.state) == ()
        assert game.rules.outcome(game.state).winner in (None, *range(len(game.sides)))
        rolls = [roll for event in game.events if event.audience is None for roll in event.rolls]
        assert sorted(roll.index for roll in rolls) == list(range(len(rolls)))
        assert all(roll.face == dice.face(game.seed, roll.index, roll.sides) for roll in rolls)


def test_every_offered_action_is_legal(games):
    for game in games:
        choices = {choice.key: choice for choice in game.rules.choices}
        assert set(game.narrator.choices) == set(choices)
        for prompt in game.steps():
            offered = [prompt.default]
            if prompt.form in (Form.ORDERS, Form.PAD):
                offered += game.plans(prompt)
            else:
                offered += [Pick(key) for key in prompt.options]
            if prompt.form is Form.CHOICE and prompt.kind in choices and choices[prompt.kind].yes_or_no:
                assert set(prompt.options) == {YES, NO}
            for action in offered:
                game.trial(prompt, action)


def test_nonsense_and_other_seats_are_refused_in_words_and_no_action_changes_its_input(games):
    for game in games:
        for prompt in game.steps():
            saved = game.rules.save(game.state)
            for seat, id, action in (
                (prompt.seat, prompt.id, Pick("nonsense")),
                (prompt.seat, prompt.id, Plan((Order(999, Point(-1, -1), "nonsense"),))),
                (prompt.seat + 1, prompt.id, prompt.default),
                (prompt.seat, 10**9, prompt.default),
                (UMPIRE, ANY_TIME, Pick("nonsense")),
            ):
                with pytest.raises(Illegal) as refused:
                    game.rules.apply(game.state, seat, id, action)
                assert_told(game, game.view(), refused.value.why)
            game.trial(prompt, prompt.default)
            assert game.rules.save(game.state) == saved


def test_every_prompt_option_and_ruling_has_words_and_can_be_stored(games):
    for game in games:
        for prompt in game.steps():
            view = game.view(None if prompt.seat == UMPIRE else prompt.seat)
            question, rulings = game.narrator.ask(view, prompt), game.rules.rulings(game.state)
            options = [*question.options, *(game.narrator.ruling(view, key) for key in rulings)]
            assert question.text.strip()
            assert [option.key for option in options] == [*prompt.options, *rulings]
            assert all(option.label.strip() for option in options)
            assert stored_and_read(prompt, Prompt) == prompt


def test_every_event_and_outcome_has_lasting_words_and_can_be_stored(games):
    for game in games:
        early = []
        for _ in game.steps():
            early += [game.narrator.line(game.view(), event) for event in game.events[len(early) :]]
        assert game.lines()[: len(early)] == early
        view, outcome = game.view(), game.rules.outcome(game.state)
        for value in (*game.events, outcome):
            assert stored_and_read(value, type(value)) == value
        for fact in (*(event.fact for event in game.events), outcome.why):
            assert_told(game, view, fact)


def test_every_state_survives_saving_and_loading(games):
    for game in games:
        for prompt in game.steps():
            loaded = game.rules.load(game.rules.save(game.state))
            assert loaded == game.state
            resumed = game.rules.apply(loaded, prompt.seat, prompt.id, prompt.default)
            assert resumed == game.trial(prompt, prompt.default)


def test_no_view_holds_the_seed_or_another_seats_secret(games):
    secrets = compared = 0
    for game in games:
        for prompt in game.steps():
            secrets += any(
                other.waiting and other.topic == prompt.topic and other.seat != prompt.seat
                for other in game.rules.prompts(game.state)
                if other.form is prompt.form in (Form.HAND, Form.GUESS, Form.PAD)
            )
            for seat in (None, *range(len(game.seats))):
                assert game.seed.encode() not in msgspec.json.encode(game.view(seat))
            if prompt.seat == UMPIRE:
                continue
            if prompt.form in (Form.ORDERS, Form.PAD):
                answers = [Plan(), game.answer(prompt)]
            else:
                answers = [Pick(key) for key in prompt.options]
            futures = [game.trial(prompt, answer) for answer in answers]
            if not all(any(p.id == prompt.id for p in game.rules.prompts(state)) for state, _ in futures):
                continue  # It was the last answer, and all is revealed.
            side = game.rules.side_of(game.state, prompt.seat)
            others = [at for at in range(len(game.seats)) if game.rules.side_of(game.state, at) != side]
            for seat in (None, *others):
                seen = [
                    (
                        game.rules.view(state, seat),
                        [event for event in events if event.audience is None or seat in event.audience],
                        [other for other in game.rules.prompts(state) if other.seat == seat],
                    )
                    for state, events in futures
                ]
                assert all(sight == seen[0] for sight in seen)
                compared += 1
    assert compared or not secrets
