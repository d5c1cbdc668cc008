"""Honours for what was done, credited to whoever held the seat at the time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from cavegame.games.caveman.narration.recap.cast import band, several
from cavegame.games.caveman.narration.recap.reading import beast_hits
from cavegame.games.caveman.rules.facts.falls import Beaten, Fell, Struck
from cavegame.games.caveman.rules.facts.magic import DanceJudged, Treated
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Figure, Health, Role
from cavegame.narration.honours import Honour
from cavegame.narration.recap import Moment
from cavegame.rules.facts import Fact

_MEDALS = {
    "giant": (8, "Giant Killer", "{who} brought down {band}, a hero, with somebody much smaller"),
    "bout": (5, "Heaviest Hand", "{who} beat {band} hand to hand"),
    "missile": (4, "Terror of the Skies", "{who} felled {band} from a safe distance"),
    "hit": (6, "Family Butcher", "{who} landed {hits} on the wildlife"),
    "cure": (6, "Doctor of Dung", "{who} cured {band}"),
    "corpse": (7, "Struck Off", "{who} treated {band} to death"),
    "totem": (5, "Twinkle Toes", "{who} danced up {totems}"),
}
"""The merit before the deeds are counted, the title and the citation."""


def medals(field: Field, moments: Sequence[Moment]) -> Iterator[Honour]:
    done: dict[tuple[str, str], list[int]] = defaultdict(list)
    for moment in moments:
        for kind, doer, subject in feats(field, moment.event.fact):
            if isinstance(figure := field.piece(doer), Figure):
                clan = field.clans[figure.clan]
                done[kind, f"{clan.emoji} {moment.people.get(figure.seat, clan.name)}"].append(subject)
    won: Counter[str] = Counter()
    for (kind, who), subjects in sorted(done.items(), key=lambda each: -_merit(each[0][0], each[1])):
        _, title, citation = _MEDALS[kind]
        count = len(subjects)
        whom = "" if kind in ("hit", "totem") else band(field, subjects)
        deed = citation.format(who=who, band=whom, hits=several(count, "hit"), totems=several(count, "totem"))
        # Each medal makes the same player's next count for less, so that the losers get a look in.
        yield Honour(_merit(kind, subjects) - 2 * won[who], title, deed, kind)
        won[who] += 1


def _merit(kind: str, subjects: Sequence[int]) -> float:
    return _MEDALS[kind][0] + min(len(subjects), 6) / 2


def feats(field: Field, fact: Fact) -> Iterator[tuple[str, int, int]]:
    """The kind of each, who did it, and to whom."""
    beast, hunters = beast_hits(field, fact) or (0, [])
    for hunter in hunters:
        yield "hit", hunter, beast
    match fact:
        case Fell(victim, _, Struck(by) | Beaten(by) as cause, health) if health is not Health.STANDING:
            yield "missile" if isinstance(cause, Struck) else "bout", by, victim
            victor = field.piece(by)
            if (
                field.figures[victim].role is Role.HERO
                and isinstance(victor, Figure)
                and victor.role is not Role.HERO
            ):
                yield "giant", by, victim
        case Treated(healer, patient, Health.STANDING):
            yield "cure", healer, patient
        case Treated(healer, patient, Health.DEAD):
            yield "corpse", healer, patient
        case DanceJudged(shaman, totems):
            for _ in range(totems):
                yield "totem", shaman, shaman
