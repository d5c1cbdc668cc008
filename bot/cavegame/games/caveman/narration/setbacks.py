"""Failed orders in words. Figures who failed alike share a sentence."""

from collections import defaultdict

from cavegame.games.caveman.narration.names import band
from cavegame.games.caveman.rules.facts.setbacks import Deed, OrdersFailed, Setback
from cavegame.games.caveman.rules.field import Field
from cavegame.narration.words import listed

_DEEDS = {
    Deed.MOVE: "reach the spot",
    Deed.HASTE: "hasten",
    Deed.JUMP: "jump",
    Deed.THROW: "throw",
    Deed.PAIR: "fight the chosen foe",
    Deed.HEAL: "heal",
    Deed.DANCE: "dance",
    Deed.CHANT: "chant",
}
_SETBACKS = {
    Setback.DOWN: "{band} cannot {deeds} while lying down.",
    Setback.SPOT_TAKEN: "{band} cannot {deeds}: someone else is in the way.",
    Setback.NO_SHAMAN: "{band} cannot {deeds}: the shaman is down, and there is no haste without him.",
    Setback.FIGHTING: "{band} cannot {deeds} in the middle of a fight.",
    Setback.TOO_FAR: "{band} cannot {deeds} from so far away.",
    Setback.TARGET_DOWN: "{band} cannot {deeds}: the target is already down.",
    Setback.TARGET_FIGHTING: "{band} cannot {deeds}: the target is in a fight.",
    Setback.NOT_WOUNDED: "{band} cannot {deeds}: the patient no longer lies wounded.",
    Setback.OTHER_FOE: "{band} cannot {deeds}: foes are shared out one each before anyone gangs up.",
    Setback.VOTE_OPEN: "{band} cannot {deeds}: her last chant is still being judged.",
}


def words(field: Field, fact: OrdersFailed) -> str:
    undone: dict[tuple[int, Setback], list[str]] = defaultdict(list)
    for failure in fact.failures:
        undone[failure.figure, failure.why].append(_DEEDS[failure.deed])
    alike: dict[tuple[Setback, str], list[int]] = defaultdict(list)
    for (figure, why), deeds in undone.items():
        alike[why, listed(deeds, "or")].append(figure)
    return " ".join(
        _SETBACKS[why].format(band=band(field, ids), deeds=deeds) for (why, deeds), ids in alike.items()
    )
