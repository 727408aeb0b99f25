"""Faces for a card printer."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtGui import QImage

import rivercross
from rivercross import Deck, DeckTheme
from tests.publish.measuring import GREEN, MM, TORCH, extent, ladder, pixels, smallest_points, text_boxes, where, words
from tests.support import CROSSING, RESCUE


@pytest.mark.parametrize(
    ("size", "bleed", "width", "height"),
    [("poker", 3, 63.5, 88.9), ("bridge", 3.175, 57.15, 88.9), ("tarot", 0, 69.85, 120.65), ("63 x 88 mm", 2, 63, 88)],
)
def test_boxes_bleed_and_safe_margin(printed, size, bleed, width, height):
    deck = Deck([replace(CROSSING, author="Robin"), TORCH], theme=DeckTheme(copyright="© Our School"))
    document = printed(deck, layout="faces", card_size=size, bleed=bleed)
    assert len(document) == 4 and smallest_points(document) >= 6
    whole, trim = [0, 0, width + 2 * bleed, height + 2 * bleed], [bleed, bleed, width + bleed, height + bleed]
    for page in document:
        assert np.array(page.get_mediabox()) * MM == pytest.approx(whole, abs=0.001)
        assert np.array(page.get_bleedbox(fallback_ok=False)) * MM == pytest.approx(whole, abs=0.001)
        assert np.array(page.get_trimbox(fallback_ok=False)) * MM == pytest.approx(trim, abs=0.001)
        # All but the band's colour lies 1/8 inch inside the cut, and that colour fills everything else.
        image = pixels(page, 5)[:-1, :-1]
        top, left, bottom, right = extent(np.array(np.nonzero(np.abs(image - (0x62, 0xBD, 0x55)).max(axis=2) > 2)) / 5)
        margins = np.array([left - bleed, top - bleed, width + bleed - right, height + bleed - bottom])
        assert margins.min() > 3.0 and np.ptp(margins) < 0.5
        assert (text_boxes(page)[:, :2] > bleed + 3.175).all()


def test_images_are_300_dpi_with_bleed(qapp, tmp_path):
    files = rivercross.print_deck(Deck([CROSSING, RESCUE]), tmp_path / "card.png", layout="faces", cards=[2]).files
    assert [file.name for file in files] == ["card-02-front.png", "card-02-back.png"]
    for image in map(QImage, map(str, files)):
        assert (image.width(), image.height(), round(image.dotsPerMeterX() * 0.0254)) == (821, 1121, 300)
        assert {image.pixelColor(x, y).name() for x in (0, 820) for y in (0, 1120)} == {GREEN}


def test_one_design_comes_once_and_gives_nothing_away(printed):
    *fronts, back = printed([CROSSING, RESCUE], layout="faces", backs="design")
    assert len(fronts) == 2 and words(back) == "Spring fair"
    assert extent(where(pixels(back), "#2f86b8"))[:2] == pytest.approx([0, 0])


def test_backs_in_pictures_have_an_arrow_a_move_or_else_the_code(printed):
    long_card = rivercross.bundled_deck("marathon").cards[0]
    document = printed([ladder(4), long_card], layout="faces", backs="pictures")
    assert words(document[1]).endswith("Beginner 1 2 3 4")
    arrows = np.unique(np.round(where(pixels(document[1], 12), "#d42a2a", 12)[1]))
    assert np.count_nonzero(np.diff(arrows) > 2) == 3
    assert rivercross.solve(long_card).solution[0] in words(document[3])
    assert any(
        warning.startswith("card 2") and "no room for pictures" in warning for warning in document.report.warnings
    )


def test_the_rules_take_whole_cards(printed):
    *rules, front, _ = printed([RESCUE], layout="faces", rules=True)
    assert len(rules) % 2 == 0 and "One bridge" in words(front)
    assert "Walking is free" in " ".join(map(words, rules)) and smallest_points(rules) >= 6


@pytest.mark.parametrize(
    ("colours", "warning"),
    [
        ({"ink": "#ffffff"}, "too pale to read on white"),
        ({"sand": "#403020"}, "hard to read on this sand"),
        ({"band_colours": ("#80c070", "#202060")}, "numbers will be hard to read"),
    ],
)
def test_colours_that_hide_the_text_are_warned_of(printed, colours, warning):
    deck = rivercross.Deck([CROSSING], theme=rivercross.DeckTheme(**colours))
    (given,) = printed(deck, layout="faces").report.warnings
    assert warning in given
