"""The puzzle book, held to what print-on-demand services ask."""

import re
from dataclasses import replace

import numpy as np
import pypdf
import pypdfium2
import pytest

import rivercross
from core.analysis.crux import crux_of
from editor.families.drawing import ARTS
from editor.publish.options import PrintOptions
from editor.publish.output import pdf_bytes
from editor.publish.proofs import prove
from editor.publish.publication import Publication
from rivercross import Deck, DeckTheme
from tests.publish.measuring import (
    ISLAND,
    JUNIOR_KIT,
    MM,
    TORCH,
    all_words,
    extent,
    ladder,
    pixels,
    place_of,
    smallest_points,
    where,
    words,
)
from tests.support import CROSSING, RESCUE

CARDS = [ladder(8, title="Long climb"), CROSSING, TORCH, ladder(5, title="Short climb"), RESCUE, ISLAND]
DECK = Deck(CARDS, "Spring fair", JUNIOR_KIT, "Our School", theme=DeckTheme(copyright="© Our School"))


def margins(page, number):
    """Inches to the ink, from the spine and from the nearest other edge."""
    top, left, bottom, right = extent(np.array(np.nonzero(pixels(page, 2).min(axis=2) < 250)) / 2)
    right, bottom = page.get_width() * MM - right, page.get_height() * MM - bottom
    inner, outer = (left, right) if number % 2 else (right, left)
    return inner / 25.4, min(top, bottom, outer) / 25.4


@pytest.mark.parametrize(("paper", "size"), [("", (152.4, 228.6)), ("110x178mm", (110, 178))])
def test_size_margins_type_and_fonts(printed, paper, size):
    book = printed(DECK, layout="book", paper=paper)
    assert len(book) % 2 == 0 and smallest_points(book) >= 7 and book.report.warnings == ()
    for number, page in enumerate(book, 1):
        assert np.array(page.get_size()) * MM == pytest.approx(size, abs=0.001)
        if words(page):
            inner, other = margins(page, number)
            assert inner >= 0.55 and other >= 0.25
    pages = pypdf.PdfReader(book.report.files[0]).pages
    fonts = [
        font["/DescendantFonts"][0]["/FontDescriptor"]
        for page in pages
        for font in map(page["/Resources"]["/Font"].__getitem__, page["/Resources"]["/Font"])
    ]
    assert fonts and all("/FontFile2" in font and re.search("Fira|Atkinson", font["/FontName"]) for font in fonts)


def test_lines_break_where_they_were_measured_and_can_be_searched(printed):
    book = printed(DECK, layout="book")
    assert "How to play" in book[2].get_textpage().get_text_range()  # in a box of just its own width
    assert "lifts one plank" in words(book[3])  # with no ligature


def test_the_parts_are_where_the_book_says(printed):
    book = printed(DECK, layout="book")
    pages = [None, *map(words, book)]
    assert pages[1] == "Spring fair 6 puzzles, with hints and solutions by Our School" and "© Our School" in pages[2]
    contents = {
        title.strip(): int(page)
        for title, page in re.findall(r"(\D+)(\d+)", pages[3].removeprefix("Contents").removesuffix(" 3"))
    }
    assert list(contents) == [
        "How to play",
        "Beginner",
        "Intermediate",
        "Advanced",
        "Hints",
        "Solutions",
        "Planks to cut out",
    ]
    assert all(pages[page].startswith(title) for title, page in contents.items())
    assert all(contents[band] % 2 for band in ("Beginner", "Intermediate", "Advanced"))
    puzzles = [(number, page) for number, page in enumerate(pages[1:], 1) if "Hints: page" in page]
    assert sum(page.count("Hints: page") for _, page in puzzles) == 6
    assert "Long climb" in puzzles[-1][1] and "Can you do it in 8 moves?" in puzzles[-1][1]
    number, first = puzzles[0]
    hints, solution = map(int, re.search(r"Hints: page (\d+) · Solution: page (\d+)", first).groups())
    assert f" {number} Beginner Puzzle" in first and "1 Two steps" in first and "2F-FH" not in first
    assert "pick up the plank between 2 and F. Lay it between F and H." in pages[hints]
    assert "1. 2F-FH 2. FH-HP" in pages[solution]
    assert where(pixels(book[solution - 1], 6), "#d42a2a", 6).size > 100  # the arrows


