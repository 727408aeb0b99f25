"""Designing a ferry card: its river, and forms for the travellers, the boat and the rules."""

from dataclasses import replace
from itertools import count

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QHeaderView, QListWidget, QTableView, QWidget

from core.card import Card
from core.family import Quality
from core.ferry import edits
from core.ferry.card import Conflict, FerryCard, Outnumber, Rule, Traveller
from core.ferry.rules import name_key
from core.ferry.sentences import boat_sentences, rule_sentence
from core.language import tr
from core.limits import MAX_RULES, MAX_TRAVELLERS
from editor.art.pen import Pen
from editor.design.designer import Designer
from editor.ferry.art.conflict_diagram import draw_conflicts
from editor.ferry.art.scene import FerryLayout, draw_ferry
from editor.ferry.rule_dialog import RuleDialog
from editor.ferry.travellers import NAME, TravellerDelegate, TravellerModel, weight_box
from editor.scene_view import SceneView
from editor.studio import Studio
from editor.widgets import STRETCH, button, column, complain, form, holding, number, plain_label, row, scrolling


class _River(SceneView):
    scene = FerryLayout(FerryCard())

    def scene_rect(self) -> QRectF:
        return self.scene.rect

    def draw(self, pen: Pen) -> None:
        self.draw_layer(pen, "river", self.scene.card.bare(), lambda own: draw_ferry(own, self.scene))


class _Diagram(QWidget):
    card = FerryCard()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_conflicts(Pen(painter), self.card, QRectF(self.rect()), self.palette().text().color().name())


