"""People at games: the lobby, seats, drafts, deadlines and votes, the same for every ruleset.

A front end gives `service.GameService` a command, and gets `views.Views` back. A command is a plain
function that edits a `Game`, and `access.COMMANDS` lists them all.
"""
