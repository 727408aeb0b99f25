"""Each printer's rules, measured on the files themselves."""

import re
from dataclasses import replace

import numpy as np
import pypdf
import pypdfium2
import pytest
from pypdf.generic import ContentStream
from PySide6.QtGui import QImage

import rivercross
from core.ferry.card import classic_card
from editor.families.drawing import ARTS
from editor.publish.options import PrintOptions
from editor.publish.proofs import prove
from editor.publish.publication import Publication
from rivercross import Deck, DeckTheme
from tests.publish.measuring import (
    JUNIOR_KIT,
    MM,
    TORCH,
    all_words,
    extent,
    pixels,
    smallest_points,
    text_boxes,
    where,
    words,
)
from tests.support import CROSSING, RESCUE, run

ROUND_LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" fill="red"/></svg>'
)


def opened(path):
    return pypdfium2.PdfDocument(path.read_bytes())


def inks_and_thinnest_line(path):
    """The operators that set a colour, with what they were given, and the least width that is stroked, in points."""
    reader, inks, thinnest = pypdf.PdfReader(path), set(), np.inf
    for page in reader.pages:
        scale, width, saved = 1.0, 1.0, []
        for operands, operator in ContentStream(page.get_contents(), reader).operations:
            if operator == b"q":
                saved.append((scale, width))
            elif operator == b"Q":
                scale, width = saved.pop()
            elif operator == b"cm":
                a, b, c, d = map(float, operands[:4])
                scale *= abs(a * d - b * c) ** 0.5
            elif operator == b"w":
                width = float(operands[0])
            elif operator in (b"S", b"s", b"B", b"B*", b"b", b"b*"):
                thinnest = min(thinnest, width * scale)
            elif operator in (b"scn", b"SCN", b"rg", b"RG", b"k", b"K", b"g", b"G"):
                inks.add(tuple(map(float, operands)))
    return inks, thinnest


def is_transparent(path):
    data = path.read_bytes()
    opacities = {float(value) for value in re.findall(rb"/(?:ca|CA) ([\d.]+)", data)}
    return bool(opacities - {1.0} or re.search(rb"/SMask\s+\d", data))


@pytest.mark.parametrize(
    ("printer", "size", "pixels_wide", "pixels_high"),
    [("game-crafter", "", 825, 1125), ("game-crafter", "tarot", 900, 1500), ("mpc", "", 822, 1122)],
)
def test_card_printers_get_their_pixels(qapp, tmp_path, printer, size, pixels_wide, pixels_high):
    report = rivercross.print_deck(Deck([RESCUE]), tmp_path / "card.png", printer=printer, card_size=size)
    assert report.warnings == () and len(report.files) == 2
    for file in report.files:
        image = QImage(str(file))
        assert (image.width(), image.height()) == (pixels_wide, pixels_high)
        assert file.read_bytes()[24:26] == bytes([8, 2])  # PNG's words for eight bits of red, green and blue alone
        rgb = np.array(image.constBits()).reshape(pixels_high, pixels_wide, 4).astype(int)
        top, left, bottom, right = extent(np.array(np.nonzero(np.abs(rgb - rgb[0, 0]).max(axis=2) > 2)))
        assert min(top, left, pixels_high - 1 - bottom, pixels_wide - 1 - right) >= 72  # the bleed and the safe margin


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        (
            "c.png",
            {"printer": "game-crafter", "bleed": 3.0},
            "The Game Crafter may refuse this: it needs a bleed of 3.175",
        ),
        ("c.png", {"printer": "game-crafter", "bleed": "0.125in"}, None),
        ("c.png", {"printer": "mpc", "bleed": "0.125in"}, None),
        ("c.png", {"printer": "mpc", "bleed": 3}, "bleed of 3.048 mm, not 3."),
        ("c.png", {"printer": "mpc", "card_size": "70x100mm"}, "no cards of this size"),
        ("c.pdf", {"printer": "mpc"}, "end in .png"),
        ("b.pdf", {"printer": "kdp", "black_and_white": True}, "takes 24 to 828 pages, and the book has 1"),
        ("b.pdf", {"printer": "kdp", "stock": "cream"}, "this paper with this ink"),
        ("b.pdf", {"printer": "kdp", "paper": "a3"}, "its pages measure from 102 × 152 to 216 × 297 mm"),
    ],
)
def test_what_a_printer_would_refuse_is_named(qapp, tmp_path, name, options, reason):
    warnings = rivercross.print_deck(Deck([CROSSING]), tmp_path / name, **options).warnings
    assert reason in warnings[0] if reason else warnings == ()


