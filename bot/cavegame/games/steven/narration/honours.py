"""Honours for what the men did. They outrank those for the dice alone."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cavegame.games.steven.narration.blows import blows, owned, scores
from cavegame.games.steven.narration.names import names
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.facts import ShotAt
from cavegame.narration.honours import Honour, times
from cavegame.narration.pips import PipsAwards
from cavegame.narration.recap import Moment

_DEED = 10


class StevensAwards(PipsAwards):
    def for_deeds(self, view: Battlefield, moments: Sequence[Moment]) -> Iterator[Honour]:
        def who(man: Man) -> str:
            return owned(view, [man], next(m.people for m in reversed(moments) if man.id in m.event.figures))

        found = [blow for blow in blows(view, moments) if blow.fallen]
        for blow in found:
            (man, *friends), foes = blow.victors, names(view, blow.losers)
            if blow.losers[1:]:
                yield Honour(_DEED + 4, "One Against Two", f"{who(man)} beat {foes} all by himself", "upset")
            elif not (blow.is_shot or friends or man.horse) and blow.losers[0].horse:
                yield Honour(_DEED + 3, "Horse Tamer", f"{who(man)} beat {foes} on foot", "upset")
        for man, count in scores(blow for blow in found if blow.is_shot).most_common(1):
            yield Honour(_DEED + count, "Best Shot", f"{who(man)} hit his man {times(count)}", "shots")
        for man, count in Counter(
            man for blow in found if not blow.is_shot for man in blow.victors
        ).most_common(1):
            yield Honour(_DEED + count / 2, "Top Toy", f"{who(man)} won a fight {times(count)}", "fights")
        volleys = (fact for moment in moments if isinstance(fact := moment.event.fact, ShotAt))
        safe = Counter(
            view.men[fact.target] for fact in volleys for _ in fact.shots if view.men[fact.target].standing
        )
        for man, count in safe.most_common(1):
            yield Honour(
                _DEED + count / 4,
                "The Lucky Hat",
                f"{who(man)} was shot at {times(count)}, and never hit",
                "hat",
            )
