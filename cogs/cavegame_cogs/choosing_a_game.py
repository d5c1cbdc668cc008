"""Which game a command means, in a channel that may hold bouts on the side as well as its own game."""

from collections.abc import Awaitable, Callable

from cavegame_cogs.interaction import Call
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Screen, rows

_MOST_OFFERED = 5


async def with_one_of(
    call: Call, games: list[str], act: Callable[[Call], Awaitable[None]], again: Do
) -> None:
    """Act on the only game, or else ask. `again` is the control that does the same to a game."""
    if len(games) == 1:
        call.game_id = games[0]
        await act(call)
        return
    buttons = []
    for id in games[:_MOST_OFFERED]:
        call.game_id = id
        table = await call.table()
        buttons.append(
            Button(again.id(id), table.title if table.exclusive else f"Bout: {' v '.join(table.names)}")
        )
    await call.show(Screen.of("Which game do you mean?", *rows(buttons, 1)))
