"""The board for a seven-year-old, who looks at it sooner than reading."""

from msgspec.structs import replace

from cavegame.games.steven.narration import child as words
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.touch.touch import COLOURS
from cavegame.touch.layout import Layout, Mark, Stroke

_OVERHEAD = 2.6


def for_orders(layout: Layout, table: Battlefield, *, picked: bool) -> Layout:
    """The long stick would be taken for how far he can go. Whom he can shoot shows on the targets."""
    handles = (replace(each, reach=tuple(r for r in each.reach if r.walk)) for each in layout.handles)
    foes = {foe.id: words.tapped_foe(table, foe, picked=picked) for foe in table.army(1 - table.side)}
    pieces = (replace(piece, label=foes.get(piece.id, piece.label)) for piece in layout.pieces)
    return replace(layout, handles=tuple(handles), pieces=tuple(pieces))


def at_stake(table: Battlefield, figures: tuple[int, ...]) -> tuple[Mark, ...]:
    """Who rolls against whom."""
    men = table.by_ids(figures)
    return tuple(
        Mark(stroke=Stroke.THROW, start=man.at, end=foe.at, colour=COLOURS[man.side])
        for man in men
        for foe in men
        if man.side == men[0].side != foe.side
    )


def cheers(table: Battlefield) -> tuple[Mark, ...]:
    if table.outcome is None or (side := table.outcome.winner) is None:
        return ()
    heads = ((man.at.x, man.at.y - _OVERHEAD) for man in table.army(side))
    return tuple(
        Mark(stroke=Stroke.WORD, start=head, end=head, colour=COLOURS[side], text=words.HOORAY)
        for head in heads
    )
