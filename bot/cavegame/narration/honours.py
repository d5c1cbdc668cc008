"""What a game finds remarkable in its own dice and picks, for the prize-giving and the replay."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from cavegame.narration.luck import Gambles, Measure
from cavegame.narration.recap import Moment
from cavegame.rules.dice import Die
from cavegame.rules.events import Event


class Honour(NamedTuple):
    merit: float
    """How well worth telling it is: about the number of coin tosses that would be as surprising."""
    title: str
    deed: str
    theme: str
    """Only the best of each theme is given."""


class Awards:
    """A game's own honours and measures of luck.

    All but `for_deeds` go by kinds, rolls and hands, because the events of format 1 have no facts.
    """

    def for_deeds(self, view: Any, moments: Sequence[Moment]) -> Iterable[Honour]:
        """Those for who did what to whom. The view is an onlooker's, at the end."""
        return ()

    def measures(self, gambles: Gambles) -> Iterable[Measure]:
        """A side's luck, by kind of chance."""
        return ()

    def for_side(self, name: str, gambles: Gambles) -> Iterable[Honour]:
        return ()

    def for_player(self, who: str, picks: Sequence[str]) -> Iterable[Honour]:
        return ()

    def for_game(self, names: Sequence[str], events: Sequence[Event]) -> Iterable[Honour]:
        """Those that take more than one side. `names` are the sides'."""
        return ()

    def drama(self, die: Die, face: int) -> int:
        """How far a roll outranks an ordinary one, when a replay chooses what to tell."""
        return 0


def streak(name: str, results: Iterable[bool], title: str, deed: str, theme: str) -> Iterator[Honour]:
    """An honour for the longest run of true results, if any. `deed` has slots for who and count."""
    longest = max((len(list(run)) for result, run in groupby(results) if result), default=0)
    if longest > 1:
        yield Honour(longest - 1, title, deed.format(who=name, count=longest), theme)


def collection(name: str, faces: Sequence[int], face: int, title: str, deed: str) -> Iterator[Honour]:
    """An honour for more than a fair share of one face in six. `deed` has slots for who and times."""
    count, par = faces.count(face), len(faces) / 6
    if count > par:
        yield Honour(1 + count - par, title, deed.format(who=name, times=times(count)), "collection")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
