"""A story's rolls as moments: who did what to whom, what came of it, and how much it mattered."""

from collections.abc import Sequence

from msgspec.structs import replace

from cavegame.games.caveman.narration.names import opening
from cavegame.games.caveman.rules.facts import beasts
from cavegame.games.caveman.rules.facts.falls import Beaten, Fell, Scorched, Struck, Trampled
from cavegame.games.caveman.rules.facts.fighting import Threw
from cavegame.games.caveman.rules.facts.magic import ChantJudged, DanceJudged, Treated
from cavegame.games.caveman.rules.facts.paper_ball import Aim, BallThrown, Dodge
from cavegame.games.caveman.rules.facts.turns import Skidded
from cavegame.games.caveman.rules.facts.umpire import LavaFell
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Figure, Health, Mood, Role
from cavegame.narration.narrator import Line
from cavegame.narration.words import listed
from cavegame.rules.dice import Die, Roll
from cavegame.rules.facts import Fact
from cavegame.rules.values import Value

THROWING, FIGHTING, HEALING, CHASING = (
    "{by} at {to}",
    "{by} beats {to}",
    "{by} treats {to}",
    "{by} goes for {to}",
)
_ALONE, _FALLING = "{by}", "{to}"
LAVA = "Lava"
_LANDINGS = {Health.DEAD: ("Dead!", 12), Health.WOUNDED: ("Wounded!", 6), Health.STANDING: ("Still up!", 3)}
_CURES = {Health.DEAD: ("Dead!", 12), Health.WOUNDED: ("No better", 2), Health.STANDING: ("Healed!", 8)}
_FAME = {Role.HERO: 9, Role.SHAMAN: 2, Role.HEALER: 2, Role.ARCHER: 1, Role.DOG: -2}
_AIMS = {Aim.HIGH: "aims high", Aim.LOW: "aims low"}
_DODGES = {Dodge.DUCK: "ducks", Dodge.JUMP: "jumps"}
_TOTEMS = ("No totem", "A totem!", "Two totems!")
_PICKED = 4
"""What a throw weighs more for having been aimed and dodged by the players."""


class Moment(Value, frozen=True):
    deed: str
    """With slots for `by` and `to`."""
    by: tuple[int, ...]
    to: int | None
    verdict: str
    weight: int = 0
    health: Health = Health.STANDING
    """How it left `to`."""
    rolls: tuple[Roll, ...] = ()
    picks: tuple[str, str] | None = None
    """Each side's part in a paper ball."""
    source: str = "The dice"
    """What did it, if nobody did."""

    def heading(self, field: Field) -> str:
        """Such as "Red lug Ug (3) at Ash hero Grok (1)"."""
        by = listed(map(field.full_name, self.by)) if self.by else self.source
        to = "" if self.to is None else field.full_name(self.to)
        heading = opening(self.deed.format(by=by, to=to))
        return f"{heading} ({self.picks[0]}; {self.picks[1]})" if self.picks else heading


def awaited_ball(thrower: int, target: int) -> Moment:
    return Moment(THROWING, (thrower,), target, "Paper ball!", picks=("high or low?", "duck or jump?"))


def moments(field: Field, story: Sequence[Line]) -> list[Moment]:
    """In the story's order. A paper ball, its volley and the fall that follows are one moment."""
    found: list[Moment] = []
    ball: BallThrown | None = None
    ball_rolls: tuple[Roll, ...] = ()
    for line in story:
        fact, rolls = line.event.fact, tuple(roll for roll in line.event.rolls if roll.die is not Die.LOT)
        if isinstance(fact, BallThrown):
            ball, ball_rolls = fact, rolls
        elif isinstance(fact, Threw) and ball and ball.target == fact.target:
            found += _picked_throw(replace(_throw(fact), rolls=rolls), ball, ball_rolls)
            ball = None
        elif isinstance(fact, Fell) and (hit := _hit_that_felled(found, fact)) is not None:
            found[hit] = _with_fall(field, found[hit], fact, rolls)
        elif rolls or isinstance(fact, Threw):
            moment = _moment(field, fact) or Moment(_ALONE, line.event.figures, None, line.caption)
            found.append(replace(moment, rolls=rolls))
    return found


