"""Playtests with real players, in the public Python API."""

from pathlib import Path
from threading import Event

from core.deck import Deck
from core.formats.atomic import write_atomically
from core.playtests.merging import Merged, merge_results
from core.playtests.results_file import load_results, read_results
from core.search.outcome import Budget
from rivercross.api import PathLike
from rivercross.neighbours import check_not_hidden


def share(
    deck: Deck, path: PathLike, *, blind: bool = False, language: str | None = None, cancel: Event | None = None
) -> tuple[str, ...]:
    """Write one web page that plays the deck. Returns notes on cards that are left out, can't be won or lack hints."""
    check_not_hidden("editor")
    from editor.families.drawing import ARTS
    from editor.publish.output import start_without_window
    from editor.publish.web.page import web_page

    start_without_window()
    page = web_page(ARTS, deck, blind, language, Budget(cancel=cancel))
    write_atomically(Path(path), page.data)
    return page.notes


def add_results(deck: Deck, *paths: PathLike, text: str | None = None) -> Merged:
    """The deck with the results that players saved as files, or copied as `text`. Raises BadInput if any is damaged."""
    played = [card for path in paths for card in load_results(Path(path))]
    return merge_results(deck, played if text is None else played + read_results(text))
