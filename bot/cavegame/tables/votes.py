"""Judging a dance or a chant: the umpire first, then the onlookers, then the rocks."""

import math
from collections.abc import Collection, Mapping
from statistics import median

from cavegame.rules.prompts import Action, Form, Pick, Prompt
from cavegame.tables import chants, clocks, drafts, facts, play, seats
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Ballot, Vote


def open_votes(game: Game) -> list[Prompt]:
    return [prompt for prompt in game.prompts if prompt.form is Form.VOTE]


def overdue(game: Game) -> list[int]:
    return [prompt.id for prompt in clocks.overdue(game) if prompt.form is Form.VOTE]


def keep_up(game: Game, was_open: Collection[int]) -> None:
    """Give each new vote its chant, and close any that the rules have dropped."""
    table, prompts = game.table, {prompt.id: prompt for prompt in open_votes(game)}
    chants.drop_orphans(game)
    # A chant that names no performer goes to the first kind of vote.
    for id, prompt in sorted(prompts.items(), key=lambda each: game.rules.judged.index(each[1].kind)):
        if id not in table.votes and prompt.performer is not None and prompt.about:
            table.votes[id] = Vote(
                prompt.performer, prompt.about, chants.take(game, prompt.performer, prompt.kind)
            )
    for id, vote in table.votes.items():
        if id not in prompts:
            # A drawing outlasts its verdict by one change, for the publisher to show the two together.
            vote.chant.drawing = vote.chant.drawing if id in was_open and game.prompts else None
            vote.verdict, vote.ballots = vote.verdict or facts.Unjudged(), []


def _vote(game: Game, id: int) -> Prompt:
    prompt = next((prompt for prompt in open_votes(game) if prompt.id == id), None)
    if prompt is None:
        raise Denied(Why.VOTE_CLOSED)
    return prompt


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
    chants.performance(game, actor, id)
    if game.table.umpire is not None or _choices(game, prompt):
        raise Denied(Why.BEING_JUDGED)
    close(game, id)


def _award(game: Game, prompt: Prompt, action: Action, judge: facts.Judge) -> None:
    play.submit(game, prompt, action)
    told = tuple(event.fact for event in game.entries[-1].events if event.audience is None)
    game.table.votes[prompt.id].verdict = facts.Judged(judge, told)
    drafts.drop_spoiled(game)
