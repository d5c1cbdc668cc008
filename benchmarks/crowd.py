"""People who press on a fixed schedule, and how long each of them waited."""

import asyncio
import math
import time
from collections import Counter, deque
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks import presses
from tests.bot.seen import Seen
from tests.loopback.party import Party
from tests.loopback.server import FakeDiscord, Request

_TIME_TO_ACKNOWLEDGE = 3
_TIME_TO_READ = 0.5
_QUIET = 2
_GLOBAL_LIMIT = 50
_EPHEMERAL = 64
_LOOKED_AT = 40


@dataclass
class Press:
    """Its times are in seconds from when it was due, so a delay in sending it counts against the bot."""

    due: float
    kind: str
    acknowledged: float = math.inf
    shown: float | None = None
    """When the last message that it changed arrived."""
    board: float | None = None
    refused: bool = False


@dataclass
class Spell:
    """One stretch of pressing at one rate."""

    presses: list[Press] = field(default_factory=list)
    unsent: int = 0
    """Presses that fell due while the games that were looked at still waited for their screens."""
    ballots: int = 0
    """Onlookers' votes. They count as presses, but are neither acknowledged nor shown."""
    by_party: Counter[Party] = field(default_factory=Counter)
    requests: Counter[str] = field(default_factory=Counter)
    uploaded: int = 0

    def figures(self) -> dict[str, Any]:
        presses, count = self.presses, len(self.presses) + self.ballots
        waits = {
            "ack": [min(press.acknowledged, _TIME_TO_ACKNOWLEDGE) for press in presses],
            "board": [press.board for press in presses if press.board is not None],
            "screens": [press.shown for press in presses if press.shown is not None],
        }
        kinds = Counter(press.kind for press in presses) + Counter(vote=self.ballots)
        return {
            "presses": count,
            "lost": sum(press.shown is None or press.refused for press in presses),
            "unsent": self.unsent,
            "late": sum(press.acknowledged > _TIME_TO_ACKNOWLEDGE for press in presses),
            **{f"{name}_p{p}_ms": _percentile(waits[name], p) * 1000 for name in waits for p in (50, 99)},
            "requests_per_press": self.requests.total() / count,
            "limited_requests_per_press": self.requests["limited"] / count,
            "rate_at_global_limit": _GLOBAL_LIMIT * count / max(1, self.requests["limited"]),
            "upload_kb_per_press": self.uploaded / count / 1000,
            "mix": {kind: n / count for kind, n in kinds.most_common()},
        }


def _percentile(values: list[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else 0


class Crowd:
    """The games take turns, and all that happens in one is put down to its latest press."""

    def __init__(self, discord: FakeDiscord, parties: list[Party]) -> None:
        self._discord, self._queue = discord, deque(parties)
        self._party_in = {c: party for party in parties for c in (party.channel, *party.dm_channels.values())}
        self._latest: dict[Party, Press] = {}
        self._unacknowledged: dict[str, Press] = {}
        self._answered: set[object] = set()
        self._rng, self.last_heard = Random(0), time.perf_counter()
        self._onlooker = discord.backend.make_user("Onlooker").id
        for guild in {party.guild for party in parties}:
            discord.backend.add_member(guild, self._onlooker)
        self.parties = parties
        discord.listeners.append(self._hear)

    async def press(self, rate: float, seconds: float) -> Spell:
        """Returns at the last press. The spell's figures go on changing until the bot is quiet."""
        spell, discord, began = Spell(), self._discord, time.perf_counter()
        discord.requests, discord.uploaded = spell.requests, 0
        for number in range(round(rate * seconds)):
            due = began + number / rate
            await asyncio.sleep(due - time.perf_counter())
            self._send(spell, due)
        return spell

    async def quiet(self) -> None:
        """Wait until the bot has no more to say."""
        began = time.perf_counter()
        while (wait := max(began, self.last_heard) + _QUIET - time.perf_counter()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)

    def _send(self, spell: Spell, due: float) -> None:
        for _ in range(min(len(self._queue), _LOOKED_AT)):
            party = self._queue[0]
            self._queue.rotate(-1)
            if not self._is_settled(party):
                continue
            if ballot := presses.ballot(party, self._rng):
                self._discord.backend.add_reaction(party.channel, *ballot, self._onlooker)
                spell.ballots += 1
            elif (choice := presses.choose(party, self._rng)) and choice.once not in self._answered:
                if choice.once:
                    self._answered.add(choice.once)
                press = Press(due, choice.kind)
                self._latest[party] = self._unacknowledged[party.press(*choice[1:]).token] = press
                spell.presses.append(press)
            else:
                continue
            spell.by_party[party] += 1
            return
        spell.unsent += 1

    def _is_settled(self, party: Party) -> bool:
        last = self._latest.get(party)
        return not last or (
            last.shown is not None and last.due + last.shown + _TIME_TO_READ < time.perf_counter()
        )

    def _hear(self, request: Request, answer: Any) -> None:
        now = self.last_heard = time.perf_counter()
        if request.acknowledges:
            press = self._unacknowledged.pop(request.path.split("/")[3])
            press.acknowledged = now - press.due
        elif request.method != "GET" and answer and "components" in answer:
            channel = int(answer["channel_id"])
            # A game that nobody presses may still speak, at a deadline.
            if press := self._latest.get(self._party_in.get(channel)):
                press.shown = now - press.due
                # Screens are made of components, and a refusal or an apology is private and plain.
                press.refused |= bool(answer["content"] and answer["flags"] & _EPHEMERAL)
                if Seen(self._discord.backend.messages[channel][int(answer["id"])]).is_board:
                    press.board = press.shown
