"""The words on a board whose men are moved with a finger."""

from cavegame.games.steven.narration.names import names
from cavegame.games.steven.narration.plans import times
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.scenario import Scenery
from cavegame.games.steven.rules.shooting import hiding
from cavegame.rules.geometry import square_name

NOT_YOURS = "Tap one of your own soldiers first."
NOT_THERE = "That is not on the table. Tap a place."
TAP_AN_ENEMY = "Tap a soldier of the other army."
TAP_A_TOY = "Tap a toy to hide behind."


def man_label(table: Battlefield, man: Man, player: str) -> str:
    """He is called his player's only in an army that has several."""
    name, square = table.name(man), square_name(man.at)
    if any(other.side == man.side and other.seat != man.seat for other in table.men):
        name = f"{player}'s {name}"
    if not man.standing:
        return f"{name} is down."
    if foes := table.touching(man):
        return f"{name} is at {square}, fighting {names(table, foes)}."
    if toy := hiding(table, man):
        return f"{name} is at {square}, behind the {toy.kind}."
    return f"{name} is at {square}."


def toy_label(toy: Scenery) -> str:
    return f"You can hide behind the {toy.kind} at {square_name(toy.ground.at)}."


def shot(table: Battlefield, man: Man, foe: Man, hit: float) -> str:
    return f"{table.name(man)} shoots at {table.name(foe)}, and hits {times(hit)}."


def die(table: Battlefield, man: int, face: int) -> str:
    return f"{table.name(table.men[man])}: {face}"


def shot_sign(hit: float) -> str:
    return f"🏹 {round(hit * 6)}/6"


def fight_sign(win: float) -> str:
    return "⚔ Win!" if win == 1 else f"⚔ {min(9, round(win * 10))}/10"
