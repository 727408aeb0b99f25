"""The Print dialog: choices beside a preview of every page."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressDialog, QWidget

from core.errors import Cancelled, RivercrossError
from core.language import tr, tr_count
from core.search.outcome import Budget
from core.words import sentence, shortened
from editor.background.jobs import Job
from editor.publish import files, output
from editor.publish.edition import Page, Printout
from editor.publish.proofs import Proof, prove
from editor.publish.publication import Publication
from editor.publish_dialogs.preview import PagePreview
from editor.publish_dialogs.print_choices import PrintChoices
from editor.studio.studio import Studio
from editor.widgets import (
    STRETCH,
    Answer,
    ask,
    ask_save_path,
    button,
    column,
    complain,
    error_in,
    fit_to_screen,
    holding,
    number,
    plain_label,
    row,
    scrolling,
)

_MOST_WARNINGS = 4


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget, studio: Studio, selected: Sequence[int]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Print"))
        self._studio, self._deck, self._selected = studio, studio.document.deck, set(selected)
        self._proofs: dict[str, list[Proof]] = {}  # by language, which changes a ferry card's names
        self._job, self._proving = Job(self), ""
        self.publication: Publication | None = None
        self._unread: list[tuple[Printout, Page]] = []
        self._proofreader = QTimer(self, interval=0)
        self._proofreader.timeout.connect(self._proofread_a_page)
        self.choices = PrintChoices(studio.preferences, len(self._selected))
        self.choices.changed.connect(self._lay_out)
        self._arrange()
        for box in (self.choices.printer, self.choices.layout_box):
            box.currentIndexChanged.connect(lambda: self.page_number.setValue(1))
        self.finished.connect(self._stop)
        self._lay_out()

    @property
    def busy(self) -> bool:
        return self._job.running or self._proofreader.isActive()

    def _arrange(self) -> None:
        self.preview, self.page_number, self._page_total = PagePreview(), number(1, 1), plain_label(wrap=False)
        self.page_number.setAccessibleName(tr("Page"))
        self.page_number.valueChanged.connect(self._show_page)
        self.message = plain_label()
        self._outputs = {
            ".png": button(tr("Save as Images…"), self._save_images, tr("PNG or SVG, one file for each card or page.")),
            "": button(tr("Send to a Printer…"), self._print),
            ".pdf": button(tr("Save as PDF…"), self._save_pdf, primary=True),
        }
        left = scrolling(holding(column(self.choices, self.message, STRETCH, margin=4)))
        left.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        left.setFixedWidth(max(360, self.choices.minimumSizeHint().width() + 30))
        previous, following = button("‹", self.page_number.stepDown), button("›", self.page_number.stepUp)
        turning = row(STRETCH, previous, self.page_number, self._page_total, following, STRETCH)
        buttons = row(button(tr("Close"), self.reject), STRETCH, *self._outputs.values())
        self.setLayout(column(row(left, column(self.preview, turning)), buttons, margin=12))
        fit_to_screen(self, 960, 740)

    def _stop(self) -> None:
        self._job.cancel()
        self._proofreader.stop()
        self.choices.remember()

    def _chosen_proofs(self) -> list[Proof] | None:
        """None while the cards are being solved."""
        language = self.choices.language.currentData()
        if not self.choices.chosen_layout.needs_cards:
            return []
        if language in self._proofs:
            whole_deck = not self.choices.only_selected.currentData()
            return [proof for proof in self._proofs[language] if whole_deck or proof.number - 1 in self._selected]

        def work(budget: Budget) -> list[Proof]:
            self._studio.readiness.wait_for_solver(budget)
            return prove(self._studio.arts, self._deck, range(1, len(self._deck.cards) + 1), language, budget)

        def proved(proofs: list[Proof]) -> None:
            self._proofs[language] = proofs
            self._lay_out()

        if not self._job.running or self._proving != language:
            self._proving = language
            self._job.compute(work, proved, error_in(self.message))
        return None

    def _publication(self, images: bool = False) -> Publication | None:
        proofs = self._chosen_proofs()
        if proofs is None:
            return None
        return Publication(self._studio.arts, self._deck, proofs, self.choices.options(), images)

    def _lay_out(self) -> None:
        self._proofreader.stop()
        self.message.setText(tr("Solving the cards…"))
        try:
            self.publication = self._publication()
        except RivercrossError as error:
            self.publication = None
            self.message.setText(f"⚠ {sentence(str(error))}")
        pages = self.publication.pages if self.publication else []
        if pages:
            self._unread = pages[::-1]
            self._proofreader.start()
            self._show_warnings()
        printer = self.choices.chosen_printer
        for ending, made in self._outputs.items():
            made.setVisible(printer is None or ending == printer.ending)
            made.setEnabled(bool(pages))
        self.page_number.setMaximum(max(1, len(pages)))
        # Translators: follows a page's number.
        self._page_total.setText(tr("of {pages}", pages=max(1, len(pages))))
        self._show_page()

    def _show_page(self) -> None:
        self.preview.show_page(self.publication, self.page_number.value() - 1)

    def _proofread_a_page(self) -> None:
        """One at a time, so that the window never waits for a whole book."""
        if self.publication and self._unread:
            self.publication.proofread(*self._unread.pop())
        else:
            self._proofreader.stop()
            self._show_warnings()

    def _show_warnings(self) -> None:
        if self.publication is None:
            return
        lines = [tr(self.publication.layout.advice)]
        if self.publication.printouts[0].two_sided and not self.choices.chosen_printer:
            lines.append(tr("Print it two-sided, flipping on the long edge."))
        warnings = self.publication.warnings()
        lines += [f"⚠ {sentence(shortened(warning, 200))}" for warning in warnings[:_MOST_WARNINGS]]
        if more := len(warnings[_MOST_WARNINGS:]):
            lines.append(tr_count("There is {count} more warning.", "There are {count} more warnings.", more))
        self.message.setText("\n\n".join(lines))

    def _with_progress(self, pages: int, work: Callable[[output.OnPage], None]) -> bool:
        """Whether the work was finished."""
        progress = QProgressDialog(tr("Drawing…"), tr("Cancel"), 0, pages, self, minimumDuration=500)
        progress.setWindowModality(Qt.WindowModality.WindowModal)
        done = count()

        def on_page() -> None:
            progress.setValue(next(done))
            if progress.wasCanceled():
                raise Cancelled("cancelled")

        try:
            work(on_page)
        except Cancelled:
            return False
        except RivercrossError as error:
            complain(self, tr("Printing failed"), str(error))
            return False
        finally:
            progress.reset()
        return True

    def _save_pdf(self) -> None:
        self._save(tr("Save as PDF"), {"PDF": ".pdf"})

    def _save_images(self) -> None:
        self._save(tr("Save as Images"), {tr("PNG images"): ".png", tr("SVG drawings"): ".svg"})

    def _save(self, title: str, endings: dict[str, str]) -> None:
        document, ending = self._studio.document, next(iter(endings.values()))
        stem = document.path.stem if document.path else tr("cards")
        if self.publication is None:  # what was being typed has just been taken in, and will not do
            return
        path = ask_save_path(self, title, self._studio.preferences.last_folder / f"{stem}{ending}", endings)
        try:
            publication = path and self._publication(files.wants_images(path))
        except RivercrossError as error:
            complain(self, tr("Printing failed"), str(error))
            return
        if not path or not publication:
            return
        planned = files.files_for(publication, path)
        if not self._may_replace([other for other in planned if other != path and other.exists()]):
            return
        if self._with_progress(len(publication.pages), partial(self._write, publication, planned)):
            words = tr_count(
                "Wrote {path}.", "Wrote {count} files, beginning with {path}.", len(planned), path=next(iter(planned))
            )
            self._studio.say(words)
            self.accept()

    def _write(self, publication: Publication, planned: files.Files, on_page: output.OnPage) -> None:
        made = files.checked(publication, planned, on_page)
        if refusals := publication.refusals():
            words = "\n\n".join(refusals[:_MOST_WARNINGS])
            if ask(self, tr("Save anyway?"), words, yes=tr("Save Anyway")) is not Answer.YES:
                raise Cancelled("cancelled")
        files.write_files(made, on_page)

    def _may_replace(self, taken: list[Path]) -> bool:
        if not taken:
            return True
        words = tr("{name} exists already ({files} in all).", name=taken[0].name, files=len(taken))
        return ask(self, tr("Replace files?"), words, yes=tr("Replace")) is Answer.YES

    def _print(self) -> None:
        """Each printout is asked about in turn, so that a key can go elsewhere, or nowhere."""
        publication = self.publication
        if publication and self._send(publication, publication.printouts[0], tr("Print")):
            for printout in publication.printouts[1:]:
                self._send(
                    publication,
                    printout,
                    tr("Print the Cover") if printout.name == "cover" else tr("Print the Solutions"),
                )
            self._studio.say(tr("Sent to the printer."))
            self.accept()

    def _send(self, publication: Publication, printout: Printout, title: str) -> bool:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer, modes = QPrinter(QPrinter.PrinterMode.HighResolution), QPrinter.DuplexMode
        printer.setFullPage(True)
        printer.setPageSize(output.page_size(printout))
        printer.setDuplex(modes.DuplexLongSide if printout.two_sided else modes.DuplexNone)
        dialog = QPrintDialog(printer, self)
        dialog.setWindowTitle(title)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        return bool(dialog.exec()) and self._with_progress(
            len(printout.pages), lambda on_page: output.paint_pages(printer, publication, printout, on_page)
        )
