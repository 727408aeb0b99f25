"""`rivercross print`."""

from pathlib import Path
from typing import Annotated

import typer

from core.errors import BadInput, located
from core.formats.atomic import check_writable, write_atomically
from core.formats.deck_files import load_deck
from core.words import counted
from editor.publish.options import DEFAULT_PITCH, PrintOptions
from rivercross.cli.common import (
    CardNumber,
    DeckFile,
    Exit,
    Force,
    exit_for,
    numbered_cards,
    prepare_solver,
    qt_libraries,
    refuse_to_replace,
    show,
    tell,
)


def print_cards(
    file: DeckFile,
    output: Annotated[Path, typer.Option("--output", "-o", help="A .pdf; or .svg or .png for one image a card.")],
    force: Force = False,
    card: CardNumber = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    per_sheet: Annotated[int, typer.Option(help="Cards on a sheet: 1, 2, 4, 8 or 9.")] = 4,
    true_scale: Annotated[bool, typer.Option("--true-scale", help="One card a page, to lay on a pegboard.")] = False,
    pitch: Annotated[
        float | None, typer.Option(metavar="MM", help="True scale with holes this far apart (25).")
    ] = None,
    solutions: Annotated[
        str, typer.Option(help="backs (print two-sided, on the long edge), booklet or none.")
    ] = "backs",
    rules: Annotated[bool, typer.Option("--rules", help="Begin with the rules and the list of pieces.")] = False,
    pieces: Annotated[bool, typer.Option("--pieces", help="Add planks and figures to cut out.")] = False,
    mono: Annotated[bool, typer.Option("--black-and-white", "--bw", help="Outlines only, to save ink.")] = False,
    hiker: Annotated[str, typer.Option(help="girl or boy; the other is the friend.")] = "girl",
    back: Annotated[bool, typer.Option("--back", help="For images: the back of each card, not the front.")] = False,
) -> None:
    """Make challenge cards to cut out and play. A card that is not proved solvable is stamped, and named."""
    pitch = DEFAULT_PITCH if true_scale and pitch is None else pitch
    options = PrintOptions(paper.lower(), per_sheet, pitch, solutions.lower(), rules, pieces, mono, hiker.lower())
    raise typer.Exit(draw_cards(file, output, force, card, options, back))


def draw_cards(
    file: Path, output: Path, force: bool, only: int | None, options: PrintOptions, back: bool = False
) -> Exit:
    ending = output.suffix.lower()
    if ending not in (".pdf", ".svg", ".png"):
        raise BadInput(f"{output}: the output must end in .pdf, .svg or .png")
    deck = load_deck(file)
    numbers = [number for number, _ in numbered_cards(deck, file, only)]
    if not numbers:
        raise BadInput(f"{file}: there are no cards to print")
    with qt_libraries():
        from editor.publish import output as drawing
        from editor.publish.pages import lay_out_pages
        from editor.publish.proofs import prove
    refuse_to_replace(output, force)
    check_writable(output)
    drawing.start_without_window()
    prepare_solver()
    proofs = prove(deck, numbers)
    if ending == ".pdf":
        with located(str(file)):
            pages = lay_out_pages(deck, proofs, options)
        write_atomically(output, drawing.pdf_bytes(pages, options, deck.title))
        show(f"Wrote {counted(len(proofs), 'card')} on {counted(len(pages), 'page')} to {output}.")
    else:
        paths = drawing.image_paths(output, proofs)
        for path in paths:
            refuse_to_replace(path, force)
        for path, proof in zip(paths, proofs, strict=True):
            write_atomically(path, drawing.image_bytes(proof, ending, options, back))
        show(f"Wrote {paths[0]}" + (f" to {paths[-1].name}." if len(paths) > 1 else "."))
    for warning in drawing.print_warnings(proofs):
        tell(f"{file}: {warning}")
    return max(exit_for(proof.result.status for proof in proofs), Exit(any(proof.stamp for proof in proofs)))
