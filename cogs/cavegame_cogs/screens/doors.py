"""The ways into the club, from the last board and `/cavegame me`, so that nobody need learn a command."""

from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Row


def doors(server: int | None, ruleset: str = "") -> Row:
    """`ruleset` is the game whose standings to open. Outside a server there is no league."""
    # With emoji they would take three lines of a phone.
    anywhere = (
        Button(Do.CLAN.id(), "My clan"),
        Button(Do.SAGA.id(), "Saga"),
        Button(Do.DAILY.id(), "Daily hunt"),
    )
    league = Button(Do.STANDINGS.id(detail=ruleset), "Standings"), Button(Do.SEASON.id(), "Season")
    return Row(anywhere + league if server else anywhere)
