"""A form for a kit: its board, its pieces and its bands."""

from collections import Counter
from dataclasses import dataclass

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLineEdit, QVBoxLayout, QWidget

from core.errors import BadInput, RivercrossError
from core.formats.kits import BUNDLED_KITS, kit_from_record, save_kit
from core.kit import Kit
from core.language import tr
from core.limits import MAX_PLANKS, MAX_SIDE
from core.words import sentence
from editor.art.family import KitArt
from editor.deck.kit_outline import OutlineView, grid_choice
from editor.studio.preferences import documents_folder
from editor.widgets import (
    STRETCH,
    NumberField,
    ask_save_path,
    button,
    choose,
    column,
    complain,
    fit_to_screen,
    form,
    holding,
    number,
    ok_cancel,
    plain_label,
    row,
    scrolling,
)

_MOST_MOVES = 100_000
_LENGTHS_IN_A_ROW = 3


@dataclass(frozen=True)
class _BandRow:
    name: QLineEdit
    low: NumberField
    high: NumberField
    widget: QWidget


class KitDialog(QDialog):
    """Begins as a copy of a kit. `kit` is the last one that the form stated without a fault."""

    def __init__(self, parent: QWidget, kit: Kit, art: KitArt) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your Kit"))
        self.kit = kit
        self.name = QLineEdit(tr("My kit") if kit.name in BUNDLED_KITS else kit.name)
        self.name.textChanged.connect(self._read)
        self.across, self.down = self._number(1, MAX_SIDE, kit.width), self._number(1, MAX_SIDE, kit.height)
        self.stumps, self.hollow = self._number(2, MAX_SIDE**2, kit.stumps), self._number(0, MAX_SIDE**2, kit.hollow)
        self.grid = grid_choice()
        choose(self.grid, kit.grid)
        self.grid.currentIndexChanged.connect(self._read)
        counts = Counter(kit.planks)
        self.planks = {length: self._number(0, MAX_PLANKS, counts[length]) for length in range(1, MAX_SIDE)}
        self.bands: list[_BandRow] = []
        self._band_rows = QVBoxLayout()
        self.preview, self.message, self._buttons = OutlineView(kit, art), plain_label(), ok_cancel(self)
        self.preview.changed.connect(self._read)
        self._save_button = button(tr("Save as a File…"), self._save, tr("To use it in other decks."))
        self._arrange()
        for band in kit.bands:
            self._add_band(band.spelling or band.name.capitalize(), band.low, band.high)
        self._read()

    def _arrange(self) -> None:
        planks, self._plank_cells = QGridLayout(), {}
        for length, field in self.planks.items():
            label = tr("{length} long", length=length)
            field.setAccessibleName(label)
            self._plank_cells[length] = holding(row(STRETCH, plain_label(label, wrap=False), field))
            planks.addWidget(self._plank_cells[length], *divmod(length - 1, _LENGTHS_IN_A_ROW))
        fields = form(
            (tr("Name"), self.name),
            (tr("Grid"), self.grid),
            (tr("Holes across"), self.across),
            (tr("Holes from shore to shore"), self.down),
            (tr("Stumps"), self.stumps),
            (tr("Hollow ones among them"), self.hollow),
        )
        everything = column(
            fields,
            plain_label(tr("How many planks of each length"), role="heading"),
            planks,
            plain_label(tr("Bands, each with its fewest and most moves"), role="heading"),
            self._band_rows,
            row(button(tr("Add a Band"), self._add_harder_band), STRETCH),
            STRETCH,
            margin=4,
        )
        self.preview.setMinimumWidth(260)
        left = scrolling(holding(everything))
        advice = plain_label(tr("Click a hole to leave it out, and again to bring it back."), "quiet")
        right = holding(column(self.preview, advice, grow={self.preview: 1}))
        top = row(left, right, grow={left: 3, right: 2})
        self.setLayout(column(top, self.message, row(self._save_button, self._buttons), margin=12))
        fit_to_screen(self, 860, 620)

    def _number(self, least: int, most: int, value: int) -> NumberField:
        field = number(least, most)
        field.show_value(value)
        field.valueChanged.connect(self._read)
        return field

    def _add_band(self, name: str, low: int, high: int) -> None:
        fields = QLineEdit(name), self._number(1, _MOST_MOVES, low), self._number(1, _MOST_MOVES, high)
        remove = button(tr("Remove"), lambda: self._remove_band(band))
        band = _BandRow(*fields, holding(row(*fields, remove)))
        band.name.textChanged.connect(self._read)
        self.bands.append(band)
        self._band_rows.addWidget(band.widget)

    def _add_harder_band(self) -> None:
        low = max((band.high.value() for band in self.bands), default=1) + 1
        self._add_band(tr("Band {number}", number=len(self.bands) + 1), low, low + low // 2)
        self.bands[-1].name.setFocus()
        self.bands[-1].name.selectAll()
        self._read()

    def _remove_band(self, band: _BandRow) -> None:
        self.bands.remove(band)
        band.widget.deleteLater()
        self._read()

    def _stated(self) -> Kit:
        names = [band.name.text().strip() for band in self.bands]
        if not all(names) or len({name.lower() for name in names}) < len(names):
            raise BadInput(tr("each band needs a name of its own"))
        record = {
            "name": self.name.text(),
            "width": self.across.value(),
            "height": self.down.value(),
            "grid": self.grid.currentData(),
            "missing": [list(point) for point in self.preview.kit.missing],
            "stumps": self.stumps.value(),
            "hollow": self.hollow.value(),
            "planks": [length for length, field in self.planks.items() for _ in range(field.value())],
            "bands": {band.name.text(): [band.low.value(), band.high.value()] for band in self.bands},
        }
        kit = kit_from_record(record)
        if max(kit.planks) > kit.board.longest_plank:
            raise BadInput(tr("a plank of length {length} is too long for this board", length=max(kit.planks)))
        return kit

    def _read(self) -> None:
        self.preview.show_board(self.across.value(), self.down.value(), self.grid.currentData())
        side = max(self.across.value(), self.down.value())
        for length, cell in self._plank_cells.items():
            cell.setVisible(length < side or self.planks[length].value() > 0)
        try:
            self.kit, fault = self._stated(), ""
        except BadInput as error:
            fault = f"⚠ {sentence(str(error))}"
        self.message.setText(fault or tr("Print has a blank board and a drilling template for the deck's kit."))
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not fault)
        self._save_button.setEnabled(not fault)

    def _save(self) -> None:
        if path := ask_save_path(self, tr("Save the Kit"), documents_folder() / "kit.toml", {tr("Kits"): ".toml"}):
            try:
                save_kit(self.kit, path)
            except RivercrossError as error:
                complain(self, tr("The kit could not be saved"), str(error))
