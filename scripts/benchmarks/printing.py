"""A book and a box of cards, as whole commands."""

from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from pypdf import PdfReader

import rivercross
from benchmarks.measuring import report, report_runs, timed

_RUNS = 3


def measure(folder: Path) -> None:
    book, box = _deck_file(folder, 100), _deck_file(folder, 60)
    pdf, png = folder / "book.pdf", folder / "card.png"
    runs = [timed("print", book, "--layout", "book", "-o", pdf, "--force") for _ in range(_RUNS)]
    report_runs("A book of 100 puzzles with picture solutions", runs, "10 s")
    report("  its size", f"{pdf.stat().st_size / 1e6:.1f} MB", "20 MB")
    runs = [timed("print", book, "--printer", "ingramspark", "-o", pdf, "--force") for _ in range(_RUNS)]
    report_runs("The same for IngramSpark, checked and with its cover", runs, "10 s")
    report("  its pages", str(len(PdfReader(pdf).pages)), "130")
    for name, path in (("PNG images", png), ("one PDF", folder / "faces.pdf")):
        runs = [timed("print", box, "--layout", "faces", "-o", path, "--force") for _ in range(_RUNS)]
        report_runs(f"60 cards as 120 faces, {name}", runs, "15 s")


def _deck_file(folder: Path, count: int) -> Path:
    """The Classic deck, the ferry deck, and then the Junior deck, as far as it takes."""
    decks = [rivercross.bundled_deck(name) for name in ("classic", "ferry", "junior")]
    cards = islice(cycle(replace(card, origin=None) for deck in decks for card in deck.cards), count)
    path = folder / f"{count}-cards.toml"
    rivercross.save(rivercross.Deck(tuple(cards), "River crossings"), path)
    return path
