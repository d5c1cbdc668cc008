"""What is privately in front of a person: a plan, a picker, or the step that passes the phone."""

from dataclasses import dataclass

from cavegame.rules.prompts import Form, Prompt
from cavegame.rules.refusals import Refusal
from cavegame.tables import play
from cavegame.tables.drafts import Drafting
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Person, Stage, Window

_SECRET = (Form.HAND, Form.PAD)


class NotYourMove(Refusal):
    pass


@dataclass(frozen=True)
class Panel:
    prompt: Prompt


@dataclass(frozen=True)
class Picker:
    seat: int
    prompts: list[Prompt]


@dataclass(frozen=True)
class Handover:
    prompt: Prompt
    """The first that the next seat has to answer."""


Desk = Panel | Picker | Handover


def _holder(game: Game, person: int) -> int | None:
    seats = game.seats_of(person)
    return seats[0] if len(seats) == 1 else game.table.holders.get(person)


def picker(game: Game, person: int) -> Picker | Handover | None:
    """A picker stays out for as long as any bout goes on, so that it does not flicker between throws."""
    if not game.seats_of(person) or not any(prompt.form in play.PICKED for prompt in game.prompts):
        return None
    theirs = [prompt for prompt in game.prompts_of(person) if prompt.form in play.PICKED]
    waiting = [prompt for prompt in theirs if prompt.waiting]
    seat = _holder(game, person)
    if waiting and all(prompt.seat != seat for prompt in waiting):
        return Handover(waiting[0])
    seat = game.seats_of(person)[0] if seat is None else seat
    return Picker(seat, [prompt for prompt in theirs if prompt.seat == seat])


def desk(game: Game, person: int) -> Desk | None:
    planned = [prompt for prompt in game.prompts_of(person) if prompt.form in play.PLANNED]
    for prompt in planned:
        draft = game.table.seats[prompt.seat].draft
        if prompt.seat == _holder(game, person) and draft and draft.prompt == prompt.id:
            return Panel(prompt)
    # A fresh turn or round waits for the green button, so that its story is seen first.
    mid_round = any(not prompt.waiting for prompt in planned) or person not in game.table.holders
    if len(planned) > 1 and mid_round and (waiting := [prompt for prompt in planned if prompt.waiting]):
        return Handover(waiting[0])
    return picker(game, person)


def sit_down(game: Game, person: Person) -> None:
    """Answer the board's green button, by putting the person's next decision in front of them."""
    game.require(Stage.PLAYING)
    if not game.seats_of(person.id):
        raise Refusal(play.STRANGER)
    theirs = sorted(game.prompts_of(person.id), key=lambda prompt: not prompt.waiting)
    if not theirs or not (theirs[0].waiting or theirs[0].revisable or theirs[0].form in play.PICKED):
        names = game.names()
        awaited = ", ".join(dict.fromkeys(names[prompt.seat] for prompt in game.awaited()))
        raise NotYourMove(f"It is not your move: the game is waiting for {awaited}. You will be called.")
    if theirs[0].form in _SECRET and theirs[0].waiting and len({prompt.seat for prompt in theirs}) > 1:
        game.table.holders.pop(person.id, None)
    else:
        _hand_to(game, person, theirs[0])


def take_phone(game: Game, person: Person, prompt: int) -> None:
    _hand_to(game, person, play.own_prompt(game, person, prompt))


def _hand_to(game: Game, person: Person, prompt: Prompt) -> None:
    if len(game.seats_of(person.id)) > 1:
        game.table.holders[person.id] = prompt.seat
    if prompt.form in play.PLANNED:
        Drafting(game, prompt)


def use_window(game: Game, person: Person, id: int, address: str) -> Window | None:
    """Returns the window that the person had before."""
    before = game.table.windows.get(person.id)
    game.table.windows[person.id] = Window(id, address, game.now)
    return before


def close_idle_windows(game: Game) -> None:
    """A closed window stays closed: by the next decision it will have scrolled out of sight."""
    for person, window in game.table.windows.items():
        window.closed = window.closed or desk(game, person) is None
