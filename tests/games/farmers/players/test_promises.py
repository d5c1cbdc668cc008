"""Every order in a plan is carried out, or else the story says why not."""

from random import Random

import pytest

from cavegame.games.farmers.players.levels import PLAYERS
from cavegame.games.farmers.players.planner import FarmersPlanner
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, name_of
from cavegame.games.farmers.rules.state import PLACING
from tests.games.farmers.rules.meadow import NARRATOR, RULES, answer, facts_of, opening, plan

PLANNER = FarmersPlanner()


def ready(view, prompt, rng):
    return PLANNER.plan(view, prompt.seat)


def broken_orders(seats, seed, choose):
    """How many orders failed in a game's first rounds. Each must be told, by its player's name."""
    rng, state, broken = Random(seed), opening((FARMERS, HUNTERS) * seats, str(seed)), 0
    people = {seat: f"P{seat}" for seat in range(2 * seats)}
    while state.board.round < 4 and (prompts := RULES.prompts(state)):
        start, wishes = state, {}
        for prompt in rng.sample(prompts, len(prompts)):
            # Some open their panels together, and some after others have chosen.
            plan = choose(RULES.view(rng.choice((start, state)), prompt.seat), prompt, rng)
            wishes |= {order.figure: order.to for order in plan.orders}
            state, events = answer(state, prompt.seat, plan)
        placing = start.board.round == PLACING
        (fact,) = facts_of(events, "place" if placing else "move")
        ends = dict(fact.squares) if placing else start.board.squares | {s.piece: s.end for s in fact.steps}
        story = NARRATOR.say(RULES.view(state, None), fact, people)
        for piece in start.board.pieces:
            name, failed = f"P{piece.seat}'s {piece.name}", ends[piece.number] != wishes[piece.number]
            broken += failed
            assert (f"{name} " in story.replace(",", " ")) == failed
            if failed:
                lost = f"{name} loses {name_of(wishes[piece.number])} to a team-mate"
                assert (lost if placing else "team-mate") in story
    return broken


@pytest.mark.parametrize("seats", [1, 2, 3, 10])
def test_ready_plans_never_collide_whenever_the_panels_were_opened(seats):
    assert [broken_orders(seats, seed, ready) for seed in range(5)] == [0] * 5


@pytest.mark.parametrize("seats", [1, 3, 10])
def test_an_order_that_fails_is_told_with_its_reason(seats):
    assert sum(broken_orders(seats, seed, PLAYERS["random"]) for seed in range(5)) > 0


def test_ready_placings_go_round_a_square_that_a_team_mate_took_from_them():
    state = opening((FARMERS, FARMERS, FARMERS, HUNTERS), farmers=3)
    (wanted,) = PLANNER.plan(RULES.view(state, 0), 0).orders
    state, _ = answer(state, 2, plan({3: name_of(wanted.to)}))
    first, second = (PLANNER.plan(RULES.view(state, seat), seat).orders[0].to for seat in (0, 1))
    assert len({wanted.to, first, second}) == 3
