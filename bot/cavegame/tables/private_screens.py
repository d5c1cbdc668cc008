"""What is privately in front of a person: a plan, a picker, or the step that passes the phone."""

from dataclasses import dataclass

from cavegame.rules.prompts import SECRET_PICKS, Form, Prompt
from cavegame.tables import early, play, rolls, seats, votes
from cavegame.tables.actor import Actor, Address
from cavegame.tables.denials import Denied, Stale, Why
from cavegame.tables.drafting import Drafting
from cavegame.tables.drafts import carry_early_drafts
from cavegame.tables.game import Game

_AT_ONCE = 5
"""Seconds within which two presses may have crossed."""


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


def is_shared(game: Game, person: int) -> bool:
    return len(game.seats_of(person)) > 1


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
    # A roll is no secret, so a shared phone need not be handed over for it.
    seat = next((prompt.seat for prompt in waiting if prompt.form is Form.ROLL), seat)
    if waiting and all(prompt.seat != seat for prompt in waiting):
        return Handover(waiting[0])
    seat = game.seats_of(person)[0] if seat is None else seat
    return Picker(seat, [prompt for prompt in theirs if prompt.seat == seat])


def revisable(game: Game, person: int) -> list[Prompt]:
    """The answers that the seats of a shared phone could still change."""
    if not is_shared(game, person):
        return []
    return [prompt for prompt in game.prompts_of(person) if prompt.revisable and not prompt.waiting]


def current(game: Game, person: int) -> Panel | Picker | Handover | None:
    if any(prompt.form is Form.ROLL for prompt in game.prompts_of(person)):
        return picker(game, person)
    planned = [prompt for prompt in game.prompts_of(person) if prompt.form in play.PLANNED]
    for prompt in planned:
        if game.table.seats[prompt.seat].wants_phone == prompt.id:
            return Handover(prompt)
    for prompt in planned:
        draft = game.table.seats[prompt.seat].draft
        if prompt.seat == _holder(game, person) and draft and draft.prompt == prompt.id:
            return Panel(prompt)
    # A fresh turn or round waits to be asked for, so that its story is seen first.
    mid_round = any(not prompt.waiting for prompt in planned) or person not in game.table.holders
    waiting = [prompt for prompt in planned if prompt.waiting]
    if waiting and mid_round and (len(planned) > 1 or _needs_handover(game, person, waiting[0])):
        return Handover(waiting[0])
    picking = picker(game, person)
    return (
        picking
        if game.prompts_of(person) or votes.to_hear(game, person)
        else _early_panel(game, person) or picking
    )


def at_hand(game: Game, person: int) -> Panel | Picker | Handover | None:
    """For a screen that also shows the story, and so need not wait to be asked for a fresh turn."""
    screen, theirs = current(game, person), game.prompts_of(person)
    prompt = next((each for each in theirs if each.waiting), None)
    asked_for = any(game.table.seats[each.seat].wants_phone == each.id for each in theirs)
    if prompt is None or prompt.form not in play.PLANNED or asked_for or isinstance(screen, Panel):
        return screen
    return Handover(prompt) if _others_look_on(game, person, prompt) else Panel(prompt)


def _others_look_on(game: Game, person: int, prompt: Prompt) -> bool:
    """Whether a plan's panel would show one side's secrets to another that shares the screen."""
    side, holder = game.side_of(prompt.seat), _holder(game, person)
    if all(game.side_of(at) == side for at in game.seats_of(person)):
        return False
    if prompt.form is not Form.PAD:
        return holder != prompt.seat and bool(game.table.seats[prompt.seat].notices)
    has_begun = any(not each.waiting for each in game.prompts_of(person))
    return not (has_begun and holder is not None and game.side_of(holder) == side)


def _early_panel(game: Game, person: int) -> Panel | None:
    for at in game.seats_of(person):
        draft = game.table.seats[at].draft
        if (
            draft
            and early.is_early(draft.prompt)
            and not draft.kept
            and (foreseen := early.foresee(game, at))
        ):
            return Panel(foreseen.prompt)
    return None


def next_turn(game: Game, actor: Actor) -> int | None:
    """The early prompt that the person could draft for, if there is one."""
    return next((early.id_for(at) for at in game.seats_of(actor.id) if early.foresee(game, at)), None)


