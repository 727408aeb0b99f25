from dataclasses import replace

import pytest
from hypothesis import given

import rivercross
from core.planks import edits
from core.planks.board import Board, plank_between
from core.planks.card import PlankCard
from core.planks.faults import kit_misfits, plank_faults
from core.planks.labels import Labels
from core.planks.likeness import holes_apart, layout_key, same_puzzle
from core.planks.moves import Carry, CatWalk
from core.planks.rules import PlankPuzzle
from tests.strategies import plank_cards, plank_drafts
from tests.support import CROSSING, RESCUE, drawn


def grid(width, height):
    labels = Labels(Board(width, height))
    return [" ".join(labels.hole((x, y)) for x in range(width)) for y in range(height)]


def test_labels():
    assert grid(4, 6) == ["5 6 7 8", "D H L P", "C G K O", "B F J N", "A E I M", "1 2 3 4"]
    assert grid(5, 7)[:2] == ["6 7 8 9 Z", "E J O T Y"]
    assert grid(6, 3) == ["a3 b3 c3 d3 e3 f3", "a2 b2 c2 d2 e2 f2", "a1 b1 c1 d1 e1 f1"]


def test_no_two_holes_share_a_label():
    for width in range(1, 21):
        for height in range(1, 21):
            assert len(Labels(Board(width, height)).points) == width * height


@pytest.mark.parametrize("code", ["2F-FH FH-HP", "f2–hf,fh — ph", "1. 2F-FH\n2. FH-HP\n", "2F−FH;FH--HP"])
def test_solution_code_is_read_however_it_is_typed(code):
    assert rivercross.replay(CROSSING, code)


def test_solution_code_is_written_one_way():
    assert rivercross.solve(CROSSING).solution == ("2F-FH", "FH-HP")
    assert rivercross.solve(RESCUE).solution == ("24-FH", "(cat) H-2")
    assert rivercross.solve(edits.resized(CROSSING, 7, 6)).solution == ("b1b3-b3b5", "b3b5-b5d5")


CROSSED = drawn(
    """
    . * . G
      |
    * | * .
      | |
    S-*-* .
    """
)


@pytest.mark.parametrize(
    ("card", "code", "reason"),
    [
        (CROSSING, "2F-FH 2F-HP", "Move 2, 2F-HP: There is no plank between 2 and F"),
        (CROSSING, "8P-FH", "can't walk to the plank"),
        (CROSSING, "2F-HP", "can't walk to H or P"),
        (CROSSING, "2F-FG", "no stump at G"),
        (CROSSING, "2F-2H", "stump at F is in the way"),
        (CROSSING, "2F-FP", "lies straight"),
        (CROSSING, "2F-2F", "already there"),
        (CROSSING, "2F-FH FH-HP HP-FH", "Move 3, HP-FH: The card is already won"),
        (CROSSING, "(cat) H-2", "no cat"),
        (CROSSED, "12-AC", "cross the plank between 2 and 6"),
        (CROSSED, "26-1A", "too long"),
        (CROSSED, "12-23", "already a plank"),
        (RESCUE, "(cat) H-2", "No planks lead"),
        (RESCUE, "24-FH (cat) H-F", "only on hollow stumps"),
        (
            replace(edits.with_stump(RESCUE, (1, 3), hollow=True), cat_rests=False),
            "24-FH (cat) H-F",
            "one walk",
        ),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(card, code, reason):
    with pytest.raises(rivercross.IllegalMove, match=reason):
        rivercross.replay(card, code)


@pytest.mark.parametrize("code", ["2F-FH hello", "2F-FH FH-HX"])
def test_malformed_code_names_the_move(code):
    with pytest.raises(rivercross.MalformedMove, match="Move 2"):
        rivercross.replay(CROSSING, code)


@given(plank_cards(sides=(2, 4)))
def test_the_moves_listed_are_exactly_those_not_refused(card):
    puzzle, stumps = PlankPuzzle(card), sorted(card.stumps)
    tries = [Carry(plank, plank_between(a, b)) for plank in card.planks for a in stumps for b in stumps]
    allowed = set()
    for move in tries + [CatWalk(card.cat or stumps[0], stump) for stump in stumps]:
        try:
            puzzle.apply(puzzle.first, move)
            allowed.add(move)
        except rivercross.IllegalMove:
            pass
    assert allowed == set(puzzle.moves(puzzle.first))
    assert all(list(puzzle.read(puzzle.write(move))) == [move] for move in allowed)


def test_validation_lists_every_fault_with_its_place():
    planks = (((0, 1), (2, 1)), ((1, 0), (1, 2)), ((0, 0), (2, 2)))
    card = PlankCard(
        kind="rescue", width=3, height=3, stumps=frozenset({(0, 1), (2, 1), (1, 0)}), planks=planks, cat=(0, 1)
    )
    faults = {fault.message: fault.holes for fault in plank_faults(card)}
    assert faults == {
        "The card needs a hiker (start).": (),
        "The card needs a home for the cat (goal).": (),
        "The cat at A must be on a hollow stump.": ((0, 1),),
        "The plank between 3 and 4 must join two holes in one row or column.": ((0, 0), (2, 2)),
        "The plank between 2 and 5 has no stump at 2.": ((1, 2),),
        "The plank between A and C crosses the plank between 2 and 5.": ((1, 1),),
    }


@given(plank_drafts())
def test_whatever_passes_validation_can_be_searched(card):
    assert (rivercross.solve(card).status == "invalid") == bool(plank_faults(card))


def test_kit_misfits():
    junior = rivercross.load_kit("junior")
    assert kit_misfits(CROSSING, junior) == []
    (misfit,) = kit_misfits(CROSSING, replace(junior, planks=(2, 3)))
    assert misfit.message == "The card needs 1 plank of length 1; the junior kit has 0."


def test_mirror_images_shifts_and_later_positions_are_one_puzzle():
    later = replace(edits.with_plank_moved(CROSSING, ((1, 3), (1, 5)), ((1, 1), (1, 3))), start=(1, 3))
    for twin in (edits.mirrored(CROSSING), edits.shifted(CROSSING, -1, 0), edits.mirrored(later)):
        assert layout_key(twin) == layout_key(CROSSING)
        assert same_puzzle(CROSSING, twin)
    assert not same_puzzle(CROSSING, replace(CROSSING, start=(3, 1)))
    assert holes_apart(CROSSING, edits.with_stump(edits.mirrored(CROSSING), (0, 5))) == 1
