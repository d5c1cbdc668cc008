import math

import pytest

from cavegame.rules.geometry import (
    MAN,
    Disc,
    Obstacle,
    Point,
    crosses,
    gap,
    in_contact,
    obstacle,
    on_table,
    overlap,
    spots_towards,
    square_middle,
    square_name,
    within,
)


def man(x, y):
    return Disc(Point(x, y), MAN)


def test_a_range_is_the_gap_between_bases_and_includes_its_limit():
    assert gap(man(0, 0), Disc(Point(6, 8), 3.5)) == 5
    assert within(man(0, 0), man(11, 0), 8)
    assert not within(man(0, 0), man(11, 1), 8)


@pytest.mark.parametrize(
    ("other", "overlapping", "touching"),
    [((2, 2), True, True), ((3, 0), False, True), ((3, 2), False, True), ((4, 0), False, False)],
)
def test_contact_is_a_gap_under_an_inch(other, overlapping, touching):
    assert (overlap(man(0, 0), man(*other)), in_contact(man(0, 0), man(*other))) == (overlapping, touching)


def test_a_whole_base_must_be_on_the_table():
    assert all(on_table(man(*at)) for at in [(2, 2), (46, 34)])
    assert not any(on_table(man(*at)) for at in [(1, 2), (2, 1), (47, 34), (46, 35)])


@pytest.mark.parametrize(
    ("at", "margin", "cut"),
    [((5, 1), 0, True), ((5, 2), 0, False), ((5, 2), 1, True), ((12, 0), 0, False), ((-1, 0), 0, True)],
)
def test_a_line_crosses_what_it_cuts_but_not_what_it_grazes_or_stops_short_of(at, margin, cut):
    assert crosses(Point(0, 0), Point(10, 0), Disc(Point(*at), 2), margin) is cut


def test_foes_bar_the_way_and_other_bases_only_the_spot():
    mover, between = man(10, 10), [man(14, 10)]
    assert obstacle(mover, Point(18, 10), [], between) is None
    assert obstacle(mover, Point(18, 10), between, between) is Obstacle.ENEMY
    assert obstacle(mover, Point(15, 10), [], between) is Obstacle.TAKEN


def test_spots_come_nearest_to_the_goal_first_and_within_reach():
    spots = list(spots_towards(man(10, 10), (30, 10), 6, [], [man(16, 10)]))
    distances = [math.dist(spot, (30, 10)) for spot in spots]
    assert distances == sorted(distances)
    assert spots[0] in [(15, 7), (15, 13)]
    assert max(math.dist(spot, (10, 10)) for spot in spots) == 6


def test_a_figure_who_is_hemmed_in_keeps_his_own_spot():
    foes = [man(5, 2), man(2, 5)]
    assert list(spots_towards(man(2, 2), (20, 20), 8, foes, foes)) == [(2, 2)]


def test_squares_are_named_with_no_column_i():
    assert [square_name(square_middle(column, 3)) for column in (0, 7, 8)] == ["A4", "H4", "J4"]
    assert square_name(Point(48, 36)) == "M9"
