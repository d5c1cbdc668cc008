from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from cavegame.games.farmers.players.spreading import spread
from cavegame.games.farmers.rules.field import REACH, SQUARES

CORNER = [square for square in SQUARES if square.x < 3 and square.y < 2]


@given(st.lists(st.sampled_from(CORNER), min_size=1, max_size=5, unique=True), st.permutations(range(25)))
def test_no_other_way_to_move_is_worth_more(starts, values):
    worth = dict(zip(SQUARES, values, strict=True))
    ways = [way for way in product(*(REACH[start] for start in starts)) if len(set(way)) == len(way)]
    chosen = tuple(spread(starts, worth).values())
    assert chosen in ways
    assert sum(map(worth.get, chosen)) == max(sum(map(worth.get, way)) for way in ways)


def test_a_piece_with_nowhere_to_go_stays():
    start = SQUARES[0]
    assert spread([start], dict.fromkeys(SQUARES, 1), barred=REACH[start]) == {start: start}
