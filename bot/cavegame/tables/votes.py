"""Judging a dance or a chant: the umpire first, then the onlookers, then the rocks."""

import math
from collections.abc import Collection, Mapping
from statistics import median

from cavegame.rules.prompts import Action, Form, Pick, Prompt
from cavegame.rules.refusals import Refusal
from cavegame.tables import clocks, drafts, play
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Chant, Person, Stage, Vote

Ballots = Mapping[int, int]
"""Each voter's choice, as an index into the prompt's options."""

LONGEST_CHANT = 300
_READY_CHANTS = (
    "Ooga ooga HUNGA! 🔥🦴🔥",
    "Hmmmmm-ba. Hmmmmm-ba. WAH! 🌙",
    "Ug-ug-ug-ug-ug… AIEEE! 🦣💨",
    "Boom-chak, boom-chak, oooOOOooo 🥁👣",
    "Gnarrr wumba wumba ⚡🙌⚡",
    "Eee-ya! Ho-ya! Ugga-dugga-DUM 🪶🌀",
    "Mog mog mog. *cough* MOG! 🍄✨",
)


def open_votes(game: Game) -> list[Prompt]:
    return [prompt for prompt in game.prompts if prompt.form is Form.VOTE]


def overdue(game: Game) -> list[int]:
    return [prompt.id for prompt in clocks.overdue(game) if prompt.form is Form.VOTE]


def keep_up(game: Game, was_open: Collection[int]) -> None:
    """Give each new vote its chant, and close any that the rules have dropped."""
    table, prompts = game.table, {prompt.id: prompt for prompt in open_votes(game)}
    for id, prompt in prompts.items():
        if id not in table.votes and prompt.performer is not None:
            table.votes[id] = _new_vote(game, prompt.performer, prompt.text)
    for id, vote in table.votes.items():
        if id not in prompts:
            # A drawing outlasts its verdict by one change, for the publisher to show the two together.
            vote.chant.drawing = vote.chant.drawing if id in was_open and game.prompts else None
            vote.verdict = vote.verdict or "The moment passed unjudged."


def _new_vote(game: Game, performer: int, question: str) -> Vote:
    """It takes the performer's chant, or else one that was written on the same phone or the same side."""
    seats, side = game.table.seats, game.side_of(performer)
    near = [at for at, seat in enumerate(seats) if seat.person == seats[performer].person]
    for at in (performer, *near, *(at for at in range(len(seats)) if game.side_of(at) == side)):
        if chant := seats[at].chant:
            seats[at].chant = None
            return Vote(performer, question, chant)
    return Vote(performer, question, Chant(_READY_CHANTS[len(game.table.votes) % len(_READY_CHANTS)]))


def _vote(game: Game, id: int) -> Prompt:
    game.require(Stage.PLAYING)
    prompt = next((prompt for prompt in open_votes(game) if prompt.id == id), None)
    if prompt is None:
        raise Refusal("That vote has closed.")
    return prompt


def singer(game: Game, person: Person, id: int) -> int:
    """The person's seat that may chant: for an open vote, or ahead of one from a plan's prompt."""
    if id not in game.table.votes:
        return play.own_prompt(game, person, id).seat
    seat = _vote(game, id).performer
    if seat is None or seat not in game.seats_of(person.id):
        raise Refusal("This is someone else's performance. Onlookers vote with the emoji under it.")
    return seat


def chanting_seat(game: Game, person: Person) -> tuple[int, int | None]:
    """Where a chant goes if no prompt is named: the person's seat, and their open vote if they have one."""
    game.require(Stage.PLAYING)
    if not game.rules.judged:
        raise Refusal("Nobody chants in this game.")
    if not (seats := game.seats_of(person.id)):
        raise Refusal(play.STRANGER)
    return seats[0], next((prompt.id for prompt in open_votes(game) if prompt.performer in seats), None)


def sing(game: Game, person: Person, id: int | None, text: str, drawing: bytes | None) -> None:
    seat, id = chanting_seat(game, person) if id is None else (singer(game, person, id), id)
    text = " ".join(text.split())
    if len(text) > LONGEST_CHANT:
        raise Refusal(f"The spirits lose interest after {LONGEST_CHANT} characters. Shorten the chant.")
    chant = Chant(text or _READY_CHANTS[0], drawing, person.id)
    if id is not None and id in game.table.votes:
        game.table.votes[id].chant = chant
    else:
        game.table.seats[seat].chant = chant


def _onlookers(game: Game, ballots: Ballots) -> list[int]:
    return [choice for voter, choice in ballots.items() if not game.seats_of(voter)]


def close(game: Game, id: int, ballots: Ballots) -> None:
    prompt, umpire = _vote(game, id), game.table.umpire
    if umpire is not None and umpire.id in ballots:
        _award(game, prompt, Pick(prompt.options[ballots[umpire.id]].key), "The umpire has spoken.")
    elif choices := _onlookers(game, ballots):
        _award(
            game, prompt, Pick(prompt.options[math.ceil(median(choices))].key), "The onlookers have spoken."
        )
    else:
        _award(game, prompt, prompt.default, "It was left to the rocks.")


def ask_the_rocks(game: Game, person: Person, id: int, ballots: Ballots) -> None:
    _vote(game, id)
    singer(game, person, id)
    if game.table.umpire is not None or _onlookers(game, ballots):
        raise Refusal("Someone is judging you, so the rocks stay out of it. Play on: the verdict will come.")
    close(game, id, {})


def _award(game: Game, prompt: Prompt, action: Action, judge: str) -> None:
    play.submit(game, prompt, action)
    told = [event.text for event in game.entries[-1].events if event.audience is None]
    game.table.votes[prompt.id].verdict = " ".join([judge, *told])
    drafts.drop_spoiled(game)
