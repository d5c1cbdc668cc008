"""The honours and luck of deeds, rocks, falls and hands."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cavegame.games.caveman.narration.recap.medals import medals
from cavegame.games.caveman.rules.casualties import CHEST, FEET
from cavegame.games.caveman.rules.view import View
from cavegame.narration.honours import Awards, Honour, collection, streak
from cavegame.narration.luck import Gambles, Measure, lots_high, share
from cavegame.narration.recap import Moment
from cavegame.rules.dice import BLACK, OCHRE, Die

_FAVOURITES = {"rock": "Good Old Rock", "paper": "Ahead of Their Time", "scissors": "Runs with Scissors"}


class CavemanAwards(Awards):
    def for_deeds(self, view: object, moments: Sequence[Moment]) -> Iterator[Honour]:
        """A bout on its own has no figures, and so none of these."""
        if isinstance(view, View):
            yield from medals(view.field, moments)

    def measures(self, gambles: Gambles) -> Iterator[Measure]:
        yield from share("rocks ochre", [face == OCHRE for face in gambles.faces(Die.ROCK)], 1 / 2)
        yield from lots_high(gambles)
        yield from share("falls survived", [face != CHEST for face in gambles.faces(Die.FALL)], 5 / 6)
        yield from share("hands won", gambles.hands, 1 / 2)

    def for_side(self, name: str, gambles: Gambles) -> Iterator[Honour]:
        rocks, falls = gambles.faces(Die.ROCK), gambles.faces(Die.FALL)
        ochres, blacks = [face == OCHRE for face in rocks], [face == BLACK for face in rocks]
        for results, title, deed, theme in (
            (ochres, "Hot Rocks", "{who} rolled {count} ochres in a row", "streak"),
            (blacks, "Wrong Side of the Rock", "{who} rolled {count} blacks in a row", "streak"),
            (gambles.hands, "Mind Reader", "{who} won {count} hands in a row", "hands"),
            ([not won for won in gambles.hands], "Open Book", "{who} lost {count} hands in a row", "hands"),
        ):
            yield from streak(name, results, title, deed, theme)
        for face, title, deed in (
            (FEET, "Rubber Bones", "{who} tumbled and landed feet first {times}"),
            (CHEST, "Friend of the Fossil Record", "{who} landed face down {times}"),
        ):
            yield from collection(name, falls, face, title, deed)

    def for_player(self, who: str, picks: Sequence[str]) -> Iterator[Honour]:
        hands = Counter(key for key in picks if key in _FAVOURITES)
        for hand, count in hands.most_common(1):
            if count > 1 and 2 * count >= hands.total():
                deed = f"{who} showed {hand} in {count} hands of {hands.total()}"
                yield Honour(1 + count - hands.total() / 3, _FAVOURITES[hand], deed, "favourite")

    def drama(self, die: Die, face: int) -> int:
        """The worse the fall, the more."""
        return 1 + FEET - face if die is Die.FALL else 0
