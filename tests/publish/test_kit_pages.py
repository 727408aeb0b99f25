"""The blank board and the drilling template."""

from dataclasses import replace

import pytest

import rivercross
from editor.art.badges import band_colour
from rivercross import Deck, load_kit
from tests.publish.measuring import JUNIOR_KIT, all_words, place_of, words


@pytest.mark.parametrize("layout", ["board", "drilling"])
def test_the_holes_are_one_pitch_apart(printed, layout):
    (page,) = printed(Deck(kit=JUNIOR_KIT), layout=layout, pitch=22)
    assert place_of(page, "O") - place_of(page, "C") == pytest.approx([3 * 22, 0], abs=0.3)
    assert place_of(page, "F")[1] - place_of(page, "L")[1] == pytest.approx(2 * 22, abs=0.1)
    assert "Holes are 22 mm apart" in words(page)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_classic_template_shares_one_sheet_with_its_notes(printed, paper):
    (page,) = printed(Deck(kit=load_kit("classic")), layout="drilling", paper=paper)
    assert place_of(page, "span 75 mm")[1] + 20 < place_of(page, "Z")[1] < place_of(page, "This ruler")[1] - 150


def test_a_large_template_is_tiled_and_says_what_to_make(printed):
    document = printed(Deck(kit=replace(JUNIOR_KIT, width=8, height=9)), layout="drilling", pitch=40)
    assert "Row 2 of 2, column 2 of 2" in words(document[3]) and len(document) == 5
    assert "a board of 336 by 380 mm" in all_words(document) and "2 planks that span 80 mm" in all_words(document)


def test_a_deck_with_no_kit_is_told_which_board_it_gets(printed):
    document = printed(Deck(), layout="board", pieces=True)
    assert document.report.warnings == ("The deck has no kit, so this is the Classic board.",)
    assert "Z" in words(document[0]).split() and "The pieces of the kit" in words(document[1])


@pytest.mark.parametrize("count", [2, 4, 5, 8, 20])
def test_no_two_bands_share_a_colour(count):
    bands = tuple(rivercross.Band(f"level {moves}", moves, moves) for moves in range(1, count + 1))
    assert len({band_colour(bands, band.name) for band in bands}) == count
