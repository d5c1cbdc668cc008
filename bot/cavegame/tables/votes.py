"""Judging a dance or a chant: the umpire first, then the onlookers, then the rocks."""

import math
from collections.abc import Collection, Mapping
from statistics import median

from cavegame.rules.prompts import Form, Pick, Prompt
from cavegame.tables import chants, clocks, drafts, facts, play, seats
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Ballot, Stage, Vote


def open_votes(game: Game) -> list[Prompt]:
    return [prompt for prompt in game.prompts if prompt.form is Form.VOTE]


def overdue(game: Game) -> list[int]:
    return [prompt.id for prompt in clocks.overdue(game) if prompt.form is Form.VOTE]


def play_on(game: Game) -> None:
    """Make every move that needs no person, and settle every vote that has nobody to wait for."""
    play.play_on(game)
    while unattended := [p for p in game.awaited() if p.due and not game.table.seats[p.seat].attended]:
        close(game, unattended[0].id)
        play.play_on(game)


def to_hear(game: Game, person: int) -> list[int]:
    """The votes that hold the game up until this performer asks for the verdict."""
    return [prompt.id for prompt in game.awaited() if prompt.due and prompt.seat in game.seats_of(person)]


def hear(game: Game, person: int) -> None:
    """Settle the performer's votes as they fall due, unless onlookers have had no sight of them."""
    while seen := [id for id in to_hear(game, person) if id in game.table.votes]:
        close(game, seen[0])
        play_on(game)


def keep_up(game: Game, was_open: Collection[int]) -> None:
    """Give each new vote its chant, and judge any that the end of the game has overtaken."""
    table = game.table
    owed = () if game.state is None else game.rules.votes(game.state)
    # A chant that names no performer goes to the first kind of vote.
    for prompt in sorted(owed, key=lambda each: game.rules.judged.index(each.kind)):
        if prompt.id not in table.votes and prompt.performer is not None and prompt.about:
            chant = chants.take(game, prompt.performer, prompt.kind)
            table.votes[prompt.id] = Vote(prompt.performer, prompt.about, chant)
        if table.stage is Stage.OVER and table.votes[prompt.id].verdict is None:
            _judge_late(game, prompt)
    chants.drop_orphans(game)
    for id, vote in table.votes.items():
        if vote.verdict is not None:
            vote.ballots = []
            # A drawing outlasts its verdict by one change, for the publisher to show the two together.
            if id not in was_open or table.stage is Stage.OVER:
                vote.chant.drawing = None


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


def change_ballot(game: Game, actor: Actor, id: int, verdict: str) -> None:
    """Cast a ballot in place of any that the person has cast by this front end."""
    for other in _vote(game, id).options:
        withdraw(game, actor, id, other)
    cast(game, actor, id, verdict)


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


def _verdict(game: Game, prompt: Prompt) -> tuple[Pick, facts.Judge]:
    choices, umpire = _choices(game, prompt), game.table.umpire
    if umpire is not None and umpire.id in choices:
        return Pick(prompt.options[choices[umpire.id]]), facts.Judge.UMPIRE
    if choices:
        return Pick(prompt.options[math.ceil(median(choices.values()))]), facts.Judge.ONLOOKERS
    assert isinstance(prompt.default, Pick)
    return prompt.default, facts.Judge.ROCKS


def close(game: Game, id: int) -> None:
    prompt = _vote(game, id)
    verdict, judge = _verdict(game, prompt)
    play.submit(game, prompt, verdict)
    # Play may have gone on from there, and the verdict is the first thing that it tells.
    game.table.votes[id].verdict = facts.Judged(judge, (game.entries[-1].events[0].fact,))
    drafts.drop_spoiled(game)


def _judge_late(game: Game, prompt: Prompt) -> None:
    verdict, judge = _verdict(game, prompt)
    state, events = game.rules.judge_late(game.state, prompt, verdict)
    game.advance(state, events, (prompt.seat, prompt.id, verdict), unasked=True)
    game.table.votes[prompt.id].verdict = facts.Judged(judge, (events[0].fact,))


def ask_the_rocks(game: Game, actor: Actor, id: int) -> None:
    prompt = _vote(game, id)
    chants.performance(game, actor, id)
    if game.table.umpire is not None or _choices(game, prompt):
        raise Denied(Why.BEING_JUDGED)
    close(game, id)
