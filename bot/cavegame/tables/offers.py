"""Nobody is seated without their consent: a seat or a challenge is offered, and then accepted or not."""

from cavegame.tables import clocks, facts, lobby, lobby_seats, play, private_screens, results, seats
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Unwarned, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Offer, OfferKind, Pace, Person, Stage

_MOST_OF_A_KIND = {OfferKind.CHAIR: 3, OfferKind.SEAT: 3}
"""So that they all fit on a board."""


def make(
    game: Game, kind: OfferKind, person: Person, seat: int | None = None, by: int | None = None
) -> Offer:
    """The new offer, which replaces any of its kind for that person."""
    table = game.table
    table.offers = [offer for offer in table.offers if (offer.kind, offer.person.id) != (kind, person.id)]
    if sum(offer.kind is kind for offer in table.offers) == _MOST_OF_A_KIND.get(kind):
        raise Denied(Why.TOO_MANY_OFFERS)
    life = clocks.DAY if table.pace is Pace.SLOW else 10 * clocks.MINUTE
    table.offers.append(Offer(kind, person, game.now + life, seat, by))
    return table.offers[-1]


def take(game: Game, kind: OfferKind, person: int) -> Offer:
    """The offer that is being answered, which is then off the table."""
    offer = next((each for each in game.table.offers if (each.kind, each.person.id) == (kind, person)), None)
    if offer is None:
        raise Stale(Why.NO_OFFER)
    game.table.offers.remove(offer)
    return offer


def challenge(game: Game, actor: Actor, foe: Person | None) -> None:
    """Square up for a bout on the side. It begins at once against the computer, or on one shared phone."""
    lobby_seats.add_seat(game, actor, 0)
    seats.attend(game, actor.id)
    if foe is not None and foe.id != actor.id:
        game.table.put_away_at = make(game, OfferKind.SEAT, foe).lapses_at
        return
    if foe is not None:
        lobby_seats.add_seat(game, actor, 1)
    _begin_bout(game, actor)


def _begin_bout(game: Game, actor: Actor) -> None:
    lobby.set_out(game)
    seats.attend(game, actor.id)
    private_screens.open_screen(game, actor)


def check_offer(game: Game, actor: Actor) -> None:
    """Only the table of rights has anything to check."""


def offer_seat(game: Game, actor: Actor, seat: int, newcomer: Person, *, warned: bool = False) -> None:
    """Someone who offers a seat to themselves has it at once."""
    _require_fit(game, seat, newcomer)
    if _unseats_a_rival(game, seat, actor.id):
        raise Denied(Why.RIVAL_IS_PLAYING)
    if newcomer.id == actor.id:
        seats.hand_over(game, seat, newcomer)
    elif seat in game.seats_of(actor.id) and results.quitting_loses(game, actor.id) and not warned:
        raise Unwarned(Why.WOULD_LOSE)
    else:
        make(
            game,
            OfferKind.SEAT,
            newcomer,
            seat,
            actor.id if warned and results.quitting_loses(game, actor.id) else None,
        )


def _unseats_a_rival(game: Game, at: int, person: int) -> bool:
    """Or a losing host could be rid of the winner, and then end the game at no cost."""
    seat, sides = game.table.seats[at], {game.side_of(own) for own in game.seats_of(person)}
    return bool(sides) and game.side_of(at) not in sides and seat.moved and not seat.missed


def _require_fit(game: Game, seat: int, newcomer: Person) -> None:
    if game.table.match:
        raise Denied(Why.OCCASION)
    if not 0 <= seat < len(game.table.seats) or (game.table.together and game.side_of(seat)):
        raise Denied(Why.NO_SUCH_SEAT)
    if seat in game.seats_of(newcomer.id):
        raise Denied(Why.HAS_THAT_SEAT, name=newcomer.name)
    if any(game.side_of(at) != game.side_of(seat) for at in game.seats_of(newcomer.id)):
        raise Denied(Why.OTHER_SIDE, name=newcomer.name)


def accept_seat(game: Game, actor: Actor) -> None:
    offer = take(game, OfferKind.SEAT, actor.id)
    if offer.seat is None:
        lobby_seats.add_seat(game, actor, 1)
        _begin_bout(game, actor)
        return
    _require_fit(game, offer.seat, actor.person)
    if offer.by is not None and game.seats_of(offer.by) == [offer.seat]:
        game.table.quitters.add(offer.by)
    seats.hand_over(game, offer.seat, actor.person)
    seats.attend(game, actor.id)


def decline_seat(game: Game, actor: Actor) -> None:
    """A challenger may take the challenge back in the same way."""
    if game.table.stage is Stage.LOBBY and not game.table.exclusive and game.is_host(actor.id):
        play.stop(game, facts.Stop.CALLED_OFF)
    elif take(game, OfferKind.SEAT, actor.id).seat is None:
        play.stop(game, facts.Stop.DECLINED)