def _picked_throw(volley: Moment, ball: BallThrown, rolls: tuple[Roll, ...]) -> list[Moment]:
    """A ball that missed stands apart from a volley that hit, lest it seem to have done the harm."""
    picks = _AIMS[ball.aim], _DODGES[ball.dodge]
    if volley.weight and not ball.hit:
        return [
            Moment(THROWING, (ball.thrower,), ball.target, "Missed", _PICKED, rolls=rolls, picks=picks),
            volley,
        ]
    by = tuple(dict.fromkeys((ball.thrower, *volley.by)))
    return [replace(volley, by=by, picks=picks, rolls=rolls + volley.rolls, weight=volley.weight + _PICKED)]


def _hit_that_felled(found: Sequence[Moment], fall: Fell) -> int | None:
    """Its place in `found`."""
    if not isinstance(fall.cause, Struck | Scorched):
        return None
    hits = (at for at, each in enumerate(found) if each.to == fall.figure and each.deed == THROWING)
    return max(hits, default=None)


def _with_fall(field: Field, moment: Moment, fall: Fell, rolls: tuple[Roll, ...] = ()) -> Moment:
    verdict, weight = _LANDINGS[fall.health]
    weight += _fame(field, fall.figure) + (_PICKED if moment.picks else 0)
    return replace(moment, verdict=verdict, weight=weight, health=fall.health, rolls=moment.rolls + rolls)


def _fame(field: Field, id: int) -> int:
    piece = field.piece(id)
    return _FAME.get(piece.role, 0) if isinstance(piece, Figure) else 0


def _throw(threw: Threw) -> Moment:
    hits = sum(missile.hit for missile in threw.missiles)
    # Whoever hit stands in front.
    throwers = dict.fromkeys(each.thrower for each in sorted(threw.missiles, key=lambda each: not each.hit))
    throw = Moment(THROWING, tuple(throwers), threw.target, "Missed")
    if threw.hits_left == 0:
        return replace(throw, verdict="Killed!", weight=20, health=Health.DEAD)
    return replace(throw, verdict=f"{hits} hits!" if hits > 1 else "Hit!", weight=3 + hits) if hits else throw


def _moment(field: Field, fact: Fact) -> Moment | None:
    match fact:
        case Threw():
            return _throw(fact)
        case Fell(figure, cause=Struck(by)):
            return _with_fall(field, Moment(THROWING, (by,), figure, ""), fact)
        case Fell(figure, cause=Beaten(by) | Trampled(by)):
            return _with_fall(field, Moment(FIGHTING, (by,), figure, ""), fact)
        case Fell(figure):
            return _with_fall(field, Moment(_FALLING, (), figure, ""), fact)
        case LavaFell(target, hit=hit):
            return Moment(THROWING, (), target, "Hit!" if hit else "Missed", 4 if hit else 0, source=LAVA)
        case Treated(healer, patient, health):
            verdict, weight = _CURES[health]
            return Moment(HEALING, (healer,), patient, verdict, weight + _fame(field, patient), health)
        case Skidded(runners, tripped):
            return Moment(
                _ALONE, tripped or runners, None, "Tripped!" if tripped else "No trip", 5 if tripped else 0
            )
        case DanceJudged(shaman, totems):
            return Moment(_ALONE, (shaman,), None, _TOTEMS[totems], totems)
        case ChantJudged(healer, blessed):
            return Moment(_ALONE, (healer,), None, "Blessed!" if blessed else "No blessing", int(blessed))
        case beasts.WentFor(ids, prey, mood=mood):
            return Moment(CHASING, ids, prey, "Charge!" if mood is Mood.CHARGING else "Stalking", 4)
        case beasts.RoundedOn(ids, victim):
            return Moment(CHASING, ids, victim, "Attack!", 2)
        case beasts.Stampeded(ids):
            return Moment(_ALONE, ids, None, "Stampede!", 5)
        case beasts.Bolted(ids):
            return Moment(_ALONE, ids, None, "Runs away!", 2)
        case beasts.Grazed(ids):
            return Moment(_ALONE, ids, None, "Still grazing")
    return None
