"""Measured on rendered pages."""

from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from PySide6.QtGui import QColor

import rivercross
from core.ferry.card import classic_card
from editor.printing.dialog import PrintDialog
from editor.publish.options import PrintOptions
from editor.publish.output import pdf_bytes
from editor.publish.proofs import prove
from editor.publish.publication import Publication
from editor.widgets import choose
from tests.support import CROSSING, RESCUE

JUNIOR = rivercross.bundled_deck("junior")
PIXELS_PER_MM = 8
BAND_COLOURS = ("#62bd55", "#f9a03a", "#58a6f0", "#f583b8")
HOLLOW_BORDER = "#6e3f1c"

pytestmark = pytest.mark.usefixtures("qapp")


def printed(cards, **options):
    deck = replace(JUNIOR, cards=cards)
    publication = Publication(deck, prove(deck, range(1, len(cards) + 1)), PrintOptions(**options))
    return pypdfium2.PdfDocument(pdf_bytes(publication, publication.documents[0]))


def pixels(page):
    return np.array(page.render(scale=PIXELS_PER_MM * 25.4 / 72, rev_byteorder=True).to_numpy()[..., :3], int)


def where(image, colour):
    """The y and x, in millimetres, of the pixels of this colour."""
    return np.array(np.nonzero(np.abs(image - QColor(colour).getRgb()[:3]).max(axis=2) < 3)) / PIXELS_PER_MM


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


@pytest.mark.parametrize(("paper", "pitch"), [("a4", 25), ("letter", 31.5)])
def test_true_scale_has_the_pitch_and_a_true_ruler(paper, pitch):
    corners = frozenset({(0, 1), (3, 4)})
    card = replace(CROSSING, stumps=CROSSING.stumps | corners, hollow=corners)
    page = printed([card], paper=paper, pitch=pitch)[0]
    assert page.get_size() == {"a4": (595, 842), "letter": (612, 792)}[paper]
    image = pixels(page)
    rings = where(image, HOLLOW_BORDER)
    left, right = (
        rings[:, rings[1] < rings[1].min() + 0.7 * pitch],
        rings[:, rings[1] > rings[1].max() - 0.7 * pitch],
    )
    assert (right.mean(axis=1) - left.mean(axis=1)) / 3 == pytest.approx([pitch, pitch], abs=0.05)
    ruler = image[-int(15.2 * PIXELS_PER_MM) : -int(14 * PIXELS_PER_MM)].min(axis=(0, 2)) < 160
    assert np.ptp(np.flatnonzero(ruler)) / PIXELS_PER_MM == pytest.approx(100, abs=0.3)


@pytest.mark.parametrize(("paper", "per_sheet"), [("a4", 4), ("letter", 9), ("a4", 8), ("letter", 2)])
def test_each_back_lies_behind_its_front(paper, per_sheet):
    cards = JUNIOR.cards[0:15:5][:per_sheet]  # each in another colour
    document = printed(cards, paper=paper, per_sheet=per_sheet, rules=True)
    assert len(document) == 4 and words(document[1]) == ""
    front, back = pixels(document[2]), pixels(document[3])[:, ::-1]
    for colour in BAND_COLOURS[: len(cards)]:
        ours, theirs = where(front, colour), where(back, colour)
        assert theirs.min(axis=1) == pytest.approx(ours.min(axis=1), abs=0.3)
        assert theirs.max(axis=1) == pytest.approx(ours.max(axis=1), abs=0.3)


def test_text_is_real_and_comes_from_the_solver():
    front, back = printed([replace(RESCUE, title="<b>Ünal</b> Ελένη", band="expert", cat_rests=False), classic_card()])
    for text in ("<b>Ünal</b> Ελένη", "Beginner", "in one walk", "Wolf can't be with Goat"):
        assert text in words(front)
    assert "Expert" not in words(front) and "24-FH" not in words(front)
    assert "24-FH (cat) H-2" in words(back) and "Farmer+Goat>" in words(back)


def test_bad_cards_are_stamped():
    bad = [replace(CROSSING, goal=None), replace(CROSSING, planks=()), replace(CROSSING, goal=CROSSING.start)]
    (page,) = printed(bad, solutions="none")
    assert all(stamp in words(page) for stamp in ("DRAFT", "UNSOLVABLE", "ALREADY WON"))


@pytest.mark.parametrize("solutions", ["backs", "booklet"])
def test_long_titles_and_solutions_stay_on_their_card(solutions):
    card = replace(rivercross.bundled_deck("marathon").cards[-1], title="A very long title " * 30 + "x" * 200)
    document = printed([card], solutions=solutions)
    assert " ".join(rivercross.solve(card).solution[-3:]) in words(document[len(document) - 1])
    for page in document if solutions == "backs" else ():
        text, frame = page.get_textpage(), where(pixels(page), BAND_COLOURS[3]) * 72 / 25.4
        boxes = np.array([text.get_rect(index) for index in range(text.count_rects())])
        assert frame[1].min() < boxes[:, 0].min() and boxes[:, 2].max() < frame[1].max()
        assert 842 - frame[0].max() < boxes[:, 1].min() and boxes[:, 3].max() < 842 - frame[0].min()


def test_black_and_white_has_no_colour_and_saves_ink():
    document = printed([RESCUE, CROSSING, classic_card()], mono=True, rules=True, pieces=True, solutions="booklet")
    for page in document:
        image = pixels(page)
        assert np.ptp(image, axis=2).max() == 0 and image.mean() > 235


def test_the_print_dialog(editor, tmp_path):
    ui = editor(CROSSING, replace(RESCUE, cat=None))
    ui.keys("Ctrl+P")
    dialog = ui.window.findChild(PrintDialog)
    ui.until(lambda: dialog.publication)
    assert 'Card 2 "One bridge" is stamped DRAFT' in dialog.message.text()
    choose(dialog.choices.backs, "")
    ui.press("Begin with the rules", dialog)
    ui.will_choose(tmp_path / "cards")
    ui.press("Save as PDF", dialog)
    assert len(pypdfium2.PdfDocument(tmp_path / "cards.pdf")) == 2
