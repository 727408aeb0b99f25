"""Writing a deck in any format. For one that holds statistics, the cards are solved first: no codec does that."""

from collections.abc import Sequence
from pathlib import Path

from core.analysis.statistics import statistics_of
from core.deck import Deck
from core.errors import located
from core.formats.atomic import write_atomically
from core.formats.deck_files import deck_bytes, picked
from core.formats.format import Format
from core.formats.table import format_for
from core.progress import counted_off


def export_bytes(deck: Deck, format: Format, path: Path | None = None, indexes: Sequence[int] | None = None) -> bytes:
    """The cards at these `indexes`, or all, as a file which will lie at `path` if that is known."""
    if format.write_statistics is None:
        return deck_bytes(deck if indexes is None else picked(deck, indexes), format, path)
    chosen = range(len(deck.cards)) if indexes is None else indexes
    rows = ({"number": index + 1} | statistics_of(deck.cards[index], deck.kit) for index in counted_off(chosen))
    return format.write_statistics(rows).encode(errors="replace")


def export_deck(deck: Deck, path: Path, format_name: str | None = None) -> None:
    format = format_for(path, format_name)
    with located(str(path)):
        data = export_bytes(deck, format, path)
    write_atomically(path, data)
