"""Drawing, the pointer and the keyboard cursor read the board, so they work on one that is not square."""

import pytest

from editor.planks.art.board import pose_of
from rivercross import PlankCard


@pytest.fixture
def ui(editor):
    return editor(PlankCard(width=3, height=3, grid="hex"), kit=None)


def test_a_card_is_drawn_and_played_with_the_mouse(ui):
    ui.keys("S")
    ui.click("a1", "a2", "b3")
    ui.keys("P")
    ui.drag("a1", "a2")
    ui.keys("H")
    ui.click("a1")
    ui.keys("G")
    ui.click("b3")
    assert (ui.card.stumps, ui.card.planks) == ({(0, 2), (0, 1), (1, 0)}, (((0, 1), (0, 2)),))
    pose = pose_of(ui.card.board, ui.card.planks[0])
    assert (pose.x, pose.y, pose.angle % 180) == pytest.approx((0.25, 1.299, 120), abs=0.001)
    ui.verdict()
    ui.keys("F5")
    ui.click("a1a2", "a2b3")
    assert ui.wins().startswith("You made it across!")


def test_the_cursor_goes_from_hole_to_hole(ui):
    ui.keys("S", "Up", "Space", "Right", "Space", "Right", "Right", "Space")
    assert ui.card.stumps == {(0, 1), (1, 1), (2, 1)}
