"""Sheets of cards, measured on rendered pages."""

import re
import xml.etree.ElementTree as ElementTree
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrinter

import rivercross
from core.ferry.card import classic_card
from editor.art.look import Look
from editor.art.thumbnails import thumbnail
from editor.families.drawing import ARTS
from editor.publish.options import PrintOptions
from editor.publish.output import paint_pages
from editor.publish.proofs import prove
from editor.publish.publication import Publication
from rivercross import Band, FerryCard, Traveller
from tests.publish.measuring import (
    BLUE,
    GREEN,
    HOLLOW_BORDER,
    ISLAND,
    JUNIOR_KIT,
    MIDDLE_PLANK,
    MM,
    ORANGE,
    PINK,
    TORCH,
    all_words,
    extent,
    ladder,
    pixels,
    place_of,
    smallest_points,
    text_boxes,
    where,
    words,
)
from tests.support import CROSSING, RESCUE

THREE_BANDS = [ladder(2, title="First"), ladder(5, title="Second"), ladder(8, title="Third")]
CORNERS = frozenset({(0, 1), (3, 4)})
MARKED = replace(CROSSING, stumps=CROSSING.stumps | CORNERS, hollow=CORNERS)


def test_with_no_choices_there_are_four_cards_to_an_a4_sheet(printed):
    document = printed([CROSSING] * 5)
    assert [page.get_size() for page in document] == [(595, 842)] * 4
    # Two cards of 92.95 by 134.8 mm each way, and 1 mm of bleed.
    assert extent(where(pixels(document[0]), GREEN)) == pytest.approx([12.7, 11, 284.1, 198.7], abs=0.5)
    assert document.report.warnings == ()


def test_fronts_and_thumbnails_show_the_planks(printed, qapp):
    def length_over_width(points):
        top, left, bottom, right = extent(points)
        return (bottom - top) / (right - left)

    card = replace(CROSSING, planks=CROSSING.planks[:1], start=(3, 2))  # the upright one of length 2, with nobody on it
    picture = (
        thumbnail(ARTS.of(card), card, 200, 300, 1.0, Look()).toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    )
    small = np.array(picture.constBits(), np.int16).reshape(300, 200, 4)[..., :3]
    for image in (pixels(printed([card], solutions="none")[0]), small):
        assert length_over_width(where(image, MIDDLE_PLANK)) == pytest.approx(8.5, abs=1.5)


@pytest.mark.parametrize(("paper", "per_sheet"), [("a4", 4), ("letter", 9), ("a4", 8), ("letter", 2)])
def test_each_back_lies_behind_its_front_and_the_same_way_up(printed, paper, per_sheet):
    cards = THREE_BANDS[:per_sheet]
    _, blank, front, back = printed(cards, paper=paper, per_sheet=per_sheet, rules=True)
    assert words(blank) == ""
    ours, theirs = pixels(front), pixels(back)[:, ::-1]
    for card, colour in zip(cards, (GREEN, ORANGE, BLUE), strict=False):
        top, left, bottom, right = edges = extent(where(ours, colour))
        assert extent(where(theirs, colour)) == pytest.approx(edges, abs=0.5)
        behind = place_of(back, card.title) * (-1, 1) + (back.get_width() * MM, 0)
        # Both titles are at the head of the card, so one is nearly behind the other.
        assert np.linalg.norm(behind - place_of(front, card.title)) < max(bottom - top, right - left) / 4


def test_the_duplex_offset_moves_only_the_backs(printed):
    plain, moved = (
        [place_of(page, "Two steps") for page in printed([CROSSING], duplex_offset=offset)]
        for offset in ((0, 0), (1.5, -2))
    )
    assert np.ravel(np.subtract(moved, plain)) == pytest.approx([0, 0, 1.5, -2], abs=0.02)


def test_the_test_page_has_its_noughts_behind_the_cross(printed):
    front, back = printed([], layout="duplex-test", duplex_offset=(2, -1))
    middle = (slice(500, 690), slice(330, 500))
    cross, scales = (pixels(page, 4)[middle].min(axis=2) < 128 for page in (front, back))
    x, y = cross.sum(axis=0).argmax(), cross.sum(axis=1).argmax()
    assert (x + 330, y + 500) == pytest.approx((4 * 104.95, 4 * 148.5), abs=1.5)
    ring = np.array(np.nonzero(scales[y - 40 : y + 40, x - 40 : x + 40])).mean(axis=1) / 4 - 10
    assert ring == pytest.approx([-1, 2], abs=0.4)
    assert "2 mm right and -1 mm down" in words(back)


