"""What one game adds to a clan's history. All of it is read from the game's facts and its last board."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from cavegame.games.caveman.narration.clan_names import MISHAP, POULTICE
from cavegame.games.caveman.narration.recap.medals import feats
from cavegame.games.caveman.narration.recap.reading import beast_hits
from cavegame.games.caveman.rules.facts.falls import Beaten, Fell, Struck, Trampled
from cavegame.games.caveman.rules.facts.fighting import BeastStruck, Fled, Threw
from cavegame.games.caveman.rules.facts.magic import Treated
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Figure, Grudge, Health
from cavegame.games.caveman.rules.roster import avenges, people_of
from cavegame.rules.facts import Fact
from cavegame.tables.finished import Finished
from cavegame.tables.results import DREW, LOST, WON


@dataclass(frozen=True)
class Outing:
    """One side's game. People are given by their ids in the clan."""

    deeds: Mapping[int, Counter[str]]
    killers: Mapping[int, str]
    """For each of the dead."""
    grudges: Mapping[int, Grudge]
    kills: Counter[str]
    war: tuple[str, str] | None
    """The foe and the result."""


def outing(game: Finished, side: int) -> Outing:
    field: Field = game.board.field
    ids = {figure.id: figure.kin.id for figure in field.members(side) if figure.kin}
    deeds, kills, killers = (
        defaultdict[int, Counter[str]](Counter),
        Counter[str](),
        dict.fromkeys(ids, MISHAP),
    )
    for event in game.events:
        for deed, doer, victim in _deeds(field, event.fact):
            if doer in ids:
                deeds[ids[doer]][deed] += 1
                if deed in ("kill", "bout", "missile") and avenges(field, doer, victim):
                    deeds[ids[doer]]["revenge"] = 1
                if deed == "kill":
                    kills[field.beast(victim).kind] += 1
        match event.fact:
            case Fell(victim, _, Struck(by) | Beaten(by) | Trampled(by)):
                killers[victim] = people_of(field, by)
            case Fell(victim):
                killers[victim] = MISHAP
            case Treated(_, victim, Health.DEAD):
                killers[victim] = POULTICE
    dead = [field.figures[id] for id in ids if field.figures[id].health is Health.DEAD]
    mourners, grudges = [field.figures[id] for id in ids if field.figures[id] not in dead], {}
    for figure in mourners:
        deeds[ids[figure.id]]["game"] += game.played_out
    for figure in dead:
        if killers[figure.id] not in (MISHAP, POULTICE) and (friend := _nearest(figure, mourners)):
            mourners.remove(friend)
            grudges[ids[friend.id]] = Grudge(killers[figure.id], figure.name)
    return Outing(deeds, {ids[f.id]: killers[f.id] for f in dead}, grudges, kills, _war(game, side))


def _deeds(field: Field, fact: Fact) -> Iterator[tuple[str, int, int]]:
    """The kind of each, who did it, and to whom."""
    yield from feats(field, fact)
    if isinstance(fact, Threw | BeastStruck) and fact.hits_left == 0 and (hit := beast_hits(field, fact)):
        yield "kill", hit[1][-1], hit[0]
    match fact:
        case Threw(missiles, target):
            yield from (("miss", missile.thrower, target) for missile in missiles if not missile.hit)
        case Fell(figure, health=Health.STANDING):
            yield "bounce", figure, figure
        case Fled(bout, victor=victor):
            yield "flight", next(fighter for fighter in bout.fighters if fighter != victor), victor


def _nearest(dead: Figure, mourners: Sequence[Figure]) -> Figure | None:
    adults = (figure for figure in mourners if figure.adult)
    return min(adults, key=lambda figure: math.dist(figure.at, dead.at), default=None)


def _war(game: Finished, side: int) -> tuple[str, str] | None:
    """A war of several clans goes down against its winner, or else against a person's clan."""
    field, winner = game.board.field, game.outcome.winner
    rivals = [at for at in range(len(field.clans)) if at != side]
    if not rivals or (winner is None and not game.played_out):
        return None
    chief = max(rivals, key=lambda at: (at == winner, at in game.banners))
    return people_of(
        field, field.members(chief)[0].id
    ), DREW if winner is None else WON if winner == side else LOST
