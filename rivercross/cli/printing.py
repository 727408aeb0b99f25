"""`rivercross print`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from core.errors import BadInput, located
from core.formats.atomic import check_writable
from core.formats.deck_files import load_deck
from core.language import tr_count
from editor.publish.options import DEFAULT_PITCH, PrintOptions
from editor.publish.printers import usual_layout
from editor.publish.sizes import length
from rivercross.cli.common import (
    DeckFile,
    Exit,
    Force,
    exit_for,
    prepare_solver,
    qt_libraries,
    refuse_to_replace,
    show,
    tell,
)
from rivercross.printing import card_numbers

_LAYOUTS = "sheets (or the printer's), fold-over, worksheet, book, faces, board, drilling or duplex-test."
_SHIFT = r"\s*([-+]?\d*\.?\d+)\s*"


def _option(help: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help, metavar=metavar)


def print_cards(
    file: DeckFile,
    output: Annotated[Path, _option("A .pdf; or .svg or .png for one image a card or page.", "--output", "-o")],
    force: Force = False,
    card: Annotated[list[int] | None, _option("Only this card, counting from 1. May be repeated.", metavar="N")] = None,
    printer: Annotated[str, _option("Meet the rules of game-crafter, mpc, kdp or ingramspark.")] = "",
    layout: Annotated[str, _option(_LAYOUTS)] = "",
    paper: Annotated[str, _option("a4 (a book: 6x9in), letter, a5, a3, or a size such as 170x240mm.")] = "",
    cover: Annotated[bool, _option("For a book: add its cover, as a printer always gets.", "--cover")] = False,
    stock: Annotated[str, _option("A book's paper, for its spine: white, cream or premium.")] = "white",
    per_sheet: Annotated[int, _option("Cards on a sheet: 1, 2, 4, 8 or 9.")] = 4,
    card_size: Annotated[str, _option("poker, bridge, tarot, or a size such as 63x88mm.")] = "",
    bleed: Annotated[str, _option("For faces: how far the art runs past the cut: 3mm, or such as 0.125in.")] = "",
    true_scale: Annotated[bool, _option("One card a page, to lay on a pegboard.", "--true-scale")] = False,
    pitch: Annotated[float | None, _option("True scale with holes this far apart (25).", metavar="MM")] = None,
    solutions: Annotated[str, _option("backs (print two-sided, on the long edge), cards, booklet or none.")] = "backs",
    backs: Annotated[str, _option("The solution in code or in pictures, or one design for all.")] = "",
    duplex_offset: Annotated[str, _option("Move the backs right and down, in mm.", metavar="X,Y")] = "0,0",
    groups: Annotated[int, _option("For worksheets: ability groups. With 1, a sheet for every card.")] = 3,
    days: Annotated[int | None, _option("For worksheets: sheets for each group (5).")] = None,
    longest: Annotated[str, _option("For worksheets: the most moves for each group.", metavar="3,5,8")] = "",
    youngest: Annotated[bool, _option("For worksheets: rules in pictures, and drawn answers.", "--youngest")] = False,
    rules: Annotated[bool, _option("Begin with the rules and the list of pieces.", "--rules")] = False,
    pieces: Annotated[bool, _option("Add pieces to cut out; with faces, a board too.", "--pieces")] = False,
    mono: Annotated[bool, _option("Outlines only, to save ink.", "--black-and-white", "--bw")] = False,
    hiker: Annotated[str, _option("girl or boy; the other is the friend.")] = "girl",
    language: Annotated[str, _option("en, de or es, in place of the deck's own.")] = "",
    back: Annotated[bool, _option("For images: the back of each card, not the front.", "--back")] = False,
) -> None:
    """Make cards, worksheets or a book. A card that is not proved solvable is stamped, and named."""
    options = PrintOptions(
        layout=layout.lower() or usual_layout(printer.lower()),
        printer=printer.lower(),
        stock=stock.lower(),
        cover=cover,
        paper=paper.lower(),
        per_sheet=per_sheet,
        card_size=card_size.lower(),
        pitch=DEFAULT_PITCH if true_scale and pitch is None else pitch,
        bleed=_bleed(bleed),
        solutions=solutions.lower(),
        backs=backs.lower(),
        duplex_offset=_offset(duplex_offset),
        groups=groups,
        days=days,
        longest=_longest(longest),
        youngest=youngest,
        rules=rules,
        pieces=pieces,
        mono=mono,
        hiker=hiker.lower(),
        language=language,
    )
    raise typer.Exit(draw_cards(file, output, force, card or None, options, back))


def _longest(text: str) -> tuple[int, ...]:
    numbers = text.replace(",", " ").split()
    if not all(re.fullmatch("[0-9]{1,9}", number) for number in numbers):
        raise BadInput("--longest takes a number of moves for each group, such as 3,5,8")
    return tuple(map(int, numbers))


def _bleed(text: str) -> float | None:
    with located("bleed"):
        return length(text) if text else None


def _offset(text: str) -> tuple[float, float]:
    match = re.fullmatch(f"{_SHIFT},{_SHIFT}", text)
    if match is None:
        raise BadInput("--duplex-offset takes the millimetres to the right and down, such as 1.5,-0.5")
    return float(match[1]), float(match[2])


def draw_cards(
    file: Path, output: Path, force: bool, only: Sequence[int] | None, options: PrintOptions, back: bool = False
) -> Exit:
    with qt_libraries():
        from editor.families.drawing import ARTS
        from editor.publish import files
        from editor.publish.layouts.registry import layout_for
        from editor.publish.output import start_without_window
        from editor.publish.proofs import prove
        from editor.publish.publication import Publication
    images, layout = files.wants_images(output), layout_for(options)
    deck = load_deck(file)
    refuse_to_replace(output, force)
    check_writable(output)
    start_without_window()
    proofs = []
    with located(str(file)):
        if layout.needs_cards:
            numbers = card_numbers(deck, only)
            prepare_solver()
            proofs = prove(ARTS, deck, numbers, options.language)
        publication = Publication(ARTS, deck, proofs, options, images, back)
    planned = files.files_for(publication, output)
    for path in planned:
        refuse_to_replace(path, force)
    files.write_files(files.checked(publication, planned))
    first, *others = planned
    if images:
        show(f"Wrote {first} to {others[-1].name}." if others else f"Wrote {first}.")
    else:
        cards = tr_count("{count} card", "{count} cards", len(publication.printed))
        for path, printout in zip(planned, publication.printouts, strict=True):
            pages = tr_count("{count} page", "{count} pages", len(printout.pages))
            show(f"Wrote {cards} on {pages} to {path}." if path == first and proofs else f"Wrote {pages} to {path}.")
    for warning in publication.warnings():
        tell(f"{file}: {warning}")
    return max(exit_for(proof.result.status for proof in proofs), Exit(any(proof.stamp for proof in proofs)))
