"""A pupil's pages, which go from the question to their field and back by themselves."""

from msgspec.structs import replace

from cavegame_web.page import Button, Card, Goto, Page, Text, back, blocks, row
from cavegame_web.pages.classroom import guessing
from cavegame_web.pages.classroom.fields import STYLE, Field, field_of, latest_fields
from cavegame_web.pages.entrance import ANOTHER
from cavegame_web.pages.play.screen import play
from cavegame_web.routes import ENTRANCE, page
from cavegame_web.visit import Visit


async def waiting_page(visit: Visit) -> Page | Goto:
    fields, me = await latest_fields(visit), visit.person
    if (own := field_of(fields, me.id)) and own.is_open:
        return Goto(own.path)
    sizes = await guessing.open_question(visit)
    watching = row(*(Button(field.name, Goto(field.path), "👀", hint=field.standing) for field in fields))
    if sizes is None:
        say = f"You are in, {me.name}. Your teacher will give you a seat."
    elif (guess := guessing.own_guess(visit, sizes)) is None:
        say = guessing.question(sizes)
    else:
        say = f"You guessed {guess}. Now wait for your teacher to give you a seat."
    return Page(
        title=me.name,
        say=say,
        main=blocks(
            *((guessing.answers(visit, sizes), Text(guessing.RULES, "quiet")) if sizes else ()),
            Card("Watch", (watching,)) if watching else None,
        ),
        bar=(Button("Another room", Goto(f"{ENTRANCE}/{ANOTHER}")),),
    )


@page(STYLE)
async def field_page(visit: Visit, id: str) -> Page | Goto:
    table = (await visit.views(id)).public
    if (field := Field.of(table)) is None:
        return Goto(f"play/{id}")
    is_playing = field.is_open and bool(table.seats_of(visit.person.id))
    if not (visit.is_keeper or is_playing):
        own = field_of(await latest_fields(visit), visit.person.id)
        if own and own.is_open and own.table.id != id:
            return Goto(own.path)
        sizes = await guessing.open_question(visit)
        if not field.is_open and sizes and guessing.own_guess(visit, sizes) is None:
            return Goto("class")
    shown = await play(visit, id)
    if isinstance(shown, Goto):
        return shown
    more = tuple(button for button in shown.bar if button.does != Goto("home"))
    # From the class's page, a pupil who is playing would only be sent straight back.
    bar = more if is_playing and not visit.is_keeper else (back("class"), *more)
    return replace(shown, title=shown.title.replace(table.title, field.name, 1), bar=bar)
