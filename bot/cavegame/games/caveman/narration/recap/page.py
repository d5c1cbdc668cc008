"""A page of the story as a headline, its best beats, the rest folded together, and what it all means."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from cavegame.games.caveman.narration.names import clan_name
from cavegame.games.caveman.narration.recap.beat import FILLER, MINOR, NOTABLE, Beat, say
from cavegame.games.caveman.narration.recap.cast import band, number, several
from cavegame.games.caveman.narration.recap.outlook import outlook, squaring_up
from cavegame.games.caveman.narration.recap.reading import Reading
from cavegame.games.caveman.rules.facts import beasts, magic, umpire
from cavegame.games.caveman.rules.facts.falls import Fell
from cavegame.games.caveman.rules.facts.fighting import HandsShown, StartedBehind
from cavegame.games.caveman.rules.facts.paper_ball import BallThrown
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Health, Role
from cavegame.games.caveman.rules.view import View
from cavegame.narration.recap import MOST_LINES, Page, Recap
from cavegame.narration.words import listed

_MOST_BEATS, _MOST_MEANINGS, _ROUT = 3, 2, 3
_MOMENTOUS = 66
"""A beat of this weight keeps the headline, even from a rout or a volcano."""
_ACTS_OF_GOD: dict[type, str] = {
    umpire.Erupted: "headline.eruption",
    umpire.BeastReleased: "headline.released",
}
_ONE = {"arrow": "an arrow", "rock": "a rock"}
_FOLDS = {
    Health.DEAD: "turn.also_dead",
    Health.WOUNDED: "turn.also_wounded",
    Health.STANDING: "turn.also_cured",
}


def recap(view: View, page: Page) -> Recap:
    if not page.moments:
        return Recap()
    field, reading, start = view.field, Reading(view.field, page), page.moments[0].at
    beats = _current(reading.beats)
    if bout := squaring_up(view, page):
        beats.append(bout)
    scores = [beat for beat in beats if beat.headline in ("point", "match_point", "broke")]
    verdicts = [beat for beat in scores if beat.headline == "broke" or beat is scores[-1]]
    ranked = sorted(beats, key=lambda beat: (-beat.weight, -beat.moment.at))
    flights = [beat for beat in ranked if beat.headline == "fled"]
    best = [beat for beat in ranked if beat not in scores and beat not in flights[1:]][:_MOST_BEATS]
    if sum(beat.weight >= MINOR for beat in best) + bool(reading.misses) > 1:
        best = [beat for beat in best if beat.weight >= MINOR]
    # The turning point comes first, but not before what led up to it.
    lead = {best[0].doer, best[0].victim} - {None} if best else set()
    told = [beat for beat in beats if beat in best]
    if best and best[0].weight > NOTABLE:
        told.sort(key=lambda beat: beat is not best[0] and not _leads_to(beat, best[0], lead))
    # One memory a page is a story. Three are a ledger.
    for beat in [beat for beat in best if beat.sentences[2:]][1:]:
        del beat.sentences[2:]
    lines = [beat.words(page, 2 if beat is best[0] else 1) for beat in told]

    rest = [*_folded(field, page, beats, told), *_misses(field, page, reading, told)]
    meaning = [say(page, beat.sentences[0], beat.slots, beat.moment.at) for beat in verdicts]
    for nth, (key, slots) in enumerate(islice(outlook(view, page, reading), _MOST_MEANINGS)):
        meaning.append(say(page, key, slots, None if nth else f"{start} {slots.get('clan')}"))
    lines += [" ".join(sentences) for sentences in (rest, meaning) if sentences]
    shown = [beat for beat in ranked if beat in told or beat in verdicts]
    return Recap(_headline(field, page, reading, shown), tuple(lines[:MOST_LINES]))


def _leads_to(beat: Beat, top: Beat, lead: set[int | None]) -> bool:
    return 0 <= beat.moment.at < top.moment.at and bool(lead & {beat.doer, beat.victim})


def _current(beats: Sequence[Beat]) -> list[Beat]:
    """Without those that a later beat has overtaken, or that reach the board as the umpire's rulings."""
    kept = []
    for at, beat in enumerate(beats):
        later, fact = beats[at + 1 :], beat.moment.event.fact
        if isinstance(fact, magic.Danced | magic.Chanted | beasts.WentFor):
            if any(each.doer == beat.doer for each in later):
                continue
        elif beat.health and any(each.health and each.victim == beat.victim for each in later):
            beat.weight, beat.headline = min(beat.weight, 40), ""
        elif beat.weight == FILLER and any(each.sentences == beat.sentences != [] for each in later):
            continue
        if beat.weight and (beat.moment.is_news or beat.headline == "opening"):
            kept.append(beat)
    return kept


