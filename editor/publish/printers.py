"""What each printer asks of its files. Importing this does not import Qt.

Lengths are in millimetres. The figures are from the pages named beside them; nothing has been uploaded to try them.
"""

from dataclasses import dataclass

from editor.publish.sizes import INCH, Size

DPI = 300

# For books: kdp.amazon.com/en_US/help/topic/G201857950, and the guides named below.
THINNEST_POINTS = 0.75
COVER_BLEED = INCH / 8
BARCODE: Size = (2 * INCH, 1.2 * INCH)
PAGE_THICKNESS = {"white": 0.002252 * INCH, "cream": 0.0025 * INCH, "premium": 0.002347 * INCH}
SPINE_TEXT_FROM = 80  # pages


@dataclass(frozen=True)
class Printer:
    """It takes one `layout`, in files with this `ending`."""

    title: str
    layout: str
    ending: str


@dataclass(frozen=True, kw_only=True)
class CardPrinter(Printer):
    """If it `takes_more_bleed`, its `bleed` is only the least."""

    bleed: float
    takes_more_bleed: bool = False


@dataclass(frozen=True, kw_only=True)
class BookPrinter(Printer):
    """`pages` has the least and the most, by paper stock and by whether the ink is black or colour."""

    margin: float
    pages: dict[tuple[str, str], tuple[int, int]]
    smallest: Size = (4 * INCH, 6 * INCH)
    largest: Size = (8.5 * INCH, 11.7 * INCH)
    cmyk: bool = False


PRINTERS: dict[str, Printer] = {
    # 825 by 1125 pixels: github.com/sffc/card-creatr-studio/issues/86, and Squib's sample tgc_proofs.rb.
    "game-crafter": CardPrinter("The Game Crafter", "faces", ".png", bleed=INCH / 8),
    # At least 822 by 1122 pixels: makeplayingcards.com/faq-photo.aspx, as several card tools quote it.
    "mpc": CardPrinter("MakePlayingCards", "faces", ".png", bleed=36 / DPI * INCH, takes_more_bleed=True),
    # Margins: aiwritebook.com/en/blog/how-to-format-book-for-kdp. Sizes: 30daypivot.com/kdp_spoke_creation.
    # Pages: bookbolt.kb.help. Spine: kidillus.com/kdp-cover-size-guide, bookillustrationai.com/glossary/spine.
    # Lines and text: authorityagency.com's guide to KDP's interior formatting.
    "kdp": BookPrinter(
        "Amazon KDP",
        "book",
        ".pdf",
        margin=INCH / 4,
        pages={
            ("white", "black"): (24, 828),
            ("cream", "black"): (24, 776),
            ("white", "colour"): (72, 600),
            ("premium", "colour"): (24, 828),
        },
    ),
    # Margins: ingramspark.com/blog/file-requirements-for-print-books. CMYK: help.ingramspark.com, 5338619119245.
    # Spine and barcode: cambric.pages.dev/guides/ingramspark-cover-template-mismatch.
    # Least pages: selfpublish.org/html/ingramSparkFAQ. Its sizes and most pages were not found, so KDP's stand in.
    "ingramspark": BookPrinter(
        "IngramSpark",
        "book",
        ".pdf",
        margin=INCH / 2,
        pages=dict.fromkeys([("white", "black"), ("cream", "black"), ("white", "colour")], (18, 828)),
        cmyk=True,
    ),
}


def usual_layout(printer: str) -> str:
    return PRINTERS[printer].layout if printer in PRINTERS else "sheets"
