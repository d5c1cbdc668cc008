"""A table opened for use: its snapshot together with its rules, state and prompts."""

import math
from collections import Counter
from collections.abc import Mapping
from copy import copy
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from cavegame.kit import Kits
from cavegame.narration.switches import Switch, settle
from cavegame.rules.events import TURN, Event
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Action, Form, Prompt
from cavegame.rules.ruleset import Scenario, Side
from cavegame.rules.settings import OFF
from cavegame.tables.actor import Address
from cavegame.tables.snapshot import Banner, Entry, Pace, Person, Snapshot, Stage

COMPUTER_NAME = "Computer"
PLANNED = (Form.ORDERS, Form.PAD)
"""The forms that the order panel answers."""


class Game:
    """Loaded afresh for each change, so an edit that is refused halfway leaves nothing behind."""

    def __init__(self, table: Snapshot, kits: Kits, now: float) -> None:
        self.table = table
        self.kit = kits[table.ruleset]
        self.rules = self.kit.rules
        self.scenario: Scenario = msgspec.json.decode(table.scenario, type=self.rules.scenario_type)
        self.now = now
        self.entries: list[Entry] = []
        self.addresses: dict[int, Address] = {}
        """Of people's private screens. They are committed with the snapshot, and stored apart from it."""
        self.past_hands: dict[int, str] = {}
        """By person, if the computer is to read them. These too are stored apart."""
        self.new_hands: dict[int, str] = {}
        self.brought: Mapping[int, Banner] = {}
        """In a lobby, each person's banner."""
        self.plans_left: float = math.inf
        """How many more the computer may make before the next commit."""
        saved = bytes(table.state)
        self.state: Any = None if saved == b"null" else self.rules.load(saved, table.state_format)
        self._prompts: tuple[Prompt, ...] | None = None
        self._board: Any = None
        self._dress()

    @property
    def switches(self) -> tuple[Switch, ...]:
        """The game's own, with their defaults at this pace."""
        live = self.table.pace is Pace.LIVE
        return tuple(
            replace(switch, default=OFF) if switch.live_only and not live else switch
            for switch in self.kit.narrator.switches(self.scenario)
        )

    @property
    def settings(self) -> dict[str, str]:
        return settle(self.switches, self.table.house_rules)

    @property
    def sides(self) -> tuple[Side, ...]:
        banners = self.table.banners
        return tuple(
            replace(side, name=banners[at].name) if at in banners else side
            for at, side in enumerate(self.rules.sides(self.scenario, self.settings))
        )

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        if self.table.stage is not Stage.PLAYING:
            return ()
        if self._prompts is None:
            self._prompts = self.rules.prompts(self.state)
        return self._prompts

    @property
    def round(self) -> int:
        return 0 if self.state is None else self.rules.round(self.state)

    @property
    def open_seed(self) -> str | None:
        """The seed, once no game can still be played with it."""
        table = self.table
        return table.seed if table.stage is Stage.OVER and self.now >= (table.closes_at or 0) else None

    @property
    def board(self) -> Any:
        """An onlooker's view, or None before play."""
        if self._board is None and self.state is not None:
            self._board = self.view()
        return self._board

    def scratch(self) -> "Game":
        """A copy whose seats can be given drafts."""
        game = copy(self)
        game.table = replace(self.table, seats=[copy(seat) for seat in self.table.seats])
        return game

    def view(self, seat: int | None = None) -> Any:
        return self.rules.view(self.state, seat)

    def side_of(self, seat: int) -> int:
        return self.table.seats[seat].side if self.state is None else self.rules.side_of(self.state, seat)

    def seats_of(self, person: int) -> list[int]:
        return [at for at, seat in enumerate(self.table.seats) if seat.person and seat.person.id == person]

    def players(self) -> list[Person]:
        return list({seat.person.id: seat.person for seat in self.table.seats if seat.person}.values())

    def prompts_of(self, person: int) -> list[Prompt]:
        seats = self.seats_of(person)
        return [prompt for prompt in self.prompts if prompt.seat in seats]

    def is_owed(self, prompt: Prompt) -> bool:
        """Whether it is for a plan that the computer has still to make."""
        return prompt.waiting and prompt.form in PLANNED and not self.table.seats[prompt.seat].attended

    def owed(self) -> Prompt | None:
        """The computer's next plan, if the game waits for one."""
        return next(filter(self.is_owed, self.prompts), None)

    def awaited(self) -> list[Prompt]:
        """The prompts for which the game waits on a person. With no umpire, a due vote is its performer's."""
        found = [p for p in self.prompts if p.waiting and p.form is not Form.VOTE and not self.is_owed(p)]
        for prompt in self.prompts:
            if prompt.due and prompt.performer is not None and self.table.umpire is None:
                found.append(msgspec.structs.replace(prompt, seat=prompt.performer))
        return found

    def awaited_people(self) -> list[int]:
        people = (self.table.seats[prompt.seat].person for prompt in self.awaited())
        return list(dict.fromkeys(person.id for person in people if person))

    def names(self) -> list[str]:
        """A name for each seat, unlike anyone else's. Further seats are numbered until they are named."""
        names, taken, held = [], {COMPUTER_NAME.casefold()}, Counter[int]()
        for seat in self.table.seats:
            if seat.person is None:
                names.append(seat.name or COMPUTER_NAME)
                continue
            held[seat.person.id] += 1
            nth = held[seat.person.id]
            wanted = name = seat.name or (f"{seat.person.name} {nth}" if nth > 1 else seat.person.name)
            for number in count(2):
                if name.casefold() not in taken:
                    break
                name = f"{wanted} ({number})"
            taken.add(name.casefold())
            names.append(name)
        return names

    def people(self, when: int | None = None) -> dict[int, str]:
        """The names of the seats that people hold, or held at that count of events."""
        found = {}
        for at, (seat, name) in enumerate(zip(self.table.seats, self.names(), strict=True)):
            past = (tenure.name for tenure in seat.past if when is not None and when < tenure.until)
            found[at] = next(past, name if seat.person else seat.name)
        return {at: name for at, name in found.items() if name}

    def is_host(self, person: int) -> bool:
        return self.table.host is not None and self.table.host.id == person

    def is_umpire(self, person: int) -> bool:
        return self.table.umpire is not None and self.table.umpire.id == person

    def takes_part(self, person: int) -> bool:
        return bool(self.seats_of(person)) or self.is_umpire(person) or self.is_host(person)

    def advance(
        self,
        state: Any,
        events: list[Event],
        answered: tuple[int, int, Action] | None = None,
        *,
        unasked: bool = False,
    ) -> None:
        """Take a new state from the rules, and put what happened in the story and the log."""
        self.state, self._prompts, self._board = state, None, None
        self._dress()
        if new_turn := any(event.kind == TURN for event in events):
            for each in self.table.seats:
                each.picks_at_random = False
        milestone = new_turn or self.rules.outcome(state) is not None
        kept = self.rules.save(self._undressed()) if milestone or answered is None else b"null"
        seat, prompt, action = answered or (None, None, None)
        self.entries.append(
            Entry(tuple(events), seat, prompt, action, msgspec.Raw(kept), self.rules.format, unasked)
        )
        self.table.story += events
        self.table.events += len(events)

    def announce(self, fact: Fact, kind: str = "table") -> None:
        """Tell everyone of something that happened at the table rather than in the rules."""
        event = Event(kind, fact)
        self.entries.append(Entry((event,)))
        self.table.story.append(event)
        self.table.events += 1

    def fly(self, banners: dict[int, Banner]) -> None:
        """Change the sides' banners."""
        self.state, self._board = self._undressed(), None
        self.table.banners = banners
        self._dress()

    def _dress(self) -> None:
        if self.state is not None:
            self.state = self.dressed(self.state, self.table.banners)

    def dressed(self, state: Any, banners: Mapping[int, Banner]) -> Any:
        names = {side: banner.name for side, banner in banners.items()}
        drawings = {side: banner.drawing for side, banner in banners.items() if banner.drawing}
        return self.rules.dress(state, names, drawings) if banners else state

    def _undressed(self) -> Any:
        """The state as it is stored, with nothing of the banners."""
        if self.state is None or not self.table.banners:
            return self.state
        usual = self.rules.sides(self.scenario, self.settings)
        return self.rules.dress(self.state, {at: side.name for at, side in enumerate(usual)}, {})

    def save(self) -> bytes:
        if self.state is not None:
            self.table.state = msgspec.Raw(self.rules.save(self._undressed()))
            self.table.state_format = self.rules.format
        return msgspec.json.encode(self.table)
