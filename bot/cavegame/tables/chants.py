"""The words and the drawing that go up with a performer's vote."""

from contextlib import suppress

from msgspec.structs import replace

from cavegame.rules.prompts import Form, Prompt
from cavegame.rules.values import Value
from cavegame.tables import play
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Chant, Stage

LONGEST_CHANT = 300


class Performance(Value, frozen=True):
    """What a chant is for."""

    seat: int
    kind: str
    """The kind of vote. Empty is whichever comes next."""
    performer: str | None
    vote: int | None
    """If it is open already."""
    saved: Chant | None


def planned(game: Game, seat: int) -> list[str]:
    """The kinds of vote that a seat's draft leads to."""
    draft = game.table.seats[seat].draft
    deeds = {deed for order in draft.plan.orders for deed in (order.verb, *order.extras)} if draft else set()
    return [kind for kind in game.rules.judged if kind in deeds]


def performance(game: Game, actor: Actor, id: int | None, kind: str = "") -> Performance:
    """`id` is a vote, a plan's prompt, or None. Whatever is not said is the likeliest."""
    if not game.rules.judged or kind not in ("", *game.rules.judged):
        raise Denied(Why.NO_CHANTS)
    theirs = game.seats_of(actor.id)
    votes = [prompt for prompt in game.prompts if prompt.form is Form.VOTE]
    if id in game.table.votes:
        vote = next((prompt for prompt in votes if prompt.id == id), None)
        if vote is None:
            raise Denied(Why.VOTE_CLOSED)
        if vote.performer not in theirs:
            raise Denied(Why.NOT_YOUR_VOTE)
        return _being_judged(game, vote)
    if id is not None:
        # The turn may have been played while the form was open, and the words must still go somewhere.
        with suppress(Stale):
            seat = play.own_prompt(game, actor, id).seat
            return _to_come(game, seat, kind or next(iter(planned(game, seat)), ""))
    found = [_being_judged(game, vote) for vote in votes if vote.performer in theirs]
    found += [_to_come(game, seat, each) for seat in theirs for each in planned(game, seat)]
    found.sort(key=lambda each: game.rules.judged.index(each.kind))
    return next((each for each in found if kind in ("", each.kind)), _to_come(game, theirs[0], kind))


def _being_judged(game: Game, prompt: Prompt) -> Performance:
    vote = game.table.votes[prompt.id]
    return Performance(
        vote.seat, prompt.kind, game.kit.narrator.performers[prompt.kind], prompt.id, vote.chant
    )


def _to_come(game: Game, at: int, kind: str) -> Performance:
    seat = game.table.seats[at]
    return Performance(
        at, kind, game.kit.narrator.performers.get(kind), None, seat.chants.get(kind, seat.chant)
    )


def sing(
    game: Game, actor: Actor, id: int | None, kind: str, text: str, drawing: bytes | None, erase: bool = False
) -> str | None:
    """Who performs it, if that is known. What is left out stays as saved, but `erase` takes the drawing."""
    sung = performance(game, actor, id, kind)
    saved = sung.saved or Chant("")
    _keep(game, actor, sung, text.strip() or saved.text, drawing or (None if erase else saved.drawing))
    return sung.performer


def add(game: Game, actor: Actor, id: int | None, kind: str, more: str) -> Performance:
    """The performance, with this at the end of its chant."""
    sung = performance(game, actor, id, kind)
    saved = sung.saved or Chant("")
    return _keep(game, actor, sung, f"{saved.text} {more}", saved.drawing)


def hush(game: Game, actor: Actor, id: int | None, kind: str) -> Performance:
    """The performance, with no words. Any drawing stays."""
    sung = performance(game, actor, id, kind)
    return _keep(game, actor, sung, "", sung.saved.drawing if sung.saved else None)


def _keep(game: Game, actor: Actor, sung: Performance, text: str, drawing: bytes | None) -> Performance:
    chant, seat = Chant(" ".join(text.split()), drawing, actor.id), game.table.seats[sung.seat]
    if len(chant.text) > LONGEST_CHANT:
        raise Denied(Why.LONG_CHANT, most=LONGEST_CHANT)
    if sung.vote is not None:
        game.table.votes[sung.vote].chant = chant
    elif sung.kind:
        if seat.chant is sung.saved:
            seat.chant = None
        seat.chants[sung.kind] = chant
    else:
        seat.chant = chant
    return replace(sung, saved=chant)


def take(game: Game, performer: int, kind: str) -> Chant:
    """The performer's own chant, or one for any performer from the same phone or side, or else silence."""
    seats, side = game.table.seats, game.side_of(performer)
    if kind in seats[performer].chants:
        return seats[performer].chants.pop(kind)
    near = [at for at, seat in enumerate(seats) if seat.person == seats[performer].person]
    for at in (performer, *near, *(at for at in range(len(seats)) if game.side_of(at) == side)):
        if chant := seats[at].chant:
            seats[at].chant = None
            return chant
    if seats[performer].person is not None:
        return Chant("")
    ready = game.kit.narrator.chants
    return Chant(ready[len(game.table.votes) % len(ready)])


def drop_orphans(game: Game) -> None:
    """A chant is kept only while its author plays the seat."""
    for seat in game.table.seats:
        holder = seat.person.id if seat.person and game.table.stage is Stage.PLAYING else None
        seat.chants = {kind: chant for kind, chant in seat.chants.items() if chant.author == holder}
