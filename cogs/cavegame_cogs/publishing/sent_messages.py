"""The record of a game's messages."""

from collections.abc import Collection

import msgspec
from msgspec import Struct, field

from cavegame.tables.actor import Address
from cavegame_cogs.screens.parts import Screen


class Shown(Struct, omit_defaults=True):
    """A message, and what it showed when last sent."""

    channel: int
    id: int
    digest: str = ""
    uploads: dict[str, int] = field(default_factory=dict)
    """Discord's ids for its files, by which an edit can keep some and replace others."""
    in_words: bool = False
    """Pictures were refused here. They are tried again on the next new message."""
    tag: int | None = None
    """Hidden in the message, so that it can be found if this record is lost."""

    def is_showing(self, screen: Screen) -> bool:
        return self.digest == (screen.in_words() if self.in_words else screen).digest

    def doubt(self) -> None:
        """Its files are still taken to be there. If they are not, Discord will say so."""
        self.digest = ""


class Window(Shown, omit_defaults=True):
    """A private message in the channel."""

    address: str = ""
    closed: bool = False
    follow_up_until: float = 0
    """For one that is known only as a follow-up, when its address will no longer reach it."""

    def is_done_with(self, address: Address) -> bool:
        return self.closed and self.address == address.token


class VoteMessage(Shown, omit_defaults=True):
    seeded: bool = False
    settled: bool = False
    gone: bool = False


class Spent(Struct):
    """An old board, to be cut down to its story, or deleted if there is none."""

    id: int
    story: str


class SentMessages(Struct, omit_defaults=True):
    """Stored with the game. A new field needs a default."""

    board: Shown | None = None
    round: int | None = None
    """The round in which the board was posted. A lobby has none."""
    summons: int = 0
    redactions: int = 0
    final: bool = False
    lost: bool = False
    """Whether there may be messages that are not recorded here."""
    spent: list[Spent] = field(default_factory=list)

    page: int = 0
    telling: str = ""
    """The story that is on the board."""
    told: list[str] = field(default_factory=list)
    """Stories that have left the board, and have yet to be left behind on an old one."""
    told_until: int = 0
    """The round in which a story was last left behind."""

    votes: dict[int, VoteMessage] = field(default_factory=dict)
    windows: dict[int, Window] = field(default_factory=dict)
    pickers: dict[int, Shown] = field(default_factory=dict)
    dm_channels: dict[int, int] = field(default_factory=dict)
    closed_dms: set[int] = field(default_factory=set)
    called: dict[int, str] = field(default_factory=dict)
    """What each person was last called for."""
    informed: dict[int, str] = field(default_factory=dict)
    """The private news that each person was last given."""

    @classmethod
    def read(cls, saved: bytes | None) -> "SentMessages":
        """A damaged record is no reason to stop a game: its board can be found, and the rest sent again."""
        try:
            return msgspec.json.decode(saved, type=cls) if saved else cls()
        except msgspec.MsgspecError:
            return cls(lost=True)

    def save(self) -> bytes:
        return msgspec.json.encode(self)

    @property
    def messages(self) -> list[Shown]:
        kept = (self.board, *self.votes.values(), *self.windows.values(), *self.pickers.values())
        return [shown for shown in kept if shown]

    def doubt(self) -> None:
        for shown in self.messages:
            shown.doubt()

    def keep_only(self, people: Collection[int], with_windows: Collection[int]) -> None:
        self.windows = {person: window for person, window in self.windows.items() if person in with_windows}
        self.closed_dms.intersection_update(people)
        for kept in (self.called, self.informed, self.dm_channels):
            for person in kept.keys() - people:
                del kept[person]
