"""Rolls that a person makes: who is asked for one, and keeping how it landed for their screen."""

from collections.abc import Sequence

from cavegame.rules.events import Event
from cavegame.rules.prompts import Form, Prompt
from cavegame.tables.game import Game

_STILL_THERE = 90
"""For how many seconds after a press someone is taken to be watching their screen."""


def is_passing(prompt: Prompt) -> bool:
    """Whether it is a roll that decides nothing by waiting, so that nobody is called to it or misses it."""
    return prompt.form is Form.ROLL and not prompt.untimed


def is_wanted(game: Game, prompt: Prompt) -> bool:
    """Whether a roll is left to its person. A passing one is only for someone who is at their screen."""
    table, seat = game.table, game.table.seats[prompt.seat]
    if not is_passing(prompt) or prompt.id in seat.rolls_offered:
        return True
    person = seat.person.id if seat.person else 0
    return person in table.open_screens and game.now < table.seen.get(person, 0) + _STILL_THERE


def keep_up(game: Game) -> None:
    """A roll that has been put to someone stays theirs."""
    rolls = [prompt for prompt in game.awaited() if prompt.form is Form.ROLL]
    for at, seat in enumerate(game.table.seats):
        seat.rolls_offered = tuple(prompt.id for prompt in rolls if prompt.seat == at)


def note_answer(game: Game, prompt: Prompt, events: Sequence[Event], *, unasked: bool) -> None:
    """Keep the dice that an answer let go, for all who rolled them. Call it before the game advances."""
    seats = game.table.seats
    if not unasked and prompt.form is not Form.VOTE and (person := seats[prompt.seat].person):
        clear(game, person.id)
    if prompt.form is not Form.ROLL:
        return
    landed = next((event for event in events if event.rolls), None)
    rollers = [each.seat for each in game.prompts if each.form is Form.ROLL and not each.waiting]
    if not unasked or prompt.id in seats[prompt.seat].rolls_offered:
        rollers.append(prompt.seat)
    for at in rollers:
        if seats[at].attended:
            seats[at].landed = landed


def clear(game: Game, person: int) -> None:
    for at in game.seats_of(person):
        game.table.seats[at].landed = None


def landed(game: Game, person: int) -> list[Event]:
    """The person's last roll, until they do something else."""
    events = (game.table.seats[at].landed for at in game.seats_of(person))
    return [event for event in events if event][:1]
