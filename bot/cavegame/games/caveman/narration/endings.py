"""How a game is won, and how it was."""

from cavegame.games.caveman.narration.grunts import grunts, vary
from cavegame.games.caveman.rules.ending import DEFENDERS, RAIDERS
from cavegame.games.caveman.rules.facts.endings import Ending, GameEnded, Margin
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.scenario import Hold, Hunt, Raid
from cavegame.narration.words import counted
from cavegame.rules.facts import Worded
from cavegame.rules.ruleset import Outcome

_WINS = {
    Ending.QUARRY_KILLED: "Meat for a month.",
    Ending.HUNTERS_BROKE: "The hunters have decided that they prefer berries.",
    Ending.HUNT_TIMED_OUT: "Night falls, and it is roots for supper again.",
    Ending.RIVALS_BROKE: "Nobody else is left to argue.",
    Ending.ALL_BROKE: "Everyone ran, but they had least to run from.",
    Ending.PLACE_HELD: "The {objective.place} is theirs.",
    Ending.RAID_TIMED_OUT: "Night falls, and the raiders go home with nothing.",
    Ending.NIGHTFALL: "Night falls with them ahead.",
}
_NARROW_WINS = {
    (Ending.ALL_BROKE, Margin.LOSSES): "Every clan broke at once, and they had lost the fewest.",
    (Ending.ALL_BROKE, Margin.STANDING): "Every clan broke. Losses were level, but they had most standing.",
    (Ending.NIGHTFALL, Margin.POINTS): "Night falls, and they have the most points.",
    (Ending.NIGHTFALL, Margin.LOSSES): "Night falls, and they have lost the fewest.",
    (Ending.NIGHTFALL, Margin.STANDING): "Night falls with losses level, and they have the most standing.",
}
_DRAWS = {
    Ending.ALL_BROKE: "Everyone ran away at once.",
    Ending.NIGHTFALL: "Night falls with nothing settled.",
}


def goal(field: Field) -> str:
    """How to win, in a line."""
    objective, names = field.objective, [clan.name for clan in field.clans]
    if isinstance(objective, Hunt):
        several = "any one beast" if objective.kills == 1 else f"{objective.kills} beasts"
        quarry = several if len(field.natives) > 1 else field.name(field.beasts[0].id)
        if len(field.beasts) > len(field.natives):
            quarry = f"{quarry} (strays do not count)"
        return f"Kill {quarry} within {counted(field.rounds, 'round')}, before a quarter of you are lost."
    rivals = "the other clan" if len(names) == 2 else "the other clans"
    if not isinstance(objective, Hold):
        return f"Break {rivals}: a clan runs when a quarter of it is lost."
    place, rounds = objective.place, counted(objective.points, "round")
    if isinstance(objective, Raid):
        raiders, defenders = names[RAIDERS], names[DEFENDERS]
        return f"{raiders} needs most people by the {place} for {rounds}. {defenders} must last out."
    return f"Have most people by the {place} for {rounds}, or break {rivals}."


def headline(field: Field, winner: int | None) -> str:
    """Such as "Red wins!"."""
    if winner is None:
        return "A draw."
    return f"{field.clans[winner].name} wins!" if winner < len(field.clans) else "The beasts win!"


def epilogue(field: Field, outcome: Outcome) -> str:
    """What follows the headline: why the game ended so, and the winners' boast."""
    why = outcome.why
    if isinstance(why, Worded):
        return why.text.removeprefix(f"{headline(field, outcome.winner)} ")
    assert isinstance(why, GameEnded)
    if why.winner is None:
        return _DRAWS[why.how]
    reason = (
        _NARROW_WINS[why.how, why.margin] if why.margin else _WINS[why.how].format(objective=field.objective)
    )
    if why.winner >= len(field.clans):
        return reason
    return f"{reason} “{vary(grunts(field, why.winner).gloating, why.variety)}”"


def result(field: Field, outcome: Outcome) -> str:
    """The headline and the epilogue."""
    return f"{headline(field, outcome.winner)} {epilogue(field, outcome)}"
