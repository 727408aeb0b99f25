"""Opening, saving and exchanging files, without ever losing work."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

import levels
from core.deck import Deck
from core.errors import BadInput, Cancelled, FileChanged, RivercrossError
from core.export import export_bytes
from core.families import family_of
from core.formats.atomic import checksum_of, write_atomically
from core.formats.deck_files import deck_bytes, left_behind, load_deck, picked
from core.formats.format import all_formats, format_for, format_named, formats
from core.formats.kits import bundled_kit
from core.language import tr, tr_as, tr_count
from core.search.outcome import Budget
from editor.background.jobs import Job
from editor.background.waits import wait_for
from editor.files.merging import import_deck, merge_with_disk
from editor.files.recovery import Autosave, offer_recovery
from editor.files.recovery_files import RecoveryFiles, abandoned_files
from editor.files.turning import add_turn_command, turned_if_wanted
from editor.studio.studio import Studio
from editor.widgets import Answer, ask, ask_save_path, complain, finish_typing

_OTHER_ENDINGS = (".txt", ".js")  # of files that can be read, but belong to no one format


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(levels.FOLDER)


def _in_editors_language(deck: Deck) -> Deck:
    cards = tuple(family_of(card).in_language(card) for card in deck.cards)
    return replace(deck, cards=cards, title=deck.readers_title)


class Files:
    def __init__(self, window: QWidget, studio: Studio) -> None:
        self._window, self._studio, self._document = window, studio, studio.document
        self.autosave, self._exporting = Autosave(studio.document), Job(window)
        self.autosave.failed.connect(studio.said)
        self._as_on_disk: Deck | None = None  # when the open file was last read or written here
        studio.document.opened.connect(self._forget_the_file)
        add_turn_command(studio)
        studio.waits.watch(self._exporting, tr("Exporting"))

    def may_leave(self) -> bool:
        """Whether the open deck can go: it is saved, or the designer gives it up."""
        finish_typing()
        if not self._document.modified:
            return True
        words = tr('Save the changes to "{name}"?', name=self._document.name)
        answer = ask(self._window, tr("Unsaved changes"), words, yes=tr("Save"), no=tr("Don't Save"))
        return self.save() if answer is Answer.YES else answer is Answer.NO

    def new(self) -> None:
        if self.may_leave():
            kit = self._document.deck.kit or bundled_kit("junior")
            self._document.open(Deck((self._studio.blank_card(next(iter(self._studio.kinds)), kit),), kit=kit), None)

    def open_dialog(self) -> None:
        if path := self._ask_open(tr("Open")):
            self.open(path)

    def open(self, path: Path) -> bool:
        deck = self._read(path)
        if deck is None or not self.may_leave():
            return False
        if self._is_open(path):
            deck = self._read(path) or deck  # it may have been saved just now
        assert deck.source
        # Anything that Save could not write back whole, or must not, opens as a copy.
        own = format_named(deck.source.format).holds_all and not is_bundled(path)
        count = len(deck.cards)
        if own:
            self._document.open(deck, path.absolute(), checksum_of(deck.source.data))
            self._as_on_disk = deck
            self._studio.say(tr_count("Opened {count} card.", "Opened {count} cards.", count))
        else:
            deck = _in_editors_language(deck) if is_bundled(path) else deck
            cards = turned_if_wanted(self._window, deck)
            self._document.open(replace(deck, cards=cards, title=deck.title or path.stem), None)
            self._studio.say(tr_count("Opened {count} card as a copy.", "Opened {count} cards as a copy.", count))
        if not is_bundled(path):
            self._studio.preferences.remember_file(path)
        self._warn_of_letters(deck, path)
        return True

    def import_cards(self) -> None:
        path = self._ask_open(tr("Import Cards"))
        deck = self._read(path) if path else None
        if path is None or deck is None:
            return
        arriving = replace(deck, cards=turned_if_wanted(self._window, deck), kit=deck.kit or self._document.deck.kit)
        import_deck(self._window, self._studio, arriving, path.name)
        self._warn_of_letters(deck, path)

    def save(self) -> bool:
        path = self._document.path
        if path is None:
            return self.save_as()
        source = self._document.deck.source
        known = any(path.suffix.lower() in format.extensions for format in formats() if format.holds_all)
        return self._write(path, source.format if source and not known else None)

    def save_as(self) -> bool:
        endings = {tr(format.label): format.extensions[0] for format in reversed(formats()) if format.holds_all}
        path = ask_save_path(self._window, tr("Save As"), self._document.path or self.suggestion(".toml"), endings)
        return path is not None and self._write(path, None)

    def export(self, name: str, indexes: list[int] | None) -> None:
        """Write some cards, or with None the whole deck, in another format. The open file stays as it is."""
        deck, format = self._document.deck, format_named(name)
        chosen = deck if indexes is None else picked(deck, indexes)
        ending = format.extensions[0]

        def ask_path() -> Path | None:
            return ask_save_path(self._window, tr("Export"), self.suggestion(ending), {tr(format.label): ending})

        # A deck's pictures are named from its folder. Other formats may refuse the cards, so they ask afterwards.
        known_path = ask_path() if format.holds_all else None
        if format.holds_all and known_path is None:
            return

        def work(budget: Budget) -> bytes:
            self._studio.readiness.wait_for_solver(budget)
            return export_bytes(deck, format, known_path, indexes)

        def fail(error: RivercrossError) -> None:
            complain(self._window, tr("Nothing was exported"), str(error))

        def write(data: bytes) -> None:
            path = known_path or ask_path()
            if path and self._put(path, data):
                wrote = tr("Wrote {path}.", path=path)
                self._studio.say(f"{wrote} {left_behind(chosen, format)}")

        self._studio.say(tr("Exporting…"))
        self._exporting.compute(work, write, fail)

    def offer_recovery(self, abandoned: list[RecoveryFiles] | None = None) -> None:
        offer_recovery(
            self._window, self._document, self.autosave, abandoned_files() if abandoned is None else abandoned
        )

    def _ask_open(self, title: str) -> Path | None:
        decks, others = tr("Decks and puzzles"), tr("All files")
        folder = str(self._studio.preferences.last_folder)
        endings = [ending for format in all_formats() if not format.write_statistics for ending in format.extensions]
        patterns = " ".join(f"*{ending}" for ending in (*endings, *_OTHER_ENDINGS))
        name, _ = QFileDialog.getOpenFileName(self._window, title, folder, f"{decks} ({patterns});;{others} (*)")
        return Path(name) if name else None

    def suggestion(self, ending: str) -> Path:
        """A path for a new file, named after the deck."""
        path, title = self._document.path, self._document.deck.title[:60]
        stem = path.stem if path else "".join(letter for letter in title if letter.isalnum() or letter in " -_").strip()
        return self._studio.preferences.last_folder / ((stem or tr_as("file name", "deck")) + ending)

    def _read(self, path: Path) -> Deck | None:
        try:
            return wait_for(self._window, tr("Opening {name}", name=path.name), lambda: load_deck(path))
        except Cancelled:
            return None
        except BadInput as error:
            complain(self._window, tr("The file could not be opened"), str(error))
            return None

    def _warn_of_letters(self, deck: Deck, path: Path) -> None:
        if deck.source and deck.source.warning:
            self._studio.say(f"{path.name}: {deck.source.warning}.")

    def _write(self, path: Path, format_name: str | None) -> bool:
        deck, title = self._document.deck, tr("Saving {name}", name=path.name)
        try:
            data = wait_for(self._window, title, lambda: deck_bytes(deck, format_for(path, format_name), path))
        except Cancelled:
            self._studio.say(tr("The deck was not saved."))
            return False
        except BadInput as error:
            complain(self._window, tr("The deck was not saved"), str(error))
            return False
        try:
            written = self._put(path, data, expecting=self._document.checksum if self._is_open(path) else None)
        except FileChanged:
            answer = self._ask_about_changes(path)
            if answer is Answer.YES:
                return self._join_changes_in(path) and self._write(path, format_name)
            if answer is Answer.THIRD:
                return self.save_as()
            written = answer is Answer.NO and self._put(path, data)
        if written:
            self._document.mark_saved(path.absolute(), checksum_of(data))
            self._as_on_disk = deck
            self._studio.preferences.remember_file(path)
            self._studio.say(tr("Saved {path}.", path=path))
        return written

    def _forget_the_file(self) -> None:
        self._as_on_disk = None

    def _join_changes_in(self, path: Path) -> bool:
        """Whether the designer has been through the changes on disk, so that the file may now be replaced."""
        theirs = self._read(path)
        if theirs is None or not merge_with_disk(self._window, self._studio, theirs, path.name, self._as_on_disk):
            return False
        assert theirs.source
        self._document.checksum, self._as_on_disk = checksum_of(theirs.source.data), theirs
        return True

    def _is_open(self, path: Path) -> bool:
        return self._document.path is not None and self._document.path.resolve() == path.resolve()

    def _ask_about_changes(self, path: Path) -> Answer:
        if self._document.checksum:
            words = tr(
                "{name} has changed on disk since it was opened here. Saving over it loses those changes.",
                name=path.name,
            )
        else:
            words = tr(
                "{name} may have changed on disk since this work began. Saving over it loses any changes.",
                name=path.name,
            )
        choices = {"yes": tr("Compare…"), "third": tr("Save As…"), "no": tr("Overwrite")}
        return ask(self._window, tr("The file has changed"), words, **choices)

    def _put(self, path: Path, data: bytes, expecting: str | None = None) -> bool:
        """Raises FileChanged, and shows any other failure."""
        try:
            if is_bundled(path):
                raise BadInput(
                    tr("{path} is among the decks that come with rivercross; choose another folder.", path=path)
                )
            title = tr("Saving {name}", name=path.name)
            wait_for(self._window, title, lambda: write_atomically(path, data, expecting), can_cancel=False)
        except FileChanged:
            raise
        except RivercrossError as error:
            complain(self._window, tr("The file was not saved"), str(error))
            return False
        return True
