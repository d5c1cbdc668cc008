"""Rocks, spears and arrows."""

import math
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from cavegame.games.caveman.rules import beasts, paper_ball, setbacks, shamans
from cavegame.games.caveman.rules.casualties import knock_over
from cavegame.games.caveman.rules.facts.falls import Struck
from cavegame.games.caveman.rules.facts.fighting import Missile, Threw
from cavegame.games.caveman.rules.facts.magic import Spell
from cavegame.games.caveman.rules.facts.paper_ball import BallThrown
from cavegame.games.caveman.rules.facts.refusals import Objection
from cavegame.games.caveman.rules.facts.setbacks import Deed, Failure, Setback
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import in_cover
from cavegame.games.caveman.rules.measures import ELBOW, SPAN
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.orders import THROW
from cavegame.games.caveman.rules.pieces import Beast, Figure, Piece, Role
from cavegame.games.caveman.rules.standing_orders import RETHROW
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.steps import Rethrow, Shot, Volley
from cavegame.games.caveman.rules.tips import Tip
from cavegame.games.caveman.rules.view import Trace
from cavegame.rules.dice import OCHRE, Die
from cavegame.rules.geometry import Point, within

_EVENS = 50


def throw_range(figure: Figure) -> float:
    return figure.measure(ELBOW if figure.role is Role.ARCHER else SPAN)


def throws(figure: Figure) -> int:
    """How many missiles he can let fly in his own turn."""
    if figure.peaceful:
        return 0
    return min(figure.missiles, 2 if figure.role is Role.ARCHER or figure.woman else 1)


def may_throw_after(field: Field, figure: Figure, to: Point, *, haste: bool = False) -> bool:
    return field.house_rules.run_and_throw or math.dist(figure.at, to) <= reach(figure, haste=haste)


def why_not_throw(field: Field, thrower: Figure, target: Piece) -> Objection | None:
    """Why he cannot throw at it from where he stands."""
    if not target.standing:
        return Objection.TARGET_DOWN
    if isinstance(target, Figure) and (target.clan == thrower.clan or not target.active):
        return Objection.NOT_A_FOE
    if not within(thrower.base, target.base, throw_range(thrower)):
        return Objection.OUT_OF_RANGE
    if field.contacts(thrower):
        return Objection.THROWER_FIGHTING
    if isinstance(target, Figure) and field.contacts(target):
        return Objection.TARGET_FIGHTING
    return None


def targets(field: Field, thrower: Figure) -> list[Piece]:
    """Whom he can throw at from where he stands."""
    return [foe for foe in field.foes(thrower) if not why_not_throw(field, thrower, foe)]


def hit_chance(field: Field, thrower: Point, target: Point) -> Fraction:
    return Fraction(field.house_rules.hit_chance, 200 if in_cover(field, thrower, target) else 100)


def volley(play: Play, shots: Sequence[Shot], *, aimed: bool = False) -> None:
    """Throw all that was declared and is still possible. The rest costs nothing."""
    field, possible, failures = play.field, [], []
    for shot in shots:
        thrower = field.figures[shot.thrower]
        if not thrower.standing:
            failures.append(Failure(thrower.id, Deed.THROW, Setback.DOWN))
        elif objection := why_not_throw(field, thrower, field.piece(shot.target)):
            failures.append(Failure(thrower.id, Deed.THROW, setbacks.SETBACKS[objection]))
        else:
            possible.append(shot)
    setbacks.report(play, failures)
    if aimed:
        loose(play, possible, paper_ball.reveal(play, possible))
    elif field.house_rules.paper_ball and (best := paper_ball.matters_most(field, possible)):
        paper_ball.ask(play, best)
        play.then(Volley(tuple(possible), aimed=True))
    else:
        loose(play, possible)


