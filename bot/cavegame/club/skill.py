"""What one game does to the ratings of those who played it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from openskill.models import BradleyTerryFull

from cavegame.store.ratings import Rating
from cavegame.tables.contests import Contestant
from cavegame.tables.results import DREW, LOST, WON

FIRST_POINTS = 1000
_POINTS_PER_SKILL = 20
_RANKS = {WON: 0, DREW: 1, None: 1, LOST: 2}
_QUITTERS_RANK = 3
_MODEL = BradleyTerryFull()


def blank(person: int, guild: int, ruleset: str) -> Rating:
    return Rating(person, guild, ruleset, "", _MODEL.mu, _MODEL.sigma, FIRST_POINTS)


def rate(contestants: Sequence[Contestant], before: Mapping[int, Rating]) -> list[Rating]:
    """Each side is a team, and those who quit it are another, which comes last."""
    teams: dict[tuple[int, int], list[Contestant]] = defaultdict(list)
    for each in contestants:
        teams[each.side, _QUITTERS_RANK if each.quit else _RANKS[each.result]].append(each)
    size = max(map(len, teams.values()))
    skills = []
    for team in teams.values():
        known = [(before[each.person].mu, before[each.person].sigma) for each in team]
        # A side is no stronger for being shared among more people, so a small one is filled with its mean.
        mean = fmean(mu for mu, _ in known), fmean(sigma for _, sigma in known)
        skills.append([_MODEL.rating(*skill) for skill in known + [mean] * (size - len(team))])
    rated = _MODEL.rate(skills, ranks=[rank for _, rank in teams])
    return [
        _after(each, before[each.person], skill.mu, skill.sigma, skill.ordinal())
        for team, theirs in zip(teams.values(), rated, strict=True)
        for each, skill in zip(team, theirs, strict=False)
    ]


def _after(contestant: Contestant, before: Rating, mu: float, sigma: float, ordinal: float) -> Rating:
    points = FIRST_POINTS + round(_POINTS_PER_SKILL * ordinal)
    return before._replace(
        name=contestant.name,
        mu=mu,
        sigma=sigma,
        points=points,
        change=points - before.points,
        played=before.played + 1,
        won=before.won + (contestant.result == WON),
    )
