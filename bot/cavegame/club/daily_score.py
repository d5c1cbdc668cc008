"""What a hunt is worth, and how it went in emoji that name no beast, order or roll."""

from collections.abc import Sequence

from cavegame.games.caveman.rules.ending import HUNTERS
from cavegame.games.caveman.rules.facts.falls import Fell
from cavegame.games.caveman.rules.facts.fighting import BeastStruck, Threw
from cavegame.games.caveman.rules.facts.turns import TurnBegan
from cavegame.games.caveman.rules.pieces import Figure, Health, Role
from cavegame.games.caveman.rules.scenario import Hunt
from cavegame.games.caveman.rules.view import View
from cavegame.rules.events import Event

KILL, SPARE_ROUND, WOUNDED, DEAD = 100, 10, 5, 15
"""A hunt that fails earns up to half of `KILL`, by how badly the quarry was hurt."""
QUIET, HIT, FALL, MEAT = "⬜", "🟨", "🟥", "🍖"
"""A round is shown by the last of these that it earned."""


def is_won(view: View) -> bool:
    return view.outcome is not None and view.outcome.winner == HUNTERS


def score(view: View) -> int:
    field = view.field
    assert isinstance(field.objective, Hunt)
    if is_won(view):
        earned = KILL + SPARE_ROUND * (field.rounds - view.round)
    else:
        kills = field.objective.kills
        hurt = sorted(min(1, b.hits / b.species.hits) if b.standing else 1 for b in field.natives)
        earned = round(KILL / 2 * sum(hurt[-kills:]) / kills)
    healths = [figure.health for figure in field.figures]
    return max(0, earned - WOUNDED * healths.count(Health.WOUNDED) - DEAD * healths.count(Health.DEAD))


def marks(view: View, events: Sequence[Event]) -> str:
    """A line with a mark for each round, and a line with one for each hunter."""
    rounds, now = [QUIET] * view.round, 0
    for fact in (event.fact for event in events):
        hit = isinstance(fact, BeastStruck) or (isinstance(fact, Threw) and any(m.hit for m in fact.missiles))
        if isinstance(fact, TurnBegan):
            now = fact.round - 1
        elif isinstance(fact, Fell) and fact.health is not Health.STANDING:
            rounds[now] = FALL
        elif hit and rounds[now] == QUIET:
            rounds[now] = HIT
    if is_won(view):
        rounds[-1] = MEAT
    party = sorted(view.field.figures, key=lambda figure: (not figure.standing, not figure.present))
    return f"{''.join(rounds)}\n{''.join(map(_hunter, party))}"


def _hunter(figure: Figure) -> str:
    if figure.standing:
        return "🐕" if figure.role is Role.DOG else "🧔"
    return "🤕" if figure.present else "💀"
