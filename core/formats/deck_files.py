"""Loading and saving decks, in any format."""

from dataclasses import replace
from pathlib import Path

import levels
from core.deck import Deck
from core.errors import BadInput, located
from core.formats.atomic import write_atomically
from core.formats.format import Format
from core.formats.source import Source
from core.formats.table import format_by_extension, format_for, formats
from core.formats.text import decode, read_file
from core.limits import MAX_CARDS, MAX_FILE_BYTES, check_count
from core.words import listed, suggestion

_BESIDE_THE_PUZZLE = ("title", "author", "notes", "attempts", "pins", "tags", "mark", "meant", "own_solution", "decoys")


def read_deck(data: bytes, path: Path | None = None) -> Deck:
    """Read a deck in any format. The content decides; the name only helps with a file too broken to tell."""
    decoded = decode(data)
    if not decoded.text.strip():
        raise BadInput("it is empty")
    format = next((format for format in formats() if format.recognises(decoded.text)), None)
    format = format or (format_by_extension(path) if path else None)
    if format is None:
        raise BadInput("this is not a deck (TOML or JSON), a Planks format 1 code or a text map")
    folder = path.absolute().parent if path else None
    deck, frame = format.read(decoded.text, folder)
    source = Source(format.name, data, decoded.encoding, decoded.bom, decoded.newline, frame, folder, deck)
    return replace(deck, source=source)


def load_deck(path: Path) -> Deck:
    with located(str(path)):
        return read_deck(read_file(path), path)


def load_bundled_deck(name: str) -> Deck:
    names = sorted(path.stem for path in levels.DECKS.glob("*.toml"))
    if name not in names:
        raise BadInput(f'there is no bundled deck "{name}"; {suggestion(name, names)}')
    return load_deck(levels.DECKS / f"{name}.toml")


def deck_bytes(deck: Deck, format: Format, path: Path | None = None) -> bytes:
    """The deck as a file, which will lie at `path` if that is known."""
    check_count(len(deck.cards), MAX_CARDS, "cards")
    source = deck.source if deck.source and deck.source.format == format.name and format.holds_all else None
    kit = source.deck.kit if source else None
    if source and kit and kit.from_file and source.folder != (path and path.absolute().parent):
        # The file names its kit by a path, which would lead nowhere from there. As if changed, it is written out.
        source = replace(source, deck=replace(source.deck, kit=replace(kit, name="")))
        deck = replace(deck, source=source)
    if source and source.deck == deck:
        return source.data
    text = format.write(deck).replace("\n", source.newline if source else "\n")
    try:
        data = source.bom + text.encode(source.encoding) if source else text.encode()
    except UnicodeEncodeError:
        data = text.encode(errors="replace")
    check_count(len(data), MAX_FILE_BYTES, "bytes")
    return data


def left_behind(deck: Deck, format: Format) -> str:
    """A note on the words about the cards that a format has no place for, or nothing."""
    fields = set(() if format.holds_all else _BESIDE_THE_PUZZLE) - set(format.words_kept)
    lost = sorted(field for field in fields if any(getattr(card, field, None) for card in deck.cards))
    return f"Note: this format has no place for a card's {listed(lost, 'or')}." if lost else ""


def save_deck(deck: Deck, path: Path, format_name: str | None = None) -> None:
    format = format_for(path, format_name)
    with located(str(path)):
        data = deck_bytes(deck, format, path)
    write_atomically(path, data)
