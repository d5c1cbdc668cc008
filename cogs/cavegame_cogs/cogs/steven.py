"""Steven's Rules."""

from cavegame_cogs.cogs.ruleset import RulesetCog


class StevenCog(RulesetCog):
    ruleset = "steven"
    about = "Play Steven's Rules: toy soldiers, three sticks and a die. Good from age seven."
    usual_scenario = "romans-and-britons"