def _folded(field: Field, page: Page, beats: Sequence[Beat], told: Sequence[Beat]) -> Iterator[str]:
    """Everyone whose fate has had no line of its own."""
    fates = {beat.victim: beat for beat in beats if beat.health and _changed(beat)}
    for health, key in _FOLDS.items():
        ids = [
            id for id, beat in fates.items() if id is not None and beat.health is health and beat not in told
        ]
        if ids:
            yield say(page, key, {"band": band(field, ids, most=8)})
    flights = (beat for beat in beats if beat.headline == "fled" and beat not in told)
    if runaways := [beat.victim for beat in flights if beat.victim is not None]:
        yield say(page, "turn.also_ran", {"band": band(field, runaways)})


def _changed(beat: Beat) -> bool:
    harmless = Health.STANDING if isinstance(beat.moment.event.fact, Fell) else Health.WOUNDED
    return beat.health is not harmless


def _misses(field: Field, page: Page, reading: Reading, told: Sequence[Beat]) -> Iterator[str]:
    """All but the paper balls that have had a line of their own."""
    throwers = Counter(thrower for _, thrower in reading.misses)
    throwers -= Counter(
        fact.thrower for beat in told if isinstance(fact := beat.moment.event.fact, BallThrown)
    )
    kinds = Counter(
        "arrow" if field.figures[id].role is Role.ARCHER else "rock" for id in throwers.elements()
    )
    if kinds:
        missiles = listed(
            several(count, kind) if count > 1 else _ONE[kind] for kind, count in kinds.most_common()
        )
        yield say(page, "miss.all", {"missiles": missiles}, reading.misses[0][0].at)


def _headline(field: Field, page: Page, reading: Reading, shown: Sequence[Beat]) -> str:
    start, top = page.moments[0].at, next((beat for beat in shown if beat.headline), None)
    fates = {beat.victim: beat for beat in reading.beats if beat.health and _changed(beat)}
    flat = Counter(
        field.figures[id].clan
        for id, beat in fates.items()
        if id is not None and beat.health is not Health.STANDING
    )
    momentous = top is not None and top.weight >= _MOMENTOUS
    acts = [moment for moment in page.moments if type(moment.event.fact) in _ACTS_OF_GOD]
    if acts and not momentous:
        return say(page, _ACTS_OF_GOD[type(acts[-1].event.fact)], {}, acts[-1].at)
    for clan, count in flat.most_common(1):
        if count >= _ROUT and not momentous:
            return say(page, "headline.rout", {"clan": clan_name(field, clan), "count": number(count)}, start)
    if top and top.weight >= MINOR:
        return say(page, f"headline.{top.headline}", top.slots, top.moment.at)
    fought = any(isinstance(each.event.fact, HandsShown | StartedBehind) for each in page.moments)
    if fought or any(beat.health or beat.headline == "beast_hurt" for beat in reading.beats):
        return ""
    if reading.misses:
        return say(page, "headline.misses", {}, start)
    if top and top.headline == "opening":
        return say(page, "headline.opening", {}, start)
    return say(page, "headline.quiet", {}, start) if all(beat.sentences for beat in shown) else ""
