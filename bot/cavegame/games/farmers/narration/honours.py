"""Honours for what the pieces did. They outrank those for the dice alone."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cavegame.games.farmers.narration.meetings import champion, meetings
from cavegame.games.farmers.narration.names import called
from cavegame.games.farmers.rules.facts import Moved
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS
from cavegame.games.farmers.rules.state import View
from cavegame.narration.honours import Honour, times
from cavegame.narration.pips import PipsAwards
from cavegame.narration.recap import Moment
from cavegame.narration.words import counted

_DEED = 10


class FarmersAwards(PipsAwards):
    def for_deeds(self, view: View, moments: Sequence[Moment]) -> Iterator[Honour]:
        found = meetings(moments)
        for side, tied, title, deed, noun in (
            (FARMERS, False, "The Golden Hoe", "{who} caught {count}", "hunter"),
            (HUNTERS, False, "The Sharpest Spear", "{who} sent {count} home", "farmer"),
            (FARMERS, True, "Best Baker", "{who} won {count} over to the farm", "hunter"),
        ):
            if theirs := [each for each in found if (each.side, each.is_tie) == (side, tied)]:
                best, wins = champion(theirs, side)
                said = deed.format(who=best.names[best.victor], count=counted(wins, noun))
                yield Honour(_DEED + wins, title, said, title)
        left = view.board.team(HUNTERS)
        if view.board.outcome and len(left) == 1 and any(each.side == FARMERS for each in found):
            [name] = called(left, moments[-1].people).values()
            yield Honour(_DEED + 4, "The One Who Got Away", f"{name} was the last hunter left", "last")
        moves = ((fact, each.people) for each in moments if isinstance(fact := each.event.fact, Moved))
        bumps = Counter(name for fact, people in moves for name in called(fact.who, people).values())
        for name, count in bumps.most_common(1):
            yield Honour(
                _DEED + count / 2, "Mind Your Toes", f"{name} bumped into a friend {times(count)}", "bumps"
            )
