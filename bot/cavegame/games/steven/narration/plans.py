"""A plan in words that a child can read."""

import math
from collections import defaultdict

from cavegame.games.steven.narration.names import about, names, who_fights, who_moves
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.fighting import Melee, fights, loss, odds, teams
from cavegame.games.steven.rules.orders import after_moves, crowded, with_friends
from cavegame.games.steven.rules.shooting import chance, hiding
from cavegame.rules.geometry import square_name
from cavegame.rules.prompts import Order, Plan


def describe(table: Battlefield, seat: int, plan: Plan) -> list[str]:
    after = after_moves(table, with_friends(table, plan))
    men = after.men_of(seat)
    mine = {man.id for man in men}
    moving = [man for man in men if man.at != table.men[man.id].at]
    lines = [_march(table, moving, men), *_squeeze(table, plan)]
    if hidden := [man for man in men if hiding(after, man)]:
        lines.append(about(table, hidden, "{who} hides behind something.", "{who} hide behind something."))
    shooters = _shooters(after, plan)
    lines += [_volley(after, team, after.men[target]) for target, team in shooters.items()]
    brawls = [fight for fight in fights(after) if mine & {*fight.many, fight.one}]
    lines += [fight_odds(after, fight, men[0].side) for fight in brawls]
    if not shooters and not brawls:
        lines.append("No one can shoot yet. You must be closer than the Shoot stick to a man in the open.")
    return lines + _friends(table, after)


def essentials(table: Battlefield, seat: int, plan: Plan) -> list[str]:
    """What a forecast leaves out: orders that a friend's will spoil, and what the friends are doing."""
    after = after_moves(table, with_friends(table, plan))
    lines = _squeeze(table, plan)
    for target, team in _shooters(after, plan).items():
        if after.touching(after.men[target]):
            lines.append(_volley(after, team, after.men[target]))
    return lines + _friends(table, after)


def _squeeze(table: Battlefield, plan: Plan) -> list[str]:
    if squeezed := crowded(table, plan):
        who = names(table, squeezed)
        return [f"Look out! A friend wants the same spot as {who}. Someone will stop short."]
    return []


def _shooters(after: Battlefield, plan: Plan) -> dict[int, list[Man]]:
    """By target."""
    shooters: dict[int, list[Man]] = defaultdict(list)
    for order in plan.orders:
        for target in order.targets:
            shooters[target].append(after.men[order.figure])
    return shooters


def _friends(table: Battlefield, after: Battlefield) -> list[str]:
    """What team-mates have already told their men to do."""
    moving = table.by_ids(order.figure for order in table.given if order.to)
    sentences = [who_moves(table, moving)] if moving else []
    for foe in after.army(1 - table.side):
        if team := [
            man for man in after.touching(foe) if any(man.id == order.figure for order in table.given)
        ]:
            sentences.append(who_fights(table, team, [foe]))
        elif team := table.by_ids(order.figure for order in table.given if foe.id in order.targets):
            sentences.append(_shoots(table, team, foe))
    return [" ".join(["Your friends have a plan too.", *sentences])] if sentences else []


def job(table: Battlefield, after: Battlefield, order: Order) -> str:
    """What one man is to do, given the table before and after the plan's moves."""
    man = after.men[order.figure]
    words = f"Goes to {square_name(man.at)}" if order.to else f"Stays at {square_name(man.at)}"
    if foes := after.touching(man):
        return f"{words} and fights {names(table, foes)}"
    if order.targets:
        return f"{words} and shoots at {table.name(table.men[order.targets[0]])}"
    return f"{words} and hides" if hiding(after, man) else words


def times(likelihood: float) -> str:
    """A chance as a child might count it."""
    if math.isclose(likelihood, 1 / 6):
        return "1 time in 6"
    if math.isclose(likelihood, 1 / 3):
        return "2 times in 6"
    tenths = min(9, round(likelihood * 10))
    return f"{tenths} {'time' if tenths == 1 else 'times'} in 10"


def _march(table: Battlefield, moving: list[Man], men: list[Man]) -> str:
    if not moving:
        return "Your men stand still."
    return "All your men move." if len(moving) == len(men) > 1 else who_moves(table, moving)


def _volley(table: Battlefield, team: list[Man], target: Man) -> str:
    if table.touching(target):
        return (
            f"Look out! A friend will fight {table.name(target)}, so {names(table, team)} can't shoot at him."
        )
    hit = 1 - math.prod(1 - chance(table, man, target) for man in team)
    return f"{_shoots(table, team, target)} He falls {times(hit)}."


def _shoots(table: Battlefield, team: list[Man], target: Man) -> str:
    return about(
        table, team, "{who} shoots at {target}.", "{who} shoot at {target}.", target=table.name(target)
    )


def fight_odds(table: Battlefield, fight: Melee, side: int) -> str:
    ours, theirs = teams(table, fight, side)
    win, lose = odds(ours, theirs)
    words = who_fights(table, ours, theirs)
    if win == 1:
        return f"{words} Two riders always win!"
    if lose == 1:
        return f"{words} Look out! Two riders always win, so he will fall."
    words += f" You win {times(win)}, and lose {times(lose)}."
    if len(ours) == 2 and not loss(ours, theirs).pick_one:
        return f"{words} Look out! If they lose, they both fall."
    return f"{words} Look out!" if lose > win else words
