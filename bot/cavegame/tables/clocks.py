"""Deadlines: one reminder, then the default; and a pause when nobody is there."""

from dataclasses import dataclass

from msgspec.structs import replace

from cavegame.rules.prompts import Form, Prompt
from cavegame.tables import facts, play, rolls
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.drafting import Drafting
from cavegame.tables.drafts import drop_spoiled
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Clock, Pace, Pause, Stage

MINUTE, HOUR, DAY = 60, 3600, 86400
GRACE = 2 * MINUTE
"""The least that players are given after the bot has been down, since they could not press meanwhile."""
LOBBY_LIFE = 7 * DAY
PAUSE_LIFE, PAUSED_BOUT_LIFE = 365 * DAY, HOUR
"""Nobody can call a bout on the side back to the bottom of the channel, so it is soon given up."""
EXILE = 30 * DAY
"""How long a game is kept in a channel that the bot cannot see."""
MISSES_BEFORE_MINDING = 2
TO_ROLL = 2 * MINUTE
"""At any pace that has clocks. Whoever is asked for a passing roll was at their screen just now."""


@dataclass(frozen=True)
class Allowance:
    """Seconds for each kind of decision. None is no limit."""

    plan: float | None
    pick: float | None
    vote: float
    notice: float
    """How long before a deadline its reminder comes."""


ALLOWANCES = {
    Pace.LIVE: Allowance(plan=5 * MINUTE, pick=3 * MINUTE, vote=2 * MINUTE, notice=MINUTE),
    Pace.SLOW: Allowance(plan=DAY, pick=DAY, vote=12 * HOUR, notice=3 * HOUR),
    # A vote needs an end even here, or onlookers' votes would never be counted.
    Pace.NONE: Allowance(plan=None, pick=None, vote=10 * MINUTE, notice=0),
}


def wind(game: Game) -> None:
    """Give each new prompt its clock, and drop those that are done with."""
    table, allowance = game.table, ALLOWANCES[game.table.pace]
    clocks = {}
    running = () if table.paused else [prompt for prompt in game.prompts if not game.is_owed(prompt)]
    for prompt in running:
        is_vote = prompt.form is Form.VOTE
        seconds = (
            allowance.vote if is_vote else allowance.plan if prompt.form in play.PLANNED else allowance.pick
        )
        if prompt.waiting and prompt.id in table.clocks:
            clocks[prompt.id] = table.clocks[prompt.id]
        elif prompt.waiting and seconds is not None and rolls.is_passing(prompt):
            clocks[prompt.id] = Clock(game.now + TO_ROLL, reminded=True)
        elif prompt.waiting and seconds is not None and not prompt.untimed:
            clocks[prompt.id] = Clock(game.now + seconds, reminded=is_vote)
    table.clocks = clocks
    if table.paused and table.put_away_at is None:
        table.put_away_at = game.now + (PAUSE_LIFE if table.exclusive else PAUSED_BOUT_LIFE)


def next_wake(game: Game) -> float | None:
    return game.now if _waits_for_computer(game) else _next_deadline(game)


def is_time_to_think(game: Game) -> bool:
    """A deadline that has passed comes first."""
    deadline = _next_deadline(game)
    return _waits_for_computer(game) and (deadline is None or game.now < deadline)


def _waits_for_computer(game: Game) -> bool:
    return not game.table.paused and game.owed() is not None


def _next_deadline(game: Game) -> float | None:
    table, notice = game.table, ALLOWANCES[game.table.pace].notice
    moments = [clock.due if clock.reminded else clock.due - notice for clock in table.clocks.values()]
    moments += [offer.lapses_at for offer in table.offers]
    return min(moments if table.put_away_at is None else [*moments, table.put_away_at], default=None)


def overdue(game: Game) -> list[Prompt]:
    clocks = game.table.clocks
    return [prompt for prompt in game.prompts if prompt.id in clocks and clocks[prompt.id].due <= game.now]


