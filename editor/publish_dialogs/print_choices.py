"""The Print dialog's form. It shows only the choices that the chosen layout heeds."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from core.language import tr, tr_count
from editor.publish import options as limits
from editor.publish.layouts.registry import LAYOUTS, Layout
from editor.publish.options import PrintOptions
from editor.publish.printers import PRINTERS, Printer
from editor.publish_dialogs.longest_field import LongestField
from editor.studio.preferences import Preferences
from editor.widgets import DecimalField, choice, choose, column, form, holding, number, offer, plain_label, row
from editor.widgets.languages import language_choice

_TRUE_SCALE, _GIVEN_SIZE = "true scale", "given size"
_OTHER_SIZE = ""


class SizeField(QWidget):
    """A list of usual sizes, and a line in which to type any other."""

    changed = Signal()

    def __init__(self, sizes: Sequence[tuple[str, str]], example: str) -> None:
        super().__init__()
        self.box, self.typed = choice([*sizes, (tr("Another size…"), _OTHER_SIZE)]), QLineEdit(example)
        self.setLayout(column(self.box, self.typed))
        self.typed.hide()
        self.box.currentIndexChanged.connect(self._chosen)
        self.typed.textChanged.connect(self.changed)

    def size_text(self) -> str:
        return str(self.box.currentData() or self.typed.text() or "?")

    def show_size(self, text: str) -> None:
        if text and self.box.findData(text) < 0:
            self.typed.setText(text)
            choose(self.box, _OTHER_SIZE)
        elif text:
            choose(self.box, text)

    def _chosen(self) -> None:
        self.typed.setVisible(self.box.currentData() == _OTHER_SIZE)
        self.changed.emit()


class PrintChoices(QWidget):
    changed = Signal()

    def __init__(self, preferences: Preferences, selected: int) -> None:
        super().__init__()
        self._preferences = preferences
        printers = [(printer.title, name) for name, printer in PRINTERS.items()]
        self.printer = choice([(tr("My own, or another"), ""), *printers])
        self.layout_box = choice((tr(layout.title), name) for name, layout in LAYOUTS.items())
        selection = tr_count("The {count} selected card", "The {count} selected cards", selected)
        self.only_selected = choice([(tr("The whole deck"), False), (selection, True)])
        self.language = language_choice(tr("The deck's own"))
        self._make_sizes()
        self._make_backs()
        self.groups = number(*limits.GROUPS, PrintOptions().groups)
        self.days = number(*limits.DAYS, limits.WEEK)
        self.groups.setToolTip(tr("With one group, there is a sheet for every card."))
        self.longest = LongestField(self.groups.value())
        self.groups.valueChanged.connect(self.longest.show_groups)
        self.switches = {
            "youngest": QCheckBox(tr("For the youngest: pictures, and no code")),
            "rules": QCheckBox(tr("Begin with the rules")),
            "pieces": QCheckBox(tr("Add pieces to cut out")),
            "cover": QCheckBox(tr("Add a cover")),
            "mono": QCheckBox(tr("Black and white, to save ink")),
        }
        self._form = form(
            (tr("Printer"), self.printer),
            (tr("Make"), self.layout_box),
            (tr("Cards"), self.only_selected),
            (tr("Paper"), self.paper),
            (tr("Page size"), self.book_size),
            (tr("Kind of paper"), self.stock),
            (tr("Size"), self.per_sheet),
            (tr("Card size"), self.card_size),
            (tr("Hole to hole, mm"), self.pitch),
            (tr("Bleed, mm"), self.bleed),
            (tr("Groups"), self.groups),
            (tr("Days"), self.days),
            (tr("Most moves"), self.longest),
            (tr("Backs"), self.backs),
            (tr("Solutions"), self.solutions),
            (tr("Duplex offset, mm"), self._offset),
            (tr("Language"), self.language),
        )
        self.setLayout(column(self._form, *self.switches.values()))
        self._recall()
        self._listen()
        self._show_rows()

    @property
    def chosen_layout(self) -> Layout:
        return LAYOUTS[self._layout_name]

    @property
    def chosen_printer(self) -> Printer | None:
        return PRINTERS.get(self.printer.currentData())

    @property
    def _layout_name(self) -> str:
        return self.chosen_printer.layout if self.chosen_printer else str(self.layout_box.currentData())

    def options(self) -> PrintOptions:
        """Raises BadInput if a typed size can't be read."""
        shown = self._wanted_rows()
        values: dict[str, Any] = {name: box.isChecked() for name, box in self.switches.items() if shown[box]}
        stated: dict[QWidget, dict[str, Any]] = {
            self.paper: {"paper": self.paper.size_text()},
            self.book_size: {"paper": self.book_size.size_text()},
            self.stock: {"stock": self.stock.currentData()},
            self.card_size: {"card_size": self.card_size.size_text()},
            self.pitch: {"pitch": self.pitch.value()},
            self.bleed: {"bleed": self.bleed.value()},
            self.groups: {"groups": self.groups.value()},
            self.days: {"days": self.days.value()},
            self.longest: {"longest": self.longest.moves()},
            self.backs: self._backs_and_solutions(),
            self._offset: {"duplex_offset": (self.right.value(), self.down.value())},
        }
        for field, its_values in stated.items():
            if shown[field]:
                values |= its_values
        if shown[self.per_sheet] and self.per_sheet.currentData() in limits.PER_SHEET:
            values["per_sheet"] = self.per_sheet.currentData()
        hiker = self._preferences.look.hiker
        return PrintOptions(
            layout=self._layout_name,
            printer=self.printer.currentData(),
            language=self.language.currentData(),
            hiker=hiker,
            **values,
        )

    def remember(self) -> None:
        """Save the choices that belong to the designer's printer and pegboard, and not to one deck."""
        store = self._preferences.store
        store.setValue("paper", self.paper.size_text())
        for key, field in self._remembered_numbers().items():
            store.setValue(key, str(field.value()))

    def _recall(self) -> None:
        self.paper.show_size(self._preferences.get("paper"))
        for key, field in self._remembered_numbers().items():
            with suppress(ValueError):
                field.show_value(float(self._preferences.get(key)))

    def _remembered_numbers(self) -> dict[str, DecimalField]:
        return {"pitch": self.pitch, "duplex-right": self.right, "duplex-down": self.down}

    def _make_sizes(self) -> None:
        papers = [("A4", "a4"), (tr("US Letter"), "letter"), ("A5", "a5"), ("A3", "a3")]
        trims = [(f"{size.replace('x', ' × ')} in", f"{size}in") for size in ("6x9", "5x8", "5.5x8.5", "8x10")]
        self.paper, self.book_size = SizeField(papers, "170x240mm"), SizeField(trims + papers[:3], "170x240mm")
        self.card_size = SizeField(
            [(tr("Poker"), "poker"), (tr("Bridge size"), "bridge"), (tr("Tarot"), "tarot")], "63x88mm"
        )
        counts = [
            (tr_count("{count} card a sheet", "{count} cards a sheet", count), count) for count in limits.PER_SHEET
        ]
        self.per_sheet = choice(
            [*counts, (tr("A playing card's size"), _GIVEN_SIZE), (tr("True scale, for a pegboard"), _TRUE_SCALE)]
        )
        choose(self.per_sheet, PrintOptions().per_sheet)
        self.pitch = DecimalField(*limits.PITCHES, limits.DEFAULT_PITCH)
        self.bleed = DecimalField(*limits.BLEEDS, limits.DEFAULT_BLEED)
        self.stock = choice(
            [(tr("White paper"), "white"), (tr("Cream paper"), "cream"), (tr("Premium colour"), "premium")]
        )

    def _make_backs(self) -> None:
        self.backs = choice(
            [
                (tr("The solution in code"), "code"),
                (tr("The solution in pictures"), "pictures"),
                (tr("One design for all"), "design"),
                (tr("Blank"), ""),
            ]
        )
        self.solutions = choice()
        self._offer_solutions()
        self.backs.currentIndexChanged.connect(self._offer_solutions)
        self.right, self.down = DecimalField(*limits.OFFSETS, 0), DecimalField(*limits.OFFSETS, 0)
        self.right.setAccessibleName(tr("mm to the right"))
        self.down.setAccessibleName(tr("mm down"))
        self._offset = holding(row(plain_label("→"), self.right, plain_label("↓"), self.down))
        self._offset.setToolTip(tr("Moves the backs. The two-sided test page measures how far."))

    def _backs_and_solutions(self) -> dict[str, Any]:
        backs, solutions = self.backs.currentData(), self.solutions.currentData()
        return {"backs": backs, "solutions": solutions}

    def _offer_solutions(self) -> None:
        """Where the backs don't show them, they go elsewhere unless the designer says not."""
        backs = self.backs.currentData()
        first = (tr("Only on the backs"), "backs") if backs in ("code", "pictures") else (tr("Left out"), "none")
        cards = [(tr("On cards of their own"), "cards")] if backs else []
        with QSignalBlocker(self.solutions):
            offer(self.solutions, [first, *cards, (tr("In a booklet"), "booklet")])
            if backs == "design" and self.solutions.currentData() == "none":
                choose(self.solutions, "cards")

    def _listen(self) -> None:
        boxes: list[QComboBox] = [self.layout_box, self.only_selected, self.language, self.per_sheet, self.backs]
        boxes += [self.printer, self.stock, self.solutions]
        signals = [
            self.longest.changed,
            *(box.currentIndexChanged for box in boxes),
            *(size.changed for size in (self.paper, self.book_size, self.card_size)),
            *(field.valueChanged for field in (self.pitch, self.bleed, self.right, self.down, self.groups, self.days)),
            *(switch.toggled for switch in self.switches.values()),
        ]
        for signal in signals:
            signal.connect(self._edited)

    def _edited(self) -> None:
        self._show_rows()
        self.changed.emit()

    def _wanted_rows(self) -> dict[QWidget, bool]:
        layout = self.chosen_layout
        heeds, own_paper = layout.heeds, layout.paper != "a4"
        size = self.per_sheet.currentData() if heeds("per_sheet") else None
        has_backs = bool(self.backs.currentData()) or not heeds("backs")
        settled = self.chosen_printer is not None
        return {
            self.layout_box: not settled,
            self.only_selected: layout.needs_cards,
            self.paper: heeds("paper") and not own_paper,
            self.book_size: heeds("paper") and own_paper,
            self.per_sheet: heeds("per_sheet"),
            self.card_size: heeds("card_size") and size in (None, _GIVEN_SIZE),
            self.pitch: heeds("pitch") and size in (None, _TRUE_SCALE),
            self.bleed: heeds("bleed") and not settled,
            self.stock: heeds("stock") and (settled or self.switches["cover"].isChecked()),
            self.groups: heeds("groups"),
            self.days: heeds("days") and self.groups.value() > 1,
            self.backs: heeds("backs"),
            self._offset: heeds("duplex_offset") and has_backs,
            self.longest: heeds("longest"),
            self.switches["youngest"]: heeds("youngest"),
            self.solutions: heeds("solutions"),
            self.switches["cover"]: heeds("cover") and not settled,
            self.switches["rules"]: heeds("rules"),
            self.switches["pieces"]: heeds("pieces"),
            self.switches["mono"]: not layout.always_mono,
        }

    def _show_rows(self) -> None:
        for field, wanted in self._wanted_rows().items():
            if isinstance(field, QCheckBox):
                field.setVisible(wanted)
            else:
                self._form.setRowVisible(field, wanted)
