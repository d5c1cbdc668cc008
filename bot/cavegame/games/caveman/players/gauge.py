"""Reading the course of a war or a hunt from its facts."""

from collections import Counter
from collections.abc import Sequence

from cavegame.games.caveman.rules.facts.falls import Fell
from cavegame.games.caveman.rules.facts.fighting import HandsShown
from cavegame.games.caveman.rules.facts.turns import Marched
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Figure, Health, Role
from cavegame.games.caveman.rules.view import View
from cavegame.players.course import Course
from cavegame.rules.events import Event


def course(view: View, events: Sequence[Event]) -> Course:
    """A bout counts once a hand has been shown in it."""
    field = view.field
    hands: Counter[int] = Counter()
    bouts: dict[int, list[Role]] = {}
    for event in events:
        if isinstance(event.fact, HandsShown):
            figures = [each for each in map(field.piece, event.fact.fighters) if isinstance(each, Figure)]
            hands.update(figure.clan for figure in figures)
            bouts[event.topic] = [figure.role for figure in figures if figure.adult]
    return Course(
        hands=tuple(hands[clan] for clan in range(len(field.clans))),
        people_bouts=sum(len(people) == 2 for people in bouts.values()),
        heroes_met=[Role.HERO, Role.HERO] in bouts.values(),
        down_before_plan=_down_before_plan(field, events),
    )


def _down_before_plan(field: Field, events: Sequence[Event]) -> int:
    unmoved = set(range(len(field.clans)))
    down: Counter[int] = Counter()
    for fact in (event.fact for event in events):
        if isinstance(fact, Marched):
            unmoved.discard(fact.clan)
        elif isinstance(fact, Fell) and fact.health is not Health.STANDING:
            clan = field.figures[fact.figure].clan
            down[clan] += clan in unmoved
    return max(down.values(), default=0)
