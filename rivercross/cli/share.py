"""`rivercross share`."""

from pathlib import Path
from typing import Annotated

import typer

from core.errors import BadInput, located
from core.formats.atomic import check_writable, write_atomically
from core.formats.deck_files import load_deck
from core.language import language_named, tr_count
from rivercross.cli.common import DeckFile, Exit, Force, prepare_solver, qt_libraries, refuse_to_replace, show, tell

EXAMPLES = "rivercross share deck.toml -o play.html\n\nrivercross share deck.toml -o test.html --blind --language de"

Blind = Annotated[bool, typer.Option("--blind", help="Hide lengths and bands, for an honest test.")]
Language = Annotated[
    str | None, typer.Option(metavar="CODE", help="The page's language, such as de. By default, the deck's.")
]


def share(
    file: DeckFile,
    output: Annotated[Path, typer.Option("--output", "-o", help="The page to write: an .html file.")],
    blind: Blind = False,
    language: Language = None,
    force: Force = False,
) -> None:
    """Write one web page that plays the deck, with no server or network. Players can hand their results back."""
    if output.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"{output}: the output must end in .html")
    language = language and language_named(language)
    deck = load_deck(file)
    refuse_to_replace(output, force)
    if output.exists() and output.samefile(file):
        raise BadInput(f"{output} is the deck itself; choose another name for the page")
    check_writable(output)
    with qt_libraries():
        from editor.families.drawing import ARTS
        from editor.publish.output import start_without_window
        from editor.publish.web.page import web_page
    start_without_window()
    prepare_solver()
    with located(str(file)):
        page = web_page(ARTS, deck, blind, language)
    write_atomically(output, page.data)
    show(tr_count("Wrote {count} card to {file}.", "Wrote {count} cards to {file}.", page.cards, file=output))
    for note in page.notes:
        tell(f"{file}: {note}")
    raise typer.Exit(Exit.DONE if page.cards == len(deck.cards) else Exit.FAILED)
