"""Every change to a season. Each runs inside a transaction, and a `Refusal` leaves the season as it was."""

from collections.abc import Collection, Iterator

from cavegame.club.season import FEWEST, MOST, MOST_ABSENCES, Fixture, How, Phase, Player, Season
from cavegame.rules.refusals import Refusal
from cavegame.tables.seats import FORMER
from cavegame.tables.snapshot import Person

OVER = "That season is over. A moderator can open another with /cavegame league season."


def pairings(players: int) -> Iterator[tuple[int, tuple[int, int]]]:
    """Each round's pairs, by the circle method. Everyone takes each side as often as can be."""
    rounds = players - 1 + players % 2
    for round in range(rounds):
        if players > rounds:
            yield round + 1, (rounds, round) if round % 2 else (round, rounds)
        for step in range(1, rounds // 2 + 1):
            ahead, behind = (round + step) % rounds, (round - step) % rounds
            yield round + 1, (ahead, behind) if step % 2 else (behind, ahead)


def join(season: Season, person: Person) -> None:
    if season.is_over:
        raise Refusal(OVER)
    if season.phase is Phase.PLAYING:
        raise Refusal(f"This season has begun with {len(season.players)} players. Join the next one.")
    if season.place_of(person.id) is not None:
        raise Refusal("You are in already. You will be called when your first match opens.")
    season.players.append(Player(person.id, person.name))
    if len(season.players) == MOST:
        start(season)


def start(season: Season) -> None:
    if season.phase is not Phase.ENTRY:
        raise Refusal(OVER if season.is_over else "The season has begun already.")
    if len(season.players) < FEWEST:
        raise Refusal(f"A season needs {FEWEST} players, and this one has {len(season.players)} so far.")
    season.phase = Phase.PLAYING
    season.fixtures = [Fixture(at, *pair) for at, pair in enumerate(pairings(len(season.players)), 1)]


def close_entry(season: Season) -> None:
    if season.phase is Phase.ENTRY and len(season.players) < FEWEST:
        season.phase = Phase.TOO_FEW
    elif season.phase is Phase.ENTRY:
        start(season)


def leave(season: Season, person: int) -> None:
    player = season.place_of(person)
    if season.is_over:
        raise Refusal(OVER)
    if player is None or season.players[player].withdrawn:
        raise Refusal("You are not in this season, so there is nothing to leave.")
    if season.phase is Phase.ENTRY:
        del season.players[player]
    else:
        _withdraw(season, [player])


def forget(season: Season, person: int) -> None:
    """Their results stay as a former player's, so that nobody else's points change."""
    player = season.place_of(person)
    if player is None:
        return
    forgotten = season.players[player]
    if not (season.is_over or forgotten.withdrawn):
        leave(season, person)
    forgotten.person, forgotten.name = None, FORMER


def settle(season: Season, number: int, how: How, side: int | None, came: Collection[int] = ()) -> None:
    """A fixture's game has ended, and that side has won. A result that is there already stands."""
    fixture = season.fixtures[number - 1]
    fixture.game = None
    for each in came:
        season.players[fixture.players[each]].came = True
    if fixture.how is None:
        fixture.how, fixture.winner = how, None if side is None else fixture.players[side]
        _withdraw(season, [player for player in fixture.players if _has_vanished(season, player)])


def _has_vanished(season: Season, player: int) -> bool:
    held = [each for each in season.fixtures_of(player) if each.how not in (None, How.WITHDRAWAL, How.VOID)]
    missed = [each.how is How.ABSENCE and each.winner != player for each in held]
    return missed[-MOST_ABSENCES:] == [True] * MOST_ABSENCES


def _withdraw(season: Season, players: list[int]) -> None:
    """What they have played stands. Each match that is left goes to an opponent who is still in."""
    begun = season.round
    for player in players:
        season.players[player].withdrawn = True
    for fixture in season.fixtures:
        staying = [player for player in fixture.players if not season.players[player].withdrawn]
        undecided = fixture.how is None or (fixture.how is How.WITHDRAWAL and fixture.round > begun)
        if undecided and len(staying) < len(fixture.players):
            fixture.how, fixture.winner = How.WITHDRAWAL, next(iter(staying), None)
    if not season.live:
        season.phase = Phase.FINISHED


def call_off(season: Season) -> None:
    if season.is_over:
        raise Refusal(OVER)
    season.phase = Phase.CALLED_OFF
    for fixture in season.fixtures:
        fixture.how = fixture.how or How.VOID
