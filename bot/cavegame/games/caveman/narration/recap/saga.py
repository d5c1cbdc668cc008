"""A whole game in three lines: its hero, its turning point and its fallen."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from cavegame.games.caveman.narration.recap.beat import Beat, say
from cavegame.games.caveman.narration.recap.cast import band, called, several
from cavegame.games.caveman.narration.recap.reading import Reading, beast_hits
from cavegame.games.caveman.rules.facts.falls import Fell
from cavegame.games.caveman.rules.facts.magic import Treated
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Figure, Health, Role
from cavegame.games.caveman.rules.scenario import Hunt
from cavegame.games.caveman.rules.view import View
from cavegame.narration.recap import Deed, Page, People
from cavegame.narration.stock import Slots

_SAGA = "saga"
_WORTH_REPLAYING = 33


def saga(view: View, page: Page) -> list[str]:
    field, beats = view.field, Reading(view.field, page).beats
    winner = view.outcome.winner if view.outcome else None
    if not any(beat.health or beat.headline in ("point", "beast_hurt", "beast_dead") for beat in beats):
        return []
    dead = [beat.victim for beat in beats if beat.health is Health.DEAD and beat.victim is not None]
    hero, key, slots = _hero(field, page, beats, winner)
    praise = f"⭐ {say(page, key, slots, _SAGA)}"
    if hero and winner not in (None, hero.clan):
        praise += f" {say(page, 'saga.in_vain', {}, _SAGA)}"
    turns = (f"⚡ {say(page, *turn, _SAGA)}" for turn in _turning_point(field, beats, winner))
    return [praise, *turns, f"🦴 {say(page, *_fallen(field, dead), _SAGA)}"]


def deeds(view: View, page: Page) -> dict[int, Deed]:
    beats = sorted(Reading(view.field, page).beats, key=lambda beat: beat.weight)
    return {
        beat.moment.at: Deed(beat.weight, words)
        for beat in beats
        # The hits on a beast are folded over the whole page, so they belong to no one moment.
        if beat.weight >= _WORTH_REPLAYING and beat.headline != "beast_hurt"
        if isinstance(words := beat.words(page), str)
    }


def _hero(
    field: Field, page: Page, beats: Sequence[Beat], winner: int | None
) -> tuple[Figure | None, str, Slots]:
    """Whoever did most for the winners or, if none of them did anything, for anyone."""
    merit: Counter[int] = Counter()
    done: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    people: dict[int, People] = {}
    for beat in beats:
        fact = beat.moment.event.fact
        felled = isinstance(fact, Fell) and beat.health is not Health.STANDING
        cured = isinstance(fact, Treated) and beat.health is Health.STANDING
        if (felled or cured) and beat.doer is not None and beat.victim is not None:
            merit[beat.doer] += beat.weight if felled else beat.weight // 2
            done[beat.doer]["hero" if felled else "healer"].append(beat.victim)
            people[beat.doer] = beat.moment.people
    for moment in page.moments:
        beast, hunters = beast_hits(field, moment.event.fact) or (0, [])
        for hunter in hunters:
            merit[hunter] += 30
            done[hunter]["hunter"].append(beast)
            people[hunter] = moment.people
    figures = [piece for piece in map(field.piece, merit) if isinstance(piece, Figure)]
    if not figures:
        return None, "saga.no_hero", {}
    hero = max(figures, key=lambda each: (each.clan == winner, merit[each.id]))
    kind, whom = max(done[hero.id].items(), key=lambda deed: len(deed[1]))
    slots = {"hits": several(len(whom), "hit")} if kind == "hunter" else {"band": band(field, whom)}
    return hero, f"saga.{kind}", slots | {"doer": called(field, hero.id, people[hero.id])}


def _fallen(field: Field, dead: Sequence[int]) -> tuple[str, Slots]:
    """The people who died. Dogs are mourned only where no person did."""
    if people := [id for id in dead if field.figures[id].role is not Role.DOG]:
        return "saga.fallen", {"band": band(field, people, most=10)}
    return ("saga.only_dogs", {"band": band(field, dead)}) if dead else ("saga.bruised", {})


def _turning_point(field: Field, beats: Sequence[Beat], winner: int | None) -> Iterator[tuple[str, Slots]]:
    """The weightiest beat that went the winner's way, and was their own work if any was."""

    def rank(beat: Beat, key: str) -> tuple[bool, int]:
        doer = None if beat.doer is None else field.piece(beat.doer)
        feud = key == "fall" and isinstance(doer, Figure) and winner not in (None, doer.clan)
        return not feud, 0 if key == "point" else beat.weight

    found = [(beat, key) for beat in beats if (key := _turn(field, beat, winner))]
    if found:
        beat, key = max(reversed(found), key=lambda each: rank(*each))
        if key == "point":
            beat = next(beat for beat, key in found if key == "point")
        yield f"saga.turned_{key}", {**beat.slots, "round": beat.round}


def _turn(field: Field, beat: Beat, winner: int | None) -> str | None:
    if beat.headline == "beast_dead":
        if not isinstance(field.objective, Hunt):
            return None
        return (
            "kill" if winner is None or beat.doer is None or field.figures[beat.doer].clan == winner else None
        )
    if beat.headline in ("point", "match_point"):
        return "point" if beat.moment.event.side == winner else None
    if beat.health is None or beat.victim is None or field.figures[beat.victim].role is Role.DOG:
        return None
    lost, won = field.figures[beat.victim].clan != winner, field.figures[beat.victim].clan == winner
    if isinstance(beat.moment.event.fact, Treated):
        if beat.health is Health.STANDING:
            return "cure" if won else None
        return "poison" if lost and beat.health is Health.DEAD else None
    if not lost or beat.health is Health.STANDING:
        return None
    return "slip" if beat.doer is None else "fall"