class FerryDesigner(Designer):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio, self.card = studio, FerryCard()
        self.river, self.model = _River(studio), TravellerModel(studio)
        self.view = self.river
        self.table, self.rules = self._make_table(), QListWidget()
        self.model.refused.connect(self._refuse, Qt.ConnectionType.QueuedConnection)  # once the cell has closed
        self.rules.setWordWrap(True)
        self.rules.setAlternatingRowColors(True)
        self.rules.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rules.itemActivated.connect(self._edit_rule)
        self.add_traveller = button("+ Traveller", self._add_traveller)
        self.remove_traveller = button("Remove", self._remove_traveller, "Their rules go with them.")
        self.add_conflict = button("+ Conflict…", lambda: self._ask_rule(Conflict), "Two who can't be left together.")
        self.add_outnumber = button(
            "+ Outnumber…", lambda: self._ask_rule(Outnumber), "A group that may not outnumber another."
        )
        self.remove_rule = button("Remove", self._remove_rule)
        cast = column(
            plain_label("Travellers", "heading"),
            self.table,
            row(self.add_traveller, self.remove_traveller, STRETCH),
        )
        rule_buttons = row(self.add_conflict, self.add_outnumber, self.remove_rule, STRETCH)
        forms = row(
            cast,
            column(plain_label("Rules (double-click to change)", "heading"), self.rules, rule_buttons),
            margin=6,
        )
        layout = column(self.view, scrolling(holding(forms)))
        for index in range(2):
            layout.setStretch(index, 1)
            forms.setStretch(index, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        self.settings = self._make_settings()
        studio.document.card_changed.connect(self._follow)
        self._follow()

    @property
    def preview_caption(self) -> str:
        return ""

    def preview(self, card: Card | None, caption: str = "") -> None:
        """Nothing proposes ferry cards."""

    def praise(self, quality: Quality) -> str:
        return tr("A good card: every part of it matters.")

    def set_active(self, active: bool) -> None:
        if active:
            self.studio.say("Double-click a name, figure or weight to change it.")

    def _make_table(self) -> QTableView:
        table = QTableView()
        table.setModel(self.model)
        table.setItemDelegate(TravellerDelegate(table))
        table.setIconSize(QSize(24, 24))
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.setMinimumWidth(290)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        return table

    def _make_settings(self) -> QWidget:
        self.seats, self.limited, self.load_limit = (
            number(1, MAX_TRAVELLERS),
            QCheckBox("Load limit"),
            weight_box(),
        )
        self._boat_words, self._diagram = plain_label(role="quiet"), _Diagram()
        self._diagram.setFixedHeight(210)
        self._diagram_heading = plain_label("Conflicts, and who guards them", "heading")
        self.seats.valueChanged.connect(lambda seats: self._edit("Change Seats", replace(self.card, capacity=seats)))
        self.limited.clicked.connect(self._toggle_limit)
        self.load_limit.valueChanged.connect(
            lambda load: self._edit(
                "Change Load Limit", replace(self.card, load_limit=int(load) if load.is_integer() else load)
            )
        )
        boat = form(("Seats", self.seats))
        boat.addRow(self.limited, self.load_limit)
        return holding(
            column(plain_label("Boat", "heading"), boat, self._boat_words, self._diagram_heading, self._diagram)
        )

    def _edit(self, text: str, card: FerryCard) -> None:
        if self.studio.document.card is self.card:
            self.studio.document.edit_card(text, card)

    def _refuse(self, reason: str) -> None:
        complain(self, "The name was not changed", reason)

    def _toggle_limit(self, limited: bool) -> None:
        heaviest = max((one.weight for one in self.card.travellers), default=0)
        self._edit("Change Load Limit", replace(self.card, load_limit=(heaviest or 100) if limited else None))

    def _add_traveller(self) -> None:
        taken, at = set(map(name_key, self.card.names)), len(self.card.travellers)
        name = next(name for name in (f"Traveller {number}" for number in count(at + 1)) if name_key(name) not in taken)
        self._edit("Add Traveller", edits.with_traveller(self.card, at, Traveller(name, rows=at == 0)))
        self.table.setCurrentIndex(self.model.index(at, NAME))
        self.table.edit(self.table.currentIndex())

    def _remove_traveller(self) -> None:
        if (at := self.table.currentIndex().row()) >= 0:
            self._edit("Remove Traveller", edits.without_traveller(self.card, at))
        else:
            self.studio.say("Select a traveller first.")

    def _ask_rule(self, kind: type[Rule], old: Rule | None = None) -> None:
        dialog = RuleDialog(self, self.card, kind, old)
        if dialog.exec() and (rule := dialog.rule()):
            self._edit("Change Rule" if old else "Add Rule", edits.with_rule(self.card, rule, old))
        dialog.deleteLater()

    def _edit_rule(self) -> None:
        rule = self.card.rules[self.rules.currentRow()]
        self._ask_rule(type(rule), rule)

    def _remove_rule(self) -> None:
        if self.rules.currentRow() >= 0:
            self._edit("Remove Rule", edits.without_rule(self.card, self.card.rules[self.rules.currentRow()]))
        else:
            self.studio.say("Select a rule first.")

    def _follow(self) -> None:
        card = self.studio.document.card
        if not isinstance(card, FerryCard):
            return
        self.card = self._diagram.card = card
        self.river.scene = FerryLayout(card, 10, 4.6, banks=(0.36, 0.26))
        self.model.show_card(card)
        self.rules.clear()
        self.rules.addItems([rule_sentence(card, rule) for rule in card.rules])
        with QSignalBlocker(self.seats), QSignalBlocker(self.load_limit):
            self.seats.setValue(max(1, min(card.capacity, MAX_TRAVELLERS)))
            self.load_limit.setValue(card.load_limit or 0)
        self.limited.setChecked(card.load_limit is not None)
        self.load_limit.setEnabled(card.load_limit is not None)
        self.add_traveller.setEnabled(len(card.travellers) < MAX_TRAVELLERS)
        for adder in (self.add_conflict, self.add_outnumber):
            adder.setEnabled(len(card.travellers) > 1 and len(card.rules) < MAX_RULES)
        self._boat_words.setText(" ".join(boat_sentences(card)))
        for widget in (self._diagram, self._diagram_heading):
            widget.setVisible(bool(card.conflicts))
        self._diagram.update()
        self.view.update()
