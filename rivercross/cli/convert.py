"""`rivercross convert`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from core.errors import BadInput, located
from core.export import export_bytes
from core.families import family_of
from core.formats.atomic import checksum_on_disk, write_atomically
from core.formats.deck_files import hex_reading, left_behind, load_deck, picked
from core.formats.format import format_for, format_named
from editor.publish.options import PrintOptions
from rivercross.cli.common import (
    CardNumbers,
    Force,
    cards_text,
    numbered_cards,
    prepare_solver,
    refuse_to_replace,
    show,
    tell,
)
from rivercross.cli.printing import draw_cards


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help="Any deck, code, web page, text map or LM-Solve file.")],
    output: Annotated[
        Path, typer.Argument(metavar="OUT", help=".toml, .json, .planks, .html, .map, .csv, .svg or .png.")
    ],
    to: Annotated[
        str | None, typer.Option(help="toml, json, planks, html, map or csv, whatever OUT is called.")
    ] = None,
    card: CardNumbers = None,
    force: Force = False,
    turn: Annotated[
        bool, typer.Option("--turn", help="Turn upright the crossings that run from side to side.")
    ] = False,
    grid: Annotated[str | None, typer.Option(help="hex, for an LM-Solve file of a hexagonal board.")] = None,
) -> None:
    """Write cards in another format. What a format can't hold is refused, never dropped."""
    if to is None and output.suffix.lower() in (".svg", ".png", ".pdf"):
        if turn:
            raise BadInput("--turn needs a deck to write to; turn the cards first, and then draw that deck")
        if grid:
            raise BadInput("--grid needs a deck to write to; convert the file first, and then draw that deck")
        raise typer.Exit(draw_cards(source, output, force, card or None, PrintOptions()))
    in_a_page = (to or "").lower() == "planks" and output.suffix.lower() in (".html", ".htm")
    format = format_for(output, None if in_a_page else to)
    found = checksum_on_disk(output)
    deck = load_deck(source, grid)
    indexes = [number - 1 for number, _ in numbered_cards(deck, source, card)]
    refuse_to_replace(output, force)
    if format.write_statistics:
        prepare_solver()
    upright = replace(deck, cards=tuple(family_of(one).upright(one) for one in deck.cards))
    with located(str(source)):
        data = export_bytes(upright if turn else deck, format, output, indexes if card else None)
    write_atomically(output, data, expecting=found)
    show(f"Wrote {cards_text(len(indexes))} to {output}.")
    if note := left_behind(picked(deck, indexes), format):
        tell(note)
    sideways = sum(upright.cards[index] is not deck.cards[index] for index in indexes)
    if turn:
        tell(f"Turned {cards_text(sideways)}.")
    elif sideways and deck.source and not format_named(deck.source.format).holds_all:
        tell(f"Note: --turn would turn {cards_text(sideways)} on which the hiker goes sideways.")
    if not grid and hex_reading(deck):
        tell("Note: the board was read as square. For a hexagonal one, add --grid hex.")
