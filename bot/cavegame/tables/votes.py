"""Judging a dance or a chant: the umpire first, then the onlookers, then the rocks."""

import math
from collections.abc import Collection, Mapping
from statistics import median

from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Action, Form, Pick, Prompt
from cavegame.tables import clocks, drafts, facts, play, seats
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Ballot, Chant, Vote

LONGEST_CHANT = 300


def open_votes(game: Game) -> list[Prompt]:
    return [prompt for prompt in game.prompts if prompt.form is Form.VOTE]


def overdue(game: Game) -> list[int]:
    return [prompt.id for prompt in clocks.overdue(game) if prompt.form is Form.VOTE]


def keep_up(game: Game, was_open: Collection[int]) -> None:
    """Give each new vote its chant, and close any that the rules have dropped."""
    table, prompts = game.table, {prompt.id: prompt for prompt in open_votes(game)}
    for id, prompt in prompts.items():
        if id not in table.votes and prompt.performer is not None and prompt.about:
            table.votes[id] = _new_vote(game, prompt.performer, prompt.about)
    for id, vote in table.votes.items():
        if id not in prompts:
            # A drawing outlasts its verdict by one change, for the publisher to show the two together.
            vote.chant.drawing = vote.chant.drawing if id in was_open and game.prompts else None
            vote.verdict, vote.ballots = vote.verdict or facts.Unjudged(), []


def _new_vote(game: Game, performer: int, question: Fact) -> Vote:
    """It takes the performer's chant, or else one that was written on the same phone or the same side."""
    seats, side = game.table.seats, game.side_of(performer)
    near = [at for at, seat in enumerate(seats) if seat.person == seats[performer].person]
    for at in (performer, *near, *(at for at in range(len(seats)) if game.side_of(at) == side)):
        if chant := seats[at].chant:
            seats[at].chant = None
            return Vote(performer, question, chant)
    ready = game.kit.narrator.chants
    return Vote(performer, question, Chant(ready[len(game.table.votes) % len(ready)]))


def _vote(game: Game, id: int) -> Prompt:
    prompt = next((prompt for prompt in open_votes(game) if prompt.id == id), None)
    if prompt is None:
        raise Denied(Why.VOTE_CLOSED)
    return prompt


def singer(game: Game, actor: Actor, id: int | None) -> tuple[int, int | None]:
    """The person's seat that may chant, and their open vote if the chant is for that.

    `id` is a vote, a plan's prompt that leads to one, or None for whichever comes first.
    """
    if id is None:
        if not game.rules.judged:
            raise Denied(Why.NO_CHANTS)
        if not (theirs := game.seats_of(actor.id)):
            raise Denied(Why.STRANGER)
        return theirs[0], next((prompt.id for prompt in open_votes(game) if prompt.performer in theirs), None)
    if id not in game.table.votes:
        return play.own_prompt(game, actor, id).seat, None
    seat = _vote(game, id).performer
    if seat is None or seat not in game.seats_of(actor.id):
        raise Denied(Why.NOT_YOUR_VOTE)
    return seat, id


def sing(game: Game, actor: Actor, id: int | None, text: str, drawing: bytes | None) -> None:
    seat, id = singer(game, actor, id)
    text = " ".join(text.split())
    if len(text) > LONGEST_CHANT:
        raise Denied(Why.LONG_CHANT, most=LONGEST_CHANT)
    chant = Chant(text or game.kit.narrator.chants[0], drawing, actor.id)
    if id is not None:
        game.table.votes[id].chant = chant
    else:
        game.table.seats[seat].chant = chant


def cast(game: Game, actor: Actor, id: int, verdict: str) -> None:
    """The umpire's ballot closes the vote. An onlooker's is counted at the close."""
    if verdict not in _vote(game, id).options:
        raise Denied(Why.NO_SUCH_VERDICT)
    vote, ballot = game.table.votes[id], Ballot(actor.id, verdict, actor.front_end)
    if game.is_umpire(actor.id):
        seats.attend(game, actor.id)
        vote.ballots = [ballot]
        close(game, id)
    elif ballot not in vote.ballots:
        vote.ballots.append(ballot)


def withdraw(game: Game, actor: Actor, id: int, verdict: str) -> None:
    vote, withdrawn = game.table.votes[_vote(game, id).id], Ballot(actor.id, verdict, actor.front_end)
    vote.ballots = [ballot for ballot in vote.ballots if ballot != withdrawn]


def take_recount(game: Game, id: int, counts: Mapping[str, Collection[Ballot]]) -> bool:
    """Whether it changed anything. Each front end's count replaces what was stored of its ballots."""
    if all(prompt.id != id for prompt in open_votes(game)):
        return False
    vote = game.table.votes[id]
    before, others = set(vote.ballots), [ballot for ballot in vote.ballots if ballot.front_end not in counts]
    vote.ballots = others + [ballot for ballots in counts.values() for ballot in ballots]
    return set(vote.ballots) != before


def _choices(game: Game, prompt: Prompt) -> dict[int, int]:
    """Each judge's place among the options. Someone with several ballots counts once, for the kindest."""
    found: dict[int, int] = {}
    for ballot in game.table.votes[prompt.id].ballots:
        if not game.seats_of(ballot.voter):
            found[ballot.voter] = max(prompt.options.index(ballot.verdict), found.get(ballot.voter, 0))
    return found


def close(game: Game, id: int) -> None:
    prompt, umpire = _vote(game, id), game.table.umpire
    choices = _choices(game, prompt)
    if umpire is not None and umpire.id in choices:
        _award(game, prompt, Pick(prompt.options[choices[umpire.id]]), facts.Judge.UMPIRE)
    elif choices:
        _award(game, prompt, Pick(prompt.options[math.ceil(median(choices.values()))]), facts.Judge.ONLOOKERS)
    else:
        _award(game, prompt, prompt.default, facts.Judge.ROCKS)


def ask_the_rocks(game: Game, actor: Actor, id: int) -> None:
    prompt = _vote(game, id)
    singer(game, actor, id)
    if game.table.umpire is not None or _choices(game, prompt):
        raise Denied(Why.BEING_JUDGED)
    close(game, id)


def _award(game: Game, prompt: Prompt, action: Action, judge: facts.Judge) -> None:
    play.submit(game, prompt, action)
    told = tuple(event.fact for event in game.entries[-1].events if event.audience is None)
    game.table.votes[prompt.id].verdict = facts.Judged(judge, told)
    drafts.drop_spoiled(game)