def test_fold_over_cards_have_the_back_beside_the_front(printed):
    (page,) = printed([CROSSING], layout="fold-over", card_size="bridge")
    top, left, bottom, right = extent(where(pixels(page), GREEN))
    assert sorted([bottom - top, right - left]) == pytest.approx([88.9 + 2, 2 * 57.15 + 2], abs=0.7)
    assert "Cross to your friend" in words(page) and "2F-FH" in words(page)


def test_sheets_take_a_size_of_card(printed):
    front, _ = printed([CROSSING] * 9, card_size="63x88mm")
    top, left, bottom, right = extent(where(pixels(front), GREEN))
    assert (right - left, bottom - top) == pytest.approx((3 * 63 + 2, 3 * 88 + 2), abs=0.7)


@pytest.mark.parametrize(("paper", "pitch"), [("a4", 25), ("letter", 31.5)])
def test_true_scale_has_the_pitch_and_a_true_ruler(printed, paper, pitch):
    page = printed([MARKED], paper=paper, pitch=pitch)[0]
    assert page.get_size() == {"a4": (595, 842), "letter": (612, 792)}[paper]
    image = pixels(page, 6)
    top, left, bottom, right = extent(where(image, HOLLOW_BORDER, 6))
    assert (bottom - top, right - left) == pytest.approx((3.65 * pitch, 3.65 * pitch), abs=0.5)
    ruler = image[-int(15.2 * 6) : -14 * 6].min(axis=(0, 2)) < 190
    assert np.ptp(np.flatnonzero(ruler)) / 6 == pytest.approx(100, abs=0.35)


def test_a_board_larger_than_the_paper_is_tiled_and_the_tiles_join(printed):
    document = printed([MARKED], pitch=60, solutions="none")
    places = [tuple(map(int, re.search(r"Row (\d) of \d, column (\d)", words(page)).groups())) for page in document]
    assert len(places) > 1 and all("This ruler must measure 100 mm" in words(page) for page in document)
    rings = []
    for page, place in zip(document, places, strict=True):
        image = pixels(page, 2)
        top, left, bottom, right = extent(np.array(np.nonzero(np.ptp(image, axis=2) > 30)) / 2)
        # Each tile is glued 10 mm over the one before.
        corner = (np.array(place) - 1) * (bottom - top - 10, right - left - 10) - (top, left)
        rings.append(where(image, HOLLOW_BORDER, 2) + corner[:, None])
    top, left, bottom, right = extent(np.concatenate(rings, axis=1))
    assert (bottom - top, right - left) == pytest.approx((3.65 * 60, 3.65 * 60), abs=2.5)


def test_text_is_real_and_comes_from_the_solver(printed):
    front, back = printed(
        [replace(RESCUE, title="<b>Ünal</b> Ελένη fish", band="expert", cat_rests=False), classic_card()]
    )
    for text in ("<b>Ünal</b> Ελένη fish", "Beginner", "in one walk", "wolf can't be with the goat"):
        assert text in words(front)
    assert "Expert" not in words(front) and "24-FH" not in words(front)
    assert "1. 24-FH 2. (cat) H-2" in words(back) and "Farmer+Goat>" in words(back)


def test_bad_cards_are_stamped_and_named(printed):
    bad = [replace(CROSSING, goal=None), replace(CROSSING, planks=()), replace(CROSSING, goal=CROSSING.start)]
    document = printed(bad, solutions="none")
    for number, stamp in enumerate(("DRAFT", "UNSOLVABLE", "ALREADY WON"), 1):
        assert stamp in words(document[0])
        assert document.report.warnings[number - 1].startswith(f'card {number} "Two steps" is stamped {stamp}.')


