"""What happened, and how the battle ended."""

from cavegame.games.steven.narration import combat
from cavegame.games.steven.narration.names import about, who_moves
from cavegame.games.steven.rules import facts
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.rules.facts import Ending
from cavegame.rules.facts import Fact

_STICKS = (
    "The sticks are in the picture. Men on foot move one Walk stick. Riders move one Ride stick. "
    "You can shoot a man who is closer than the Shoot stick."
)
_MOST_NAMED = 3
_ROUTS = {
    Ending.HALF_DOWN: "Half of the {} are down, and the rest run home for tea.",
    Ending.ALL_DOWN: "All of the {} are down.",
}
_HEAD_COUNTS = {Ending.BOTH_BEATEN: "Both sides have had enough.", Ending.OUT_OF_ROUNDS: "Time to tidy up."}


def story(table: Battlefield, fact: Fact) -> str | None:
    """The words for an event or an outcome, or None for any other fact."""
    match fact:
        case facts.BattleBegan():
            return _STICKS
        case facts.RolledForFirst():
            return _rolled_for_first(table, fact)
        case facts.TurnBegan(round, side):
            return f"Round {round}: the {table.army_name(side)}"
        case facts.Marched():
            return _marched(table, fact)
        case facts.ShotAt():
            return combat.shots(table, fact)
        case facts.ShotLost():
            return combat.shot_lost(table, fact)
        case facts.Fought():
            return combat.fight(table, fact)
        case facts.Fell(man):
            return f"{table.name(table.men[man])} is the one who falls."
        case facts.BattleEnded():
            return _ended(table, fact)
    return None


def caption(table: Battlefield, fact: Fact) -> str:
    match fact:
        case facts.RolledForFirst(faces, first):
            return "Roll again" if first is None else f"{max(faces)} beats {min(faces)}"
        case facts.ShotAt():
            return combat.shots_caption(table, fact)
        case facts.Fought():
            return combat.fight_caption(fact)
    return ""


def _rolled_for_first(table: Battlefield, fact: facts.RolledForFirst) -> str:
    low, high = sorted(fact.faces)
    if fact.first is None:
        return f"Who goes first? Both sides roll {high}. Roll again!"
    rolls = " ".join(f"The {table.army_name(side)} roll {face}." for side, face in enumerate(fact.faces))
    return f"Who goes first? {rolls} {high} beats {low}, so the {table.army_name(fact.first)} do."


def _marched(table: Battlefield, fact: facts.Marched) -> str:
    army, moved = table.army_name(fact.side), table.by_ids(step.man for step in fact.steps)
    if moved:
        noise = "Clip, clop!" if any(man.horse for man in moved) else "Left, right!"
        sentences = [
            noise,
            who_moves(table, moved) if len(moved) <= _MOST_NAMED else f"{len(moved)} {army} move.",
        ]
    else:
        sentences = [f"The {army} stand very still."]
    if short := table.by_ids(fact.stopped_short):
        one = "{who} stops short, as a friend got there first."
        several = "{who} stop short, as a friend got there first."
        sentences.append(about(table, short, one, several))
    return " ".join(sentences)


def _ended(table: Battlefield, fact: facts.BattleEnded) -> str:
    fewer, more = sorted(fact.standing)
    if fact.winner is None:
        return f"It is a draw! {_HEAD_COUNTS[fact.how]} Each side has {more} left."
    winners, losers = table.army_name(fact.winner), table.army_name(1 - fact.winner)
    if fact.how in _ROUTS:
        return f"The {winners} win! {_ROUTS[fact.how].format(losers)}"
    return f"The {winners} win! {_HEAD_COUNTS[fact.how]} They have more men: {more} to {fewer}."
