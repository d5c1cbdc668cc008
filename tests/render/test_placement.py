from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from cavegame.render.placement import Box, Wish, place

BOUNDS = Box(0, 0, 600, 400)
SPOTS = st.tuples(st.integers(0, 600), st.integers(0, 400))
WISHES = st.builds(Wish, st.tuples(st.integers(20, 90), st.just(32)), st.lists(SPOTS, min_size=1, max_size=3))


@given(st.lists(WISHES, max_size=25))
def test_every_label_finds_room_inside_the_bounds_and_covers_no_other(wishes):
    boxes = [Box.around(spot, wish.size) for wish, spot in zip(wishes, place(wishes, BOUNDS), strict=True)]
    assert all(map(BOUNDS.holds, boxes))
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))


def test_a_label_keeps_off_a_face_if_it_has_another_spot():
    wish = Wish((30, 30), [(100, 100), (200, 100)])
    assert place([wish], BOUNDS) == [(100, 100)]
    assert place([wish], BOUNDS, avoid=[Box(90, 90, 110, 110)]) == [(200, 100)]


def test_a_label_with_no_room_is_left_out():
    assert place([Wish((500, 300), [(300, 200)])] * 2, BOUNDS) == [(300, 200), None]
