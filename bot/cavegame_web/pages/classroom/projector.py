"""What the whole class looks at. It is made from public views alone, whatever seats the teacher holds."""

from cavegame.games.farmers.experiment import pooled
from cavegame_web.page import Card, Page, Text, back, blocks
from cavegame_web.pages.classroom import guessing
from cavegame_web.pages.classroom.fields import Field, latest_fields, trials
from cavegame_web.pages.classroom.invitation import invitation
from cavegame_web.pages.classroom.lesson import results_grid
from cavegame_web.pages.classroom.people import others, present
from cavegame_web.pages.classroom.setting import require_teacher, setting_of
from cavegame_web.pages.play.board import public_board
from cavegame_web.routes import page
from cavegame_web.visit import Visit


@page("projector")
async def projector(visit: Visit) -> Page:
    require_teacher(visit)
    fields, sizes = await latest_fields(visit), await guessing.open_question(visit)
    if any(field.is_open for field in fields):
        address = visit.site.lan_address
        say = f"To join, open {address} and give the code {visit.room.code}." if address else ""
        main = blocks(*map(_field_card, fields))
    elif fields and sizes is None:
        say = "Every game is over."
        tallies = pooled(await trials(visit))
        main = blocks(*map(_field_card, fields), results_grid(setting_of(visit.room), tallies))
    else:
        say = guessing.question(sizes) if sizes else "Join in!"
        here = present(visit)
        guessed = setting_of(visit.room).guessed(sizes) if sizes else {}
        names = [
            f"{each.name}\N{NO-BREAK SPACE}✓" if each.id in guessed else each.name
            for each in others(visit)
            if each.id in here
        ]
        main = blocks(
            Card("Join in", invitation(visit)),
            Card(
                f"Here: {len(names)}",
                blocks(", ".join(names), Text(guessing.RULES, "quiet") if sizes else None),
            ),
        )
    title = fields[0].table.title if fields else "Cavegame"
    return Page(title=title, look="projector", say=say, main=main, bar=(back("class"),))


def _field_card(field: Field) -> Card:
    return Card(field.name, blocks(public_board(field.table), field.standing))
