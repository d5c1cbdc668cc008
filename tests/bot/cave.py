"""A server with the real bot in it, and people who use it as people would."""

from random import Random

import discord
from simcord import interactions
from simcord.backend import serializers
from simcord.results import InteractionResult, ResponseMessage

from cavegame_cogs import create_bot
from tests.bot.seen import Seen, next_press

_PRESS = 3


class Cave:
    def __init__(self, env, errors=()):
        self.env, self.errors, self.rng = env, errors, Random(0)
        self.guild = env.create_guild("The Cave")
        self.channel = self.guild.create_text_channel("cave")
        self.ann, self.bob, self.cat = (self.member(name) for name in ("Ann", "Bob", "Cat"))
        self.taps = self.hands = 0
        self.stance = None
        """Taken on every panel that offers it, such as "Charge" to be sure of a bout."""

    def member(self, name, *, moderator=False):
        elder = discord.Permissions(manage_messages=True)
        roles = [self.guild.create_role("Elder", permissions=elder)] if moderator else []
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    def close_dms(self, *members, code=50007, status=403):
        for member in members:
            route = f"/channels/{member.user.dm_channel.id}/messages"
            self.env.inject_error("POST", route, status=status, code=code, times=None)

    async def restart(self):
        await self.env.bot.service.close()
        await self.env.restart_bot(create_bot())

    async def game(self):
        """The stored game of the channel, for what no screen shows."""
        games = self.env.bot.service._games
        id = await games.holding(self.channel.id) or (await games.last_ended(self.channel.id))[0]
        return await self.env.bot.service._repository.read(id)

    def _all(self, channel):
        stored = self.env.backend.messages.get(channel.id, {}).values()
        return [Seen(message) for message in sorted(stored, key=lambda message: message.id)]

    @property
    def public(self):
        return [seen for seen in self._all(self.channel) if not seen.private]

    @property
    def board(self):
        boards = [seen for seen in self.public if seen.is_board]
        assert len(boards) == 1, f"there should be one live board: {boards}"
        return boards[0]

    @property
    def over(self):
        return any("Rematch" in seen.labels for seen in self.public)

    def private(self, member):
        return [
            seen for seen in self._all(self.channel) if seen.private and seen.stored.visible_to(member.id)
        ]

    def dms(self, member):
        return self._all(member.user.dm_channel)

    def pings(self, member):
        """How many messages have been allowed to ping them."""
        sent = [r.json for r in self.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
        return sum(member.id in map(int, body.get("allowed_mentions", {}).get("users", ())) for body in sent)

    def _answer(self, member, result):
        """Whatever the person was told privately, if anything."""
        assert result.acknowledged
        told = [message for message in (result.response, *result.followups) if message is not None]
        self.result = result
        return Seen(told[-1]._message) if told else None

    def handle(self, seen):
        return ResponseMessage(self.env, seen.stored)

    def _actor(self, member, seen):
        return member if seen.stored.channel_id == self.channel.id else member.user

    async def slash(self, member, command, **options):
        return self._answer(member, await member.slash(self.channel, f"cavegame {command}", **options))

    async def click(self, member, seen, label=None, *, id=None):
        """A stance that is not among the plans on offer is looked for under More."""
        if label and label not in seen.labels and "More" in seen.labels:
            await self.click(member, seen, "More")
        result = await self._actor(member, seen).click(self.handle(seen), custom_id=id or seen.button(label))
        return self._answer(member, result)

    async def select(self, member, seen, placeholder, *labels):
        """Picks, for each of the labels, the first option that holds it."""
        menu = seen.menu(placeholder)
        values = [next(o["value"] for o in menu["options"] if label in o["label"]) for label in labels]
        result = await self._actor(member, seen).select(
            self.handle(seen), values, custom_id=menu["custom_id"]
        )
        return self._answer(member, result)

    async def fill(self, member, **fields):
        """Submit the form that the last press opened."""
        return self._answer(member, await member.submit_modal(self.result, fields))

    def send_press(self, member, seen, id, values=None):
        """Press on a screen that has since changed, or at the same moment as others. It does not wait."""
        backend, channel = self.env.backend, seen.stored.channel_id
        data = {"custom_id": id, "component_type": 2} | (
            {"component_type": 3, "values": values} if values else {}
        )
        guild = backend.get_channel(channel).guild_id
        record, payload = interactions.base_payload(
            backend, type=_PRESS, channel_id=channel, guild_id=guild, user_id=member.id, data=data
        )
        record.source_message_id = seen.id
        backend.emit(
            "INTERACTION_CREATE", payload | {"message": serializers.message_payload(backend, seen.stored)}
        )
        return InteractionResult(self.env, record)

    async def press_anyway(self, member, seen, id, values=None):
        result = self.send_press(member, seen, id, values)
        await self.env.settle()
        return self._answer(member, result)

    async def open(self, game, *members, umpire=None, start=True, **options):
        host, *others = members or (self.ann,)
        await self.slash(host, game, **options)
        for member in others:
            await self.click(member, self.board, "Join")
        if umpire:
            await self.click(umpire, self.board, "Be umpire")
        if start:
            await self.click(host, self.board, "Start")
            self.taps += 1

    async def challenge(self, member, foe):
        """Begin a bout on the side. The challenger's picker is returned, opened in the channel."""
        await self.slash(member, "rps", opponent=foe.user)
        await self.click(foe, self.public[-1], "Accept")
        return await self.click(member, self.public[-1], "Pick my hand")

    async def panel(self, member):
        return await self.click(member, self.board, id=self.board.greens[0]["custom_id"])

    def due(self, member):
        return next_press(member.id, self.private(member) + self.dms(member), self.board, self.rng)

    async def step(self, *members):
        """One press, by the first who has one to make."""
        for member in members:
            if due := self.due(member):
                seen, button = due
                assert len(seen.greens) <= 1
                if self.stance and self.stance not in seen.labels and "More" in seen.labels:
                    await self.click(member, seen, "More")
                if self.stance in seen.labels:
                    await self.click(member, seen, self.stance)
                self.hands += button in seen.hands
                self.taps += button not in seen.hands
                return await self.click(member, seen, id=button["custom_id"])
        if "Waiting for the verdict" in self.board.text:
            vote = next(seen for seen in self.public if "Play waits for the verdict" in seen.text)
            return await self.cat.react(self.handle(vote), "🔥")
        raise AssertionError(f"nobody can move: {self.board} {[self.private(m)[-1:] for m in members]}")

    async def play(self, *members, until=None, after_each=None):
        """Press green buttons and hands until the game ends, or until something is so."""
        for _ in range(600):
            assert not self.errors, "\n".join(self.errors)
            if until and until():
                return
            if self.over:
                assert not until, "the game ended first"
                return
            await self.step(*(members or (self.ann,)))
            if after_each:
                await after_each()
        raise AssertionError(f"the game did not end: {self.board} {self.private(self.ann)[-2:]}")

    async def pick_a_fight(self, *members, **options):
        """Open a quarrel, and charge until hands are called for."""
        self.stance = "Charge"
        await self.open("caveman", *members, scenario="quarrel", **options)
        await self.play(*members, until=lambda: "Pick my hand" in self.board.labels)

    async def snapshot(self):
        """Everything stored about the game, to show that a refusal changed none of it."""
        return (await self.game()).save()

    async def refused(self, doing, words):
        """The person is told why in private, and nothing changes."""
        before, public = await self.snapshot(), [seen.text for seen in self.public]
        told = await doing
        assert told is not None, "it was not answered"
        assert told.private
        assert words in told.text, told.text
        assert await self.snapshot() == before
        assert [seen.text for seen in self.public] == public

    def mover(self, *members):
        """The first of them whom the board calls."""
        return next(member for member in members if f"<@{member.id}>" in self.board.text)
