"""A clan's history, set out for the painter of its wall."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from cavegame.club.clan import Clan
from cavegame.games.caveman.art.wall import cave_wall
from cavegame.games.caveman.art.wall_data import Chronicle, Emblem, Feud, Portrait, Trophy
from cavegame.games.caveman.narration import clan_names
from cavegame.render.scene import Scene
from cavegame.tables.results import DREW, LOST, WON


def wall_of(clan: Clan, owner: str, foes: Mapping[str, str], drawing: bytes | None) -> Scene:
    """`foes` has the name of each of `History.foes`."""
    past = clan.history
    feuds = defaultdict[str, Counter[str]](Counter)
    for foe, results in reversed(past.wars.items()):
        feuds[foes[foe]].update(results)
    return cave_wall(
        Chronicle(
            name=clan.name,
            emblem=Emblem(clan.emoji, drawing),
            caption=clan_names.caption(owner, past.games),
            people=tuple(
                Portrait(each.name, each.role, each.nickname)
                for each in sorted(past.known, key=lambda each: not each.nickname)
            ),
            kills=tuple(Trophy(kind, count) for kind, count in Counter(past.kills).most_common()),
            wars=tuple(Feud(foe, won=n[WON], lost=n[LOST], drawn=n[DREW]) for foe, n in feuds.items()),
            dead=tuple(
                Portrait(grave.member.name, grave.member.role, clan_names.epitaph(foes[grave.killer]))
                for grave in reversed(past.dead)
            ),
            forgotten=past.deaths - len(past.dead),
        )
    )
