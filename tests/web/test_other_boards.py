"""The page reads the board's tables, so it plays on one that is not square."""

import rivercross
from core.planks.board import board_of
from core.planks.grids import GRIDS
from rivercross import PlankCard
from tests.editor.test_other_boards import SLANTED


def test_a_plank_is_dragged_from_one_slant_to_another(visit, monkeypatch):
    """The holes are named  4 5 6 / A B C / 1 2 3  from the far shore down, and A B C lie half a step to the right."""
    monkeypatch.setitem(GRIDS, "slanted", SLANTED)
    monkeypatch.setattr(PlankCard, "board", property(lambda card: board_of(card.width, card.height, "slanted")))
    start, middle, goal = (0, 2), (0, 1), (0, 0)
    card = PlankCard(width=3, height=3, stumps={start, middle, goal}, planks=[(start, middle)], start=start, goal=goal)
    player = visit(rivercross.Deck((card,), kit=None))
    player.go("#1")
    player.press("Let's go")
    turn = player.attribute("[data-piece^=plank]", "transform").partition("rotate(")[2].partition(")")[0]
    assert round(float(turn)) == 120
    player.drag(card, "1A", "A4")
    assert player.wins() == "You made it across! 3 stars. 1 move: nobody can do better!"
