"""Who stands where in a season, and who is crowned."""

from collections.abc import Collection

from cavegame.club.season import Fixture, How, Phase, Player, Season
from cavegame.games.caveman.art.crown import Finisher, crown
from cavegame.narration.words import counted, listed
from cavegame.render.scene import Scene
from cavegame.rules.values import Value

WIN, DRAW = 3, 1
_CONTESTED = (How.PLAYED, How.CONCEDED, How.ON_TIME)


class Standing(Value, frozen=True):
    place: int
    """Players whom nothing parts share one."""
    player: Player
    points: int
    won: int
    drew: int
    lost: int


def _points(fixtures: Collection[Fixture], player: int) -> int:
    drawn = sum(each.how in _CONTESTED and each.winner is None for each in fixtures)
    return WIN * sum(each.winner == player for each in fixtures) + DRAW * drawn


def standings(season: Season) -> list[Standing]:
    """By points, then by points among those who are level, then by games won that were played out.

    Those who are out come last. A walkover counts only once its round has come.
    """
    now = season.round
    results = [each for each in season.fixtures if each.how not in (None, How.VOID) and each.round <= now]
    settled = {at: [each for each in results if at in each.players] for at in range(len(season.players))}
    points = {at: _points(fixtures, at) for at, fixtures in settled.items()}

    def merit(at: int) -> tuple[bool, int, int, int]:
        level = [each for each in settled[at] if len({points[player] for player in each.players}) == 1]
        earned = sum(each.how is How.PLAYED and each.winner == at for each in settled[at])
        return not season.is_out(season.players[at]), points[at], _points(level, at), earned

    merits, table = {at: merit(at) for at in settled}, []
    for at in sorted(settled, key=merits.__getitem__, reverse=True):
        place = 1 + sum(other > merits[at] for other in merits.values())
        won = sum(each.winner == at for each in settled[at])
        drew = (points[at] - WIN * won) // DRAW
        lost = len(settled[at]) - won - drew
        table.append(Standing(place, season.players[at], points[at], won, drew, lost))
    return table


def champions(season: Season) -> list[Standing]:
    """Nobody, if the season was cut short or nobody who came is still in it."""
    if season.phase is not Phase.FINISHED:
        return []
    return [each for each in standings(season) if each.place == 1 and not season.is_out(each.player)]


def crowning(season: Season) -> Scene:
    """For a season that has champions. Those who share the crown share its place on the podium."""
    first = champions(season)
    others = [each for each in standings(season)[len(first) :] if not season.is_out(each.player)]
    podium = [
        Finisher(listed(each.player.name for each in level), counted(level[0].points, "point"))
        for level in (first, *([each] for each in others))
    ]
    return crown(f"Season {season.number}: {season.title}", podium)