def allow_for_downtime(game: Game, up_since: float) -> None:
    """Nobody loses a turn unreminded, or because the bot was away."""
    notice = ALLOWANCES[game.table.pace].notice
    for clock in game.table.clocks.values():
        if clock.due <= up_since:
            clock.due = up_since + notice
        if not clock.reminded and clock.due - notice <= game.now:
            clock.reminded = True
            if clock.due < game.now + notice / 2:
                clock.due = game.now + notice
        clock.due = max(clock.due, up_since + GRACE)


def tick(game: Game) -> None:
    """Do what the time calls for, votes aside."""
    table = game.table
    if table.put_away_at is not None and table.put_away_at <= game.now:
        play.stop(game, facts.Stop.NOBODY_CAME)
    table.offers = [offer for offer in table.offers if game.now < offer.lapses_at]
    while roll := next(filter(rolls.is_passing, overdue(game)), None):
        table.last_actor = None
        play.submit(game, roll, roll.default, unasked=True)
    late = [prompt for prompt in overdue(game) if prompt.form is not Form.VOTE]
    if not late:
        return
    table.unattended += 1
    if table.unattended > 1:
        table.paused = Pause.WANDERED
        return
    table.last_actor = None
    late = [replace(prompt, form=Form.ORDERS) if _was_drafted(game, prompt) else prompt for prompt in late]
    for prompt in late:
        # An earlier default may have closed this one.
        if any(still.id == prompt.id for still in game.awaited()):
            _play_default(game, prompt)
    _count_misses(game, late)


def _was_drafted(game: Game, prompt: Prompt) -> bool:
    """Whether the person has changed the ready plan. That is then played, even where a pad has a default."""
    draft = game.table.seats[prompt.seat].draft
    return draft is not None and draft.prompt == prompt.id and len(draft.plans) > 1


def _play_default(game: Game, prompt: Prompt) -> None:
    if prompt.form is Form.ORDERS:
        drop_spoiled(game)
        play.submit(game, prompt, Drafting(game, prompt).draft.plan, unasked=True)
    else:
        play.submit(game, prompt, play.usual(game, prompt), unasked=True)


def _count_misses(game: Game, prompts: list[Prompt]) -> None:
    seats, late = game.table.seats, {prompt.seat for prompt in prompts}
    for seat in (seats[at] for at in sorted(late)):
        seat.missed += 1
        others = any(other.attended and other.person != seat.person for other in seats)
        # With nobody else there, the computer would play the game out alone.
        seat.minded = others and seat.missed >= MISSES_BEFORE_MINDING
    for side in sorted({game.side_of(at) for at in late}):
        theirs = [seats[at] for at in late if game.side_of(at) == side]
        missed = tuple(sorted({(p.form, p.kind) for p in prompts if game.side_of(p.seat) == side}))
        game.announce(facts.TimeRanOut(side, len(theirs), any(seat.minded for seat in theirs), missed))


def pause(game: Game, actor: Actor) -> None:
    if game.table.paused:
        raise Denied(Why.PAUSED)
    game.table.paused = Pause.ASKED


def hinder(game: Game, why: str) -> None:
    """Stop the clocks while the board cannot be shown, so that nobody forfeits."""
    if game.table.stage is not Stage.OVER:
        game.table.hindrance = why
    if game.table.stage is Stage.PLAYING:
        game.table.paused = Pause.HINDERED


def exile(game: Game, why: str) -> None:
    hinder(game, why)
    if game.table.stage is Stage.PLAYING:
        game.table.put_away_at = game.now + EXILE


def hurry(game: Game) -> None:
    """Remind everyone who is awaited, and give them only the notice of a live game."""
    due = game.now + ALLOWANCES[Pace.LIVE].notice
    for prompt in game.awaited():
        clock = game.table.clocks.get(prompt.id)
        game.table.clocks[prompt.id] = Clock(min(due, clock.due) if clock else due, reminded=True)
    game.announce(facts.Hurried())