@pytest.mark.parametrize("solutions", ["backs", "booklet"])
def test_long_titles_and_solutions_stay_on_their_card(printed, solutions):
    card = replace(rivercross.bundled_deck("marathon").cards[-1], title="A very long title " * 30 + "x" * 200)
    document = printed([card], solutions=solutions)
    solution = rivercross.solve(card).solution
    assert f"{len(solution)}. {solution[-1]}" in words(document[len(document) - 1])
    for page in document if solutions == "backs" else ():
        (top, left, bottom, right), boxes = extent(where(pixels(page), PINK)), text_boxes(page)
        assert (boxes[:, :2] > (left, top)).all() and (boxes[:, 2:] < (right, bottom)).all()


def test_black_and_white_has_no_colour_and_saves_ink(printed):
    cards = [RESCUE, CROSSING, classic_card(), TORCH]
    for page in printed(cards, black_and_white=True, rules=True, pieces=True, solutions="booklet"):
        image = pixels(page, 2)
        assert np.ptp(image, axis=2).max() == 0 and image.mean() > 232


def test_fronts_name_the_stumps_and_solid_ones_have_no_hole(printed):
    (page,) = printed([replace(CROSSING, title="")], pitch=25, solutions="none")
    assert set(words(page).split()) >= set("2FHP8") and "G" not in words(page).split()
    x, y = place_of(page, "F") + np.array([0.31, -0.295]) * 25  # from its label to the middle of a bare stump
    assert pixels(page)[round(3 * y) - 4 : round(3 * y) + 4, round(3 * x) - 4 : round(3 * x) + 4, 2].max() < 220


def test_in_black_and_white_a_plank_is_solid_and_the_river_has_waves(printed):
    def longest_black_run(page):
        """Along the rows, on the left of a page whose other lines are thinner than a plank's edge."""
        black = pixels(page, 6)[..., 0] < 60
        thick = black[:-2] & black[1:-1] & black[2:]
        return max(map(len, re.findall(b"\1+", thick.tobytes())), default=0) / 6

    flat = replace(RESCUE, planks=RESCUE.planks[1:], cat=None, kind="crossing", hollow=frozenset())
    card, pieces = printed([flat], pitch=30, solutions="none", pieces=True, black_and_white=True)
    assert longest_black_run(card) > 40 and longest_black_run(pieces) > 40
    assert where(pixels(card), "#c4c4c4").shape[1] > 1500  # its wood
    x, y = place_of(card, "H") + np.array([25, -55])  # open water, beyond the stumps
    assert (pixels(card)[round(3 * y) : round(3 * y) + 90, round(3 * x) : round(3 * x) + 90] < 128).mean() > 0.005


def test_authors_notes_and_the_bands_own_spelling_are_printed(printed):
    bands = tuple(Band.typed(name, moves, moves) for moves, name in enumerate(("KS1", "KS2 Plus", "c", "d", "e"), 2))
    cards = [ladder(moves, author="Robin", notes="Go up.") for moves in range(2, 7)]
    deck = rivercross.Deck(cards, kit=replace(JUNIOR_KIT, bands=bands), author="Our School", notes="For the fair.")
    rules, _, front, back = printed(deck, per_sheet=9, rules=True)
    assert "by Our School For the fair." in words(rules)
    assert "by Robin" in words(front) and "KS2 Plus" in words(front)
    assert "3 moves, KS2 Plus" in words(back) and "Go up." in words(back)
    image = pixels(front, 2)
    assert len({tuple(image[2 * y, 2 * x]) for y in (58, 148) for x in (13, 75, 137)} - {(255, 255, 255)}) == 5


def test_ferry_cards_can_be_read_at_nine_to_a_sheet(printed):
    crowd = max(rivercross.bundled_deck("ferry").cards, key=lambda card: len(card.travellers))
    document = printed([crowd, TORCH, ISLAND], per_sheet=9)
    assert smallest_points(document) >= 6 and document.report.warnings == ()
    front, back = map(words, document)
    for text in (
        "It is dark.",
        "in the least time",
        "begins or ends at the island",
        "hen starts on the far bank",
        "73",
    ):
        assert text in front
    assert "17 minutes, 5 crossings" in back and "Farmer+Goat (island)" in back


