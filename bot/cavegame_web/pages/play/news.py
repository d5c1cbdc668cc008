"""What everyone is told beside the board: the recap, the score, the teams, and the table in words."""

from cavegame.games.registry import KITS
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import TableView
from cavegame_web.page import Block, Card, Text, blocks
from cavegame_web.pages.play.parts import once_a_version, quiet


@once_a_version
def news(table: TableView) -> tuple[Block, ...]:
    if table.board is None:
        return ()
    narrator, recap = KITS[table.ruleset].narrator, table.recap
    happened = blocks(
        Text(recap.headline, "heading") if recap.headline else None,
        *(line if isinstance(line, str) else line.text for line in recap.lines),
        *map(quiet, table.notices),
    )
    status = narrator.status(table.board, table.people) if table.stage is Stage.PLAYING else ()
    return blocks(
        Card("What happened", happened) if happened else None,
        Card("The score", blocks(*status, *_teams(table), quiet(table.talk_rule or ""))),
        Card("The table in words", blocks(*narrator.in_words(table.board, table.people)), folded=True),
    )


def _teams(table: TableView) -> list[str]:
    teams = []
    for at, side in enumerate(table.sides):
        names = (
            f"{seat.name} (away)" if seat.minded else seat.name for seat in table.seats if seat.side == at
        )
        if who := ", ".join(dict.fromkeys(names)):
            cheers = f" · 📣 {table.cheers[at]}" if at in table.cheers else ""
            teams.append(f"{side.emoji} {side.name}: {who}{cheers}")
    return [*teams, f"⚖️ Umpire: {table.umpire.name}"] if table.umpire else teams
