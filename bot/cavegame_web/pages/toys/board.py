"""The toys on their table, with a shelf of spares beside it."""

from cavegame.games.registry import KITS
from cavegame.tables.arranging import Arrangement
from cavegame.touch.layout import Handle, Layout, Piece
from cavegame_web.page import Act, Board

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
        backdrop=art.bare_table(laid.scenario),
        pieces=pieces,
        handles=tuple(Handle(piece=piece.id) for piece in pieces),
    )
    held = next((piece.id for piece in pieces if piece.id == picked), None)
    return Board(key=f"toys {id}", layout=layout, picked=held, pick=pick, give=give, tray=in_tray)
