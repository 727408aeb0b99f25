"""Build a Way In: marking the moves that are the idea, and choosing a length."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from core.families import family_of
from core.language import tr
from core.planks.card import PlankCard
from editor.design.solution_strip import SolutionStrip
from editor.studio.family.wishes import EXACT, RANGE, Lengths, band_options, length_options
from editor.studio.studio import Studio
from editor.widgets import STRETCH, choice, choose, column, fit_to_screen, form, number, ok_cancel, plain_label, row


class WayInDialog(QDialog):
    def __init__(self, parent: QWidget, studio: Studio, card: PlankCard, solution: tuple[str, ...]) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(tr("Build a Way In"))
        moves = len(solution)
        self.strip = SolutionStrip(studio)
        self.strip.setSelectionMode(SolutionStrip.SelectionMode.ContiguousSelection)
        self.strip.show_solution(card, solution)
        self.first, self.last = number(1, moves, 1), number(1, moves, moves)
        self.first.setAccessibleName(tr("First move of the idea"))
        self.last.setAccessibleName(tr("Last move of the idea"))
        bands = family_of(card).bands(studio.document.deck.kit)
        self.length = choice([*length_options(), *band_options(tuple(band for band in bands if band.high > moves))])
        choose(self.length, EXACT)
        self.lengths = Lengths(2 * moves, 2 * moves + 4)
        words = plain_label(
            tr("Drag over the moves that are your idea. You get longer cards whose every shortest solution makes them.")
        )
        fields = form(
            (tr("The idea is moves"), row(self.first, plain_label("–", wrap=False), self.last, STRETCH)),
            (tr("Length"), row(self.length, self.lengths, grow={self.length: 1})),
        )
        buttons = ok_cancel(self)
        buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Build a Way In"))
        self.setLayout(column(words, self.strip, fields, STRETCH, buttons, margin=12))
        self._mark_pictures()
        self._show_lengths()
        self.strip.itemSelectionChanged.connect(self._follow_pictures)
        self.first.valueChanged.connect(self._mark_pictures)
        self.last.valueChanged.connect(self._mark_pictures)
        self.length.currentIndexChanged.connect(self._show_lengths)
        fit_to_screen(self, 720, 310)

    def stretch(self) -> tuple[int, int]:
        first, last = sorted((self.first.value(), self.last.value()))
        return first, last

    def wish(self) -> tuple[int, int] | str:
        """A band's name, or the fewest and the most moves."""
        asked = self.lengths.arguments(self.length.currentData())
        return asked.get("band") or (asked["moves"], asked.get("most_moves", asked["moves"]))

    def _mark_pictures(self) -> None:
        first, last = (self.strip.model().index(move - 1, 0) for move in self.stretch())
        marked = QItemSelection(first, last)
        self.strip.selectionModel().select(marked, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _follow_pictures(self) -> None:
        moves = [index.row() + 1 for index in self.strip.selectedIndexes()]
        if moves and (min(moves), max(moves)) != self.stretch():
            self.first.show_value(min(moves))
            self.last.show_value(max(moves))

    def _show_lengths(self) -> None:
        self.lengths.setVisible(self.length.currentData() in (EXACT, RANGE))
        self.lengths.show_for(self.length.currentData())
