"""What one game adds to a clan's history. All of it is read from the game's facts and its last board."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from cavegame.club.clan import DEAD_REMEMBERED, WARS_REMEMBERED, Grave, History, Member, War
from cavegame.club.clan_recruits import fresh_name
from cavegame.games.caveman.narration.clan_names import FAMES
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
    war: War | None


def outing(game: Finished, side: int) -> Outing:
    field: Field = game.board.field
    ids = {figure.id: figure.kin.id for figure in field.members(side) if figure.kin}
    deeds, kills, killers = defaultdict[int, Counter[str]](Counter), Counter[str](), dict[int, str]()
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
            case Fell(victim) | Treated(_, victim, Health.DEAD):
                killers[victim] = ""
    dead = [field.figures[id] for id in ids if field.figures[id].health is Health.DEAD]
    mourners, grudges = [field.figures[id] for id in ids if field.figures[id] not in dead], {}
    for figure in mourners:
        deeds[ids[figure.id]]["game"] += game.played_out
    for figure in dead:
        if killers.get(figure.id) and (friend := _nearest(figure, mourners)):
            mourners.remove(friend)
            grudges[ids[friend.id]] = Grudge(killers[figure.id], figure.name)
    return Outing(deeds, {ids[f.id]: killers.get(f.id, "") for f in dead}, grudges, kills, _war(game, side))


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


def _war(game: Finished, side: int) -> War | None:
    field, winner = game.board.field, game.outcome.winner
    foes = tuple(people_of(field, field.members(at)[0].id) for at in range(len(field.clans)) if at != side)
    if not foes or (winner is None and not game.played_out):
        return None
    return War(foes, DREW if winner is None else WON if winner == side else LOST)


def after(history: History, game: Outing, chance: Random) -> History:
    """Someone who has died meanwhile, in another game, is left in peace."""
    now, people = history.games + 1, list(history.people)
    for at, member in enumerate(people):
        deeds = game.deeds.get(member.id, Counter())
        grudge = game.grudges.get(member.id, None if deeds["revenge"] else member.grudge)
        seasoned = replace(member, deeds=dict(Counter(member.deeds) + deeds), grudge=grudge)
        people[at] = _famed(seasoned, people, now)
    graves = [Grave(member, now, game.killers[member.id]) for member in people if member.id in game.killers]
    dead = (*history.dead, *graves)[-DEAD_REMEMBERED:]
    for grave in graves:
        role, id = grave.member.role, len(history.people) + history.deaths + graves.index(grave)
        name = fresh_name(role, [*people, *(each.member for each in dead)], chance)
        people[people.index(grave.member)] = Member(id, role, name, joined=now)
    wars = [game.war] if game.war else []
    return replace(
        history,
        people=tuple(people),
        games=now,
        dead=dead,
        deaths=history.deaths + len(graves),
        wars=(*history.wars, *wars)[-WARS_REMEMBERED:],
        war_results=dict(Counter(history.war_results) + Counter(war.result for war in wars)),
        kills=dict(Counter(history.kills) + game.kills),
    )


def _famed(member: Member, people: Sequence[Member], now: int) -> Member:
    """A nickname gives way only to one for a greater deed."""
    taken = {each.nickname for each in people}
    for deed, fame in FAMES.items():
        if deed == member.famed_for:
            break
        free = [nickname for nickname in fame.nicknames if nickname not in taken]
        if free and member.deeds.get(deed, 0) >= fame.needed:
            return replace(member, nickname=free[0], famed_for=deed, famed_since=now)
    return member
