"""What beasts do in their turn: graze, flee, charge, stampede or stalk."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from cavegame.games.caveman.rules import bouts, women
from cavegame.games.caveman.rules.casualties import knock_over
from cavegame.games.caveman.rules.facts.beasts import (
    Ambled,
    BeastFact,
    Bolted,
    Grazed,
    RoundedOn,
    Stampeded,
    WentFor,
)
from cavegame.games.caveman.rules.facts.falls import Trampled
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import slowed_by
from cavegame.games.caveman.rules.marching import advance
from cavegame.games.caveman.rules.measures import ELBOW, FINGER, SPAN
from cavegame.games.caveman.rules.movement import Goal, clear_spots, contact_spots, taken
from cavegame.games.caveman.rules.pieces import Beast, Figure, Mood, Nature, Piece
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.tips import Tip
from cavegame.games.caveman.rules.view import Trace
from cavegame.rules.dice import OCHRE, Die
from cavegame.rules.geometry import Disc, Point, crosses, gap, on_table, overlap, spots_towards, within

BEAST = "beast"
_HOUR = math.tau / 12


def threatened(field: Field, beast: Beast) -> bool:
    return beast.stung or any(within(beast.base, foe.base, SPAN) for foe in field.foes(beast))


def reaction(nature: Nature, ochre: int, *, hurt: bool) -> Mood:
    """What a threatened grazer does, by how many of two rocks show ochre."""
    if ochre == 0:
        return Mood.FLEEING
    return Mood.CHARGING if ochre == 2 or hurt or nature is Nature.CHARGER else Mood.GRAZING


def free_to_move(field: Field, ids: Sequence[int]) -> list[Beast]:
    """A big beast never breaks contact, and no meat-eater leaves its dinner."""

    def held(beast: Beast) -> bool:
        return (beast.species.nature is Nature.CARNIVORE or beast.species.big) and bool(field.contacts(beast))

    return [
        beast for beast in map(field.beast, ids) if beast.standing and field.foes(beast) and not held(beast)
    ]


def stir(play: Play, ids: Sequence[int], mood: Mood | None = None, prey: Figure | None = None) -> None:
    """`mood` and `prey` are what a player or the umpire has chosen. Nature and the dice settle the rest."""
    field = play.field
    group = [beast for beast in map(field.beast, ids) if beast.standing]
    if not group or not field.foes(group[0]):
        return
    free = free_to_move(field, ids)
    _set_mood(play, [beast for beast in group if beast not in free], Mood.CHARGING)
    if not free:
        return
    if group[0].species.nature is Nature.CARNIVORE and mood is not Mood.FLEEING:
        _go_for(play, free[0], Mood.STALKING, prey)
        play.tip(Tip.CARNIVORE)
    elif mood:
        _act(play, group, free, mood, prey=prey)
    elif any(threatened(field, beast) for beast in group):
        _react(play, group, free)
    else:
        _set_mood(play, free, Mood.GRAZING)
        _tell(play, Grazed(_ids(free), threatened=False, variety=play.variety))


def amble(play: Play, ids: Sequence[int], nearest: Figure, *, closer: bool) -> None:
    """Wander a little finger while grazing, a herd all one way."""
    free = free_to_move(play.field, ids)
    lookout = min(free, key=lambda beast: gap(beast.base, nearest.base))
    hour = _hour(lookout.at, nearest.at) if closer else _hour(nearest.at, lookout.at)
    for beast in _front_first(_set_mood(play, free, Mood.GRAZING, hour), lookout, hour):
        play.move(
            beast, next(clear_spots(play.field, beast, _ahead(beast.at, hour, FINGER), FINGER), beast.at)
        )
    strides = play.strides(free)
    _tell(play, Ambled(_ids(free), nearest.id, closer, bool(strides), strides))


def _react(play: Play, group: list[Beast], free: list[Beast]) -> None:
    ochre = sum(play.roll(Die.ROCK) == OCHRE for _ in range(2))
    mood = reaction(group[0].species.nature, ochre, hurt=any(beast.hits for beast in group))
    tip = Tip.GRAZER
    if mood is Mood.CHARGING and ochre == 1:
        tip = Tip.BAD_TEMPER if group[0].species.nature is Nature.CHARGER else Tip.HURT_GRAZER
    _act(play, group, free, mood, tip=tip)
    play.tip(tip)


def _act(
    play: Play,
    group: list[Beast],
    free: list[Beast],
    mood: Mood,
    *,
    prey: Figure | None = None,
    tip: Tip | None = None,
) -> None:
    if mood is Mood.GRAZING:
        _set_mood(play, free, mood)
        _tell(play, Grazed(_ids(free), threatened=True, variety=play.variety))
    elif len(group) > 1:
        _stampede(play, group, free, mood, prey, tip)
    elif mood is Mood.CHARGING:
        _go_for(play, free[0], mood, prey)
    else:
        hour = _way_out(play, free, free[0])
        (beast,) = _set_mood(play, free, mood, hour)
        stride = beast.species.stride
        spot = next(clear_spots(play.field, beast, _ahead(beast.at, hour, stride), stride), beast.at)
        play.move(beast, spot, Trace.FLIGHT)
        _tell(play, Bolted((beast.id,), beast.at, spot))


def _go_for(play: Play, beast: Beast, short_of_it: Mood, chosen: Figure | None) -> None:
    """Rush at the chosen figure. With none, at the nearest, or whoever else can be reached if he cannot."""
    field, prey = play.field, chosen or _nearest(play, beast)
    pace = beast.species.stride if short_of_it is Mood.STALKING else beast.species.rush
    foes = [prey] if chosen else field.foes(beast)
    for foe in sorted(foes, key=lambda foe: (foe.id != prey.id, gap(beast.base, foe.base))):
        if reached := contact_spots(field, beast, foe, pace):
            prey, spot, mood = foe, reached[0], Mood.CHARGING
            break
    else:
        spot, mood = next(clear_spots(field, beast, prey.at, pace), beast.at), short_of_it
    (beast,) = _set_mood(play, [beast], mood, _hour(beast.at, prey.at))
    _tell(play, WentFor((beast.id,), prey.id, beast.at, spot, mood, reached=bool(reached)))
    advance(play, beast, spot)


def _stampede(
    play: Play, herd: list[Beast], free: list[Beast], mood: Mood, prey: Figure | None, tip: Tip | None
) -> None:
    """`tip` explains the rocks that set it off, so it comes before anyone's fall."""
    field = play.field
    foes: Sequence[Piece] = [prey] if prey else field.foes(herd[0])
    lookout = min(herd, key=lambda beast: min(gap(beast.base, foe.base) for foe in foes))
    if mood is Mood.CHARGING:
        hour = _hour(lookout.at, (prey or _nearest(play, lookout)).at)
    else:
        hour = _way_out(play, free, lookout)
    told, rush = len(play.events), Stampeded(_ids(free), mood, hour)
    _tell(play, rush)
    if tip:
        play.tip(tip)
    play.tip(Tip.STAMPEDE)
    for beast in _front_first(_set_mood(play, free, mood, hour), lookout, hour):
        _trample(play, beast)
    # It is told before the falls that it causes, but only now is it known where everyone ended.
    rush = replace(rush, strides=play.strides([*free, *field.figures]))
    play.events[told] = replace(play.events[told], fact=rush)


