"""The kinds of prompt. Those that are choices can be settled by standing orders."""

from cavegame.rules.prompts import Habit

ORDERS, HAND = "orders", "hand"
CHARGER, FLEE, FOLLOW, CHAMPION = "charger", "flee", "follow", "champion"
RETHROW, CANCEL = "rethrow", "cancel"

ROCKS = "rocks"
"""The default of a vote, which leaves it to the dice."""

HABITS = (
    Habit(CHARGER, "Throw at a charger"),
    Habit(FLEE, "Run away after losing the first throw"),
    Habit(FOLLOW, "Chase a foe who runs away"),
    Habit(RETHROW, "Spend a totem to throw a miss again"),
    Habit(CANCEL, "Spend a totem to replay a lost hand"),
    Habit(CHAMPION, "Choose who fights for a gang", yes_or_no=False),
)
