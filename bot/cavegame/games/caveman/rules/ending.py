"""Broken clans, objectives, and who has won."""

from collections.abc import Mapping

from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.endings import ClanBroke, Ending, GameEnded, Margin, PointScored
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.morale import breaks, tally
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.scenario import Hold, Hunt, Raid
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.view import Tally
from cavegame.rules.ruleset import Outcome

HUNTERS, BEASTS = 0, 1
RAIDERS, DEFENDERS = 0, 1
MORALE, POINT = "morale", "point"


def check_hunt(play: Play) -> None:
    """A hunt is over the moment that there is enough meat."""
    objective = play.field.objective
    if isinstance(objective, Hunt) and sum(not b.standing for b in play.field.natives) >= objective.kills:
        _finish(play, HUNTERS, Ending.QUARRY_KILLED)


def end_turn(play: Play) -> None:
    upright = {figure.clan for figure in play.field.figures if figure.standing and figure.adult}
    if flattened := [clan for clan in _in_play(play.field) if clan not in upright]:
        _break(play, flattened, _tallies(play.field))


def end_round(play: Play) -> None:
    tallies = _tallies(play.field)
    if broken := [clan for clan in tallies if breaks(tallies[clan])]:
        _break(play, broken, tallies)
    if play.state.outcome is None and isinstance(play.field.objective, Hold):
        _score(play, play.field.objective)
    if play.state.outcome is None and play.state.round >= play.field.rounds:
        _nightfall(play)


def _in_play(field: Field) -> list[int]:
    return [side for side, clan in enumerate(field.clans) if not clan.broken]


def _tallies(field: Field) -> dict[int, Tally]:
    return {clan: tally(field, clan) for clan in _in_play(field)}


def _best(scores: Mapping[int, tuple[int, ...]]) -> int | None:
    """The one clan with the highest score, or None if it is shared."""
    leaders = [clan for clan, score in scores.items() if score == max(scores.values())]
    return leaders[0] if len(leaders) == 1 else None


def _ahead(tallies: Mapping[int, Tally], points: Mapping[int, int]) -> tuple[int | None, Margin | None]:
    """The clan that has done best, and what sets it apart. Neither, if it is a draw."""
    scores = {clan: (points.get(clan, 0), -each.losses, each.standing) for clan, each in tallies.items()}
    for depth, margin in enumerate(Margin, 1):
        if (winner := _best({clan: score[:depth] for clan, score in scores.items()})) is not None:
            return winner, margin
    return None, None


def _break(play: Play, broken: list[int], tallies: Mapping[int, Tally]) -> None:
    left = [clan for clan in _in_play(play.field) if clan not in broken]
    last, margin = _ahead(tallies, {}) if len(broken) > 1 and not left else (None, None)
    for clan in sorted(broken, key=lambda clan: clan == last):
        play.put_clan(clan, replace(play.field.clans[clan], broken=clan != last))
        fact = ClanBroke(clan, tallies[clan].losses, tallies[clan].standing, last=clan == last)
        play.tell(MORALE, fact, side=clan)
    if isinstance(play.field.objective, Hunt):
        _finish(play, BEASTS, Ending.HUNTERS_BROKE)
    elif len(left) == 1:
        _finish(play, left[0], Ending.RIVALS_BROKE)
    elif not left:
        _finish(play, last, Ending.ALL_BROKE, margin)
    else:
        _leave(play, broken)


def _leave(play: Play, clans: list[int]) -> None:
    for figure in play.field.figures:
        if figure.clan in clans and figure.present:
            play.put(replace(figure, health=Health.GONE))


def _score(play: Play, objective: Hold) -> None:
    tallies = _tallies(play.field)
    holder = _best({clan: (each.holding,) for clan, each in tallies.items()})
    if holder is None or (isinstance(objective, Raid) and holder != RAIDERS):
        return
    clan = play.field.clans[holder]
    play.put_clan(holder, replace(clan, points=clan.points + 1))
    play.tell(POINT, PointScored(holder, objective.place, clan.points + 1, objective.points), side=holder)
    if clan.points + 1 >= objective.points:
        _finish(play, holder, Ending.PLACE_HELD)


def _nightfall(play: Play) -> None:
    field = play.field
    if isinstance(field.objective, Hunt):
        _finish(play, BEASTS, Ending.HUNT_TIMED_OUT)
    elif isinstance(field.objective, Raid):
        _finish(play, DEFENDERS, Ending.RAID_TIMED_OUT)
    else:
        winner, margin = _ahead(_tallies(field), {side: clan.points for side, clan in enumerate(field.clans)})
        _finish(play, winner, Ending.NIGHTFALL, margin)


def _finish(play: Play, winner: int | None, how: Ending, margin: Margin | None = None) -> None:
    state = play.state
    state.outcome = Outcome(winner, GameEnded(winner, how, play.variety, margin))
    state.stack, state.bouts = (), ()
    # A performance is still owed its verdict.
    play.close(*(prompt for prompt in state.prompts if prompt.performer is None))