def plan_ahead(game: Game, actor: Actor) -> None:
    if (id := next_turn(game, actor)) is None:
        raise Stale(Why.PASSED)
    drafting = Drafting.of(game, actor, id)
    drafting.draft.kept = False
    carry_early_drafts(game)
    if is_shared(game, actor.id):
        game.table.holders[actor.id] = drafting.seat


def _needs_handover(game: Game, person: int, prompt: Prompt) -> bool:
    """A pad's panel shows a team's moves. A picker shows a shared phone no hands, so one seat needs none."""
    if prompt.form is Form.PAD:
        return is_shared(game, person)
    seats = {each.seat for each in game.prompts_of(person)}
    return prompt.form in SECRET_PICKS and prompt.waiting and len(seats) > 1


def sit_down(game: Game, actor: Actor) -> bool:
    """Whether the person has a decision, which is then put in front of them.

    Any verdict that waits for them is heard first. With neither, this only takes back a minded seat.
    """
    was_away = seats.is_away(game, actor.id)
    seats.attend(game, actor.id)
    rolls.clear(game, actor.id)
    if heard := votes.to_hear(game, actor.id):
        open_screen(game, actor)
        votes.hear(game, actor.id)
    theirs = sorted(game.prompts_of(actor.id), key=lambda prompt: not prompt.waiting)
    if not theirs or not (theirs[0].waiting or theirs[0].revisable or theirs[0].form in play.PICKED):
        if heard:
            return True
        if was_away:
            return False
        names = game.names()
        awaited = ", ".join(dict.fromkeys(names[prompt.seat] for prompt in game.awaited()))
        raise Denied(Why.NOT_YOUR_MOVE, names=awaited or ("the computer" if game.owed() else "the umpire"))
    if _needs_handover(game, actor.id, theirs[0]):
        _put_down(game, actor.id)
    else:
        _hand_to(game, actor.id, theirs[0])
    open_screen(game, actor)
    return True


def ask_for_phone(game: Game, actor: Actor, id: int) -> None:
    """Have the phone passed to the seat of a prompt."""
    prompt = play.own_prompt(game, actor, id)
    _put_down(game, actor.id)
    game.table.seats[prompt.seat].wants_phone = prompt.id


def take_phone(game: Game, actor: Actor, prompt: int) -> None:
    _hand_to(game, actor.id, play.own_prompt(game, actor, prompt))


def _put_down(game: Game, person: int) -> None:
    game.table.holders.pop(person, None)
    for at in game.seats_of(person):
        game.table.seats[at].wants_phone = None


def _hand_to(game: Game, person: int, prompt: Prompt) -> None:
    _put_down(game, person)
    if is_shared(game, person):
        game.table.holders[person] = prompt.seat
    if prompt.form in play.PLANNED:
        Drafting(game, prompt)


def open_screen(game: Game, actor: Actor) -> None:
    """Show the person's next decisions on the private screen that they are at, if they are at one."""
    if actor.at_screen:
        game.table.open_screens.add(actor.id)
        if actor.address is not None and not _just_replaced(actor.address, game.addresses.get(actor.id)):
            game.addresses[actor.id] = actor.address


def _just_replaced(pressed: Address, kept: Address | None) -> bool:
    """Whether a screen was pressed as a later one was opened, and so is being taken away."""
    if kept is None or pressed.is_new:
        return False
    return kept.is_new and kept.id > pressed.id and pressed.touched_at < kept.touched_at + _AT_ONCE


def keep_up(game: Game) -> None:
    """Close the screens with nothing to show: by the next decision they will have scrolled out of sight."""
    # The computer's turn may yet bring them a hand or a roll.
    if not game.owed():
        game.table.open_screens = {
            person
            for person in game.table.open_screens
            if current(game, person) or votes.to_hear(game, person)
        }
    for prompt in game.awaited():
        if prompt.form in play.PICKED:
            game.table.seats[prompt.seat].called_to_pick = True
    for event in (event for entry in game.entries for event in entry.events):
        for seat in (game.table.seats[at] for at in event.audience or ()):
            if seat.person and is_shared(game, seat.person.id):
                seat.notices.append(event)
