"""Picks out the fights that some figures are in, to be drawn large."""

from collections.abc import Iterator, Sequence

from cavegame.games.caveman.art.faceoff import MOST_FIGHTS, THROWS_SHOWN, Contender, FaceOff, Pairing
from cavegame.games.caveman.art.poses import fighter
from cavegame.games.caveman.narration.board import beast_label
from cavegame.games.caveman.narration.names import opening
from cavegame.games.caveman.rules.beasts import hits_left
from cavegame.games.caveman.rules.contacts import clan_of
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.hands import Throw, after_loss
from cavegame.games.caveman.rules.pieces import Figure, Piece
from cavegame.games.caveman.rules.view import Bout, View
from cavegame.render.lettering import name_or
from cavegame.render.scene import alt_text

_MOST_SECONDS = 2


def close_up(view: View, figures: Sequence[int]) -> FaceOff | None:
    bouts = [_as_on_the_board(view.field, bout) for bout in _bouts(view, figures)][:MOST_FIGHTS]
    if not bouts:
        return None
    field = view.field
    return FaceOff(
        alt=alt_text(["Face to face.", *(_describe(field, bout) for bout in bouts)]),
        fights=tuple(_fight(field, bout) for bout in bouts),
    )


def _as_on_the_board(field: Field, bout: Bout) -> Bout:
    """With the first clan on the left whoever attacked, and the score as the hands shown make it."""
    lost = bout.lost if bout.pending is None else after_loss(bout.lost, bout.pending)
    first, second = bout.fighters
    if first < second:
        return Bout(bout.topic, bout.fighters, lost, bout.throws)
    throws = tuple(Throw((throw.hands[1], throw.hands[0]), throw.cancelled) for throw in bout.throws)
    return Bout(bout.topic, (second, first), (lost[1], lost[0]), throws)


def _fight(field: Field, bout: Bout) -> Pairing:
    return Pairing((_corner(field, bout, 0), _corner(field, bout, 1)), bout.throws[-THROWS_SHOWN:])


def _bouts(view: View, figures: Sequence[int]) -> Iterator[Bout]:
    """The bouts under way, and then a pairing for anyone else who touches a foe."""
    shown: set[int] = set()
    for bout in view.bouts:
        if not set(bout.fighters).isdisjoint(figures):
            shown.update(bout.fighters)
            yield bout
    for id in figures:
        piece = view.field.piece(id)
        foes = view.field.contacts(piece) if piece.standing else []
        if foes and shown.isdisjoint([id, *(foe.id for foe in foes)]):
            shown.update((id, foes[0].id))
            yield Bout(0, (id, foes[0].id))


def _corner(field: Field, bout: Bout, index: int) -> Contender:
    piece, foe = field.piece(bout.fighters[index]), field.piece(bout.fighters[1 - index])
    friends = [
        other for other in field.contacts(foe) if other.id != piece.id and clan_of(other) == clan_of(piece)
    ]
    seconds = [fighter(friend, left=bool(index)) for friend in friends if isinstance(friend, Figure)]
    return Contender(
        fighter(piece, left=bool(index)),
        clan_of(piece),
        short_name(field, piece),
        bout.lost[index],
        tuple(seconds[:_MOST_SECONDS]),
        0 if isinstance(piece, Figure) else hits_left(field, piece),
    )


def short_name(field: Field, piece: Piece) -> str:
    if isinstance(piece, Figure):
        return opening(name_or(field.name(piece.id), f"{piece.role} ({piece.number})"))
    return opening(name_or(beast_label(field, piece), f"beast {piece.letter}"))


def _describe(field: Field, bout: Bout) -> str:
    first, second = map(field.full_name, bout.fighters)
    return f"{first} against {second}, {bout.lost[1]} to {bout.lost[0]}."
