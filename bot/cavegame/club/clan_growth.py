"""How a clan changes with a game: nicknames, grudges, graves and recruits."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

import msgspec
from msgspec.structs import replace

from cavegame.club.clan import DEAD_REMEMBERED, FOES_REMEMBERED, Grave, History, Member
from cavegame.club.clan_deeds import Outing, outing
from cavegame.club.clan_recruits import fresh_name
from cavegame.club.daily_hunt import PRACTICE
from cavegame.games.caveman.narration.clan_names import FAMES, STRANGERS
from cavegame.store.clans import rewrite_history
from cavegame.store.work import Steps, Work
from cavegame.tables.finished import Finished


def remember(game: Finished) -> Work[None] | None:
    """The rows for the commit that ends a game."""
    if game.board is None or not game.banners or (game.occasion and game.occasion.kind == PRACTICE):
        return None
    # In the order of the people, so that two games of the same people cannot deadlock.
    sides = sorted(game.banners, key=lambda side: game.banners[side].person)
    outings = {side: outing(game, side) for side in sides}

    def add(side: int, saved: bytes) -> bytes:
        history = msgspec.json.decode(saved, type=History)
        return msgspec.json.encode(after(history, outings[side], Random(saved)))

    def work() -> Steps[None]:
        for side in sides:
            key = game.board.field.clans[side].key
            yield from rewrite_history(game.banners[side].person, key, partial(add, side))

    return work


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
    return replace(
        history,
        people=tuple(people),
        games=now,
        dead=dead,
        deaths=history.deaths + len(graves),
        wars=_with_war(history.wars, *game.war) if game.war else history.wars,
        kills=dict(Counter(history.kills) + game.kills),
    )


def _with_war(before: Mapping[str, dict[str, int]], foe: str, result: str) -> dict[str, dict[str, int]]:
    wars = {each: Counter(results) for each, results in before.items()}
    wars[foe] = wars.pop(foe, Counter()) + Counter([result])
    if len(wars) > FOES_REMEMBERED:
        oldest = next(each for each in wars if each != STRANGERS)
        wars.setdefault(STRANGERS, Counter()).update(wars.pop(oldest))
    return {each: dict(results) for each, results in wars.items()}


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
