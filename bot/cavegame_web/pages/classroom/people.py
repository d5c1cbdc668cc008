"""Who is in a room, for its keeper, who can rename or remove anyone."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from cavegame.rules.refusals import Refusal
from cavegame.store.rooms import Visitor
from cavegame.tables.lobby_seats import LONGEST_NAME
from cavegame_web.changes import PRESENCE
from cavegame_web.messages import Confirm
from cavegame_web.page import Block, Button, Card, Field, Form, Goto, Page, Text, back, blocks, row
from cavegame_web.pages.classroom import fields
from cavegame_web.pages.classroom.invitation import change_code, invitation
from cavegame_web.pages.classroom.setting import Setting, change_setting
from cavegame_web.rooms import HOUSE
from cavegame_web.routes import act, action, page
from cavegame_web.visit import Visit


def others(visit: Visit) -> list[Visitor]:
    found = (each for each in visit.site.rooms.visitors(visit.room.id) if each.id != visit.person.id)
    return sorted(found, key=lambda each: each.name.casefold())


def present(visit: Visit) -> Collection[int | None]:
    visit.watcher.topics.add(PRESENCE)
    return visit.site.changes.present()


def joining_card(visit: Visit) -> Card:
    change = Button("Change the code", act(change_code), "🔑")
    return Card("Joining", blocks(*invitation(visit), row(change)))


def register(visit: Visit, dealt: Sequence[fields.Field] = ()) -> tuple[Block, ...]:
    here = present(visit)
    buttons = [_button(each, each.id in here, fields.field_of(dealt, each.id)) for each in others(visit)]
    hint = "Tap a name to rename or remove someone." if buttons else "Nobody has joined yet."
    return blocks(Text("People", "heading"), Text(hint, "quiet"), row(*buttons))


def _button(visitor: Visitor, is_here: bool, field: fields.Field | None) -> Button:
    awaited = field is not None and visitor.id in field.table.awaited_people
    notes = (field.name if field else "", "awaited" if awaited else "", "" if is_here else "away")
    sign = "💤" if not is_here else "⏳" if awaited else ""
    return Button(visitor.name, Goto(f"person/{visitor.id}"), sign, hint=", ".join(filter(None, notes)))


def _list_path(visit: Visit) -> str:
    return "people" if visit.room.id == HOUSE else "class"


def _someone(visit: Visit, id: int) -> Visitor:
    visit.require_keeper()
    for visitor in others(visit):
        if visitor.id == id:
            return visitor
    raise Refusal("That person is not in this room any more.")


@page("people")
async def people(visit: Visit) -> Page:
    visit.require_keeper()
    return Page(title="Who is here", main=(joining_card(visit), *register(visit)), bar=(back(),))


@page("person")
async def person(visit: Visit, id: int) -> Page:
    name = _someone(visit, id).name
    return Page(
        title=name,
        main=blocks(
            Form((Field("New name", value=name, most=LONGEST_NAME),), Button("Rename", act(rename, id))),
            row(Button(f"Remove {name}", act(remove, id), tone="danger")),
        ),
        bar=(back(_list_path(visit)),),
    )


@action
async def rename(visit: Visit, id: int, name: str) -> Goto:
    await visit.site.rooms.rename(_someone(visit, id), name)
    return Goto(_list_path(visit))


@action
async def remove(visit: Visit, id: int, sure: bool = False) -> Confirm | Goto:
    def drop_guesses(setting: Setting) -> Setting:
        return replace(setting, guesses=tuple(guess for guess in setting.guesses if guess.person != id))

    visitor = _someone(visit, id)
    if not sure:
        why = f"The computer takes the seats of {visitor.name}. To keep them out, change the code too."
        return Confirm(why, Button("Remove", act(remove, id, True), tone="danger"))
    await visit.site.rooms.remove(visitor)
    await change_setting(visit, drop_guesses)
    return Goto(_list_path(visit))
