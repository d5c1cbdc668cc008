"""The toys on their table, and what a finger does to them."""

from cavegame.games.registry import KITS
from cavegame.render.brush import XY
from cavegame.tables import arranging
from cavegame.tables.arranging import Arrangement
from cavegame.tables.denials import Stale, Why
from cavegame.touch.layout import Handle, Layout, Piece
from cavegame.touch.touch import Goal
from cavegame_web.page import Act, Board
from cavegame_web.visit import Visit

SPARE = 1000
"""The number of the first spare, which no toy on the table can have."""
NOTHING = -1
_WIDEST_GRIP = 2.5
"""Big scenery is picked up by its middle, which leaves the rest of it for things to be put on."""


def toy_board(id: str, laid: Arrangement, picked: int, pick: Act, give: Act, shelf: str = "") -> Board:
    kit = KITS[laid.scenario.game]
    assert kit.toy_art is not None
    art, spares = kit.toy_art, [(name, toy) for name, toys in laid.shelves.items() for toy in toys]
    tray = [(SPARE + index, toy) for index, (name, toy) in enumerate(spares) if name == shelf]
    back_to_front = sorted(enumerate(laid.toys), key=lambda each: (each[1].solid, each[1].base.at.y))
    pieces, in_tray = (
        tuple(
            Piece(
                id=number,
                at=toy.base.at,
                sprite=art.sprite(laid.scenario, toy),
                radius=toy.base.radius if toy.solid else min(toy.base.radius, _WIDEST_GRIP),
                label=toy.label,
            )
            for number, toy in toys
        )
        for toys in (back_to_front, tray)
    )
    layout = Layout(
        alt=f"{laid.scenario.title}. {laid.scenario.blurb}",
        backdrop=art.bare_table(),
        pieces=pieces,
        handles=tuple(Handle(piece=piece.id) for piece in pieces),
    )
    held = next((piece.id for piece in pieces + in_tray if piece.id == picked), None)
    return Board(key=f"toys {id}", layout=layout, picked=held, pick=pick, give=give, tray=in_tray)


async def put_down(
    visit: Visit, id: str, seen: int, toy: int, goal: Goal, *, whole_side: bool = False
) -> None:
    to = await _place_of(visit, id, goal) if isinstance(goal, int) else goal
    if toy >= SPARE:
        await visit.do(id, arranging.add_toy, seen, toy - SPARE, to)
    else:
        await visit.do(id, arranging.move_toy, seen, toy, to, whole_side=whole_side)


async def _place_of(visit: Visit, id: str, toy: int) -> XY:
    toys = (await visit.do(id, arranging.arrangement)).toys
    if toy not in range(len(toys)):
        raise Stale(Why.TOYS_CHANGED)
    return toys[toy].base.at
