"""Why an action or a scenario file is refused, and what to do instead."""

from cavegame.games.steven.rules import refusals
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.rules.facts import ShotFault
from cavegame.games.steven.rules.refusals import Fault
from cavegame.narration.words import OBSTACLES
from cavegame.rules.facts import Fact
from cavegame.rules.geometry import HEIGHT, WIDTH

_FAULTS = {
    Fault.PROMPT_CLOSED: "The game has moved on. Look at the table to see what is next.",
    Fault.OTHER_SEAT: "It is not your go. Wait for your turn.",
    Fault.ALREADY_PLANNED: "Your men know what to do. Now wait for your friends.",
    Fault.NO_SUCH_OPTION: "That is not one of the choices. Pick one from the list.",
    Fault.NOT_A_PLAN: "It is time to move your men.",
    Fault.NOT_ONE_ORDER_EACH: "Pick your own men who are still standing, and give each just one job.",
    Fault.NO_SUCH_ORDER: "A man can move, and then he can shoot. That is all he knows how to do.",
    Fault.TWO_TARGETS: "Each man can shoot just once in a turn. Pick one enemy for him.",
    Fault.NOT_AN_ENEMY: "You can only shoot at an enemy who is still standing. Pick one of them.",
}
_SHOT_FAULTS = {
    ShotFault.SHOOTER_FIGHTING: "{man} is in a fight, so he can't shoot. Move him away first.",
    ShotFault.TARGET_FIGHTING: "{target} is in a fight, and {man} might hit a friend. Pick someone else.",
    ShotFault.OUT_OF_RANGE: "{target} is too far from {man}. Get closer than the Shoot stick.",
    ShotFault.SHELTERED: "{target} is behind something, so {man} can't shoot him. Go round the side.",
}
_CANNOT_GO = "{man} can't go there: {reason}. Pick a new spot."


def refusal(table: Battlefield, fact: Fact) -> str:
    def name(man: int) -> str:
        return table.name(table.men[man])

    match fact:
        case refusals.BadAction(fault):
            return _FAULTS[fault]
        case refusals.TooFar(man):
            stick = "Ride" if table.men[man].horse else "Walk"
            return f"That is too far for {name(man)}. He can go one {stick} stick. Pick a closer spot."
        case refusals.Blocked(man, by):
            return _CANNOT_GO.format(man=name(man), reason=OBSTACLES[by])
        case refusals.OnAToy(man):
            return _CANNOT_GO.format(man=name(man), reason="he can hop over toys, but he can't stand on them")
        case refusals.BadShot(why, man, target):
            return _SHOT_FAULTS[why].format(man=name(man), target=name(target))
    raise TypeError(f"no words for {fact!r}")


def mistake(fact: Fact) -> tuple[str, str]:
    match fact:
        case refusals.NotAName(key, name):
            return key, f"{name!r} is not a name. Write one, all on one line."
        case refusals.SameName(key):
            return key, "both armies have the same name. Give each its own."
        case refusals.NoMen(key):
            return key, "this army has no men. Give it some foot or horse."
        case refusals.OverTheEdge(key, at):
            return key, f"{list(at)} hangs over the edge of the {WIDTH} by {HEIGHT} table. Move it in."
        case refusals.Overlapping(key, at, other, apart):
            return key, f"{list(at)} is on top of {other}. Put them at least {apart:g} inches apart."
    raise TypeError(f"no words for {fact!r}")
