"""The table of formats, and loading and saving through it."""

import functools
import importlib
import pkgutil
from dataclasses import replace
from pathlib import Path

import levels
from core.deck import Deck, Source
from core.errors import BadInput, located
from core.formats import codecs
from core.formats.atomic import write_atomically
from core.formats.format import Format
from core.formats.text import decode, read_file
from core.limits import MAX_CARDS, MAX_FILE_BYTES, check_count
from core.words import listed, suggestion


@functools.cache
def formats() -> tuple[Format, ...]:
    modules = (
        importlib.import_module(f"{codecs.__name__}.{found.name}") for found in pkgutil.iter_modules(codecs.__path__)
    )
    return tuple(sorted((module.FORMAT for module in modules), key=lambda format: format.rank))


def format_named(name: str) -> Format:
    for format in formats():
        if format.name == name.strip().lower():
            return format
    raise BadInput(f'there is no format "{name}"; {suggestion(name, (format.name for format in formats()))}')


def _format_by_extension(path: Path) -> Format | None:
    return next((format for format in formats() if path.suffix.lower() in format.extensions), None)


def format_for(path: Path, name: str | None = None) -> Format:
    """The format in which to write a file: the one named, or else the one of its extension."""
    format = format_named(name) if name else _format_by_extension(path)
    if format is None:
        endings = listed((format.extensions[0] for format in formats()), "or")
        raise BadInput(f"{path}: can't tell the format from this name; end it in {endings}")
    return format


def read_deck(data: bytes, path: Path | None = None) -> Deck:
    """Read a deck in any format. The content decides; the name only helps with a file too broken to tell."""
    decoded = decode(data)
    if not decoded.text.strip():
        raise BadInput("it is empty")
    format = next((format for format in formats() if format.recognises(decoded.text)), None)
    format = format or (_format_by_extension(path) if path else None)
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
    fields = set(() if format.holds_all else ("title", "author", "notes", "attempts", "pins")) - set(format.words_kept)
    lost = sorted(field for field in fields if any(getattr(card, field, None) for card in deck.cards))
    return f"Note: this format has no place for a card's {listed(lost, 'or')}." if lost else ""


def save_deck(deck: Deck, path: Path, format_name: str | None = None) -> None:
    format = format_for(path, format_name)
    with located(str(path)):
        data = deck_bytes(deck, format, path)
    write_atomically(path, data)
