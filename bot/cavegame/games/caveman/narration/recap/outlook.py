"""What the table as it stands means: who is fighting, who is about to run, and what is nearly won."""

from collections.abc import Iterator

from cavegame.games.caveman.narration.names import clan_name
from cavegame.games.caveman.narration.recap.beat import Beat
from cavegame.games.caveman.narration.recap.cast import number, pair, several
from cavegame.games.caveman.narration.recap.reading import Reading
from cavegame.games.caveman.rules.beasts import hits_left
from cavegame.games.caveman.rules.facts.fighting import Threw
from cavegame.games.caveman.rules.morale import breaks
from cavegame.games.caveman.rules.pieces import Figure, Health, Role
from cavegame.games.caveman.rules.throwing import throws
from cavegame.games.caveman.rules.view import Bout, View
from cavegame.narration.recap import Page
from cavegame.narration.stock import Slots

_NEARLY_DEAD = 3
_BALLS = 1_000_000
"""Keeps the occasion of a paper ball apart from those of bouts."""


def squaring_up(view: View, page: Page) -> Beat | None:
    """The paper ball that is about to fly, or the best of the bouts that are being fought now."""
    field = view.field

    def billing(bout: Bout) -> tuple[int, int]:
        figures = [each for each in map(field.piece, bout.fighters) if isinstance(each, Figure)]
        return sum(each.role is Role.HERO for each in figures), sum(each.adult for each in figures)

    if view.ball:
        moment = page.moments[-1]._replace(at=-_BALLS - page.moments[0].at)
        return Beat(moment, 39, "aiming", ["turn.aiming"], pair(field, moment.people, *view.ball))
    if not view.bouts:
        return None
    bout = max(view.bouts, key=billing)
    # A bout has no event of its own until it ends. It keeps its jokes by a number that no event has.
    moment = page.moments[-1]._replace(at=-bout.topic)
    slots = pair(field, moment.people, *bout.fighters) | {"count": number(len(view.bouts))}
    sentences = ["turn.squaring_up", "turn.more_bouts"] if view.bouts[1:] else ["turn.squaring_up"]
    if billing(bout)[0] == 2:
        return Beat(moment, 66, "heroes_meet", sentences, slots)
    return Beat(moment, 39, "squaring_up", sentences, slots)


def outlook(view: View, page: Page, reading: Reading) -> Iterator[tuple[str, Slots]]:
    """Keys of the stock with their slots, the most pressing first."""
    field = view.field
    if view.outcome:
        return
    playing = [side for side, clan in enumerate(field.clans) if not clan.broken]
    for side in sorted(playing, key=lambda side: view.tallies[side].break_point - view.tallies[side].losses):
        if key := _morale(view, side):
            yield key, {"clan": clan_name(field, side)}
    for beast in field.beasts:
        if beast.hits and 0 < (left := hits_left(field, beast)) <= _NEARLY_DEAD:
            yield "outlook.nearly_dead", {"beast": field.name(beast.id), "hits": several(left, "hit")}
    if view.round == field.rounds > 1:
        yield "outlook.dusk", {}
    if reading.twice is not None:
        yield "outlook.twice", {"clan": clan_name(field, reading.twice)}
    threw = {moment.event.side for moment in page.moments if isinstance(moment.event.fact, Threw)}
    for side in playing:
        armed = (each for each in field.members(side) if each.present and throws(each))
        if side in threw and not any(armed):
            yield "outlook.unarmed", {"clan": clan_name(field, side)}


def _morale(view: View, side: int) -> str | None:
    tally = view.tallies[side]
    if breaks(tally):
        dead = sum(each.adult and each.health is Health.DEAD for each in view.field.members(side))
        return "outlook.doomed" if dead >= tally.break_point or not tally.standing else "outlook.wavering"
    return "outlook.brink" if 0 < tally.losses == tally.break_point - 1 else None