def loose(play: Play, shots: Sequence[Shot], ball: BallThrown | None = None) -> None:
    """`ball` is one of the shots, already settled. Its target is dealt with first."""
    by_target: dict[int, list[int]] = {ball.target: []} if ball else {}
    for thrower, target in shots:
        figure = play.field.figures[thrower]
        play.put(replace(figure, missiles=figure.missiles - 1))
        by_target.setdefault(target, []).append(thrower)
    misses = [shot for target, throwers in by_target.items() for shot in _pelt(play, throwers, target, ball)]
    play.then(Rethrow(tuple(sorted(misses, key=lambda shot: -_chance(play.field, shot)))))


def offer_rethrow(play: Play, misses: Sequence[Shot]) -> None:
    """Ask once for each target still standing, about the likeliest miss that a totem can reach."""
    field = play.field
    for shot in misses:
        shaman = shamans.shaman_for(field, field.figures[shot.thrower])
        if shaman and field.figures[shot.thrower].standing and field.piece(shot.target).standing:
            play.then(Rethrow(tuple(other for other in misses if other.target != shot.target)))
            play.ask_whether(shaman.seat, RETHROW, figures=tuple(shot), usually=True)
            return


def rethrow(play: Play, shot: Shot) -> None:
    clan = play.field.figures[shot.thrower].clan
    shamans.spend(play, clan, Spell.RETHROW, (shot.thrower,))
    if not _pelt(play, [shot.thrower], shot.target):
        shamans.good_magic(play, clan)


def _chance(field: Field, shot: Shot) -> Fraction:
    return hit_chance(field, field.piece(shot.thrower).at, field.piece(shot.target).at)


def _hits(play: Play, *, covered: bool) -> bool:
    chance = play.field.house_rules.hit_chance
    if chance == _EVENS:
        return min(play.roll(Die.ROCK) for _ in range(1 + covered)) == OCHRE
    # Rocks can only make evens, so any other agreed chance is drawn by lot.
    sides = 20 if covered else 10
    return play.roll(Die.LOT, sides) > sides - chance // 10


def _pelt(play: Play, throwers: Sequence[int], id: int, ball: BallThrown | None = None) -> list[Shot]:
    """Roll everything that is aimed at one target, and return the misses."""
    target = play.field.piece(id)
    settled = {throwers.index(ball.thrower): ball.hit} if ball and ball.target == id else {}
    missiles = tuple(
        _let_fly(play, play.field.figures[thrower], target, settled.get(nth))
        for nth, thrower in enumerate(throwers)
    )
    hitters = [missile.thrower for missile in missiles if missile.hit]
    if isinstance(target, Beast):
        if hitters:
            beasts.hurt(play, id, len(hitters))
        _report(play, missiles, target, beasts.hits_left(play.field, play.field.beast(id)))
    else:
        _report(play, missiles, target, None)
        for hitter in hitters:
            if play.field.piece(id).standing:
                knock_over(play, id, Struck(hitter))
    return [Shot(missile.thrower, id) for missile in missiles if not missile.hit]


def _let_fly(play: Play, thrower: Figure, target: Piece, settled: bool | None) -> Missile:
    covered = in_cover(play.field, thrower.at, target.at)
    hit = _hits(play, covered=covered) if settled is None else settled
    play.mark(Trace.HIT if hit else Trace.MISS, thrower.id, thrower.at, target.at)
    return Missile(thrower.id, thrower.at, hit, covered)


def _report(play: Play, missiles: tuple[Missile, ...], target: Piece, hits_left: int | None) -> None:
    first = play.field.figures[missiles[0].thrower]
    braced, mob = first.id in play.state.braced, beasts.mob(play.field, play.field.piece(target.id))
    threw = Threw(missiles, target.id, target.at, braced, hits_left, play.variety, mob)
    play.tell(THROW, threw, side=first.clan, figures=(*threw.throwers, target.id))
    play.tip(Tip.THROW if play.field.house_rules.hit_chance == _EVENS else Tip.THROW_BY_LOT)
    if any(missile.covered for missile in missiles):
        play.tip(Tip.COVER)
    if isinstance(target, Beast) and any(missile.hit for missile in missiles):
        play.tip(Tip.BEAST_HITS)