def _front_first(herd: Sequence[Beast], lookout: Beast, hour: int) -> list[Beast]:
    horizon = _ahead(lookout.at, hour, 1000)
    return sorted(herd, key=lambda beast: math.dist(beast.at, horizon))


def _trample(play: Play, beast: Beast) -> None:
    """Run straight on, over anyone in the way. Only other beasts and the ground can turn it."""
    field, rush = play.field, beast.species.rush
    others = [other.base for other in field.beasts if other.standing and other.id != beast.id]
    ahead = spots_towards(beast.base, _ahead(beast.at, beast.heading, rush), rush, (), others)
    spot = next(spot for spot in ahead if not slowed_by(field, beast, spot))
    play.move(beast, spot, Trace.FLIGHT)
    for figure in field.figures:
        if figure.active and crosses(beast.at, spot, figure.base, beast.species.radius):
            knock_over(play, figure.id, Trampled(beast.id))
        if play.field.figures[figure.id].present and overlap(figure.base, Disc(spot, beast.species.radius)):
            _toss_aside(play, play.field.figures[figure.id])


def _toss_aside(play: Play, figure: Figure) -> None:
    free = spots_towards(figure.base, figure.at, ELBOW, (), taken(play.field, figure))
    play.put(replace(figure, at=next((spot for spot in free if spot != figure.at), figure.at)))


def maul(play: Play) -> None:
    women.rouse(play)
    busy: set[int] = set()
    victims = []
    for beast in play.field.beasts:
        angry = beast.standing and beast.mood is Mood.CHARGING
        if angry and (touched := [foe for foe in play.field.contacts(beast) if foe.id not in busy]):
            victim = _point_at(play, beast, touched)
            if len(touched) > 1:
                _tell(play, RoundedOn((beast.id,), victim.id))
            busy.add(victim.id)
            victims.append((victim.id, beast.id))
    for fighters in victims:
        bouts.begin(play, play.new_id(), fighters)


def _nearest(play: Play, beast: Beast) -> Piece:
    gaps = [(gap(beast.base, foe.base), foe) for foe in play.field.foes(beast)]
    least = min(distance for distance, _ in gaps)
    return _point_at(play, beast, [foe for distance, foe in gaps if distance == least])


def _point_at(play: Play, beast: Beast, choices: Sequence[Piece]) -> Piece:
    """With more than one to choose from, the one that a twirled bone points nearest to."""
    if len(choices) == 1:
        return choices[0]
    bone = play.roll(Die.BONE) * _HOUR
    return max(choices, key=lambda piece: math.cos(_bearing(beast.at, piece.at) - bone))


def _way_out(play: Play, group: Sequence[Beast], lookout: Beast) -> int:
    """Straight away from the threat, unless the edge of the table is there: then the bone decides."""
    hour = _hour(_nearest(play, lookout).at, lookout.at)
    for beast in group:
        x, y = _ahead(beast.at, hour, FINGER)
        if on_table(Disc(Point(round(x), round(y)), beast.species.radius)):
            return hour
    return play.roll(Die.BONE)


def _bearing(start: Point, end: Point) -> float:
    return math.atan2(end.x - start.x, start.y - end.y)


def _hour(start: Point, end: Point) -> int:
    return round(_bearing(start, end) / _HOUR) % 12 or 12


def _ahead(start: Point, hour: int, distance: float) -> Goal:
    return start.x + distance * math.sin(hour * _HOUR), start.y - distance * math.cos(hour * _HOUR)


def _set_mood(play: Play, group: Sequence[Beast], mood: Mood, hour: int | None = None) -> list[Beast]:
    changed = [replace(beast, mood=mood, heading=hour or beast.heading, stung=False) for beast in group]
    for beast in changed:
        play.put(beast)
    return changed


def _ids(group: Sequence[Beast]) -> tuple[int, ...]:
    return tuple(beast.id for beast in group)


def _tell(play: Play, fact: BeastFact) -> None:
    play.tell(BEAST, fact, figures=fact.beasts)
    if any(roll.die is Die.BONE for roll in play.events[-1].rolls):
        play.tip(Tip.BONE)
