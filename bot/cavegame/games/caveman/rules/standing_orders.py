"""The kinds of prompt. Those that are choices can be settled by standing orders."""

from cavegame.rules.prompts import ChoiceKind

ORDERS, HAND = "orders", "hand"
AIM, DODGE = "aim", "dodge"
CHARGER, FLEE, FOLLOW, CHAMPION = "charger", "flee", "follow", "champion"
RETHROW, CANCEL = "rethrow", "cancel"

ROCKS = "rocks"
"""The default of a vote, which leaves it to the dice."""

CHOICES = (
    ChoiceKind(CHARGER),
    ChoiceKind(FLEE),
    ChoiceKind(FOLLOW),
    ChoiceKind(RETHROW),
    ChoiceKind(CANCEL),
    ChoiceKind(CHAMPION, yes_or_no=False),
)
