"""The teacher's page: who is here, what is to be played, and how each field stands."""

from collections.abc import Sequence

from cavegame.narration.switches import settle
from cavegame.narration.words import counted, listed
from cavegame.tables import classes
from cavegame_web.page import Button, Card, Goto, Menu, Page, Text, blocks, row
from cavegame_web.pages.classroom import dealing, door, guessing
from cavegame_web.pages.classroom.fields import Field, latest_fields
from cavegame_web.pages.classroom.people import joining_card, register
from cavegame_web.pages.classroom.pupil import waiting_page
from cavegame_web.pages.classroom.setting import Setting, setting_of
from cavegame_web.rooms import HOUSE
from cavegame_web.routes import act, page
from cavegame_web.visit import Visit


@page("class")
async def classroom(visit: Visit) -> Page | Goto:
    if visit.room.id == HOUSE:
        return door.door(visit)
    if not visit.is_keeper:
        return await waiting_page(visit)
    fields, setting = await latest_fields(visit), setting_of(visit.room)
    say, dock = _next_step(visit, setting, fields)
    leave = Button("Leave the class", act(door.leave))
    delete = Button("Delete the class's data", act(door.delete), tone="danger")
    return Page(
        title="Your class",
        say=say,
        main=blocks(
            *map(_field_card, fields),
            Text("The lesson", "heading") if fields else None,
            _game_card(setting),
            await _guess_card(visit, setting),
            joining_card(visit),
            *register(visit, fields),
            Card("Afterwards", blocks("A class is kept until you delete it.", row(leave, delete))),
        ),
        dock=blocks(row(*dock)),
        bar=(Button("Projector", Goto("projector"), "📽️"), Button("Results", Goto("lesson"), "📊")),
    )


def _next_step(visit: Visit, setting: Setting, fields: Sequence[Field]) -> tuple[str, list[Button | None]]:
    pupils, going = dealing.unseated(visit), [field for field in fields if field.is_open]
    here = Button("Play from this screen", act(dealing.play_here), tone="plain" if pupils or going else "go")
    again = Button("Deal again", act(dealing.deal)) if pupils else None
    if own := next((field for field in going if field.table.seats_of(visit.person.id)), None):
        return "A game is going on at this screen.", [again, Button("Carry on", Goto(own.path), tone="go")]
    if going and (late := dealing.unseated(visit, fields)):
        seat = Button("Seat the late-comers", act(dealing.seat_late), tone="go")
        return f"Waiting for a seat: {listed(pupil.name for pupil in late)}.", [again, seat]
    if going:
        return f"Still playing: {len(going)} of {counted(len(fields), 'field')}.", [here, again]
    if not pupils:
        return "Let the pupils join, or play from this screen with one entry for each team.", [here]
    count = len(classes.deal(dealing.sides(setting), pupils))
    deal = Button(f"Deal to {counted(count, 'field')}", act(dealing.deal), tone="go")
    return f"The class has {counted(len(pupils), 'pupil')} here. Set the game, and deal.", [here, deal]


def _field_card(field: Field) -> Card:
    awaited = [each.prompt for each in field.table.awaited]
    move_on = Button("Move on without them", act(dealing.move_on, field.table.id, awaited), "⏩")
    watch = Button(f"Watch field {field.number}", Goto(field.path), "👀")
    return Card(field.name, blocks(field.standing, row(watch, move_on if awaited else None)))


def _game_card(setting: Setting) -> Card:
    values = settle(setting.switches, setting.house_rules)
    menus = tuple(
        Menu(each.label, each.options, act(dealing.set_house_rule, each.key), values[each.key], each.hint)
        for each in setting.switches
    )
    game = Menu("Game", dealing.scenarios(), act(dealing.set_scenario), setting.scenario)
    rules = menus if setting.sizes else (Card("House rules", menus, folded=True),)
    return Card("The next game", (game, *rules))


async def _guess_card(visit: Visit, setting: Setting) -> Card | None:
    if (sizes := await guessing.open_question(visit)) is None:
        return None
    count = f"Guesses so far: {len(setting.guessed(sizes))}. With no devices, tap the class's guess here."
    parts = blocks(guessing.question(sizes), Text(count, "quiet"), guessing.answers(visit, sizes))
    return Card("Predict", parts)
