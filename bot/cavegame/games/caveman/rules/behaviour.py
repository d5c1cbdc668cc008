"""What beasts do in their turn: graze, flee, charge, stampede or stalk."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from cavegame.games.caveman.rules import bouts, women
from cavegame.games.caveman.rules.casualties import knock_over
from cavegame.games.caveman.rules.facts.beasts import BeastFact, Bolted, Grazed, RoundedOn, Stampeded, WentFor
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


def groups(field: Field) -> list[tuple[int, ...]]:
    """Each herd, and each beast that acts alone, as every meat-eater does."""
    found: dict[str | int, list[int]] = {}
    for beast in field.beasts:
        if beast.standing:
            herded = beast.herd and beast.species.nature is not Nature.CARNIVORE
            found.setdefault(beast.kind if herded else beast.id, []).append(beast.id)
    return [tuple(ids) for ids in found.values()]


def threatened(field: Field, beast: Beast) -> bool:
    return beast.stung or any(within(beast.base, foe.base, SPAN) for foe in field.foes(beast))


def reaction(nature: Nature, ochre: int, *, hurt: bool) -> Mood:
    """What a threatened grazer does, by how many of two rocks show ochre."""
    if ochre == 0:
        return Mood.FLEEING
    return Mood.CHARGING if ochre == 2 or hurt or nature is Nature.CHARGER else Mood.GRAZING


def stir(play: Play, ids: Sequence[int]) -> None:
    field = play.field
    group = [beast for beast in map(field.beast, ids) if beast.standing]
    if not group or not field.foes(group[0]):
        return
    # A big beast never breaks contact, and no meat-eater leaves its dinner.
    eats_meat = group[0].species.nature is Nature.CARNIVORE
    held = [beast for beast in group if (eats_meat or beast.species.big) and field.contacts(beast)]
    free = [beast for beast in group if beast not in held]
    _set_mood(play, held, Mood.CHARGING)
    if eats_meat and free:
        _go_for(play, free[0], Mood.STALKING)
        play.tip(Tip.CARNIVORE)
    elif free and any(threatened(field, beast) for beast in group):
        _react(play, group, free)
    elif free:
        _set_mood(play, free, Mood.GRAZING)
        _tell(play, Grazed(_ids(free), threatened=False, variety=play.variety))


def _react(play: Play, group: list[Beast], free: list[Beast]) -> None:
    ochre = sum(play.roll(Die.ROCK) == OCHRE for _ in range(2))
    mood = reaction(group[0].species.nature, ochre, hurt=any(beast.hits for beast in group))
    tip = Tip.GRAZER
    if mood is Mood.CHARGING and ochre == 1:
        tip = Tip.BAD_TEMPER if group[0].species.nature is Nature.CHARGER else Tip.HURT_GRAZER
    if mood is Mood.GRAZING:
        _set_mood(play, free, mood)
        _tell(play, Grazed(_ids(free), threatened=True, variety=play.variety))
    elif len(group) > 1:
        _stampede(play, group, free, mood, tip)
    elif mood is Mood.CHARGING:
        _go_for(play, free[0], mood)
    else:
        hour = _way_out(play, free, free[0])
        (beast,) = _set_mood(play, free, mood, hour)
        stride = beast.species.stride
        spot = next(clear_spots(play.field, beast, _ahead(beast.at, hour, stride), stride), beast.at)
        play.move(beast, spot, Trace.FLIGHT)
        _tell(play, Bolted((beast.id,), beast.at, spot))
    play.tip(tip)


def _go_for(play: Play, beast: Beast, short_of_it: Mood) -> None:
    """Rush at the nearest figure, or at whoever else can be reached if he cannot."""
    field, prey = play.field, _nearest(play, beast)
    pace = beast.species.stride if short_of_it is Mood.STALKING else beast.species.rush
    for foe in sorted(field.foes(beast), key=lambda foe: (foe.id != prey.id, gap(beast.base, foe.base))):
        if reached := contact_spots(field, beast, foe, pace):
            prey, spot, mood = foe, reached[0], Mood.CHARGING
            break
    else:
        spot, mood = next(clear_spots(field, beast, prey.at, pace), beast.at), short_of_it
    (beast,) = _set_mood(play, [beast], mood, _hour(beast.at, prey.at))
    _tell(play, WentFor((beast.id,), prey.id, beast.at, spot, mood, reached=bool(reached)))
    advance(play, beast, spot)


def _stampede(play: Play, herd: list[Beast], free: list[Beast], mood: Mood, tip: Tip) -> None:
    """`tip` explains the rocks that set it off, so it comes before anyone's fall."""
    field = play.field
    lookout = min(herd, key=lambda beast: min(gap(beast.base, foe.base) for foe in field.foes(beast)))
    charging = mood is Mood.CHARGING
    hour = _hour(lookout.at, _nearest(play, lookout).at) if charging else _way_out(play, free, lookout)
    _tell(play, Stampeded(_ids(free), mood, hour))
    play.tip(tip)
    play.tip(Tip.STAMPEDE)
    horizon = _ahead(lookout.at, hour, 1000)
    for beast in sorted(_set_mood(play, free, mood, hour), key=lambda beast: math.dist(beast.at, horizon)):
        _trample(play, beast)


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