def test_text_that_is_too_small_gets_a_warning_that_names_the_card(printed):
    rules = [rivercross.Conflict(("Wolf", "Goat"), ("Farmer",), wording=f"Rule {n} is long. " * 12) for n in range(6)]
    document = printed([CROSSING, replace(classic_card(), conflicts=rules)], per_sheet=9)
    (warning,) = document.report.warnings
    size = re.fullmatch(r'card 2 "Wolf, goat and cabbage": some text is too small to read \((.*) pt\).*', warning)
    assert float(size[1]) == pytest.approx(smallest_points(document), abs=0.11)


def test_names_from_right_to_left_turn_no_arrow_or_rule_around(printed):
    farmer, wolf, goat = "مزارع", "ذئب", "ماعز"
    travellers = [Traveller(farmer, rows=True), Traveller(wolf), Traveller(goat)]
    card = FerryCard(travellers=travellers, conflicts=[rivercross.Conflict((wolf, goat), (farmer,))])
    front, back = printed([card], per_sheet=1)
    assert place_of(front, "can't")[0] < place_of(front, "unless")[0]
    image, points_right = pixels(back, 2).min(axis=2) < 128, []
    for number in "123":
        y = round(2 * place_of(back, f"{number}.")[1])
        line = image[y - 9 : y + 12, 60:-60]
        end = np.flatnonzero(line.any(axis=0)).max()
        points_right.append(
            np.ptp(np.flatnonzero(line[:, end - 1 : end + 1].any(axis=1))) < 6
        )  # its tip, not its two arms
    assert points_right == [True, False, True]


def test_ferry_pieces_carry_weights_and_times_and_come_with_a_river(printed):
    pieces = all_words(list(printed([ISLAND, TORCH], solutions="none", pieces=True))[1:])
    assert all(text in pieces for text in ("73 Farmer", "16 Goat", "10 Di", "Near bank", "Island", "boat starts here"))


def test_a_printer_gets_the_same_pages(printed, tmp_path):
    deck = rivercross.Deck([CROSSING], kit=JUNIOR_KIT)
    publication = Publication(ARTS, deck, prove(ARTS, deck, [1]), PrintOptions(paper="letter"))
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printer.pdf"))
    printer.setFullPage(True)
    paint_pages(printer, publication, publication.printouts[0], lambda: None)
    sent = pypdfium2.PdfDocument((tmp_path / "printer.pdf").read_bytes())
    for ours, theirs in zip(printed(deck, paper="letter"), sent, strict=True):
        assert place_of(theirs, "Two steps") == pytest.approx(place_of(ours, "Two steps"), abs=0.1)


def test_images(qapp, tmp_path):
    deck = rivercross.Deck((replace(CROSSING, title="</text><script>&\x01"), RESCUE))
    first, second = rivercross.print_deck(deck, tmp_path / "card.svg").files
    assert (first.name, second.name) == ("card-01.svg", "card-02.svg")
    svg = ElementTree.fromstring(first.read_bytes())
    assert "</text><script>&" in "".join(svg.itertext())
    assert not any(element.tag.endswith("script") for element in svg.iter())
    assert {element.get("stroke-dasharray") for element in svg.iter()} == {None, "0.088,0.044"}  # a plank's edge
    (only,) = rivercross.print_deck(deck, tmp_path / "one.png", cards=[2], back=True).files
    image = QImage(str(only))
    assert (only.name, image.width(), image.height(), image.pixelColor(5, 5).name()) == ("one.png", 1063, 1541, GREEN)
    assert image.pixelColor(100, 1400).name() == "#ffffff"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"layout": "bok"}, 'did you mean "book"'),
        ({"layout": "book", "bleed": 2}, '"book" has no use for bleed'),
        ({"paper": "6x9"}, "such as 63x88mm or 6x9in"),
        ({"paper": "1x9in"}, "from 100 to 1200 mm"),
        ({"card_size": "250x290mm"}, "don't fit on this paper"),
        ({"card_size": "poker", "pitch": 25}, "not both"),
        ({"layout": "faces", "bleed": float("nan")}, "bleed: it must be from 0 to 10"),
        ({"language": "tlh"}, 'no language "tlh"'),
        ({"cards": [2]}, "there is no card 2"),
    ],
)
def test_bad_choices_are_refused(printed, tmp_path, options, message):
    with pytest.raises(rivercross.BadInput, match=message):
        printed([CROSSING], **options)
    assert not (tmp_path / "out.pdf").exists()
