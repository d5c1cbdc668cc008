"""What is privately in front of a person: a plan, a picker, or the step that passes the phone."""

from dataclasses import dataclass

from cavegame.rules.prompts import Form, Prompt
from cavegame.tables import play, seats
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.drafts import Drafting
from cavegame.tables.game import Game

_SECRET = (Form.HAND, Form.PAD)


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


def current(game: Game, person: int) -> Panel | Picker | Handover | None:
    planned = [prompt for prompt in game.prompts_of(person) if prompt.form in play.PLANNED]
    for prompt in planned:
        draft = game.table.seats[prompt.seat].draft
        if prompt.seat == _holder(game, person) and draft and draft.prompt == prompt.id:
            return Panel(prompt)
    # A fresh turn or round waits to be asked for, so that its story is seen first.
    mid_round = any(not prompt.waiting for prompt in planned) or person not in game.table.holders
    if len(planned) > 1 and mid_round and (waiting := [prompt for prompt in planned if prompt.waiting]):
        return Handover(waiting[0])
    return picker(game, person)


def sit_down(game: Game, actor: Actor) -> bool:
    """Whether the person has a decision, which is then put in front of them.

    With none, this only takes back a seat that the computer was minding.
    """
    was_away = seats.is_away(game, actor.id)
    seats.attend(game, actor.id)
    theirs = sorted(game.prompts_of(actor.id), key=lambda prompt: not prompt.waiting)
    if not theirs or not (theirs[0].waiting or theirs[0].revisable or theirs[0].form in play.PICKED):
        if was_away:
            return False
        names = game.names()
        raise Denied(Why.NOT_YOUR_MOVE, names=", ".join(dict.fromkeys(names[p.seat] for p in game.awaited())))
    if theirs[0].form in _SECRET and theirs[0].waiting and len({prompt.seat for prompt in theirs}) > 1:
        game.table.holders.pop(actor.id, None)
    else:
        _hand_to(game, actor.id, theirs[0])
    open_screen(game, actor)
    return True


def take_phone(game: Game, actor: Actor, prompt: int) -> None:
    _hand_to(game, actor.id, play.own_prompt(game, actor, prompt))


def _hand_to(game: Game, person: int, prompt: Prompt) -> None:
    if len(game.seats_of(person)) > 1:
        game.table.holders[person] = prompt.seat
    if prompt.form in play.PLANNED:
        Drafting(game, prompt)


def open_screen(game: Game, actor: Actor) -> None:
    """Show the person's next decisions on the private screen that they are at, if they are at one."""
    if actor.at_screen:
        game.table.open_screens.add(actor.id)
        if actor.address is not None:
            game.addresses[actor.id] = actor.address


def keep_up(game: Game) -> None:
    """Close the screens with nothing to show: by the next decision they will have scrolled out of sight."""
    game.table.open_screens = {person for person in game.table.open_screens if current(game, person)}
    for prompt in game.awaited():
        if prompt.form in play.PICKED:
            game.table.seats[prompt.seat].called_to_pick = True
