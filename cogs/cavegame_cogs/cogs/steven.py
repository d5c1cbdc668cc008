"""Steven's Rules."""

from cavegame_cogs.cogs.ruleset import RulesetCog


class StevenCog(RulesetCog):
    ruleset = "steven"
    about = "Play Steven's Rules: toy soldiers and a die. Under 13? Play on an adult's account, beside them."
