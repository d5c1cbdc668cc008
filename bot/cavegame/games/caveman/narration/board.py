"""The board told in words, for alt text and for those who play without the picture."""

import math
from collections.abc import Iterator

from cavegame.games.caveman.narration.endings import goal, result
from cavegame.games.caveman.narration.owners import BADGES, badges
from cavegame.games.caveman.rules.beasts import hits_left, mob
from cavegame.games.caveman.rules.contacts import Contacts, contacts_of
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import stands_on
from cavegame.games.caveman.rules.measures import ELBOW, SPAN, WALK
from cavegame.games.caveman.rules.morale import breaks
from cavegame.games.caveman.rules.pieces import Beast, Figure, Health, Piece, Role
from cavegame.games.caveman.rules.scenario import Hold, Raid
from cavegame.games.caveman.rules.view import View
from cavegame.narration.narrator import NOBODY, People
from cavegame.narration.words import counted, listed
from cavegame.rules.geometry import gap, square_name


def kills(field: Field) -> int:
    return sum(not beast.standing for beast in field.natives)


def status(view: View) -> list[str]:
    """The goal, a line for each clan, and one for the beasts where there is room."""
    field = view.field
    lines = [goal(field), *(f"{clan.emoji} {_tally(view, side)}" for side, clan in enumerate(field.clans))]
    beasts = [beast for beast in field.beasts if beast.standing]
    if beasts and len(lines) < 5:
        hits = (
            f"{beast_label(field, beast)} {hits_left(field, beast)}{_mobbed(field, beast)}"
            for beast in beasts
        )
        lines.append(f"🐾 Hits to kill: {', '.join(hits)}")
    return lines


def summary(view: View) -> list[str]:
    """The state of the game, in a few sentences."""
    tallies = (f"{_tally(view, side)}." for side in range(len(view.field.clans)))
    return [f"{view.field.title}, as a cave painting.", _moment(view), *tallies]


def wavering(view: View) -> str | None:
    """A short warning of who will run at the round's end, if anyone will."""
    sides = [side for side in range(len(view.field.clans)) if _wavers(view, side)]
    names = listed(view.field.clans[side].name for side in sides) if sides else None
    if len(sides) == 1:
        return f"{names} {_fate(view, sides[0])}."
    return names and f"{names} will run at the round's end, as things stand."


def whereabouts(view: View, people: People = NOBODY) -> list[str]:
    """Where the beasts and the standing figures are, as briefly as can be."""
    field = view.field
    lines = [f"{_beast(field, beast)}." for beast in field.beasts]
    for _, owner, figures in _commands(field, people):
        if places := [f"{figure.number} {square_name(figure.at)}" for figure in figures if figure.active]:
            lines.append(f"{owner}: {', '.join(places)}.")
    return lines


def in_words(view: View, people: People = NOBODY) -> list[str]:
    field, contacts = view.field, contacts_of(view.field)
    lines = [
        _moment(view),
        "Squares are 4in: A to M (no I) from the left, 1 to 9 from the top.",
        f"A walk is {WALK}in, a run or a throw {SPAN}in, and a bowshot {ELBOW}in.",
    ]
    if field.beasts:
        lines.append(f"Beasts: {'; '.join(_beast(field, beast) for beast in field.beasts)}.")
    if field.scenery:
        places = (
            f"{scenery.name}{'' if scenery.kind in scenery.name else f' ({scenery.kind})'} "
            f"{square_name(scenery.at)}, {2 * scenery.radius:g}in wide"
            for scenery in field.scenery
        )
        lines.append(f"Ground: {'; '.join(places)}.")
    if field.craters:
        lines.append("The volcano has erupted. Its cooling lava hinders nobody.")
    if isinstance(field.objective, Hold):
        lines.append(f"The ring is all within {field.objective.within}in of the {field.objective.place}.")
    for emoji, owner, figures in _commands(field, people):
        if present := [_figure(field, figure, contacts) for figure in figures if figure.present]:
            lines += [f"{emoji} {owner}:", *present]
    return lines


def _commands(field: Field, people: People) -> Iterator[tuple[str, str, list[Figure]]]:
    """Each seat's emoji, heading and figures. A seat with a whole clan goes by the clan's name."""
    places = badges(field)
    for side, clan in enumerate(field.clans):
        for seat in field.seats(side):
            owner = clan.name
            if seat in places:
                owner = f"{clan.name}, {BADGES[places[seat]]} {people.get(seat, 'Computer')}"
            yield clan.emoji, owner, [figure for figure in field.members(side) if figure.seat == seat]