@pytest.mark.parametrize("puzzles", [1, 2])
def test_no_solution_lies_open_beside_the_hints(printed, puzzles):
    """The hints end on a left page in one of these books, and on a right page in the other."""
    pages = [None, *map(words, printed([CROSSING] * puzzles, layout="book"))]
    solutions = next(number for number, page in enumerate(pages[4:], 4) if page.startswith("Solutions"))
    last_hints = max(number for number, page in enumerate(pages[1:], 1) if "First, pick up" in page)
    assert last_hints // 2 < solutions // 2  # pages 2 and 3 are one opening


def test_a_reader_needs_no_box_and_meets_no_code_unexplained(printed):
    text = all_words(printed(DECK, layout="book"))
    assert "The puzzle 1. 2F-FH 2. FH-HP" in text and "The puzzle 1. 13-JL 2. (cat) L-3" in text
    assert "The last page has planks" in text and "cards" not in text and "You need" not in text
    assert "1. Ann and Ben" in text and text.index("> means that they cross") == text.index(">")


@pytest.mark.parametrize(
    ("puzzles", "least", "most", "gutter"), [(20, 0, 150, 0.375), (200, 151, 300, 0.5), (420, 301, 500, 0.625)]
)
def test_the_gutter_grows_with_the_book(qapp, puzzles, least, most, gutter):
    (proof,) = prove(ARTS, Deck([CROSSING]), [1])
    proofs = [replace(proof, number=number) for number in range(1, puzzles + 1)]
    publication = Publication(ARTS, Deck([CROSSING] * puzzles), proofs, PrintOptions(layout="book"))
    (book,) = publication.printouts
    assert least <= len(book.pages) <= most and len(book.pages) % 2 == 0
    # The contents and the rules, which face each other's way and fill their width.
    spread = pypdfium2.PdfDocument(pdf_bytes(publication, replace(book, pages=book.pages[2:4])))
    inner = [margins(page, number)[0] for number, page in enumerate(spread, 3)]
    assert inner == pytest.approx([gutter + 0.2] * 2, abs=0.07)


def test_a_card_too_large_for_the_page_and_a_draft_are_named(printed):
    vast = rivercross.PlankCard(
        title="Vast",
        width=20,
        height=20,
        stumps=CROSSING.stumps,
        planks=CROSSING.planks,
        start=CROSSING.start,
        goal=CROSSING.goal,
    )
    book = printed([replace(CROSSING, goal=None), vast], layout="book", paper="5x8in")
    draft, *_, small = book.report.warnings
    assert draft.startswith('card 1 "Two steps" is stamped DRAFT') and small.startswith(
        'card 2 "Vast": some text is too small'
    )
    assert "Unfinished" in words(book[2])


def test_a_long_solution_has_all_its_code_and_a_marked_picture_of_its_crux(printed):
    card = next(card for card in rivercross.bundled_deck("classic").cards if card.moves > 20 and not card.is_rescue)
    moves, crux = rivercross.solve(card).solution, crux_of(card).number
    page = next(page for page in printed([card], layout="book") if words(page).startswith("Solutions"))
    counts = [f" {words(page)} ".count(f" {number}. {move} ") for number, move in enumerate(moves, 1)]
    assert min(counts) == 1 and counts[crux - 1] == 2 and 5 <= counts.count(2) <= 9
    x, y = place_of(page, f"{crux}. {moves[crux - 1]}")
    behind = pixels(page, 8)[round(8 * y) - 8 : round(8 * y) + 8, round(8 * x) - 30 : round(8 * x) + 30]
    assert where(behind, "#d42a2a").shape[1] > 200
