"""The house rules, as a host is offered them."""

from cavegame.games.steven.rules.scenario import HouseRules
from cavegame.narration.switches import Switch
from cavegame.rules.settings import OFF, ON


def switches(usual: HouseRules) -> tuple[Switch, ...]:
    return (
        Switch(
            "easy_shots",
            "Easy shots",
            "A 5 or a 6 hits. If a man or a rider is hiding, you can still hit him with a 6.",
            ON if usual.easy_shots else OFF,
        ),
        Switch(
            "last_man",
            "To the last man",
            "No one runs home. Knock over every enemy to win. You get more rounds to do it.",
            ON if usual.last_man else OFF,
        ),
        Switch(
            "own_dice",
            "Roll your own dice",
            "You press Roll for every shot and every fight. There is no clock, so take your time.",
            ON if usual.own_dice else OFF,
        ),
    )
