"""People who play through whatever goes wrong, and remember all that they were shown."""

import asyncio
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress

from cavegame.store.scenarios import Scenarios
from cavegame_cogs.screens import ids
from tests.bot.faults.scenes import BRAWL, SKIRMISH, SQUABBLE
from tests.bot.seen import Seen
from tests.databases import opened
from tests.loopback.party import Party
from tests.loopback.process import until

_SHORT = {"caveman": SQUABBLE, "farmers": BRAWL, "steven": SKIRMISH}
UNHURRIED = {"scenario": "romans-and-britons"}
"""For a game of Steven's Rules that must outlast its first turns. A short one may end at once."""
_MOVES = (ids.Do.GO, ids.Do.PICK)
_BREATH, _PATIENCE, _STALLED = 0.03, 3, 20


class Evening:
    def __init__(self, discord, *, long_games):
        self.discord, self.parties, self._long_games = discord, [], long_games
        self.pressed = defaultdict(list)
        """For each game and prompt, the choices that were pressed until one was confirmed."""
        self.confirmed, self.confirmed_by_dm = set(), set()
        """The moves whose buttons the bot has taken away after a press."""
        self.asked_again = []
        self.boards = defaultdict(set)
        """For each game, the text of every board that it has shown, with the description of its picture."""
        self.notes, self.tokens = defaultdict(list), []
        self.pings = defaultdict(list)
        self._pressed_on = defaultdict(set)
        self._interruptions = 0
        discord.listeners.append(self._see)

    async def open(self, bot, game, *names, shard=0, **options):
        """A game in a new server, just begun. It has no clock unless it is given a pace."""
        guild = self.discord.backend.create_guild("A cave", shard_id=shard, shard_count=2)
        if not self._long_games and "scenario" not in options:
            async with opened(bot.database) as store:
                await Scenarios(store).put(guild.id, "short", game, _SHORT[game].encode())
            options["scenario"] = "short"
        party = Party(self.discord, guild, *names)
        self.parties.append(party)
        party.slash(party.host, game, **{"pace": "none"} | options)
        await until(lambda: party.board)
        for person in list(party.people)[1:]:
            party.press(person, party.board, party.board.button("Join"))
        await until(lambda: all(name in party.board.text for name in names))
        party.press(party.host, party.board, party.board.button("Start"))
        await until(lambda: "Start" not in party.board.labels)
        return party

    async def open_one_of_each(self, bot):
        await self.open(bot, "caveman", "Ann", "Bob")
        await self.open(bot, "farmers", "Cat")
        await self.open(bot, "steven", "Dan")

    @asynccontextmanager
    async def playing(self):
        """Every party plays, with rematches, until the block ends. Then each finishes its game."""
        last_game = asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            for party in self.parties:
                tasks.create_task(self._play(party, last_game))
            yield
            last_game.set()

    def interrupt(self):
        """Whoever is waiting for an answer presses again."""
        self._interruptions += 1

    async def _play(self, party, last_game):
        shown, rematched, changed_at = None, None, time.monotonic()
        while not (party.over and party.game != rematched and last_game.is_set()):
            if shown != (shown := (repr(party.board), self._interruptions)):
                changed_at = time.monotonic()
            assert time.monotonic() < changed_at + _STALLED, f"stalled at {shown}, pressing {party.due()}"
            if party.over:
                rematched = party.game
            if due := party.rematch() or party.due():
                await self.press(party, *due)
            await asyncio.sleep(_BREATH)

    async def press(self, party, person, seen, id):
        """Returns when it is answered, or when a person would try again."""
        pressed, notes = ids.read(id), self.notes[seen.stored.channel_id]
        move, before = (pressed.game, pressed.prompt), (len(notes), self._interruptions)
        if pressed.do in _MOVES and move not in self.confirmed:
            self.pressed[move].append(pressed.detail)
            self._pressed_on[seen.id].add(move)
        shown, screens = party.controls(person), len(party.own(person))
        self.tokens.append(party.press(person, seen, id).token)
        with suppress(TimeoutError):
            await until(
                lambda: before != (len(notes), self._interruptions) or party.controls(person) != shown,
                _PATIENCE,
            )
        if move in self.confirmed and id in party.controls(person) and len(notes) > before[0]:
            party.dismissed.add(seen.id)
        # This button is answered in a new message, and a private one that was never recorded cannot be found.
        if seen.private and pressed.do is ids.Do.PLAY and len(party.own(person)) > screens:
            party.dismissed.add(seen.id)

    def _see(self, request, answer):
        if request.method == "GET" or not answer or "components" not in answer:
            return
        channel = int(answer["channel_id"])
        seen = Seen(self.discord.backend.messages[channel][int(answer["id"])])
        if request.method == "POST" and request.body.get("allowed_mentions", {}).get("users"):
            self.pings[channel].append(seen.text)
            return
        if answer["content"]:
            self.notes[channel].append(answer["content"])
            return
        buttons = [ids.read(button["custom_id"]) for button in seen.buttons]
        if seen.is_board and "Join" not in seen.labels and seen.alts:
            self.boards[buttons[0].game].add((seen.text, seen.alts[0]))
        asked = {(each.game, each.prompt) for each in buttons if each.do in _MOVES}
        self.asked_again += asked & self.confirmed
        done = self._pressed_on[seen.id] - asked
        self.confirmed |= done
        if "guild_id" not in answer:
            self.confirmed_by_dm |= done
