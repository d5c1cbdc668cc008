"""The board's buttons for making a noise."""

from cavegame.tables.table_view import TableView
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Row, rows


def crowd_rows(table: TableView) -> list[Row]:
    """Grunt, and a cheer for each side with its count. Only a game with a talk rule has them."""
    if table.talk_rule is None:
        return []
    cheers = [
        Button(
            Do.CHEER.id(table.id, at),
            f"Cheer · {table.cheers[at]}" if at in table.cheers else "Cheer",
            side.emoji,
        )
        for at, side in enumerate(table.sides)
    ]
    return rows([Button(Do.GRUNT.id(), "Grunt", "🗿"), *cheers])
