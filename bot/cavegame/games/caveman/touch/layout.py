"""Turns a view into a board of loose pieces."""

from collections.abc import Iterator, Sequence

from cavegame.games.caveman.art.board_scene import clashes, features_of, prize_of, tokens_of
from cavegame.games.caveman.art.clans import ink_of
from cavegame.games.caveman.art.signs import HEART
from cavegame.games.caveman.narration.board import summary
from cavegame.games.caveman.narration.owners import BADGES, badges
from cavegame.games.caveman.narration.touch import piece_label
from cavegame.games.caveman.rules.beasts import hits_left
from cavegame.games.caveman.rules.contacts import clan_of, contacts_of
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure, Role
from cavegame.games.caveman.rules.view import View
from cavegame.games.caveman.touch.handles import handles
from cavegame.games.caveman.touch.marks import dancers, plan_marks
from cavegame.games.caveman.touch.sprites import field_sprite, token_sprite
from cavegame.render.scene import Focus
from cavegame.rules.geometry import HEIGHT, MAN, WIDTH, Disc, Point
from cavegame.touch.layout import Layout, Mark, Piece, Rect, Stroke, css

_AROUND = 2
"""The room left around the action, in inches."""
_OVERHEAD = 9
"""And above a fight, where its hands are shown."""


def layout(view: View, names: Sequence[str], focus: Focus | None) -> Layout:
    field, contacts = view.field, contacts_of(view.field)
    tokens, places = tokens_of(view, contacts, dancers(focus.plan) if focus else ()), badges(field)
    owners = {seat: names[seat] for seat in places if seat < len(names)}

    def loose(id: int) -> Piece:
        piece = field.piece(id)
        owner = owners.get(piece.seat, "") if isinstance(piece, Figure) else ""
        return Piece(
            id=id,
            at=piece.at,
            sprite=token_sprite(tokens[id]),
            # Others may stand where the dead lie, so a tap there means the place.
            radius=0 if tokens[id].dead else piece.base.radius,
            label=piece_label(field, piece, contacts, owner),
            tag=_beast_tag(field, piece) if isinstance(piece, Beast) else _figure_tag(piece, places),
            colour=css(ink_of(clan_of(piece))),
        )

    fights = (
        Mark(stroke=Stroke.CLASH, start=at, end=at, colour=css(ink_of(None)))
        for at in clashes(field, contacts)
    )
    return Layout(
        alt=" ".join(summary(view)),
        backdrop=field_sprite(features_of(field), prize_of(field), field.craters),
        pieces=tuple(sorted(map(loose, tokens), key=lambda piece: (piece.radius > 0, piece.at[1]))),
        marks=(*fights, *(plan_marks(view, focus, tokens) if focus else ())),
        handles=handles(view, focus) if focus else (),
        action=None if view.outcome else _around(list(_action(view, focus))),
    )


def _figure_tag(figure: Figure, places: dict[int, int]) -> str:
    if not figure.present or figure.role is Role.CHILD:
        return ""
    return f"{BADGES[places[figure.seat]] if figure.seat in places else ''}{figure.number}"


def _beast_tag(field: Field, beast: Beast) -> str:
    letter = f"{beast.letter} " if len(field.beasts) > 1 else ""
    return f"{letter}{HEART}{hits_left(field, beast)}" if beast.standing else ""


def _action(view: View, focus: Focus | None) -> Iterator[Disc]:
    field = view.field
    if view.bouts and not focus:
        for at in (field.piece(id).at for bout in view.bouts for id in bout.fighters):
            yield from (Disc(at, MAN), Disc(Point(at.x, at.y - _OVERHEAD), MAN))
        return
    yield from (figure.base for figure in field.figures if figure.present)
    yield from (beast.base for beast in field.beasts if beast.standing)
    if focus:
        yield from (Disc(order.to, MAN) for order in focus.plan.orders if order.to)
    if prize := prize_of(field):
        yield prize


def _around(discs: Sequence[Disc]) -> Rect | None:
    if not discs:
        return None
    left = max(0, min(at.x - radius for at, radius in discs) - _AROUND)
    top = min(at.y - radius for at, radius in discs) - _AROUND
    right = min(WIDTH, max(at.x + radius for at, radius in discs) + _AROUND)
    bottom = min(HEIGHT, max(at.y + radius for at, radius in discs) + _AROUND)
    return left, top, right - left, bottom - top
