"""Opening, saving and exchanging files, without ever losing work."""

import datetime
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QFileDialog, QTableView, QWidget

import levels
from core.deck import Deck
from core.errors import BadInput, RivercrossError
from core.formats.atomic import write_atomically
from core.formats.deck_files import deck_bytes, left_behind, load_deck
from core.formats.kits import bundled_kit
from core.formats.table import format_for, format_named, formats
from core.formats.text import read_file
from core.search.outcome import Budget
from core.words import counted
from editor.deck.commands import blank_card
from editor.jobs import Job
from editor.shell.recovery import Autosave, abandoned_slots
from editor.studio import Studio
from editor.widgets import ask, ask_save_path, complain

_OPEN_FILTER = "Decks and puzzles (*.toml *.json *.planks *.map *.txt *.html *.htm);;All files (*)"


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(levels.FOLDER)


def _finish_typing() -> None:
    """A number box or a table cell hands over what was typed only when it loses the focus."""
    typing = QApplication.focusWidget()
    holder = typing.parentWidget() if typing else None
    in_a_table = holder is not None and isinstance(holder.parentWidget(), QTableView)
    if typing and (in_a_table or isinstance(typing, QAbstractSpinBox)):
        typing.clearFocus()


class Files:
    def __init__(self, window: QWidget, studio: Studio) -> None:
        self._window, self._studio, self._document = window, studio, studio.document
        self.autosave, self._exporting = Autosave(studio.document), Job(window)
        self.autosave.failed.connect(studio.said)
        self._on_disk: bytes | None = None  # what the file held when we last read or wrote it

    def may_leave(self) -> bool:
        """Whether the open deck can go: it is saved, or the designer gives it up."""
        _finish_typing()
        if not self._document.modified:
            return True
        words = f'Save the changes to "{self._document.name}"?'
        answer = ask(self._window, "Unsaved changes", words, "Save", "Don't Save", "Cancel")
        return self.save() if answer == "Save" else answer == "Don't Save"

    def new(self) -> None:
        if self.may_leave():
            kit = self._document.deck.kit or bundled_kit("junior")
            self._document.open(Deck((blank_card("crossing", kit),), kit=kit), None)

    def open_dialog(self) -> None:
        if path := self._ask_open("Open"):
            self.open(path)

    def open(self, path: Path) -> bool:
        deck = self._read(path)
        if deck is None or not self.may_leave():
            return False
        if self._document.path and self._document.path.absolute() == path.absolute():
            deck = self._read(path) or deck  # it may have been saved just now
        assert deck.source
        # Anything that Save could not write back whole, or must not, opens as a copy.
        own = format_named(deck.source.format).holds_all and not is_bundled(path)
        self._on_disk = deck.source.data
        self._document.open(
            deck if own or deck.title else replace(deck, title=path.stem), path.absolute() if own else None
        )
        if not is_bundled(path):
            self._studio.preferences.remember_file(path)
        self._studio.say(f"Opened {counted(len(deck.cards), 'card')}" + ("." if own else " as a copy."))
        return True

    def import_cards(self) -> None:
        path = self._ask_open("Import Cards")
        if deck := path and self._read(path):
            cards = [replace(card, origin=None) for card in deck.cards]
            self._document.insert(f"Import {counted(len(cards), 'Card')}", cards, len(self._document.deck.cards))
            self._studio.say(f"Added {counted(len(cards), 'card')} at the end of the deck.")

    def save(self) -> bool:
        _finish_typing()
        path = self._document.path
        if path is None:
            return self.save_as()
        if self._changed_on_disk(path):
            words = f"{path.name} has changed on disk since it was opened here. Saving over it loses those changes."
            answer = ask(self._window, "The file has changed", words, "Save As…", "Overwrite", "Cancel")
            if answer != "Overwrite":
                return answer == "Save As…" and self.save_as()
        source = self._document.deck.source
        known = any(path.suffix.lower() in format.extensions for format in formats() if format.holds_all)
        return self._write(path, source.format if source and not known else None)

    def save_as(self) -> bool:
        _finish_typing()
        endings = {format.label: format.extensions[0] for format in reversed(formats()) if format.holds_all}
        path = ask_save_path(self._window, "Save As", self._document.path or self._suggestion(".toml"), endings)
        return path is not None and self._write(path, None)

    def export(self, name: str, indexes: list[int] | None) -> None:
        """Write some cards, or with None the whole deck, in another format. The open file stays as it is."""
        deck, format = self._document.deck, format_named(name)
        deck = deck if indexes is None else replace(deck, cards=tuple(deck.cards[index] for index in indexes))
        ending = format.extensions[0]

        def work(budget: Budget) -> bytes:
            self._studio.readiness.wait_for_solver(budget)
            return deck_bytes(deck, format)

        def fail(error: RivercrossError) -> None:
            complain(self._window, "Nothing was exported", str(error))

        def write(data: bytes) -> None:
            path = ask_save_path(self._window, "Export", self._suggestion(ending), {format.label: ending})
            if path and self._put(path, data):
                self._studio.say(f"Wrote {path}. {left_behind(deck, format)}")

        self._studio.say("Exporting…")
        self._exporting.compute(work, write, fail)

    def offer_recovery(self) -> None:
        for slot in abandoned_slots():
            original, when = slot.original(), datetime.datetime.fromtimestamp(slot.file.stat().st_mtime)
            words = f"rivercross stopped with unsaved work in {original or 'a new deck'} on {when:%d %B at %H:%M}."
            answer = ask(self._window, "Recover your work?", words, "Recover", "Discard", "Later")
            if answer == "Discard":
                slot.discard()
            elif answer == "Recover" and (deck := self._read(slot.file)):
                try:
                    # A file that is newer than the rescued work has changes that it lacks.
                    older = original and original.stat().st_mtime <= when.timestamp() + 0.001
                    self._on_disk = read_file(original) if original and older else None
                except (OSError, BadInput):
                    self._on_disk = None
                self._document.open(deck, original, unsaved=True)
                if self.autosave.save_now():
                    slot.discard()
                return

    def _ask_open(self, title: str) -> Path | None:
        name, _ = QFileDialog.getOpenFileName(
            self._window, title, str(self._studio.preferences.last_folder), _OPEN_FILTER
        )
        return Path(name) if name else None

    def _suggestion(self, ending: str) -> Path:
        path = self._document.path
        stem = (
            path.stem
            if path
            else "".join(c for c in self._document.deck.title[:60] if c.isalnum() or c in " -_").strip()
        )
        return self._studio.preferences.last_folder / f"{stem or 'deck'}{ending}"

    def _read(self, path: Path) -> Deck | None:
        try:
            return load_deck(path)
        except BadInput as error:
            complain(self._window, "The file could not be opened", str(error))
            return None

    def _changed_on_disk(self, path: Path) -> bool:
        try:
            return path.exists() and read_file(path) != self._on_disk
        except (OSError, BadInput):
            return True

    def _write(self, path: Path, format_name: str | None) -> bool:
        try:
            data = deck_bytes(self._document.deck, format_for(path, format_name), path)
        except BadInput as error:
            complain(self._window, "The deck was not saved", str(error))
            return False
        if not self._put(path, data):
            return False
        self._on_disk = data
        self._document.mark_saved(path.absolute())
        self._studio.preferences.remember_file(path)
        self._studio.say(f"Saved {path}.")
        return True

    def _put(self, path: Path, data: bytes) -> bool:
        try:
            if is_bundled(path):
                raise BadInput(f"{path} is among the decks that come with rivercross; choose another folder.")
            write_atomically(path, data)
        except RivercrossError as error:
            complain(self._window, "The file was not saved", str(error))
            return False
        return True
