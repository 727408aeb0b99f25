"""The Print dialog: options beside a preview of every page."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QDoubleSpinBox, QProgressDialog, QSizePolicy, QWidget

from core.errors import Cancelled, RivercrossError
from core.formats.atomic import write_atomically
from core.language import tr
from core.search.outcome import Budget
from core.words import counted, sentence
from editor.art.pen import WHITE, Pen, fitted, inset
from editor.jobs import Job
from editor.publish import output
from editor.publish.options import DEFAULT_PITCH, GRIDS, PAPERS, PITCHES, PrintOptions
from editor.publish.pages import Page, lay_out_pages
from editor.publish.proofs import Proof, prove
from editor.studio import Studio
from editor.widgets import (
    STRETCH,
    Answer,
    ask,
    ask_save_path,
    button,
    choice,
    choose,
    column,
    complain,
    form,
    holding,
    number,
    plain_label,
    row,
)

_TRUE_SCALE = 0
_MOST_WARNINGS = 4


class _Preview(QWidget):
    page: Page | None = None
    options = PrintOptions()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paper, desk = QRectF(0, 0, *PAPERS[self.options.paper]), Pen(painter)
            desk.box(QRectF(self.rect()), 6, "#70808890")
            with desk.at(*fitted(paper, inset(QRectF(self.rect()), 10))):
                desk.box(paper, 0, WHITE)
                if self.page:
                    self.page(Pen(painter, self.options.mono))


class PrintDialog(QDialog):
    def __init__(self, parent: QWidget, studio: Studio, selected: Sequence[int]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Print")
        self._studio, self._deck, self._selected = studio, studio.document.deck, set(selected)
        self._all_proofs: list[Proof] = []
        self.proofs: list[Proof] = []
        self.pages: list[Page] = []
        self._make_options()
        self.preview, self.page_number, self._page_total = _Preview(), number(1, 1), plain_label(wrap=False)
        self.preview.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.page_number.valueChanged.connect(self._show_page)
        self.message = plain_label("Solving the cards…")
        self.pdf_button = button("Save as PDF…", self._save_pdf, primary=True)
        self._outputs = [
            self.pdf_button,
            button("Send to a Printer…", self._print),
            button("Save as Images…", self._save_images, "SVG or PNG, one file a card."),
        ]
        left = holding(
            column(
                self._form,
                *self._switches.values(),
                self.message,
                STRETCH,
                *self._outputs,
                button("Close", self.reject),
            )
        )
        left.setFixedWidth(max(320, left.sizeHint().width()))
        turning = row(
            STRETCH,
            button("‹", self.page_number.stepDown),
            self.page_number,
            self._page_total,
            button("›", self.page_number.stepUp),
            STRETCH,
        )
        self.setLayout(row(left, column(self.preview, turning), margin=12))
        self.resize(QSize(920, 720).boundedTo(parent.size()))

        def work(budget: Budget) -> list[Proof]:
            studio.readiness.wait_for_solver(budget)
            return prove(self._deck, range(1, len(self._deck.cards) + 1), budget)

        job = Job(self)
        job.compute(work, self._proved)
        self.finished.connect(job.cancel)
        for made in self._outputs:
            made.setEnabled(False)

    def options(self) -> PrintOptions:
        per_sheet = self.per_sheet.currentData()
        return PrintOptions(
            paper=self.paper.currentData(),
            per_sheet=per_sheet or 1,
            pitch=self.pitch.value() if per_sheet == _TRUE_SCALE else None,
            solutions=self.solutions.currentData(),
            hiker=self._studio.preferences.look.hiker,
            **{name: box.isChecked() for name, box in self._switches.items()},
        )

    def _make_options(self) -> None:
        self.which = choice([("The whole deck", False), (f"The {counted(len(self._selected), 'selected card')}", True)])
        self.paper = choice([("A4", "a4"), ("Letter", "letter")])
        self.per_sheet = choice(
            [
                *((f"{counted(count, 'card')} a sheet", count) for count in GRIDS),
                ("True scale, for a pegboard", _TRUE_SCALE),
            ]
        )
        self.solutions = choice(
            [("On the backs (two-sided)", "backs"), ("In a booklet at the end", "booklet"), ("None", "none")]
        )
        self.pitch = QDoubleSpinBox(minimum=PITCHES[0], maximum=PITCHES[1], suffix=" mm", singleStep=0.5)
        preferences = self._studio.preferences
        choose(self.paper, preferences.get("paper"))
        choose(self.per_sheet, PrintOptions().per_sheet)
        stored = preferences.get("pitch")
        self.pitch.setValue(float(stored) if stored.replace(".", "", 1).isdecimal() else DEFAULT_PITCH)
        words = {
            "rules": "Begin with the rules",
            "pieces": "Add planks and figures to cut out",
            "mono": "Black and white, to save ink",
        }
        self._switches = {name: QCheckBox(text) for name, text in words.items()}
        self._form = form(
            ("Cards", self.which),
            ("Paper", self.paper),
            ("Size", self.per_sheet),
            ("Hole to hole", self.pitch),
            ("Solutions", self.solutions),
        )
        for box in (self.which, self.paper, self.per_sheet, self.solutions):
            box.currentIndexChanged.connect(self._lay_out)
        for switch in self._switches.values():
            switch.toggled.connect(self._lay_out)
        self.pitch.valueChanged.connect(self._lay_out)

    def _proved(self, proofs: list[Proof]) -> None:
        self._all_proofs = proofs
        self._lay_out()

    def _lay_out(self) -> None:
        options = self.preview.options = self.options()
        self._form.setRowVisible(self.pitch, options.pitch is not None)
        self._studio.preferences.store.setValue("paper", options.paper)
        self._studio.preferences.store.setValue("pitch", str(self.pitch.value()))
        self.proofs = [
            proof for proof in self._all_proofs if not self.which.currentData() or proof.number - 1 in self._selected
        ]
        try:
            self.pages = lay_out_pages(self._deck, self.proofs, options)
            notes = output.print_warnings(self.proofs)
            more = [f"and {len(notes) - _MOST_WARNINGS} more"] if len(notes) > _MOST_WARNINGS else []
            duplex = ["Print at 100%, two-sided, flipping on the long edge."] if options.solutions == "backs" else []
            self.message.setText(
                "\n\n".join([*(f"⚠ {sentence(note[:160])}" for note in notes[:_MOST_WARNINGS]), *more, *duplex])
            )
        except RivercrossError as error:
            self.pages = []
            self.message.setText(sentence(str(error)))
        for made in self._outputs:
            made.setEnabled(bool(self.pages))
        self.page_number.setMaximum(max(1, len(self.pages)))
        self._page_total.setText(f"of {max(1, len(self.pages))}")
        self._show_page()

    def _show_page(self) -> None:
        self.preview.page = self.pages[self.page_number.value() - 1] if self.pages else None
        self.preview.update()

    def _with_progress(self, steps: int, work: Callable[[Callable[[int], None]], None], done: str) -> None:
        progress = QProgressDialog("Drawing…", "Cancel", 0, steps, self, minimumDuration=500)
        progress.setWindowModality(Qt.WindowModality.WindowModal)

        def on_step(step: int) -> None:
            progress.setValue(step)
            if progress.wasCanceled():
                raise Cancelled("cancelled")

        try:
            work(on_step)
            self._studio.say(done)
            self.accept()
        except Cancelled:
            pass
        except RivercrossError as error:
            complain(self, "Printing failed", str(error))
        finally:
            progress.reset()

    def _ask_path(self, title: str, endings: dict[str, str]) -> Path | None:
        document, first = self._studio.document, next(iter(endings.values()))
        suggestion = self._studio.preferences.last_folder / f"{document.path.stem if document.path else 'cards'}{first}"
        return ask_save_path(self, title, suggestion, endings)

    def _save_pdf(self) -> None:
        if path := self._ask_path("Save as PDF", {"PDF": ".pdf"}):
            self._with_progress(
                len(self.pages),
                lambda on_page: write_atomically(
                    path, output.pdf_bytes(self.pages, self.options(), self._deck.title, on_page)
                ),
                f"Wrote {path}.",
            )

    def _save_images(self) -> None:
        path = self._ask_path("Save as Images", {"PNG images": ".png", "SVG drawings": ".svg"})
        paths = output.image_paths(path, self.proofs) if path else []
        taken = [other for other in paths if other != path and other.exists()]
        if not path:
            return
        if taken:
            words = tr("{name} exists already ({files} in all).", name=taken[0].name, files=len(taken))
            if ask(self, tr("Replace files?"), words, yes=tr("Replace")) is not Answer.YES:
                return

        def work(on_step: Callable[[int], None]) -> None:
            for step, (file, proof) in enumerate(zip(paths, self.proofs, strict=True)):
                on_step(step)
                write_atomically(file, output.image_bytes(proof, path.suffix, self.options()))

        self._with_progress(len(paths), work, f"Wrote {counted(len(paths), 'image')} in {path.parent}.")

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer, options = QPrinter(QPrinter.PrinterMode.HighResolution), self.options()
        printer.setFullPage(True)
        printer.setDuplex(
            QPrinter.DuplexMode.DuplexLongSide if options.solutions == "backs" else QPrinter.DuplexMode.DuplexNone
        )
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        if dialog.exec():
            self._with_progress(
                len(self.pages),
                lambda on_page: output.paint_pages(printer, self.pages, options, on_page),
                "Sent to the printer.",
            )
