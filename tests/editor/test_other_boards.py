"""Drawing, the pointer and the keyboard cursor read the board, so they work on one that is not square."""

import math

import pytest

from core.planks.board import board_of
from core.planks.grids import GRIDS, Grid
from editor.planks.art.board import pose_of
from rivercross import PlankCard

SLANTED = Grid(
    name="slanted",  # a honeycomb whose odd rows lie half a step to the right
    axes=((2, 0), (1, 1), (-1, 1)),
    to_vector=lambda point: (2 * point[0] + point[1] % 2, point[1]),
    to_point=lambda vector: ((vector[0] - vector[1] % 2) // 2, vector[1]),
    steps_in=lambda vector: max(abs(vector[1]), (abs(vector[0]) + abs(vector[1])) // 2),
    unit=(0.5, math.sqrt(3) / 2),
)


@pytest.fixture
def ui(editor, monkeypatch):
    """Its holes are named  4 5 6 / A B C / 1 2 3  from the far shore down, and A B C lie half a step to the right."""
    monkeypatch.setitem(GRIDS, "slanted", SLANTED)
    monkeypatch.setattr(PlankCard, "board", property(lambda card: board_of(card.width, card.height, "slanted")))
    return editor(PlankCard(width=3, height=3), kit=None)


def test_a_card_is_drawn_and_played_with_the_mouse(ui):
    ui.keys("S")
    ui.click("1", "A", "5")
    ui.keys("P")
    ui.drag("1", "A")
    ui.keys("H")
    ui.click("1")
    ui.keys("G")
    ui.click("5")
    assert (ui.card.stumps, ui.card.planks) == ({(0, 2), (0, 1), (1, 0)}, (((0, 1), (0, 2)),))
    pose = pose_of(ui.card.board, ui.card.planks[0])
    assert (pose.x, pose.y, pose.angle % 180) == pytest.approx((0.25, 1.299, 120), abs=0.001)
    ui.verdict()
    ui.keys("F5")
    ui.click("1A", "A5")
    assert ui.wins().startswith("You made it across!")


def test_the_cursor_goes_from_hole_to_hole(ui):
    ui.keys("S", "Up", "Space", "Right", "Space", "Right", "Right", "Space")
    assert ui.card.stumps == {(0, 1), (1, 1), (2, 1)}
