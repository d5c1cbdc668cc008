"""Everyone's clan: founding it, dressing it, sending it to games and hearing how they went."""

import secrets
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from random import Random

import msgspec
from msgspec.structs import replace

from cavegame.club.clan import Clan, History
from cavegame.club.clan_growth import remember
from cavegame.club.clan_naming import checked, digest
from cavegame.club.clan_recruits import new_history
from cavegame.club.clan_wall import wall_of
from cavegame.games.caveman.narration.clan_names import CLAN_KEY, foe_name
from cavegame.games.caveman.rules.game import Caveman
from cavegame.games.caveman.rules.house_rules import PICTOGRAPH
from cavegame.games.caveman.rules.names import PICTOGRAPHS
from cavegame.games.caveman.rules.pieces import Kin, Role
from cavegame.games.caveman.rules.roster import Roster
from cavegame.render.drawing import badge
from cavegame.render.scene import Scene
from cavegame.rules.refusals import Refusal
from cavegame.store.clans import ClanStore, StoredClan
from cavegame.store.database import Database
from cavegame.tables.actor import Actor
from cavegame.tables.executor import off_loop
from cavegame.tables.service import GameService
from cavegame.tables.snapshot import Banner, Snapshot


class Clans:
    def __init__(self, database: Database, service: GameService) -> None:
        self._store, self._service = ClanStore(database), service
        service.heralds[Caveman.name] = self._banners
        service.on_ending.append(remember)
        self.on_retiring: list[Callable[[int], Awaitable[None]]] = []

    async def summary(self, person: int, server: int | None) -> Clan | None:
        """Their clan, if they have one yet."""
        return next(iter(await self._seen(await self._store.of([person]), server)), None)

    async def of(self, person: int, server: int | None) -> Clan:
        """Their clan, which is founded now if need be."""
        [clan] = await self._founded({person}, server, secrets.token_hex())
        return clan

    async def foes(self, clan: Clan, server: int | None) -> dict[str, str]:
        """What each of its foes is called today."""
        foes = clan.history.foes
        living = await self._seen(await self._store.with_keys(foes), server)
        return {foe: foe_name(foe) for foe in foes} | {foe.key: foe.name for foe in living}

    async def wall(self, clan: Clan, owner: str, foes: Mapping[str, str]) -> Scene:
        return wall_of(clan, owner, foes, await self._store.drawing(clan.person) if clan.badge else None)

    async def name(self, person: int, typed: str) -> None:
        name = checked(typed)
        await self.of(person, None)
        await self._store.name(person, name)

    async def paint(self, person: int, drawing: bytes | None) -> None:
        """The drawing has been through `render.drawing.shrink`. None rubs it out."""
        await self.of(person, None)
        await self._store.paint(person, drawing, await off_loop(badge, drawing) if drawing else None)

    async def choose_pictograph(self, person: int, pictograph: str) -> None:
        """It is the one setting that My seat changes too."""
        if pictograph not in PICTOGRAPHS:
            raise Refusal("That is not one of the pictographs. Pick one from the list.")
        before = await self._service.people.preferences_of(person)
        await self._service.people.prefer(
            person, replace(before, traits=before.traits | {PICTOGRAPH: pictograph})
        )

    async def retire(self, person: int, key: str) -> None:
        """A new clan takes its place."""
        if not await self._store.retire(person, key):
            raise Refusal("That clan has retired already, so nothing was changed.")
        for listener in self.on_retiring:
            await listener(person)
        await self.of(person, None)

    async def reset(self, actor: Actor, server: int | None, person: int) -> Clan:
        """Hide the clan's present name and drawing in one server, and in that server's stored games."""
        if server is None or not actor.moderator:
            raise Refusal("Only a server's moderators can reset a clan.")
        if not (found := await self._store.of([person])):
            raise Refusal("They have no clan, so there is nothing to reset.")
        await self._store.reset(
            server, person, [digest(each) for each in (found[0].name, found[0].badge) if each]
        )
        [clan] = await self._seen(found, server)
        await self._service.blank_banners(person, server, clan.name)
        return clan

    async def forget(self, person: int) -> None:
        await self._store.forget(person)

    async def _banners(self, table: Snapshot) -> dict[int, Banner]:
        present = [table.host, *(seat.person for seat in table.seats)]
        people = {person.id for person in present if person and person.id > 0}
        clans = await self._founded(people, table.place.guild if table.place else None, table.seed)
        return {clan.person: banner(clan) for clan in clans}

    async def _founded(self, people: set[int], server: int | None, seed: str) -> list[Clan]:
        stored = await self._store.of(people)
        if newcomers := people - {each.person for each in stored}:
            for person in newcomers:
                history = new_history(Random(f"{seed} {person}"))
                await self._store.found(person, CLAN_KEY + secrets.token_hex(8), msgspec.json.encode(history))
            stored = await self._store.of(people)
        return await self._seen(stored, server)

    async def _seen(self, stored: Sequence[StoredClan], server: int | None) -> list[Clan]:
        dressed = [each.person for each in stored if each.name or each.badge]
        resets = await self._store.resets(server, dressed) if server and dressed else set()
        preferences = await self._service.people.preferences([each.person for each in stored])
        clans = []
        for person, key, saved, name, small in stored:
            history = msgspec.json.decode(saved, type=History)
            hidden = [each for each in (name, small) if each and (person, digest(each)) in resets]
            pictograph = preferences[person].traits.get(PICTOGRAPH, next(iter(PICTOGRAPHS)))
            shown = name if name and name not in hidden else history.first_name
            clans.append(
                Clan(
                    person, key, shown, pictograph, None if small in hidden else small, history, bool(hidden)
                )
            )
        return clans


def banner(clan: Clan, resting: Collection[int] = ()) -> Banner:
    """The clan as it takes the field, without some of its people. A table can be laid with one in place."""
    fit = [member for member in clan.history.people if member.id not in resting]
    people = {role: [Kin(m.id, m.name, m.nickname, m.grudge) for m in fit if m.role is role] for role in Role}
    roster = Roster(clan.key, clan.pictograph, people)
    return Banner(clan.person, clan.name, clan.badge, msgspec.json.encode(roster))
