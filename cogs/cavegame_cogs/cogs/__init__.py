"""The slash commands, all under `/cavegame`: a cog for each ruleset, and some that they share."""