def test_a_coarse_picture_and_a_wrong_layout_are_named(qapp, tmp_path):
    QImage(275, 375, QImage.Format.Format_Mono).save(str(tmp_path / "back.png"))
    deck = Deck([CROSSING], theme=DeckTheme(back=str(tmp_path / "back.png")))
    (warning,) = rivercross.print_deck(deck, tmp_path / "c.png", printer="game-crafter", backs="design").warnings
    assert "only 99 dpi" in warning
    with pytest.raises(rivercross.BadInput, match='Amazon KDP prints only the layout "book"'):
        rivercross.print_deck(deck, tmp_path / "c.pdf", printer="kdp", layout="faces")


@pytest.mark.parametrize(
    ("printer", "mono", "margin", "inks"),
    [("kdp", False, 0.25, 3), ("ingramspark", False, 0.5, 4), ("ingramspark", True, 0.5, 4)],
)
def test_a_books_margins_lines_inks_and_opacity(qapp, tmp_path, printer, mono, margin, inks):
    (tmp_path / "logo.svg").write_text(ROUND_LOGO)
    deck = Deck([RESCUE, CROSSING, TORCH], "Fair", JUNIOR_KIT, theme=DeckTheme(logo=str(tmp_path / "logo.svg")))
    report = rivercross.print_deck(deck, tmp_path / "book.pdf", printer=printer, black_and_white=mono)
    assert [file.name for file in report.files] == ["book.pdf", "book-cover.pdf"]
    assert [warning for warning in report.warnings if "pages, and the book has" not in warning] == []
    for file, in_colour in zip(report.files, (not mono, True), strict=True):
        used, thinnest = inks_and_thinnest_line(file)
        assert 0.75 <= thinnest < np.inf and not is_transparent(file) and smallest_points(opened(file)) >= 7
        assert set(map(len, used)) == {inks} and any(ink[1] for ink in used) == in_colour
        pictures = [one for page in pypdf.PdfReader(file).pages for one in page["/Resources"]["/XObject"].values()]
        spaces = {picture.get_object()["/ColorSpace"] for picture in pictures}
        assert spaces == {{3: "/DeviceRGB", 4: "/DeviceCMYK"}[inks]}
    book = opened(report.files[0])
    assert words(book[len(book) - 1]) == "" and len(book) % 2 == 0
    for page in filter(words, book):
        top, left, bottom, right = extent(np.array(np.nonzero(pixels(page, 4).min(axis=2) < 250)) / 4)
        assert page.get_size() == (432, 648) and min(top, left, 228.6 - bottom, 152.4 - right) >= margin * 25.4


def test_the_measures_can_fail(printed):
    """Cards for a home printer keep their shadows and fine lines."""
    file = printed([RESCUE]).report.files[0]
    assert is_transparent(file) and inks_and_thinnest_line(file)[1] < 0.75


@pytest.mark.parametrize(
    ("puzzles", "stock", "inches_a_page"), [(2, "white", 0.002252), (2, "premium", 0.002347), (110, "cream", 0.0025)]
)
def test_the_cover_wraps_the_book(qapp, tmp_path, puzzles, stock, inches_a_page):
    theme = DeckTheme(blurb="Wet feet for all.", water="#30a080")
    deck = Deck([CROSSING] * puzzles, "Fair", JUNIOR_KIT, "Us", theme=theme)
    files = rivercross.print_deck(deck, tmp_path / "b.pdf", printer="kdp", stock=stock, black_and_white=True).files
    pages, (cover,) = len(opened(files[0])), opened(files[1])
    spine = pages * inches_a_page
    assert np.array(cover.get_size()) / 72 == pytest.approx([12.25 + spine, 9.25], abs=0.0005)
    image, boxes = pixels(cover, 4)[:-1, :-1], text_boxes(cover) / 25.4
    assert "Wet feet for all." in words(cover) and where(image, "#30a080").size > 100_000
    assert (image[[0, -1]].min(axis=2) < 250).all()  # the colour runs through the bleed
    assert boxes[:, :2].min() > 0.375 and boxes[:, 2].max() < 11.875 + spine and boxes[:, 3].max() < 8.875
    top, bottom, left, right = (round(4 * 25.4 * inches) for inches in (7.69, 8.86, 3.89, 5.86))
    assert (image[top:bottom, left:right] == 255).all()  # the barcode's place
    on_spine = boxes[(boxes[:, 2] > 6.125) & (boxes[:, 0] < 6.125 + spine)]
    assert (len(on_spine) > 0) == (pages >= 80) == (puzzles > 2)
    assert (on_spine[:, 0] >= 6.125 + 1 / 16).all() and (on_spine[:, 2] <= 6.125 + spine - 1 / 16).all()


