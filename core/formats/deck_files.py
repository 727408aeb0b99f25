"""Loading and saving decks, in any format."""

import os
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import levels
from core.deck import Deck
from core.errors import BadInput, located
from core.formats.atomic import checksum_of
from core.formats.format import Format, all_formats, format_by_extension, format_named
from core.formats.source import CardText, OwnFile, Source
from core.formats.text import check_file_size, decode, read_file
from core.language import tr
from core.limits import MAX_CARDS, check_count
from core.planks.grids import GRIDS
from core.progress import counted_off
from core.words import check_choice, suggestion

_BESIDE_THE_PUZZLE = ("title", "author", "notes", "attempts", "pins", "tags", "mark", "meant", "own_solution", "decoys")


def read_deck(data: bytes, path: Path | None = None) -> Deck:
    """Read a deck in any format. The content decides; the name only helps with a file too broken to tell."""
    decoded = decode(data)
    if not decoded.text or decoded.text.isspace():
        raise BadInput(tr("it is empty"))
    format = next((format for format in all_formats() if format.recognises(decoded.text)), None)
    format = format or (format_by_extension(path) if path else None)
    if format is None:
        raise BadInput(tr("this is not a deck (TOML or JSON), a Planks format 1 code, a text map or an LM-Solve file"))
    folder = path.absolute().parent if path else None
    deck, deck_text = format.read(decoded.text, folder)
    own_file = OwnFile(Path(os.path.realpath(path)), checksum_of(data)) if path else None
    source = Source(format.name, data, decoded.newline, decoded.warning, deck_text, folder, deck, own_file)
    return replace(deck, source=source)


def hex_reading(deck: Deck) -> Deck | None:
    """What a deck's file would mean on a hex board. None unless its format leaves that open, and it can be so read."""
    with suppress(BadInput):
        return _on_grid(deck, "hex") if _leaves_grid_open(deck) else None
    return None


def _leaves_grid_open(deck: Deck) -> bool:
    return deck.source is not None and format_named(deck.source.format).as_hex is not None


def _on_grid(deck: Deck, grid: str) -> Deck:
    """`deck` has just been read."""
    assert deck.source is not None
    check_choice(grid, GRIDS)
    as_hex = format_named(deck.source.format).as_hex
    if as_hex and grid == "hex":
        return as_hex(deck)
    if any(getattr(card, "grid", grid) != grid for card in deck.cards):
        raise BadInput(tr("this file says which grid its cards have; only LM-Solve's files leave that to you"))
    return deck


def load_deck(path: Path, grid: str | None = None) -> Deck:
    """`grid` is for a file that does not say which it is for."""
    with located(str(path)):
        deck = read_deck(read_file(path), path)
        if grid:
            deck = _on_grid(deck, grid.strip().lower())
    if deck.source and deck.source.warning:
        warnings.warn(f"{path}: {deck.source.warning}", UnicodeWarning, stacklevel=3)
    return deck


def load_bundled_deck(name: str) -> Deck:
    names = sorted(path.stem for path in levels.DECKS.glob("*.toml"))
    if name not in names:
        raise BadInput(tr('there is no bundled deck "{name}"; {advice}', name=name, advice=suggestion(name, names)))
    return load_deck(levels.DECKS / f"{name}.toml")


def deck_bytes(deck: Deck, format: Format, path: Path | None = None) -> bytes:
    """The deck as a file, which will lie at `path` if that is known."""
    check_count(len(deck.cards), MAX_CARDS, "cards")
    source = deck.source if deck.source and deck.source.format == format.name and format.holds_all else None
    folder, old_folder = path and path.absolute().parent, deck.source.folder if deck.source else None
    deck = replace(deck, theme=deck.theme.moved(old_folder, folder))
    kit = source.deck.kit if source else None
    if source and kit and kit.from_file and source.folder != folder:
        # The file names its kit by a path, which would lead nowhere from the new folder. Making the file's kit
        # differ from the deck's has the codec write the kit out in full.
        source = replace(source, deck=replace(source.deck, kit=replace(kit, name="")))
        deck = replace(deck, source=source)
    if source and source.deck == deck:
        return source.data
    if format.write is None:
        raise BadInput(tr("{format}: this format can be read, but not written", format=tr(format.label)))
    data = format.write(deck).replace("\n", source.newline if source else "\n").encode(errors="replace")
    check_file_size(len(data))
    return data


def picked(deck: Deck, indexes: Iterable[int]) -> Deck:
    """Some of the cards, for another file: it gets none of the comments about the others."""
    cards, source = tuple(deck.cards[index] for index in indexes), deck.source
    if source and source.deck_text:
        source = replace(source, deck_text=replace(source.deck_text, between=()))
    return replace(deck, cards=cards, source=source)


def cards_as_text(deck: Deck, indexes: Sequence[int]) -> str:
    """For the clipboard. In the deck's own format, so that the comments inside a card go with it."""
    format = format_named("json" if deck.source and deck.source.format == "json" else "toml")
    before, after = format.card_spacing
    cards = []
    for index in counted_off(indexes, 0, 0.2):
        card = deck.cards[index]
        if card.origin:
            card = replace(card, origin=replace(card.origin, lines=CardText(before, card.origin.lines.text, after)))
        cards.append(card)
    return deck_bytes(Deck(tuple(cards), kit=deck.kit), format).decode()


def remark_on_unsolved(deck: Deck) -> str:
    """What the deck's file may have to do with a card that has no solution, or nothing."""
    if deck.source is None or any(getattr(card, "grid", None) == "hex" for card in deck.cards):
        return ""
    return tr(format_named(deck.source.format).if_unsolved)


def left_behind(deck: Deck, format: Format) -> str:
    """A note on the words about the cards that a format has no place for, or nothing."""
    fields = set(() if format.holds_all else _BESIDE_THE_PUZZLE) - set(format.words_kept)
    lost = sorted(field for field in fields if any(getattr(card, field, None) for card in deck.cards))
    return tr("Note: this format has no place for these keys of a card: {keys}.", keys=", ".join(lost)) if lost else ""
