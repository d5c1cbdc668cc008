"""The panel's verbs, and the named targets of each."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from cavegame.games.caveman.narration.names import PAW, opening
from cavegame.games.caveman.players import jobs
from cavegame.games.caveman.players.describe import POULTICE, bout_odds_in_words
from cavegame.games.caveman.players.jobs import Away, Job, Target
from cavegame.games.caveman.players.odds import blows, chances, hit
from cavegame.games.caveman.players.selection import Selection
from cavegame.games.caveman.rules.beasts import hits_left
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import in_cover
from cavegame.games.caveman.rules.morale import abandoned
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.orders import HASTE
from cavegame.games.caveman.rules.pieces import Beast, Figure, Ground, Health, Piece, Scenery
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.narration.options import Option
from cavegame.narration.words import counted, percent
from cavegame.players.planner import Verb
from cavegame.rules.geometry import CONTACT, square_name, within
from cavegame.rules.prompts import Order


class Command(NamedTuple):
    verb: Verb
    job: Job


def _command(key: str, label: str, emoji: str, hint: str, job: Job, *, named: bool = False) -> Command:
    moves = job in (jobs.walk, jobs.run, jobs.hasten, jobs.jump)
    return Command(Verb(Option(key, label, emoji, hint), named or moves, moves), job)


COMMANDS = {
    command.verb.option.key: command
    for command in (
        _command("walk", "Walk to", "🚶", "As far that way as there is room, then throw.", jobs.walk),
        _command("run", "Run to", "🏃", "Too fast for most to throw. A short way is walked.", jobs.run),
        _command(
            "charge",
            "Charge",
            "👊",
            "Run up and fight. Anyone out of reach keeps his order.",
            jobs.charge,
            named=True,
        ),
        _command(
            "throw",
            "Throw at",
            "🪨",
            "Walk into range and let fly. Anyone out of reach keeps his order.",
            jobs.throw,
            named=True,
        ),
        _command("stay", "Stay", "🛑", "Stay put, and throw if anyone is in range.", jobs.stay),
        _command("haste", "Haste to", "🗿", "One totem moves any number a hand span further.", jobs.hasten),
        _command("jump", "Jump to", "🪂", "Leave the crag at full pace. A high one hurts.", jobs.jump),
        _command("heal", "Heal", "🌿", "Walk to the patient, and apply dung.", jobs.heal, named=True),
        _command("chant", "Chant", "🎶", "A good chant blesses her next poultice.", jobs.chant),
        _command("dance", "Dance", "🕺", "Stay put and earn up to two totems.", jobs.dance),
    )
}

_GROUND = {
    Ground.TREES: ("🌲", "Cover."),
    Ground.BOULDERS: ("🪨", "Cover."),
    Ground.ROUGH: ("🌾", "Slow going."),
    Ground.LOW_CRAG: ("🗻", "Cover, and a slow climb."),
    Ground.HIGH_CRAG: ("🗻", "Cover, a slow climb and a long drop."),
    Ground.WATER: ("💧", "Slow going."),
    Ground.CAVE: ("🦇", "Cover."),
    Ground.FIRE: ("🔥", "Warm."),
    Ground.CARCASS: ("🍖", "Cover."),
}


class Choice(NamedTuple):
    """A named target, and what picking it does."""

    option: Option
    job: Job
    target: Target
    odds: float = 0.0
    totem: bool = False
    """Whether it costs one."""
    demerit: float = 0.0
    """How far down a menu it goes, for all its odds."""


def choices(selection: Selection, command: Command) -> Iterator[Choice]:
    """Found one at a time, since the first is enough to show that the verb is worth offering."""
    if command.verb.spot_target:
        if not selection.first(command.job, Away()):
            return iter(())
        return (_with_reach(selection, choice) for choice in _places(selection, command.job))
    if command.job is jobs.heal:
        return _patients(selection)
    return _marks(selection) if command.job is jobs.throw else _opponents(selection)


def _with_reach(selection: Selection, choice: Choice) -> Choice:
    """With a word of warning, if even the nearest of them cannot get there in this turn."""
    if not isinstance(choice.target, Figure | Beast | Scenery):
        return choice
    run, haste = choice.job is not jobs.walk, choice.job is jobs.hasten
    base = choice.target.base
    if any(
        within(each.base, base, reach(each, run=run, haste=haste) + CONTACT) for each in selection.figures
    ):
        return choice
    hint = f"{choice.option.hint} Too far: goes part of the way."
    return choice._replace(option=replace(choice.option, hint=hint))


def _places(selection: Selection, job: Job) -> Iterator[Choice]:
    builder, field = selection.builder, selection.builder.start
    prize = field.objective.place if isinstance(field.objective, Hold) else None

    def landmarks(wanted: bool) -> list[tuple[int, Scenery]]:
        found = [(at, each) for at, each in enumerate(field.scenery) if (each.name == prize) == wanted]
        return sorted(found, key=lambda each: selection.away(each[1]))

    def landmark(index: int, scenery: Scenery) -> Choice:
        emoji, nature = _GROUND[scenery.kind]
        hint = (
            f"At {square_name(scenery.at)}. {'Stand near it to score.' if scenery.name == prize else nature}"
        )
        return Choice(Option(f"ground{index}", f"The {scenery.name}", emoji, hint), job, scenery)

    yield from (landmark(*each) for each in landmarks(True))
    yield Choice(Option("away", "Away from danger", "💨", "Straight back from the nearest foe."), job, Away())
    yield from (Choice(_named(field, hurt, _plight(field, hurt)), job, hurt) for hurt in _wounded(selection))
    foes = sorted(builder.foes, key=selection.away)
    toward = [Choice(_named(field, foe, "Stops short of a fight."), job, foe) for foe in foes]
    # A menu shows few lines on a phone, so the landmarks do not wait behind a whole clan.
    yield from toward[:3]
    yield from (landmark(*each) for each in landmarks(False))
    yield from toward[3:]


def _opponents(selection: Selection) -> Iterator[Choice]:
    field = selection.builder.start
    for foe in sorted(selection.builder.foes, key=selection.away):
        if order := selection.first(jobs.charge, foe):
            figure, there = field.figures[order.figure], selection.builder.touching[foe.id] - {order.figure}
            ganged = (
                1
                if any(field.figures[id].clan == figure.clan for id in there if id < len(field.figures))
                else None
            )
            odds = blows(figure)[-1] if isinstance(foe, Beast) else chances(figure, foe, ganged).wins
            hint = f"{figure.name} {bout_odds_in_words(figure, foe, ganged)}."
            if isinstance(foe, Figure) and foe.missiles and not selection.builder.touching[foe.id]:
                hint += " Expect a missile first."
            cost = _cost(selection, order)
            yield Choice(_named(field, foe, hint + cost), jobs.charge, foe, odds, bool(cost))


def _marks(selection: Selection) -> Iterator[Choice]:
    field, foes = selection.builder.start, sorted(selection.builder.foes, key=selection.away)
    shots: list[tuple[Job, str]] = [(jobs.throw, "")]
    if len(selection.figures) == 1:
        shots.append((jobs.throw_second, "2nd"))
    for job, prefix in shots:
        for foe in foes:
            if order := selection.first(job, foe):
                spot = order.to or field.figures[order.figure].at
                odds = hit(field, spot, foe.at)
                covered = in_cover(field, spot, foe.at)
                hint = f"{percent(odds)} to hit, in cover." if covered else f"{percent(odds)} to hit."
                cost = _cost(selection, order)
                option = _named(field, foe, hint + cost)
                if prefix:
                    option = replace(option, key=prefix + option.key, label=f"{prefix} shot: {option.label}")
                # What costs a totem, or is only half an order, goes after the plain throws.
                yield Choice(option, job, foe, odds, bool(cost), bool(prefix) + bool(cost) / 2)
    if selection.first(jobs.save_missiles, None):
        yield Choice(
            Option("save", "Nobody", "🤐", "Save the missiles for later."),
            jobs.save_missiles,
            None,
            demerit=2,
        )


def _patients(selection: Selection) -> Iterator[Choice]:
    field = selection.builder.start
    for patient in _wounded(selection):
        if order := selection.first(jobs.heal, patient):
            cost = _cost(selection, order)
            hint = f"{opening(POULTICE[field.figures[order.figure].blessed])}.{cost}"
            yield Choice(_named(field, patient, hint), jobs.heal, patient, totem=bool(cost))


def _wounded(selection: Selection) -> list[Figure]:
    clan = selection.builder.start.members(selection.builder.clan)
    return sorted((figure for figure in clan if figure.health is Health.WOUNDED), key=selection.away)


def _plight(field: Field, wounded: Figure) -> str:
    return "Wounded and abandoned!" if wounded.adult and abandoned(field, wounded) else "Wounded."


def _cost(selection: Selection, order: Order) -> str:
    return " Costs a totem, for haste." if HASTE in order.extras and not selection.hasted else ""


def _named(field: Field, piece: Piece, hint: str) -> Option:
    name, where = opening(field.name(piece.id)), f"At {square_name(piece.at)}"
    if isinstance(piece, Beast):
        return Option(
            str(piece.id), name, PAW, f"{where}, {counted(hits_left(field, piece), 'hit')} to go. {hint}"
        )
    return Option(str(piece.id), f"{name}, {piece.role}", field.clans[piece.clan].emoji, f"{where}. {hint}")
