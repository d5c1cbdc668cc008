"""The way in: a name, and from another device a room's code."""

from cavegame.rules.refusals import Refusal
from cavegame.tables.lobby_seats import LONGEST_NAME
from cavegame_web.page import Button, Field, Form, Goto, Page, Text, back, blocks
from cavegame_web.rooms import HOUSE
from cavegame_web.routes import ENTRANCE, act, action, page
from cavegame_web.site import ONLY_BY_LINK
from cavegame_web.visit import Visit

ANOTHER = "another"
"""In place of a code, in the path of someone who is in a room and wants another."""


@page(ENTRANCE)
async def entrance(visit: Visit, code: str = "") -> Page | Goto:
    if visit.ticket:
        return Goto(f"game/{visit.ticket.game}")
    if visit.is_known and code in ("", visit.room.code):
        return Goto("resume")
    name = Field("Your name", value=visit.visitor.name if visit.is_known else "", most=LONGEST_NAME)
    if code not in ("", ANOTHER):
        form = Form((name,), _come_in(code))
    elif visit.is_local and not code:
        form = Form((name,), _come_in(""))
    else:
        form = Form((Field("Room code", "code", most=20), name), _come_in())
    return Page(
        title="Cavegame",
        say="Welcome! Who are you?",
        main=blocks(form, Text("A first name or a nickname is enough.", "quiet")),
        bar=(back(),) if visit.is_known else (),
    )


def _come_in(*code: str) -> Button:
    return Button("Come in", act(enter, *code), tone="go")


@action
async def enter(visit: Visit, code: str, name: str) -> Goto:
    rooms = visit.site.rooms
    if not visit.site.has_rooms:
        raise Refusal(ONLY_BY_LINK)
    room = HOUSE if visit.is_local and not code else rooms.with_code(code, visit.address).id
    # Coming in again would let a pupil take back a name that the teacher has changed.
    if not (visit.is_known and visit.room.id == room):
        await rooms.enter(visit.secret, name, room)
    return Goto("resume")
