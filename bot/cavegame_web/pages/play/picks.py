"""Hands, guesses, choices and rolls, one at a time, and passing a shared screen between them."""

from cavegame.games.registry import KITS
from cavegame.narration.options import Option
from cavegame.rules.prompts import SECRET_PICKS, Form
from cavegame.tables import play, private_screens
from cavegame.tables.person_view import Asked, HandoverView, PickerView
from cavegame.tables.table_view import TableView
from cavegame_web.page import Block, Button, Menu, blocks, row
from cavegame_web.pages.play.parts import Parts, button, quiet, who
from cavegame_web.routes import act, action
from cavegame_web.visit import Visit

_MOST_BUTTONS = 4
_CALLS = {Form.ROLL: "{name}, roll!", Form.CHOICE: "{name}, choose!"}


def picker_parts(table: TableView, picker: PickerView) -> Parts | None:
    """None once they are all answered. A roll comes before any hand."""
    waiting = [asked for asked in picker.asked if asked.answer is None]
    if not waiting:
        return None
    asked = min(waiting, key=lambda asked: (asked.form is not Form.ROLL, asked.topic, asked.prompt))
    # Whatever came last is told, since a totem may have undone the last throw.
    told = [line.text for line in table.story if asked.topic and line.event.topic == asked.topic][-1:]
    if len(waiting) > 1:
        told.append(f"You have {len(waiting) - 1} more after this one.")
    say = f"{_call(table, picker.seat, asked.form)} {asked.question.text}"
    return Parts(say, blocks(quiet(" ".join(told)), *_answers(table.id, asked)))


def _call(table: TableView, seat: int, form: Form) -> str:
    narrator = KITS[table.ruleset].narrator
    call = (_CALLS | dict(narrator.picker_headings)).get(form, narrator.picker_heading)
    return call.format(name=table.names[seat])


def _answers(id: str, asked: Asked) -> tuple[Block, ...]:
    options, green = asked.question.options, asked.usual or asked.question.options[0].key
    if asked.form in SECRET_PICKS:
        rest = Button("Pick the rest for me", act(pick_the_rest, id, asked.prompt), "🎲", "go")
        picks = (button(option, act(pick, id, asked.prompt, option.key), "bright") for option in options)
        return blocks(row(*picks), row(rest))
    shown = options if len(options) <= _MOST_BUTTONS else [each for each in options if each.key == green]
    return blocks(
        Menu("Or pick another", options, act(pick, id, asked.prompt)) if len(shown) < len(options) else None,
        row(
            *(
                button(
                    option, act(pick, id, asked.prompt, option.key), "go" if option.key == green else "plain"
                )
                for option in shown
            )
        ),
    )


def handover_parts(table: TableView, handover: HandoverView) -> Parts:
    ready = Button(f"I am {table.names[handover.seat]}", act(take_over, table.id, handover.prompt), tone="go")
    say = f"Pass the screen to {who(table, handover.seat)}. The other side must look away!"
    return Parts(say, blocks(row(ready)), blocks(revising(table, handover.revisable)))


def revising(table: TableView, seats: dict[int, int]) -> Menu | None:
    options = tuple(Option(str(id), table.names[at], table.side_of(at).emoji) for id, at in seats.items())
    return Menu("Change a seat's move", options, act(ask_for_screen, table.id)) if options else None


@action
async def pick(visit: Visit, id: str, prompt: int, key: str) -> None:
    await visit.do(id, play.pick, prompt, key)


@action
async def pick_the_rest(visit: Visit, id: str, prompt: int) -> None:
    await visit.do(id, play.pick_the_rest, prompt)


@action
async def take_over(visit: Visit, id: str, prompt: int) -> None:
    await visit.do(id, private_screens.take_phone, prompt)


@action
async def ask_for_screen(visit: Visit, id: str, prompt: int) -> None:
    await visit.do(id, private_screens.ask_for_phone, prompt)
