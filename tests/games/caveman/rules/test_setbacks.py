"""A plan is a promise: every order is carried out, or else the story says why not."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.kit import CAVEMAN
from cavegame.games.caveman.rules import marching, melee
from cavegame.games.caveman.rules.facts.fighting import Threw
from cavegame.games.caveman.rules.facts.magic import Chanted, Danced, Spell, TotemSpent, Treated
from cavegame.games.caveman.rules.facts.setbacks import Deed, OrdersFailed
from cavegame.games.caveman.rules.ground import crags_left
from cavegame.games.caveman.rules.pieces import Health
from cavegame.rules.dice import Dice
from cavegame.rules.prompts import Form, Pick
from tests.games.caveman.rules.camp import RULES, Game, ash, order, red, scenery, throw

PLANNER = CAVEMAN.planner
PARTY = ["hero", "archer", "shaman", "healer", "lug", "lug", "lug", "lug"]


def story(game):
    return [CAVEMAN.narrator.say(game.view, event.fact) for event in game.told("setback")]


def test_the_given_orders_of_a_toppled_figure_are_told():
    game = Game(red(10, 10, missiles=1), red(10, 20, seat=2), ash(22, 10), red(5, 30, seat=2))
    game.go(throw(0, 2, to=(14, 10))).rule("topple:0").go()
    assert story(game) == ["🔴 Ug (0) cannot reach the spot or throw while lying down."]


def test_throws_that_fail_alike_share_a_sentence():
    archers = [red(10, y, "archer", missiles=2) for y in (6, 10, 14)]
    game = Game(*archers, red(24, 16, seat=2), ash(24, 10))
    game.go(*(throw(id, 4, 4) for id in range(3))).go(order(3, (24, 13)))
    assert story(game) == ["3 of 🔴 Red cannot throw: the target is in a fight."]


def test_a_chant_while_the_last_is_being_judged_in_a_stored_game_is_told():
    chant = order(0, extras=("chant",))
    game = Game(red(10, 10, "healer"), ash(40, 10)).go(chant)
    unjudged = tuple(game.votes)
    game.say("chant", "no").go().state.prompts += unjudged
    game.go(chant)
    assert story(game) == ["🔴 Ug (0) cannot chant: her last chant is still being judged."]


def skirmish(rng, seats):
    """Two clans within a run of each other, each with a man down and some on a crag."""
    figures = []
    for clan, x in enumerate((17, 29)):
        spots = [(x + dx, y) for dx in (-2, 2) for y in (11, 15, 19, 23)]
        rng.shuffle(spots)
        for at, (role, spot) in enumerate(zip(PARTY, spots, strict=True)):
            figures.append(red(*spot, role, clan=clan, seat=clan + 2 * (at % seats), missiles=2))
        figures[-1] = replace(figures[-1], health=Health.WOUNDED)
    game = Game(*figures, ground=[scenery("low-crag", 17, 11, 3)], totems=2, rounds=3)
    game.state.dice = Dice(str(rng.random()))
    return game


def draft(rng, game, prompt):
    """A stance, and then a few orders by hand."""
    view, seat = RULES.view(game.state, prompt.seat), prompt.seat
    plan = PLANNER.plan(view, seat, rng.choice([None, "charge", "hold"]))
    for figure in rng.sample(prompt.figures, min(3, len(prompt.figures))):
        verb = rng.choice(PLANNER.verbs(view, seat, plan, (figure,)))
        key = verb.option.key
        target = (
            rng.choice(PLANNER.targets(view, seat, plan, (figure,), key)).key if verb.named_target else None
        )
        plan = PLANNER.amend(view, seat, plan, (figure,), key, target)
    return plan


def play_turn(rng, game):
    """Returns the orders given. Some are drafted before a team-mate's, and some outlive a topple."""
    prompts, turn, given = list(game.waiting), (game.state.round, game.state.turn), []
    rng.shuffle(prompts)
    early = {prompt.id: draft(rng, game, prompt) for prompt in prompts if rng.random() < 0.5}
    for prompt in prompts:
        plan = early.get(prompt.id) or draft(rng, game, prompt)
        game.apply(prompt.seat, prompt.id, plan)
        given += plan.orders
        if prompt is not prompts[-1] and rng.random() < 0.2:
            game.rule(f"topple:{rng.choice(prompt.figures)}")
            early.clear()
    while asked := game.waiting or [vote for vote in game.votes if vote.due]:
        prompt = asked[0]
        if prompt.form is Form.ORDERS or (prompt.form is not Form.VOTE and turn[1] != game.state.turn):
            break
        game.apply(prompt.seat, prompt.id, Pick(rng.choice(prompt.options)))
    return given


@pytest.fixture
def seen(monkeypatch):
    """What no fact records: where the moves really ended, and who really shared a bout."""
    found = {}
    halt, match_up = marching.halt, melee.match_up

    def halting(play, step):
        found["halted"] = play.field
        halt(play, step)

    def matching(*args):
        found["scraps"] = match_up(*args)
        return found["scraps"]

    monkeypatch.setattr(marching, "halt", halting)
    monkeypatch.setattr(melee, "match_up", matching)
    return found


def outcomes(each, before, facts, seen):
    """Each part of an order, and whether it was carried out."""
    id, start, end = each.figure, before.figures[each.figure].at, seen["halted"].figures[each.figure].at

    def of(kind):
        return [fact for fact in facts if isinstance(fact, kind)]

    thrown = [fact.target for fact in of(Threw) for missile in fact.missiles if missile.thrower == id]
    done = {
        Deed.HASTE: any(fact.spell is Spell.HASTE and id in fact.figures for fact in of(TotemSpent)),
        Deed.JUMP: bool(crags_left(before, start, end)),
        Deed.THROW: Counter(each.targets) <= Counter(thrown),
        Deed.PAIR: any(id in ours and set(each.targets) <= set(theirs) for ours, theirs in seen["scraps"]),
        Deed.HEAL: any((fact.healer, fact.patient) == (id, *each.targets) for fact in of(Treated)),
        Deed.DANCE: any(fact.shaman == id for fact in of(Danced)),
        Deed.CHANT: any(fact.healer == id for fact in of(Chanted)),
    }
    parts = {Deed(word): done[Deed(word)] for word in (each.verb, *each.extras) if word}
    return parts | {Deed.MOVE: end == each.to} if each.to else parts


@pytest.mark.parametrize("seats", [1, 3])
def test_every_order_is_carried_out_or_the_story_says_why_not(seen, seats):
    kept, excused = Counter(), Counter()
    for seed in range(100):
        if seed >= 20 and set(kept) == set(Deed):
            break
        rng = Random(f"{seats} {seed}")
        game = skirmish(rng, seats)
        while not game.state.outcome:
            before, game.events = game.field, []
            given = play_turn(rng, game)
            facts = [event.fact for event in game.events]
            told = {(f.figure, f.deed) for fact in game.facts(OrdersFailed) for f in fact.failures}
            for each in given:
                for deed, done in outcomes(each, before, facts, seen).items():
                    assert done or (each.figure, deed) in told, (seed, each, deed)
                    (kept if done else excused)[deed] += 1
    assert set(kept) == set(Deed)
    assert excused
