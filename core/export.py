"""Writing a deck in any format. For one that holds statistics, the cards are solved first: no codec does that."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from core.analysis.statistics import statistics_of
from core.deck import Deck
from core.errors import BadInput, FileChanged, located
from core.formats.atomic import checksum_of, write_atomically
from core.formats.deck_files import deck_bytes, load_deck, picked
from core.formats.format import Format, format_for, format_named
from core.language import tr
from core.progress import counted_off


def export_bytes(deck: Deck, format: Format, path: Path | None = None, indexes: Sequence[int] | None = None) -> bytes:
    """The cards at these `indexes`, or all, as a file which will lie at `path` if that is known."""
    if format.write_statistics is None:
        return deck_bytes(deck if indexes is None else picked(deck, indexes), format, path)
    chosen = range(len(deck.cards)) if indexes is None else indexes
    rows = ({"number": index + 1} | statistics_of(deck.cards[index], deck.kit) for index in counted_off(chosen))
    return format.write_statistics(rows).encode(errors="replace")


def save_deck(deck: Deck, path: Path, format_name: str | None = None, force: bool = False) -> None:
    """Raises FileChanged if the deck was loaded from this file and something else has saved it since."""
    format = format_for(path, format_name)
    with located(str(path)):
        data = export_bytes(deck, format, path)
    own_file = deck.source.own_file if deck.source else None
    if own_file and own_file.path == Path(os.path.realpath(path)):
        write_atomically(path, data, expecting=None if force else own_file.checksum)
        own_file.checksum = checksum_of(data)
    else:
        write_atomically(path, data)


def change_in_place(path: Path, change: Callable[[Deck], Deck]) -> Deck:
    """Load a deck, change it and save it. If another writer gets in between, the change is made again on their deck."""
    while True:
        deck = load_deck(path)
        changed = change(deck)
        if changed == deck:
            return deck
        assert deck.source
        if not format_named(deck.source.format).holds_all:
            raise BadInput(tr("{path}: this format has no place for that; first convert the file to TOML", path=path))
        with suppress(FileChanged):
            save_deck(changed, path, deck.source.format)
            return changed