def test_every_board_and_the_planks_have_one_scale(printed):
    wide = replace(RESCUE, width=6)
    book = printed([wide, wide, RESCUE, RESCUE, RESCUE], layout="book")
    pages = [page for page in book if "Hints: page" in words(page)]
    assert [words(page).count("Hints: page") for page in pages] == [2, 2, 1]

    def long_plank(page):
        """The longest stretch of wood along a row or a column, in millimetres."""
        wood = np.abs(pixels(page, 8) - (0xE9, 0x9A, 0x4E)).max(axis=2) < 3
        rows = [np.pad(lines, ((0, 0), (0, 1))).tobytes() for lines in (wood, wood.T)]
        return max(len(run) for row in rows for run in re.findall(b"\1+", row)) / 8

    lengths = [long_plank(page) for page in (*pages, book[len(book) - 2])]
    assert words(book[len(book) - 2]).startswith("Planks to cut out") and np.ptp(lengths) < 0.3 and min(lengths) > 19


def test_a_hundred_puzzles_take_at_most_130_pages(qapp):
    cards = [card for name in ("classic", "ferry", "junior") for card in rivercross.bundled_deck(name).cards]
    deck = Deck(cards[:100])
    options = PrintOptions(layout="book", printer="ingramspark")
    inside, _ = Publication(ARTS, deck, prove(ARTS, deck, range(1, 101)), options).printouts
    assert len(inside.pages) <= 130


@pytest.mark.parametrize("layout", ["faces", "sheets", "fold-over"])
def test_with_one_design_the_answers_come_on_cards(printed, layout):
    cards = [CROSSING, classic_card()]
    lost = printed(cards, layout=layout, backs="design")
    assert "2F-FH" not in all_words(lost) and "hides the solutions" in lost.report.warnings[0]
    kept = printed(cards, layout=layout, solutions="cards")
    (answers,) = [words(page) for page in kept if "2F-FH" in words(page)]
    assert "1. 2F-FH 2. FH-HP" in answers and "7. Farmer+Goat>" in answers and "Cross to" not in answers
    assert kept.report.warnings == () and smallest_points(kept) >= 6


def test_four_cards_make_a_board_that_the_pieces_fit(printed):
    faces = list(printed([CROSSING], layout="faces", pieces=True, solutions="cards"))
    board = faces[2:6]
    holes = {name: (page, *box[:2]) for page in range(4) for name, box in _names_inside_the_cut(board[page])}
    assert sorted(holes) == list("12345678ABCDEFGHIJKLMNOP")
    assert holes["A"][2] - holes["B"][2] == pytest.approx(25, abs=0.3)
    wood = max((where(pixels(face, 6), "#c2623e", 6) for face in faces[6:]), key=np.size)
    assert np.ptp(wood[0]) == pytest.approx(2.74 * 25, abs=1)
    (warning,) = printed([CROSSING, replace(CROSSING, width=5)], layout="faces", pieces=True).report.warnings
    assert warning.endswith("these cards need another: 2.")


def _names_inside_the_cut(page):
    text = page.get_textpage()
    for index in range(text.count_chars()):
        left, _, _, top = np.array(text.get_charbox(index)) * MM
        name, y = text.get_text_range(index, 1), 94.9 - top
        if name.strip() and 3 < left < 66.5 and 3 < y < 91.9:
            yield name, (left, y)


def test_the_command_names_a_printer_and_takes_inches(tmp_path):
    deck = tmp_path / "deck.toml"
    rivercross.save(Deck([CROSSING]), deck)
    done = run("print", deck, "--printer", "mpc", "--bleed", "0.1in", "--backs", "design", "-o", tmp_path / "c.png")
    assert "MakePlayingCards may refuse this: it needs a bleed of 3.048 mm, not 2.54." in done.stderr
    names = sorted(path.name for path in tmp_path.glob("*.png"))
    assert names == ["c-01-front.png", "c-back.png", "c-solutions-01-front.png"]
    assert QImage(str(tmp_path / "c-back.png")).width() == 810
    assert "is not a length" in run("print", deck, "--bleed", "wide", "-o", tmp_path / "c.pdf", status=2).stderr
