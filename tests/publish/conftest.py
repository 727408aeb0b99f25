import pypdfium2
import pytest

import rivercross
from tests.publish.measuring import JUNIOR_KIT


@pytest.fixture
def printed(qapp, tmp_path):
    """Prints cards, or a deck, and opens the PDF. What the API returned is its `report`."""

    def print_pdf(cards, /, **options):
        deck = cards if isinstance(cards, rivercross.Deck) else rivercross.Deck(cards, "Spring fair", JUNIOR_KIT)
        report = rivercross.print_deck(deck, tmp_path / "out.pdf", **options)
        document = pypdfium2.PdfDocument(report.files[0].read_bytes())
        document.report = report
        return document

    return print_pdf
