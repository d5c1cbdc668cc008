"""Where clans and their people come from."""

from collections.abc import Collection
from random import Random

from cavegame.club.clan import BAND, History, Member
from cavegame.games.caveman.narration.clan_names import CLAN_NAMES, recruit_names
from cavegame.games.caveman.rules.pieces import Role
from cavegame.games.caveman.rules.scenario import MOST_CHILDREN, MOST_LUGS, MOST_WOMEN

_EVERYONE = BAND | {Role.LUG: MOST_LUGS, Role.WOMAN: MOST_WOMEN, Role.CHILD: MOST_CHILDREN}


def new_history(chance: Random) -> History:
    people: list[Member] = []
    for role, count in _EVERYONE.items():
        for _ in range(count):
            people.append(Member(len(people), role, fresh_name(role, people, chance)))
    return History(chance.choice(CLAN_NAMES), tuple(people))


def fresh_name(role: Role, namesakes: Collection[Member], chance: Random) -> str:
    taken = {member.name for member in namesakes}
    return chance.choice([name for name in recruit_names(role) if name not in taken])
