"""Starting a class, going back to one, leaving it, and deleting all that it has stored."""

import secrets
from contextlib import suppress
from dataclasses import replace

from cavegame.narration.words import counted
from cavegame.rules.refusals import Refusal
from cavegame.store.rooms import Room
from cavegame_web import limits
from cavegame_web.messages import Confirm, Done
from cavegame_web.page import Button, Card, Goto, Page, back, blocks, row
from cavegame_web.pages.classroom.people import others
from cavegame_web.pages.classroom.setting import require_teacher
from cavegame_web.pages.entrance import ANOTHER
from cavegame_web.rooms import HOUSE, new_code
from cavegame_web.routes import ENTRANCE, act, action
from cavegame_web.visit import Visit

_ABOUT = (
    "A class has a room and a code of its own. Pupils join on any device and give only a name, "
    "or you can run everything from this screen."
)


def door(visit: Visit) -> Page:
    if not visit.is_keeper:
        join = Button("Join a class", Goto(f"{ENTRANCE}/{ANOTHER}"), tone="go")
        say = "A class is started on the computer that runs this table."
        return Page(title="A class", say=say, main=blocks(row(join)), bar=(back(),))
    earlier = row(*(_return_to(visit, room) for room in visit.site.rooms.by_id.values() if room.id != HOUSE))
    return Page(
        title="Teach a class",
        main=blocks(
            _ABOUT,
            row(Button("Start a class", act(start), "🎓", "go")),
            Card("Or go back to one", (earlier,)) if earlier else None,
        ),
        bar=(back(),),
    )


def _return_to(visit: Visit, room: Room) -> Button:
    names = [each.name for each in visit.site.rooms.visitors(room.id)]
    hint = f"{counted(len(names), 'pupil').capitalize()}. {', '.join(names[:4])}"
    return Button(f"Class {room.code}", act(resume, room.id), hint=hint.strip())


def _require_house_keeper(visit: Visit) -> None:
    visit.require_keeper()
    if visit.room.id != HOUSE:
        raise Refusal("Leave this class first.")


@action
async def start(visit: Visit) -> None:
    _require_house_keeper(visit)
    rooms = visit.site.rooms
    if len(rooms.by_id) > limits.MOST_CLASSES:
        raise Refusal(f"This table keeps {limits.MOST_CLASSES} classes. Delete one first.")
    room = Room(HOUSE - 1 - secrets.randbits(52), new_code(), visit.person.id)
    await rooms.put(room)
    await rooms.move(visit.secret, visit.person.name, room.id)


@action
async def resume(visit: Visit, id: int) -> None:
    """Whoever is at the table's own computer takes the class over, so a cleared browser strands no data."""
    _require_house_keeper(visit)
    rooms, teacher = visit.site.rooms, visit.person
    if id == HOUSE or id not in rooms.by_id:
        raise Refusal("That class has been deleted.")
    await rooms.move(visit.secret, teacher.name, id)
    await rooms.amend(id, lambda room: replace(room, owner=teacher.id))


@action
async def leave(visit: Visit) -> Goto:
    require_teacher(visit)
    await visit.site.rooms.move(visit.secret, visit.person.name, HOUSE)
    return Goto("home")


@action
async def delete(visit: Visit, sure: bool = False) -> Confirm | Done:
    require_teacher(visit)
    if not sure:
        why = "This deletes every name, game, guess and result of the class, for good."
        return Confirm(why, Button("Delete it all", act(delete, True), tone="danger"))
    site, room, pupils, games = visit.site, visit.room.id, others(visit), await visit.room_games()
    # A full house must not keep the class from being deleted.
    with suppress(Refusal):
        await site.rooms.move(visit.secret, visit.person.name, HOUSE)
    await site.rooms.delete(room)
    for game in games:
        site.games.changed(game.id)
    for pupil in pupils:
        await site.service.forget(pupil.id)
    await site.app.database.scrub()
    return Done("The class's data has been deleted.")
