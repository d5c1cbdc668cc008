"""Members who press anything that they have ever been shown, and run any command, at random."""

import copy
from random import Random

import discord
import msgspec

from cavegame.tables.snapshot import Pace, Stage
from tests.bot.faults.scenes import MINUTE, wait
from tests.bot.seen import Seen

_TYPED = ["", "F4.", "1", "5", "red", "Ug\nOg", "@everyone **x**", "-1", "🦣" * 3]
_SLOW = ("experiment", "replay", "Replay")
_APOLOGIES = ("Something broke", "did not answer me", "could not be sure")
_LOADING = 1 << 7


class Monkey:
    def __init__(self, cave, seed):
        self.cave, self.rng = cave, Random(seed)
        self.moderator = cave.member("Dan", moderator=True)
        self.members = [cave.ann, cave.bob, cave.cat, self.moderator]
        self.controls = {member.id: {} for member in self.members}
        self.done = []

    async def step(self):
        cave, member, chance = self.cave, self.rng.choice(self.members), self.rng.random()
        before = await self._games()
        if chance < 0.02:
            self.done.append("restart")
            await cave.restart()
        elif chance < 0.06:
            self.done.append("wait")
            await wait(cave, self.rng.choice([1, 4, 11, 24 * 60]) * MINUTE)
        else:
            act = self._command if chance < 0.3 else self._press
            await self._check_answer(member, await act(member))
            if member is not self.moderator:
                self._check_outsider(member, before, await self._games())
        assert not cave.errors, f"{self.done[-5:]}: {cave.errors}"
        for game in (await self._games()).values():
            self._check_not_stalled(game)

    async def _games(self):
        service = self.cave.env.bot.service
        ids = await service._games.open_in_channel(self.cave.channel.id)
        return {id: await service._repository.read(id) for id in ids}

    async def _command(self, member):
        commands = self.cave.env.bot.slash_group.walk_commands()
        command = self.rng.choice([c for c in commands if hasattr(c, "parameters") and c.name not in _SLOW])
        options = {}
        for option in self.rng.sample(command.parameters, min(2, len(command.parameters))):
            if option.type is discord.AppCommandOptionType.user:
                options[option.name] = self.rng.choice(self.members).user
            elif option.choices and option.name != "level":
                options[option.name] = self.rng.choice(option.choices).value
            elif option.autocomplete and self.rng.random() < 0.7:
                offered = await member.autocomplete(
                    self.cave.channel, command.qualified_name, option.name, ""
                )
                options |= {option.name: self.rng.choice(offered)["name"]} if offered else {}
            elif option.type is discord.AppCommandOptionType.string and not option.choices:
                options[option.name] = self.rng.choice(_TYPED[1:])
        self.done.append((member.user.name, command.qualified_name, options))
        return await member.slash(self.cave.channel, command.qualified_name, **options)

    async def _press(self, member):
        cave, known = self.cave, self.controls[member.id]
        showing = [
            (Seen(copy.deepcopy(seen.stored)), control)
            for seen in cave.public + cave.private(member)[-2:] + cave.dms(member)
            for control in seen.buttons + seen.menus
            if control.get("label") not in _SLOW
        ]
        known |= {(seen.id, control["custom_id"]): (seen, control) for seen, control in showing}
        onward = [(seen, control) for seen, control in showing if control in seen.greens + seen.hands]
        # A message that has been deleted cannot be pressed.
        there = [
            pair
            for pair in known.values()
            if pair[0].id in cave.env.backend.messages[pair[0].stored.channel_id]
        ]
        if not (pool := self.rng.choice([onward, onward, showing, showing, there]) or there):
            return await self._command(member)
        seen, control = self.rng.choice(pool)
        values = [self.rng.choice(control["options"])["value"]] if "options" in control else None
        self.done.append((member.user.name, control["custom_id"], values))
        result = cave.send_press(member, seen, control["custom_id"], values)
        await cave.env.settle()
        if result.modal:
            fields = [part["component"] for part in result.modal["components"] if "component" in part]
            typed = {
                field["custom_id"]: self.rng.choice(_TYPED[1:5]) for field in fields if field["type"] == 4
            }
            return await member.submit_modal(result, typed)
        return result

    async def _check_answer(self, member, result):
        assert result.acknowledged, self.done[-5:]
        for seen in self.cave.public + self.cave.private(member):
            assert not seen.stored.flags & _LOADING, f"left thinking after {self.done[-5:]}"
            assert not any(apology in seen.text for apology in _APOLOGIES), (self.done[-5:], seen)

    def _check_outsider(self, member, before, after):
        """An outsider may join, ask for the chair or answer an offer, and change nothing else."""
        for id, game in before.items():
            invited = any(
                offer.person.id == member.id and offer.kind == "seat" for offer in game.table.offers
            )
            if not (game.takes_part(member.id) or invited):
                assert id in after, f"ended by {self.done[-1]}"
                assert _essence(after[id], member.id) == _essence(game, member.id), self.done[-1]

    def _check_not_stalled(self, game):
        table = game.table
        if table.stage is Stage.PLAYING:
            assert game.awaited() or _waits_for_umpire(game), self.done[-5:]
            assert all(table.seats[prompt.seat].attended for prompt in game.awaited()), self.done[-5:]
            assert table.clocks or table.paused or table.pace is Pace.NONE, self.done[-5:]
            board = [
                seen for seen in self.cave.public if any(table.id in b["custom_id"] for b in seen.greens)
            ]
            assert board, f"no green button after {self.done[-5:]}"

    async def finish(self):
        """Whatever has been done, the channel's game can be played out by green buttons and hands."""
        cave = self.cave
        for _ in range(600):
            playing = [game for game in (await self._games()).values() if game.table.stage is Stage.PLAYING]
            if not playing:
                return
            game = playing[0]
            if not game.awaited() and not game.table.paused:
                assert _waits_for_umpire(game)
                await wait(cave, MINUTE if game.table.pace is Pace.LIVE else 60 * MINUTE)
                continue
            presser = (game.awaited_people() or [game.table.umpire.id])[0]
            member = next(each for each in self.members if each.id == presser)
            screens = (
                cave.public[::-1] if game.table.paused else (cave.public + cave.private(member)[-1:])[::-1]
            )
            seen, button = next(
                (seen, button)
                for seen in screens
                for button in self.rng.sample(seen.hands, len(seen.hands)) + seen.greens
                if game.table.id in button["custom_id"] and (seen.private or seen.is_board)
            )
            await cave.click(member, seen, id=button["custom_id"])
        raise AssertionError(f"the game stalled: {cave.public[-1]}")


def _waits_for_umpire(game):
    return game.table.umpire is not None and any(prompt.due for prompt in game.prompts)


def _essence(game, outsider):
    table = game.table
    seats = [seat for seat in table.seats if not (seat.person and seat.person.id == outsider)]
    approved = table.umpire if table.umpire_approved else None
    kept = (table.stage, table.scenario_name, table.house_rules, table.pace, table.host, table.paused)
    return msgspec.json.encode([*kept, seats, approved, table.clocks, table.state])
