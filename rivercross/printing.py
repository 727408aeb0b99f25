"""Printing, for the public Python API."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from core.deck import Deck
from core.errors import BadInput
from core.language import tr
from rivercross.neighbours import check_not_hidden

_UNSTATED_BLEED = 3.0
"""It is told from a caller's own 3.0 by identity, so that only a stated bleed overrides a printer's."""


@dataclass(frozen=True)
class Printed:
    """The files that were written, and what should be known before they go to a printer."""

    files: tuple[Path, ...]
    pages: int
    warnings: tuple[str, ...]


def print_deck(
    deck: Deck,
    path: str | os.PathLike[str],
    *,
    layout: str = "sheets",
    cards: Iterable[int] | None = None,
    printer: str = "",
    paper: str = "",
    stock: str = "white",
    cover: bool = False,
    per_sheet: int = 4,
    card_size: str = "",
    pitch: float | None = None,
    bleed: float | str = _UNSTATED_BLEED,
    solutions: str = "backs",
    backs: str = "",
    duplex_offset: tuple[float, float] = (0.0, 0.0),
    groups: int = 3,
    days: int | None = None,
    longest: Iterable[int] = (),
    youngest: bool = False,
    rules: bool = False,
    pieces: bool = False,
    black_and_white: bool = False,
    hiker: str = "girl",
    language: str = "",
    back: bool = False,
) -> Printed:
    """Write a .pdf, or .png or .svg images, replacing any files there. The choices are those of `rivercross print`.

    `cards` are numbers, counting from 1. `bleed` is in millimetres, or text such as "0.125in".
    Raises BadInput or SaveError.
    """
    check_not_hidden("editor")
    from editor.families.drawing import ARTS
    from editor.publish import files, output, sizes
    from editor.publish.layouts.registry import layout_for
    from editor.publish.options import PrintOptions
    from editor.publish.printers import usual_layout
    from editor.publish.proofs import prove
    from editor.publish.publication import Publication

    right, down = duplex_offset
    millimetres = sizes.length(bleed) if isinstance(bleed, str) else bleed
    options = PrintOptions(
        layout=usual_layout(printer) if layout == "sheets" else layout,
        printer=printer,
        stock=stock,
        cover=cover,
        paper=paper,
        per_sheet=per_sheet,
        card_size=card_size,
        pitch=pitch,
        bleed=None if bleed is _UNSTATED_BLEED else millimetres,
        solutions=solutions,
        backs=backs,
        duplex_offset=(right, down),
        groups=groups,
        days=days,
        longest=tuple(longest),
        youngest=youngest,
        rules=rules,
        pieces=pieces,
        mono=black_and_white,
        hiker=hiker,
        language=language,
    )
    images, numbers = files.wants_images(Path(path)), card_numbers(deck, cards)
    output.start_without_window()
    proofs = prove(ARTS, deck, numbers, language) if layout_for(options).needs_cards else []
    publication = Publication(ARTS, deck, proofs, options, images, back)
    written = files.files_for(publication, Path(path))
    files.write_files(files.checked(publication, written))
    return Printed(tuple(written), len(publication.pages), tuple(publication.warnings()))


def card_numbers(deck: Deck, wanted: Iterable[int] | None) -> list[int]:
    """Each once, in the order asked for. With no wish, all."""
    every = range(1, len(deck.cards) + 1)
    numbers = list(every if wanted is None else dict.fromkeys(wanted))
    for number in numbers:
        if number not in every:
            raise BadInput(tr("there is no card {number}; the deck has {cards}", number=number, cards=len(every)))
    return numbers