def short_name(field: Field, piece: Piece) -> str:
    """Such as "Red 3"."""
    return (
        f"{field.clans[piece.clan].name} {piece.number}"
        if isinstance(piece, Figure)
        else field.name(piece.id)
    )


def beast_label(field: Field, beast: Beast) -> str:
    """Such as "mammoth", with its letter if there are several."""
    return field.name(beast.id).removeprefix("the ")


def _moment(view: View) -> str:
    if view.outcome:
        return result(view.field, view.outcome)
    mover = "the beasts" if view.turn is None else view.field.clans[view.turn].name
    return f"Round {view.round} of {view.field.rounds}, {mover} to play."


def _digits(number: int, noun: str) -> str:
    """As `counted`, but a tally shows its 0."""
    return counted(number, noun) if number else f"0 {noun}s"


def _tally(view: View, side: int) -> str:
    clan, tally, objective = view.field.clans[side], view.tallies[side], view.field.objective
    if clan.broken:
        return f"{clan.name}: broken and fled"
    parts = []
    if isinstance(objective, Hold):
        if not (isinstance(objective, Raid) and side):
            parts.append(f"{clan.points}/{objective.points} points")
        parts.append(f"{tally.holding} by the {objective.place}")
    parts += [f"{tally.standing} standing", *_casualties(view, side), _digits(clan.totems, "totem")]
    if _wavers(view, side):
        parts.append(_fate(view, side))
    elif not view.outcome:
        left = tally.break_point - tally.losses
        parts.append(f"{left} {'loss' if left == 1 else 'losses'} from running")
    return f"{clan.name}: {', '.join(parts)}"


def _dead(field: Field, side: int) -> int:
    return sum(figure.adult and figure.health is Health.DEAD for figure in field.members(side))


def _wavers(view: View, side: int) -> bool:
    return breaks(view.tallies[side]) and not (view.outcome or view.field.clans[side].broken)


def _fate(view: View, side: int) -> str:
    tally = view.tallies[side]
    if _dead(view.field, side) >= tally.break_point:
        return "will run at the round's end"
    rescues = tally.losses - tally.break_point + 1
    return f"will run at the round's end unless friends stand by {rescues} more of its wounded"


def _casualties(view: View, side: int) -> Iterator[str]:
    tally, dead = view.tallies[side], _dead(view.field, side)
    if wounded := sum(figure.adult for figure in view.field.members(side)) - tally.standing - dead:
        abandoned = tally.losses - dead
        yield f"{wounded} wounded ({abandoned} abandoned)" if abandoned else f"{wounded} wounded"
    if dead:
        yield f"{dead} dead"


def _mobbed(field: Field, beast: Beast) -> str:
    hunters = mob(field, beast)
    return f" (while {hunters} hunters touch it)" if hunters else ""


def _figure(field: Field, figure: Figure, contacts: Contacts) -> str:
    place = square_name(figure.at)
    if figure.role is Role.CHILD:
        return f"A child, {place}."
    facts = [field.name(figure.id), figure.role, place]
    if figure.health is Health.WOUNDED:
        return f"{', '.join(facts)}, wounded."
    facts += [f"on the {crag.name}" for crag in field.scenery if crag.crag and stands_on(figure.at, crag)]
    if figure.missiles:
        facts.append(f"{figure.missiles} to throw")
    if figure.roused:
        facts.append("angry")
    if figure.blessed:
        facts.append("blessed")
    if foes := contacts.get(figure.id):
        facts.append(f"fighting {listed(short_name(field, foe) for foe in foes)}")
    elif foes_apart := field.foes(figure):
        foe = min(foes_apart, key=lambda foe: gap(figure.base, foe.base))
        facts.append(f"{math.floor(gap(figure.base, foe.base))}in from {short_name(field, foe)}")
    return f"{', '.join(facts)}."


def _beast(field: Field, beast: Beast) -> str:
    place = f"{beast.species.name} {beast.letter} at {square_name(beast.at)}"
    if not beast.standing:
        return f"{place}, dead"
    return f"{place}, {beast.mood}, {counted(hits_left(field, beast), 'hit')} to kill{_mobbed(field, beast)}"
