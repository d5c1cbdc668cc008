"""Between a season and its games: a fixture's table, and the rows that are written as it opens and ends."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from cavegame.club import season_rules
from cavegame.club.season import Fixture, How, Season
from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios.catalogue import Playable
from cavegame.store import seasons
from cavegame.store.seasons import SeasonId
from cavegame.store.work import Steps, Work
from cavegame.tables import matches
from cavegame.tables.facts import Stop, Stopped
from cavegame.tables.finished import Finished
from cavegame.tables.snapshot import Occasion, Person, Place, Snapshot

SEASON = "season"
NO_SEASON = "This server has no season open. A moderator can open one with /cavegame league season."

Edit = Callable[[Season], object]

_HOW = {
    Stop.CONCEDED: How.CONCEDED,
    Stop.LOST_ON_TIME: How.ON_TIME,
    Stop.DRAWN_ON_TIME: How.ON_TIME,
    Stop.WALKOVER: How.ABSENCE,
    Stop.NOBODY_CAME: How.ABSENCE,
}


class Settled(Exception):
    """A fixture was given a result while its table was being laid."""


def read(document: bytes) -> Season:
    return msgspec.json.decode(document, type=Season)


def change(id: SeasonId, edit: Edit) -> Steps[None]:
    document = yield from seasons.lock(id)
    if document is None:
        raise Refusal(NO_SEASON)
    season = read(document)
    before = {person.id for person in people(season)}
    edit(season)
    after = {person.id for person in people(season)}
    yield from seasons.save(id, msgspec.json.encode(season), after - before, before - after)


def people(season: Season, players: Sequence[int] | None = None) -> list[Person]:
    """Those who have not been forgotten, of the whole season or of some of its players."""
    chosen = season.players if players is None else [season.players[at] for at in players]
    return [Person(player.person, player.name) for player in chosen if player.person is not None]


def lay_table(season: Season, fixture: Fixture, thread: int, now: float) -> tuple[Snapshot, Work[None]]:
    """The fixture's game, and what must be written with it. Its id is the fixture's, so it is stored once."""
    kit, occasion = KITS[season.ruleset], Occasion(SEASON, f"{season.id}/{fixture.number}")
    scenario = msgspec.json.decode(season.scenario, type=kit.rules.scenario_type)
    playable, place = Playable(season.scenario_name, kit, scenario), Place(season.guild, thread)
    table = matches.new_match(playable, place, people(season, fixture.players), now)
    table.id, table.occasion = hashlib.blake2b(occasion.key.encode(), digest_size=6).hexdigest(), occasion

    def note(latest: Season) -> None:
        opened = latest.fixtures[fixture.number - 1]
        if opened.how is not None:
            raise Settled
        opened.game = table.id

    return table, partial(change, season.id, note)


def fixture_of(occasion: Occasion | None) -> tuple[SeasonId, int] | None:
    if occasion is None or occasion.kind != SEASON:
        return None
    season, _, number = occasion.key.partition("/")
    return SeasonId.read(season), int(number)


def record_result(ended: Finished) -> Work[None] | None:
    if (fixture := fixture_of(ended.occasion)) is None:
        return None
    (id, number), why, winner = fixture, ended.outcome.why, ended.outcome.winner
    how = _HOW.get(why.why, How.VOID) if isinstance(why, Stopped) else How.PLAYED
    side = winner if winner in matches.SIDES else None
    return partial(
        change, id, partial(season_rules.settle, number=number, how=how, side=side, came=ended.came)
    )
