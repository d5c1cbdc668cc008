"""Broken clans, objectives, and who has won."""

from collections.abc import Mapping

from msgspec.structs import replace

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.morale import breaks, tally
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.scenario import Hold, Hunt, Raid
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.view import Tally
from cavegame.games.caveman.rules.words import clan_name, counted, grunts
from cavegame.rules.ruleset import Outcome

HUNTERS, BEASTS = 0, 1
RAIDERS, DEFENDERS = 0, 1
MORALE, POINT = "morale", "point"


def goal(field: Field) -> str:
    objective, names = field.objective, [clan.name for clan in field.clans]
    if isinstance(objective, Hunt):
        several = "any one beast" if objective.kills == 1 else f"{objective.kills} beasts"
        quarry = several if len(field.beasts) > 1 else field.name(field.beasts[0].id)
        return f"Kill {quarry} within {counted(field.rounds, 'round')}, before a quarter of you are lost."
    rivals = "the other clan" if len(names) == 2 else "the other clans"
    if not isinstance(objective, Hold):
        return f"Break {rivals}: a clan runs when a quarter of it is lost."
    task = f"most people by the {objective.place} for {counted(objective.points, 'round')}"
    if isinstance(objective, Raid):
        return f"{names[RAIDERS]} needs {task}. {names[DEFENDERS]} must last out."
    return f"Have {task}, or break {rivals}."


def check_hunt(play: Play) -> None:
    """A hunt is over the moment that there is enough meat."""
    objective = play.field.objective
    if isinstance(objective, Hunt) and sum(not b.standing for b in play.field.beasts) >= objective.kills:
        _win(play, HUNTERS, "Meat for a month.")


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


def _break(play: Play, broken: list[int], tallies: Mapping[int, Tally]) -> None:
    for clan in broken:
        play.put_clan(clan, replace(play.field.clans[clan], broken=True))
        why = (
            f"has lost {tallies[clan].losses}, and runs for the hills"
            if tallies[clan].standing
            else "is all flat"
        )
        play.tell(MORALE, f"{clan_name(play.field, clan)} {why}. 🏳️", side=clan)
    left = _in_play(play.field)
    if isinstance(play.field.objective, Hunt):
        _finish(play, BEASTS, "The beasts win! The hunters have decided that they prefer berries.")
    elif len(left) == 1:
        _win(play, left[0], "Nobody else is left to argue.")
    elif not left:
        winner = _best({clan: (-each.losses, each.standing) for clan, each in tallies.items()})
        if winner is not None:
            play.put_clan(winner, replace(play.field.clans[winner], broken=False))
        _win(play, winner, "Everyone ran, but they had least to run from.", "Everyone ran away at once.")
    else:
        _leave(play, broken)


def _leave(play: Play, clans: list[int]) -> None:
    leavers = [figure for figure in play.field.figures if figure.clan in clans]
    for figure in leavers:
        if figure.present:
            play.put(replace(figure, health=Health.GONE))
    seats = {figure.seat for figure in leavers}
    play.close(*(prompt for prompt in play.state.prompts if prompt.performer in seats))


def _score(play: Play, objective: Hold) -> None:
    tallies = _tallies(play.field)
    holder = _best({clan: (each.holding,) for clan, each in tallies.items()})
    if holder is None or (isinstance(objective, Raid) and holder != RAIDERS):
        return
    clan = play.field.clans[holder]
    play.put_clan(holder, replace(clan, points=clan.points + 1))
    score = f"{clan.points + 1} of {objective.points} points"
    play.tell(POINT, f"{clan_name(play.field, holder)} holds the {objective.place}: {score}. 🍖", side=holder)
    if clan.points + 1 >= objective.points:
        _win(play, holder, f"The {objective.place} is theirs.")


def _nightfall(play: Play) -> None:
    field = play.field
    if isinstance(field.objective, Hunt):
        _finish(play, BEASTS, "The beasts win! Night falls, and it is roots for supper again.")
    elif isinstance(field.objective, Raid):
        _win(play, DEFENDERS, "Night falls, and the raiders go home with nothing.")
    else:
        tallies = _tallies(field).items()
        winner = _best(
            {clan: (field.clans[clan].points, -each.losses, each.standing) for clan, each in tallies}
        )
        _win(play, winner, "Night falls with them ahead.", "Night falls with nothing settled.")


def _win(play: Play, clan: int | None, why: str, otherwise: str = "") -> None:
    if clan is None:
        _finish(play, None, f"A draw. {otherwise}")
    else:
        boast = play.vary(grunts(play.field, clan).gloating)
        _finish(play, clan, f"{play.field.clans[clan].name} wins! {why} “{boast}”")


def _finish(play: Play, winner: int | None, text: str) -> None:
    state = play.state
    state.outcome, state.stack, state.prompts, state.bouts = Outcome(winner, text), (), (), ()
