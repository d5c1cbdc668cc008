"""Falls and poultices as beats, with the grudges and tallies that they leave in the memory."""

from collections import Counter
from typing import NamedTuple

from cavegame.games.caveman.narration.recap import grudges
from cavegame.games.caveman.narration.recap.beat import MINOR, NOTABLE, Beat
from cavegame.games.caveman.narration.recap.cast import bare, number, pair
from cavegame.games.caveman.rules.facts import falls
from cavegame.games.caveman.rules.facts.fighting import Threw
from cavegame.games.caveman.rules.facts.magic import Treated
from cavegame.games.caveman.rules.facts.paper_ball import BallThrown
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure, Health, Role
from cavegame.narration.recap import Moment

WHOLE = "whole"
"""In the memory if it goes back to the first turn. Otherwise its counts may be short, and go untold."""
STREAK = 3

_WEIGHTS = {Health.STANDING: NOTABLE + 3, Health.WOUNDED: 45, Health.DEAD: 60}
_RANKS = {Role.HERO: 25, Role.SHAMAN: 12, Role.HEALER: 10, Role.ARCHER: 4, Role.DOG: -22}
_TALLIES = (3, 5, 8)
"""A count is worth remarking on only now and then."""
_TITLED = (Role.HERO, Role.SHAMAN, Role.HEALER)
_POULTICES = {
    Health.STANDING: (50, "cured", "cures"),
    Health.WOUNDED: (MINOR + 5, "no_better", None),
    Health.DEAD: (68, "poisoned", "corpses"),
}


class Volley(NamedTuple):
    """The latest throw and paper ball, which are what struck a figure if a missile did."""

    threw: Threw | None = None
    ball: BallThrown | None = None


def fall(field: Field, memory: Counter[str], moment: Moment, fell: falls.Fell, volley: Volley) -> Beat:
    victim, cause = field.figures[fell.figure], fell.cause
    doer = cause.by if isinstance(cause, falls.Struck | falls.Beaten | falls.Trampled) else None
    down, slots = fell.health is not Health.STANDING, pair(field, moment.people, doer, victim.id)
    weight = _WEIGHTS[fell.health] + (_RANKS.get(victim.role, 0) if down else 0)
    beat = Beat(moment, weight, _headline(victim, fell.health), [], slots, doer, victim.id, fell.health)
    if blow := _blow(field, fell, volley):
        dog = victim.role is Role.DOG and fell.health is Health.DEAD
        beat.sentences = [f"blow.{blow}", "landing.dog" if dog else f"landing.{fell.health}"]
    memory[f"falls {victim.id}"] += 1
    if not down:
        return beat
    if blow and memory[WHOLE]:
        if not grudges.settle(field, memory, beat):
            _recall(field, memory, beat, slots)
        if not memory["downed"] and doer is not None and beat.headline == "wounded":
            beat.headline = "first_blood"
    memory["downed"] += 1
    if doer is not None:
        memory.update([f"felled by {doer}", f"{doer} felled {victim.id}"])
        if victim.role in _TITLED or (victim.adult and fell.health is Health.DEAD):
            memory[f"grudge {doer} {victim.id}"] = 1
    return beat


def poultice(field: Field, memory: Counter[str], moment: Moment, treated: Treated) -> Beat:
    weight, headline, tally = _POULTICES[treated.health]
    slots = pair(field, moment.people, treated.healer, treated.patient)
    sentences = [f"poultice.{treated.health}"]
    if tally:
        weight += _RANKS.get(field.figures[treated.patient].role, 0)
        memory[key := f"{tally} {treated.healer}"] += 1
        if memory[WHOLE] and memory[key] > 1:
            slots["count"] = number(memory[key])
            sentences.append(f"memory.{tally}")
    return Beat(moment, weight, headline, sentences, slots, treated.healer, treated.patient, treated.health)


def _headline(victim: Figure, health: Health) -> str:
    if health is Health.STANDING:
        return "unhurt"
    if victim.role in _TITLED or (victim.role is Role.DOG and health is Health.DEAD):
        return f"{victim.role}_{health}"
    return health


def _blow(field: Field, fell: falls.Fell, volley: Volley) -> str | None:
    """None for a cause that has only plain words."""
    threw, ball = volley
    match cause := fell.cause:
        case falls.Struck(by):
            if ball and ball.hit and ball.on_target and (ball.thrower, ball.target) == (by, fell.figure):
                return ball.aim
            if threw and threw.at_charger:
                return "charging"
            if threw and all(each.covered for each in threw.missiles if each.thrower == by):
                return "covered"
            return "arrow" if field.figures[by].role is Role.ARCHER else "rock"
        case falls.Beaten():
            return _beating(field, cause)
        case falls.Trampled():
            return "trampled"
        case falls.Leapt() | falls.FledOffCrag():
            return "leapt"
        case falls.Scorched():
            return "scorched"
        case falls.Tripped():
            return "tripped"
    return None


def _beating(field: Field, beaten: falls.Beaten) -> str:
    victor, corner = field.piece(beaten.by), beaten.bout.fighters.index(beaten.by)
    if isinstance(victor, Beast):
        return "squashed" if victor.species.big else "mauled"
    if victor.role is Role.DOG:
        return "bitten"
    won = [each for each in beaten.bout.throws if each.loser == 1 - corner and not each.cancelled]
    return f"by_{won[-1].hands[corner]}" if won else "walkover"


def _recall(field: Field, memory: Counter[str], beat: Beat, slots: dict[str, object]) -> None:
    """Add the one best thing that this fall brings to mind, if there is any."""
    doer, victim = beat.doer, beat.victim
    clan = field.figures[doer].clan if doer is not None and doer < len(field.figures) else None
    friends = [f for f in field.figures if f.clan == clan and memory[f"grudge {victim} {f.id}"]]
    struck = isinstance(fact := beat.moment.event.fact, falls.Fell) and isinstance(fact.cause, falls.Struck)
    if memory[f"{victim} felled {doer}"]:
        key = "own_back"
        del memory[f"{victim} felled {doer}"]
    elif friends:
        key, slots["friend"] = "avenged", bare(field, friends[0].id)
        del memory[f"grudge {victim} {friends[0].id}"]
    elif struck and memory[f"drought {doer}"] >= STREAK - 1:
        key, slots["count"] = "at_last", number(memory[f"drought {doer}"])
    elif (count := memory[f"felled by {doer}"] + 1) in _TALLIES:
        key, slots["count"] = "tally", number(count)
    elif (count := memory[f"falls {victim}"]) > 1:
        key, slots["count"] = "again", number(count)
    else:
        return
    beat.sentences.append(f"memory.{key}")
    beat.weight += 6
