"""The board's tables, against sums done the long way."""

from hypothesis import given
from hypothesis import strategies as st

from core.planks.board import Board

BOARD = Board(4, 6)
HOLES = st.tuples(st.integers(0, 3), st.integers(0, 5))


def test_shores_and_water():
    assert BOARD.near_shore == ((0, 5), (1, 5), (2, 5), (3, 5))
    assert BOARD.far_shore == ((0, 0), (1, 0), (2, 0), (3, 0))
    assert {y for _, y in BOARD.water} == {1, 2, 3, 4}
    assert {y for _, y in BOARD.far_half} == {0, 1, 2}
    assert BOARD.is_along_a_shore(((0, 5), (2, 5)))
    assert not BOARD.is_along_a_shore(((0, 0), (0, 5)))
    assert not BOARD.is_along_a_shore(((0, 4), (2, 4)))


def test_directions_are_right_down_left_and_up():
    assert BOARD.rays[1, 4] == (((2, 4), (3, 4)), ((1, 5),), ((0, 4),), ((1, 3), (1, 2), (1, 1), (1, 0)))
    assert BOARD.direction((1, 4), (1, 1)) == 3


@given(HOLES, HOLES)
def test_a_plank_is_straight_in_one_row_or_column(one, other):
    plank = tuple(sorted((one, other)))
    assert BOARD.is_straight(plank) == ((one[0] == other[0]) != (one[1] == other[1]))
    assert BOARD.length(plank) == abs(one[0] - other[0]) + abs(one[1] - other[1])


def test_planks_cross_over_a_hole_and_not_at_an_end():
    across = ((0, 2), (3, 2))
    assert BOARD.under(across) == ((1, 2), (2, 2))
    assert BOARD.crossing(across, ((1, 1), (1, 3))) == {(1, 2)}
    assert not BOARD.crossing(across, ((1, 2), (1, 4)))
    assert not BOARD.crossing(across, across)


def test_symmetries():
    assert BOARD.mirrored((0, 1)) == (3, 1)
    assert BOARD.flipped((0, 1)) == (0, 4)
    assert BOARD.half_turned((0, 1)) == (3, 4)
    assert BOARD.quarter_turned((0, 1), clockwise=True) == (4, 0)
    assert BOARD.quarter_turned((0, 1), clockwise=False) == (1, 3)


@given(HOLES, HOLES)
def test_the_shift_between_two_holes_takes_one_to_the_other(one, other):
    assert BOARD.shifted(one, *BOARD.shift_between(one, other)) == other


def test_a_pattern_is_the_same_mirrored_or_shifted_but_not_with_another_mark():
    pattern = BOARD.pattern([(0, 0), (1, 0), (1, 2)], (0, 0))
    assert BOARD.pattern([(3, 3), (2, 3), (2, 5)], (3, 3)) == pattern
    assert BOARD.pattern([(0, 0), (1, 0), (1, 2)], (1, 0)) != pattern


def test_the_nearest_hole_to_a_spot():
    assert BOARD.hole_nearest((1.4, 2.6)) == (1, 3)
    assert BOARD.hole_nearest((9, -2)) == (3, 0)
