"""Running games for people: the lobby, seats, drafts, deadlines and votes, the same for every ruleset.

`GameService.change` loads a `Game`, lets one of this package's plain functions edit it, and commits it.
"""
