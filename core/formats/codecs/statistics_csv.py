"""A deck's statistics for a spreadsheet. It can be written, but not read back."""

from functools import partial
from pathlib import Path

from core.deck import Deck
from core.errors import BadInput
from core.formats.format import Format
from core.formats.spreadsheet import csv_text
from core.language import tr, translatable

COLUMNS = (
    "number title author kind status band moves shortest_solutions width height stumps hollow planks travellers "
    "seats idle_planks spare_stumps positions choices backward_moves gates effort attempts solution "
    "tricks repeats padded real_choices dry_moves decoys tags mark time distinct_solutions grid rocks friend_moves"
).split()


def _read(text: str, folder: Path | None) -> tuple[Deck, None]:
    raise BadInput(tr("a CSV file holds a deck's figures, not its cards; open the deck itself"))


def _recognises(text: str) -> bool:
    return text.startswith("number,title,")


FORMAT = Format(
    "csv",
    translatable("Figures for a spreadsheet"),
    (".csv",),
    9,
    _recognises,
    _read,
    None,
    words_kept=("title", "author", "tags", "mark"),
    write_statistics=partial(csv_text, COLUMNS),
)
