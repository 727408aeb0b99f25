"""`rivercross convert`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from core.errors import located
from core.formats.atomic import write_atomically
from core.formats.deck_files import deck_bytes, left_behind, load_deck
from core.formats.table import format_for
from core.words import counted
from editor.publish.options import PrintOptions
from rivercross.cli.common import (
    CardNumber,
    Force,
    numbered_cards,
    prepare_solver,
    refuse_to_replace,
    show,
    tell,
)
from rivercross.cli.printing import draw_cards


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help="Any deck, code, web page or text map.")],
    output: Annotated[
        Path, typer.Argument(metavar="OUT", help=".toml, .json, .planks, .html, .map, .csv, .svg or .png.")
    ],
    to: Annotated[
        str | None, typer.Option(help="toml, json, planks, html, map or csv, whatever OUT is called.")
    ] = None,
    card: CardNumber = None,
    force: Force = False,
) -> None:
    """Write cards in another format. What a format can't hold is refused, never dropped."""
    if to is None and output.suffix.lower() in (".svg", ".png", ".pdf"):
        raise typer.Exit(draw_cards(source, output, force, None if card is None else [card], PrintOptions()))
    in_a_page = (to or "").lower() == "planks" and output.suffix.lower() in (".html", ".htm")
    format = format_for(output, None if in_a_page else to)
    deck = load_deck(source)
    deck = replace(deck, cards=tuple(one for _, one in numbered_cards(deck, source, card)))
    refuse_to_replace(output, force)
    if format.name == "csv":
        prepare_solver()
    with located(str(source)):
        data = deck_bytes(deck, format, output)
    write_atomically(output, data)
    show(f"Wrote {counted(len(deck.cards), 'card')} to {output}.")
    if note := left_behind(deck, format):
        tell(note)
