"""The manual's pictures of printed pages, for screenshots.py."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pypdfium2
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

import rivercross
from core.ferry.translation import starting_points

_GAP, _WIDTH = 14, 1500
_BOOK_PAGES = (0, 3, 5, 6, 8, -2)  # the title, the rules, a chapter's opening, two puzzles, and solutions


def one_sheet() -> QImage:
    """Its front and its back."""
    junior = rivercross.bundled_deck("junior")
    deck = replace(junior, cards=(*junior.cards, starting_points()[0]))
    return _in_rows([_pages(deck, (1, 2), cards=(8, 18, 33, 41))])


def youngest() -> QImage:
    junior = rivercross.bundled_deck("junior")
    deck = replace(junior, cards=(junior.cards[3], junior.cards[23], starting_points()[0]))
    return _in_rows([_pages(deck, None, layout="worksheet", groups=1, youngest=True)])


def every_layout() -> QImage:
    junior, ferries = rivercross.bundled_deck("junior"), starting_points()
    deck = replace(junior, title="River Puzzles", cards=(junior.cards[7], junior.cards[27], *ferries[:2]))
    book = _pages(deck, None, layout="book")
    return _in_rows(
        [
            [
                *_pages(junior, (2,), layout="worksheet"),
                *_pages(deck, (1,), layout="worksheet", cards=(3,), language="de"),
                *_pages(junior, (1,), file=1, layout="worksheet", language="es"),
                *_pages(deck, (1,), layout="fold-over"),
                *_pages(deck, (1,), layout="drilling"),
            ],
            [book[index] for index in _BOOK_PAGES],
            [
                *_pages(deck, (1, 2), layout="faces", backs="pictures"),
                *_pages(deck, (3, 4), layout="faces", language="de"),
                *_pages(deck, (5,), layout="faces", language="es"),
                *_pages(deck, (7,), layout="faces", black_and_white=True),
                *_pages(deck, (5,), layout="faces", backs="design"),
            ],
        ]
    )


def one_book() -> QImage:
    junior = rivercross.bundled_deck("junior")
    theme = rivercross.DeckTheme(blurb="Forty rivers, and never enough planks.")
    deck = replace(junior, title="River Puzzles", theme=theme)
    colour, grey = (_pages(deck, None, printer="kdp", black_and_white=mono) for mono in (False, True))
    return _in_rows([[*_pages(deck, None, file=1, printer="kdp"), colour[8], grey[20], grey[-4]]])


def other_boards() -> QImage:
    """Four cards' fronts: rocks, a hex board, an outline, and a friend who moves."""
    classic, hexagonal = rivercross.load_kit("classic"), rivercross.load_kit("hex")
    bays = frozenset({(0, 1), (0, 2), (1, 2), (0, 3), (4, 3), (3, 4), (4, 4), (4, 5)})
    narrows = replace(classic, name="narrows", missing=bays)
    wishes: list[tuple[str, rivercross.Kit, dict[str, Any]]] = [
        ("Rocks", classic, {"kind": "crossing", "band": "intermediate", "rocks": 3}),
        ("A hex board", hexagonal, {"kind": "crossing", "band": "expert"}),
        ("Any outline", narrows, {"kind": "rescue", "moves": 7}),
        ("The friend moves too", classic, {"kind": "crossing", "band": "advanced", "friend_moves": True}),
    ]
    cards = [
        replace(rivercross.generate(kit, count=1, seed=1, jobs=1, **wish).cards[0], title=title)
        for title, kit, wish in wishes
    ]
    return _in_rows([_pages(rivercross.Deck(tuple(cards)), (1, 3, 5, 7), layout="faces", bleed=0)])


def _pages(deck: rivercross.Deck, numbers: Sequence[int] | None, file: int = 0, **options: Any) -> list[QImage]:
    """Those with these numbers, or else all that are not blank."""
    with tempfile.TemporaryDirectory() as folder:
        written = rivercross.print_deck(deck, Path(folder) / "pages.pdf", **options).files[file]
        document = pypdfium2.PdfDocument(written.read_bytes())
    pages = [document[number - 1] for number in numbers] if numbers else document
    images = []
    for page in pages:
        if page.get_textpage().count_chars():
            side = page.render(scale=1400 / page.get_height(), rev_byteorder=True, prefer_bgrx=True)
            image = QImage(bytes(side.buffer), side.width, side.height, side.stride, QImage.Format.Format_RGBX8888)
            images.append(image.copy())
    return images


def _in_rows(rows: Sequence[Sequence[QImage]]) -> QImage:
    """Each row is as high as makes it fill the width."""
    heights = [
        int((_WIDTH - _GAP * (len(row) + 1)) / sum(page.width() / page.height() for page in row)) for row in rows
    ]
    picture = QImage(_WIDTH, sum(heights) + _GAP * (len(rows) + 1), QImage.Format.Format_RGB32)
    picture.fill(QColor("#c9ced3"))
    with QPainter(picture) as painter:
        y = _GAP
        for row, height in zip(rows, heights, strict=True):
            x = _GAP
            for page in row:
                small = page.scaledToHeight(height, Qt.TransformationMode.SmoothTransformation)
                painter.drawImage(x, y, small)
                x += small.width() + _GAP
            y += height + _GAP
    return picture
