"""A few figures set out by hand, and played through the real ruleset."""

from contextlib import contextmanager

import pytest
from msgspec import convert
from msgspec.structs import replace

from cavegame.games.caveman.rules import turn
from cavegame.games.caveman.rules.facts.refusals import BadOrder, Objection
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.game import Caveman
from cavegame.games.caveman.rules.names import CLANS
from cavegame.games.caveman.rules.pieces import Beast, Clan, Figure, Ground, Role, Scenery, Species
from cavegame.games.caveman.rules.scenario import Battle, HouseRules, Hunt
from cavegame.games.caveman.rules.state import Play, State
from cavegame.games.caveman.rules.steps import BeginRound
from cavegame.rules.dice import Dice
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import ANY_TIME, UMPIRE, Form, Order, Pick, Plan
from cavegame.rules.refusals import Illegal
from cavegame.scenarios.catalogue import library

RULES = Caveman()
BESTIARY = convert(library()["bestiary"], dict[str, Species])
CHEST, BACK, FEET = 1, 3, 6
BEAST_SHOWS_ROCK = 1


def red(x, y, role="lug", *, clan=0, **details):
    """Unarmed unless told, so that no test is surprised by a throw at a charger."""
    return Figure(0, clan, details.pop("seat", clan), Role(role), "Ug", 0, Point(x, y), **details)


def ash(x, y, role="lug", **details):
    return red(x, y, role, clan=1, **details)


def beast(kind, x, y, **details):
    return Beast(0, kind, BESTIARY[kind], "A", Point(x, y), **details)


def scenery(kind, x, y, radius=2):
    return Scenery(Ground(kind), kind, Point(x, y), radius)


def order(figure, to=None, verb="", *targets, extras=()):
    return Order(figure, to and Point(*to), verb, targets, extras)


def throw(figure, *targets, to=None, extras=()):
    return order(figure, to, "throw", *targets, extras=extras)


@contextmanager
def refused(why):
    """`why` is a fact, or an objection to the order of figure 0."""
    with pytest.raises(Illegal) as refusal:
        yield
    assert refusal.value.why == (BadOrder(0, why) if isinstance(why, Objection) else why)


class Game:
    """Pieces are numbered as they are given, beasts last. Red moves first, unless there is a skull."""

    def __init__(self, *pieces, ground=(), objective=None, rounds=8, totems=0, keepers=(), **house_rules):
        figures = [replace(p, id=id, number=id) for id, p in enumerate(pieces) if isinstance(p, Figure)]
        beasts = [replace(p, id=id) for id, p in enumerate(pieces) if isinstance(p, Beast)]
        clans = [Clan(*clan, "🦣", totems) for clan in CLANS[: max(f.clan for f in figures) + 1]]
        field = Field(
            title="Test",
            objective=objective or (Battle() if len(clans) > 1 else Hunt()),
            rounds=rounds,
            house_rules=HouseRules(**{"skull": False} | house_rules),
            scenery=tuple(ground),
            clans=tuple(clans),
            figures=tuple(figures),
            beasts=tuple(beasts),
            bestiary=BESTIARY,
            keepers=keepers,
        )
        play = Play(State(field=field, dice=Dice("test"), stack=(BeginRound(),)))
        turn.play_on(play)
        self.state, self.events = play.state, play.events

    def __getitem__(self, id):
        return self.field.piece(id)

    @property
    def field(self):
        return self.state.field

    @property
    def view(self):
        return RULES.view(self.state, None)

    @property
    def waiting(self):
        return [p for p in RULES.prompts(self.state) if p.waiting and p.form is not Form.VOTE]

    @property
    def asked(self):
        return [prompt.kind for prompt in self.waiting]

    @property
    def votes(self):
        return [prompt for prompt in RULES.prompts(self.state) if prompt.form is Form.VOTE]

    @property
    def winner(self):
        return RULES.outcome(self.state).winner

    def totems(self, clan=0):
        return self.field.clans[clan].totems

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    def facts(self, kind):
        return [event.fact for event in self.events if isinstance(event.fact, kind)]

    def apply(self, seat, prompt, action):
        self.state, events = RULES.apply(self.state, seat, prompt, action)
        self.events += events
        return self

    def go(self, *orders):
        prompt = self.waiting[0]
        assert prompt.kind == "orders"
        return self.apply(prompt.seat, prompt.id, Plan(orders))

    def say(self, kind, key):
        prompt = next(p for p in RULES.prompts(self.state) if p.kind == kind and p.waiting)
        return self.apply(prompt.seat, prompt.id, Pick(key))

    def rule(self, key):
        return self.apply(UMPIRE, ANY_TIME, Pick(key))

    def show(self, figure, hand):
        prompt = next(p for p in self.waiting if p.kind == "hand" and p.figures[0] == figure)
        return self.apply(prompt.seat, prompt.id, Pick(hand))

    def win(self, *winners):
        """Each of these wins one throw. A beast's own hand must be scripted as `BEAST_SHOWS_ROCK`."""
        for winner in winners:
            fighters = next(bout.fighters for bout in self.state.bouts if winner in bout.fighters)
            loser = sum(fighters) - winner
            if isinstance(self[winner], Beast):
                self.show(loser, "scissors")
            elif isinstance(self[loser], Beast):
                self.show(winner, "paper")
            else:
                self.show(winner, "paper").show(loser, "rock")
        return self
