"""What a recovery file holds: a copy of the file that a deck was read from, and a note of how the deck now differs.

The copy is written once, so the work of an autosave grows with the edits and not with the deck. And the recovered deck
is read from the very same text, so it keeps its comments and the way in which it names its kit.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile

from core.card import Card
from core.deck import Deck
from core.errors import BadInput, located
from core.formats.deck_files import load_deck, read_deck
from core.formats.fields import plain_key
from core.formats.format import format_named
from core.formats.records import card_from_record, card_record, deck_from_record, deck_header
from core.formats.source import Source
from core.formats.syntax import parse_json, parse_toml
from core.formats.text import decode, read_file
from core.language import tr
from editor.studio.preferences import home_folder

_NOTE, _WHOLE_DECK = ".json", ".toml"  # the first release wrote the whole deck, and its path in a file beside it


@dataclass(frozen=True)
class Work:
    """A deck, the file that it belongs in, and the checksum of that file when it was read, if that is known."""

    deck: Deck
    path: Path | None
    checksum: str


class NoteWriter:
    """Writes notes on the decks that come of one source. It remembers the text of each new card."""

    def __init__(self, source: Source | None, copy_name: str) -> None:
        self.source, self.copy_name = source, copy_name
        cards = source.deck.cards if source else ()
        self._unchanged = {id(card): index for index, card in enumerate(cards)}
        self._origins = {card.origin: index for index, card in enumerate(cards) if card.origin}
        self._texts: dict[int, tuple[Card, str]] = {}  # by identity; the entry keeps its card alive

    def note(self, work: Work) -> bytes:
        head: dict[str, Any] = {
            "path": str(work.path or ""),
            "file_version": work.checksum,
            "deck": deck_header(replace(work.deck, cards=())),
        }
        if self.source:
            name = "deck" + format_named(self.source.format).extensions[0]
            head["copy"] = self.copy_name
            head["read_from"] = str(self.source.folder / name) if self.source.folder else ""
            head["same_kit"] = work.deck.kit == self.source.deck.kit
        return "\n".join([json.dumps(head), *self._card_lines(work.deck.cards)]).encode()

    def _card_lines(self, cards: tuple[Card, ...]) -> Iterator[str]:
        """A line for each run of the source's cards, and for each card that is edited or new."""
        texts, run = {}, range(0)
        for card in cards:
            index = self._unchanged.get(id(card))
            if run and index != run.stop:
                yield json.dumps({"from": run.start, "until": run.stop})
                run = range(0)
            if index is None:
                texts[id(card)] = self._texts.get(id(card)) or (card, self._text_of(card))
                yield texts[id(card)][1]
            else:
                run = range(run.start if run else index, index + 1)
        if run:
            yield json.dumps({"from": run.start, "until": run.stop})
        self._texts = texts

    def _text_of(self, card: Card) -> str:
        return json.dumps({"was": self._origins.get(card.origin) if card.origin else None, "card": card_record(card)})


@dataclass(frozen=True)
class RecoveryFiles:
    """One window's recovery files, and the lock that says that the window lives."""

    note: Path

    def lock(self) -> QLockFile | None:
        lock = QLockFile(str(self.note.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # stale only when its process is gone, however old
        return lock if lock.tryLock(0) else None

    def original(self) -> Path | None:
        """The file that the work belongs in."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            if self.note.suffix == _WHOLE_DECK:
                name = self.note.with_suffix(".origin").read_text("utf-8", "surrogateescape")
            else:
                with self.note.open("rb") as file:
                    name = json.loads(file.readline())["path"]
            return Path(name) if name else None
        return None

    def work(self) -> Work:
        """Raises BadInput."""
        if self.note.suffix == _WHOLE_DECK:
            return Work(load_deck(self.note), self.original(), checksum="")
        with located(str(self.note)):
            try:
                head, *lines = map(json.loads, self.note.read_bytes().splitlines())
                return Work(self._deck(head, lines), self.original(), head["file_version"])
            except (OSError, ValueError, LookupError, TypeError, AttributeError):
                raise BadInput(tr("this recovery file is damaged")) from None

    def discard(self, keeping: tuple[str, ...] = ()) -> None:
        for path in (self.note, *self.note.parent.glob(f"*{self.note.stem}.*")):
            if path != self.note.with_suffix(".lock") and path.name not in keeping:
                with suppress(OSError):
                    path.unlink()

    def _deck(self, head: dict[str, Any], lines: list[dict[str, Any]]) -> Deck:
        deck = deck_from_record(head["deck"], None)
        if "copy" not in head:
            return replace(deck, cards=tuple(card_from_record(line["card"]) for line in lines))
        before = _read_copy(read_file(self.note.with_name(head["copy"])), head["read_from"])
        cards: list[Card] = []
        for line in lines:
            if "card" not in line:
                cards += [before.cards[index] for index in range(line["from"], line["until"])]
            else:
                origin = None if line["was"] is None else before.cards[line["was"]].origin
                cards.append(replace(card_from_record(line["card"]), origin=origin))
        kit = before.kit if head["same_kit"] and before.source else deck.kit
        return replace(deck, cards=tuple(cards), kit=kit, source=before.source)


def _read_copy(data: bytes, read_from: str) -> Deck:
    try:
        return read_deck(data, Path(read_from) if read_from else None)
    except BadInput:
        # The kit file that it names is gone. The note has that kit, and the cards matter more than their comments.
        text = decode(data).text
        tables, _ = parse_json(text) if read_from.endswith(".json") else parse_toml(text)
        return deck_from_record({key: value for key, value in tables.items() if plain_key(key) != "kit"}, None)


def new_recovery_files(name: str) -> RecoveryFiles:
    return RecoveryFiles(home_folder() / "recovery" / f"{name}{_NOTE}")


def abandoned_files() -> list[RecoveryFiles]:
    """What windows that are no longer running left behind."""
    folder = home_folder() / "recovery"
    for copy in folder.glob("*.copy"):
        files = new_recovery_files(copy.name.partition(".")[0])
        if files.lock() and not files.note.exists():  # it was ended before its first note
            files.discard()
    notes = sorted(path for ending in (_NOTE, _WHOLE_DECK) for path in folder.glob(f"*{ending}"))
    return [files for files in map(RecoveryFiles, notes) if files.lock()]
