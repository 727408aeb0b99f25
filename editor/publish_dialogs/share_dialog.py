"""Share: write the deck as one web page."""

from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QDialog, QProgressBar, QWidget

from core.errors import RivercrossError
from core.formats.atomic import write_atomically
from core.language import current_language, languages, tr, tr_count
from core.search.outcome import Budget
from editor.background.jobs import Job
from editor.publish.web.page import WebPage, web_page
from editor.studio.studio import Studio
from editor.widgets import (
    STRETCH,
    ask_save_path,
    button,
    choice,
    choose,
    column,
    fit_to_screen,
    form,
    holding,
    plain_label,
    row,
)
from editor.widgets.locale import own_name

_MOST_NOTES = 5


class ShareDialog(QDialog):
    room_wanted = Signal(bool, str)  # whether blind, and the language

    def __init__(self, parent: QWidget, studio: Studio, suggestion: Path, offers_room: bool = True) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Share"))
        self._studio, self._path, self._job = studio, suggestion, Job(self)
        about = tr(
            "One web page plays the whole deck, on a phone, a tablet or a computer. Mail it, copy it, or put it on any "
            "web site: it needs no network, and sends nothing."
        )
        back = tr("Players can save or copy their results. Drop or paste those into this window to see how it went.")
        forgets = tr("Collect them within a week: an iPad or iPhone may forget a page that is not opened for so long.")
        self.blind = QCheckBox(tr("Hide lengths and bands, for an honest test"))
        self.language = choice((own_name(code), code) for code in languages())
        choose(self.language, studio.document.deck.language or current_language())
        self.news, self._busy = plain_label(), QProgressBar(maximum=0)
        self._busy.hide()
        self._save = button(tr("Save Page…"), self._write, primary=True)
        self._save.setDefault(True)
        self._try = button(tr("Open in Browser"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self._path)))
        self._try.setEnabled(False)
        here = plain_label(tr("They scan a code, and you watch their attempts arrive. There is nothing to send."))
        room = button(tr("Play in This Room…"), self._ask_for_room, primary=True)
        together = holding(column(plain_label(tr("Players in this room"), "heading"), row(here, room, grow={here: 1})))
        apart = plain_label(tr("Players elsewhere"), "heading")
        words = together, apart, plain_label(about), plain_label(f"{back} {forgets}", "quiet")
        buttons = row(self._try, STRETCH, button(tr("Close"), self.reject), self._save)
        choices = self.blind, form((tr("Language"), self.language))
        self.setLayout(column(*choices, *words, self._busy, self.news, STRETCH, buttons, margin=14))
        together.setVisible(offers_room)
        self._job.running_changed.connect(self._busy.setVisible)
        self._job.running_changed.connect(self._save.setDisabled)
        self.finished.connect(self._job.cancel)
        fit_to_screen(self, 600, 320)

    def _ask_for_room(self) -> None:
        self.accept()
        self.room_wanted.emit(self.blind.isChecked(), self.language.currentData())

    def _write(self) -> None:
        path = ask_save_path(self, tr("Share"), self._path, {tr("Web page"): ".html"})
        if path is None:
            return
        deck, blind, language = self._studio.document.deck, self.blind.isChecked(), self.language.currentData()

        def work(budget: Budget) -> WebPage:
            self._studio.readiness.wait_for_solver(budget)
            page = web_page(self._studio.arts, deck, blind, language, budget)
            budget.check_cancelled()
            write_atomically(path, page.data)
            return page

        def done(page: WebPage) -> None:
            self._path = path
            wrote = tr_count("Wrote {count} card to {file}.", "Wrote {count} cards to {file}.", page.cards, file=path)
            notes = list(page.notes[:_MOST_NOTES])
            if more := len(page.notes) - len(notes):
                notes.append(tr_count("and {count} more", "and {count} more", more))
            self.news.setText("\n".join([wrote, *notes]))
            self._try.setEnabled(True)
            self._studio.say(wrote)

        def failed(error: RivercrossError) -> None:
            self.news.setText(tr("Nothing was written: {reason}", reason=error))

        self.news.clear()
        self._job.compute(work, done, failed)
