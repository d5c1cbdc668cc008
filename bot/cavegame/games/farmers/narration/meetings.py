"""Who met whom and what came of it, gathered from the events."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cavegame.games.farmers.narration.names import called, fighters
from cavegame.games.farmers.rules.facts import Clashed, RoundBegan
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS
from cavegame.games.farmers.rules.state import Clash
from cavegame.narration.recap import Moment

TEAMS = ("farmers", "hunters")


class Meeting(NamedTuple):
    """A clash. A tie counts as the farmer's, since it wins the hunter over."""

    at: int
    round: int
    clash: Clash
    names: dict[int, str]
    """Such as "Ann's Hunter 6", by number."""

    @property
    def is_tie(self) -> bool:
        return self.clash.loser is None

    @property
    def side(self) -> int:
        """The team that came off best."""
        return HUNTERS if self.clash.loser == self.clash.farmer else FARMERS

    @property
    def victor(self) -> int:
        return self.clash.farmer if self.side == FARMERS else self.clash.hunter

    @property
    def victim(self) -> int:
        return self.clash.loser or self.clash.hunter

    def plain(self, number: int) -> str:
        """Such as "Hunter 6"."""
        return fighters(self.clash)[number]


def meetings(moments: Iterable[Moment]) -> list[Meeting]:
    found, round = [], 0
    for moment in moments:
        match fact := moment.event.fact:
            case RoundBegan():
                round = fact.round
            case Clashed(clash, who):
                found.append(Meeting(moment.at, round, clash, fighters(clash) | called(who, moment.people)))
    return found


def champion(found: list[Meeting], side: int | None) -> tuple[Meeting, int]:
    """The last of these meetings of whoever won most of them, with how many. `side` breaks a tie."""
    wins = Counter(meeting.victor for meeting in found)
    best = max(reversed(found), key=lambda meeting: (wins[meeting.victor], meeting.side == side))
    return best, wins[best.victor]
