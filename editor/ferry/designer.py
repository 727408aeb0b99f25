"""Designing a ferry card: its river, over forms for the travellers and the rules."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeySequence, QMouseEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QTabBar, QWidget

from core.card import Card
from core.ferry import edits
from core.ferry.card import FerryCard
from core.ferry.sentences import PrintedRule, as_one_rule, printed_rules, rule_sentence
from core.ferry.traveller import Traveller
from core.language import tr, tr_as
from core.limits import MAX_RULES, MAX_TRAVELLERS
from editor.art.pen import Pen
from editor.ferry.art.layout import FerryLayout
from editor.ferry.art.scene import draw_ferry
from editor.ferry.rule_dialog import RuleDialog
from editor.ferry.settings import FerrySettings
from editor.ferry.several_dialog import SeveralDialog
from editor.ferry.travellers import Column, TravellerTable
from editor.studio.family.designer import Designer
from editor.studio.family.scene_view import SceneView
from editor.studio.studio import Studio
from editor.widgets import STRETCH, button, column, complain, holding, plain_label, row, wrapping_list

_WIDE_ENOUGH_FOR_TWO_FORMS = 580


class _Form(NamedTuple):
    heading: QWidget
    widget: QWidget


class _River(SceneView):
    clicked = Signal()
    card = FerryCard()

    def scene_rect(self) -> QRectF:
        return QRectF(0, 0, 10, 4.2)

    def draw(self, pen: Pen) -> None:
        layout = FerryLayout.for_start(self.card, self.scene_rect().width(), self.scene_rect().height())
        self.draw_layer(pen, "river", self.card.bare(), lambda own: draw_ferry(own, layout))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()


def _row_texts(card: FerryCard, rows: list[PrintedRule]) -> Iterator[str]:
    """Rules that share a wording are told apart by our own sentences."""
    uses = Counter(printed.sentence for printed in rows)
    for printed in rows:
        ours = rule_sentence(card, as_one_rule(printed.rules).worded(""))
        is_shared = uses[printed.sentence] > 1 and ours != printed.sentence
        yield f"{printed.sentence}\n({ours})" if is_shared else printed.sentence


class FerryDesigner(Designer):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio, self.card = studio, FerryCard()
        self._caption = ""
        self._printed: list[PrintedRule] = []
        self.view: _River = _River(studio.preferences, studio.characters)
        self.settings: FerrySettings = FerrySettings(studio.document, studio.characters)
        self.table, self.rules = TravellerTable(studio.characters), wrapping_list()
        self.rules.setAccessibleName(tr("Rules"))
        self.add_traveller = button(tr("+ Traveller"), self._add_traveller)
        self.several = button(tr("Several…"), self._ask_several, tr("Three of these, and what to call them together."))
        self.remove_traveller = button(tr("Remove"), self._remove_traveller, tr("They are taken out of the rules too."))
        self.add_rule = button(tr("+ Rule…"), self._add_rule)
        self.change_rule = button(tr("Change…"), self._change_rule)
        self.remove_rule = button(tr("Remove"), self._remove_rule)
        self._lay_out()
        self.view.clicked.connect(lambda: self.preview(None))
        self.table.travellers.edited.connect(self._traveller_edited)
        # Queued, so that the cell has closed.
        self.table.travellers.refused.connect(self._refuse, Qt.ConnectionType.QueuedConnection)
        self.table.selectionModel().currentChanged.connect(self._enable_buttons)
        self.rules.currentRowChanged.connect(self._enable_buttons)
        self.rules.itemActivated.connect(self._change_rule)
        for owner, remove in ((self.table, self._remove_traveller), (self.rules, self._remove_rule)):
            shortcut = QShortcut(QKeySequence(Qt.Key.Key_Delete), owner)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(remove)
        studio.document.card_changed.connect(self._follow)
        self._follow()

    @property
    def preview_caption(self) -> str:
        return self._caption

    def set_active(self, active: bool) -> None:
        if active:
            self.studio.say(tr("Double-click a figure, a name, a number or a rule to change it."))

    def preview(self, card: Card | None, caption: str = "") -> None:
        if card is None and not self._caption:
            return
        self._caption = caption if card else ""
        self._show(card if isinstance(card, FerryCard) else self.card)
        self.preview_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_forms()

    def _lay_out(self) -> None:
        self._tabs = QTabBar(drawBase=False, expanding=False)
        self._forms: list[_Form] = []
        for title, listing, buttons in (
            (tr("Travellers"), self.table, (self.add_traveller, self.several, self.remove_traveller)),
            (tr("Rules"), self.rules, (self.add_rule, self.change_rule, self.remove_rule)),
        ):
            heading = plain_label(title, "heading")
            self._forms.append(_Form(heading, holding(column(heading, listing, row(*buttons, STRETCH)))))
            self._tabs.addTab(title)
        self._form_holder = holding(row(*(form.widget for form in self._forms)))
        # Two forms must not keep the window from becoming narrow.
        self._form_holder.setMinimumWidth(max(form.widget.minimumSizeHint().width() for form in self._forms))
        self.view.setMinimumHeight(70)
        layout = column(self.view, self._tabs, self._form_holder, grow={self.view: 2, self._form_holder: 3})
        layout.setSpacing(3)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        self._tabs.currentChanged.connect(self._show_forms)

    def _show_forms(self) -> None:
        """Side by side, or in a narrow window one at a time."""
        both = self.width() >= max(_WIDE_ENOUGH_FOR_TWO_FORMS, 2 * self._form_holder.minimumWidth() + 10)
        self._tabs.setVisible(not both)
        for index, form in enumerate(self._forms):
            form.heading.setVisible(both)
            form.widget.setVisible(both or index == self._tabs.currentIndex())

    def _edit(self, undo_text: str, card: FerryCard) -> None:
        if isinstance(self.studio.document.card, FerryCard):
            self.studio.document.edit_card(undo_text, card)

    def _traveller_edited(self, before: FerryCard, after: FerryCard) -> None:
        # A cell that closes late must not write into the card that came next.
        if before is self.studio.document.card:
            self._edit(tr("Change Traveller"), after)

    def _refuse(self, reason: str) -> None:
        complain(self, tr("The traveller was not changed"), reason)

    def _add_traveller(self) -> None:
        card, at = self.card, len(self.card.travellers)
        names = (f"{tr_as('one traveller', 'Traveller')} {number}" for number in count(at + 1))
        name = next(name for name in names if name not in card.names)
        rows = all(one.rows for one in card.travellers) if card.timed else not card.travellers
        new = Traveller(name, rows, time=1 if card.timed else None)
        self._edit(tr("Add Traveller"), edits.with_traveller(card, at, new))
        self.table.setCurrentIndex(self.table.travellers.index(at, Column.NAME))
        self.table.edit(self.table.currentIndex())

    def _ask_several(self) -> None:
        dialog = SeveralDialog(self, self.card, self.table.currentIndex().row())
        if dialog.exec():
            self._edit(tr("Change Group"), dialog.card())
        dialog.deleteLater()

    def _remove_traveller(self) -> None:
        if (at := self.table.currentIndex().row()) >= 0:
            self._edit(tr("Remove Traveller"), edits.without_traveller(self.card, at))

    def _add_rule(self) -> None:
        dialog = RuleDialog(self, self.card, self.studio.characters.theme)
        if dialog.exec() and (rule := dialog.rule()):
            self._edit(tr("Add Rule"), edits.with_rule(self.card, rule))
        dialog.deleteLater()

    def _change_rule(self) -> None:
        """One sentence may state several rules, which then become one."""
        stated = self._printed[self.rules.currentRow()].rules
        first, *rest = stated
        dialog = RuleDialog(self, self.card, self.studio.characters.theme, as_one_rule(stated))
        if dialog.exec() and (rule := dialog.rule()) and rule != as_one_rule(stated):
            self._edit(tr("Change Rule"), edits.with_rule(edits.without_rules(self.card, rest), rule, first))
        dialog.deleteLater()

    def _remove_rule(self) -> None:
        if (at := self.rules.currentRow()) >= 0:
            self._edit(tr("Remove Rule"), edits.without_rules(self.card, self._printed[at].rules))

    def _follow(self) -> None:
        self.preview(None)
        if isinstance(card := self.studio.document.card, FerryCard):
            self.card = card
            self._show(card)

    def _show(self, card: FerryCard) -> None:
        self.view.card, self._printed = card, printed_rules(card)
        self.view.update()
        self.table.show_card(card)
        self.settings.show_card(card)
        self.rules.clear()
        self.rules.addItems(list(_row_texts(card, self._printed)))
        for part in (self._form_holder, self.settings):
            part.setEnabled(not self._caption)
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        travellers = len(self.card.travellers)
        self.add_traveller.setEnabled(travellers < MAX_TRAVELLERS)
        self.add_rule.setEnabled(travellers > 1 and len(self.card.rules) < MAX_RULES)
        for made in (self.several, self.remove_traveller):
            made.setEnabled(self.table.currentIndex().isValid())
        for made in (self.change_rule, self.remove_rule):
            made.setEnabled(self.rules.currentRow() >= 0)
