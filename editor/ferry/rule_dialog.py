"""The form for one rule of a ferry card."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QListWidgetItem, QWidget

from core.ferry.card import Conflict, FerryCard, Outnumber, Rule
from core.ferry.sentences import rule_sentence
from editor.ferry.art.figures import figure_of
from editor.icons import figure_icon
from editor.widgets import column, ok_cancel, plain_label, row


class _Ticks(QListWidget):
    """The travellers, each with a box that a click anywhere on the row ticks."""

    def __init__(self, card: FerryCard, ticked: Collection[str]) -> None:
        super().__init__()
        for traveller in card.travellers:
            item = QListWidgetItem(figure_icon(figure_of(traveller)), traveller.name, self)
            item.setCheckState(Qt.CheckState.Checked if traveller.name in ticked else Qt.CheckState.Unchecked)
        self._state_at_press = Qt.CheckState.Unchecked
        self.itemPressed.connect(self._note_state)
        self.itemClicked.connect(self._toggle)

    def names(self) -> tuple[str, ...]:
        items = map(self.item, range(self.count()))
        return tuple(item.text() for item in items if item.checkState() == Qt.CheckState.Checked)

    def _note_state(self, item: QListWidgetItem) -> None:
        self._state_at_press = item.checkState()

    def _toggle(self, item: QListWidgetItem) -> None:
        was_ticked = self._state_at_press == Qt.CheckState.Checked
        item.setCheckState(Qt.CheckState.Unchecked if was_ticked else Qt.CheckState.Checked)


class RuleDialog(QDialog):
    def __init__(self, parent: QWidget, card: FerryCard, kind: type[Rule], old: Rule | None = None) -> None:
        super().__init__(parent)
        self._card, self._kind, self._old = card, kind, old
        sides = (
            (old.pair, old.unless)
            if isinstance(old, Conflict)
            else (old.group, old.may_not_outnumber)
            if old
            else ((), ())
        )
        self.first, self.second = (_Ticks(card, side) for side in sides)
        self._sentence, self._buttons = plain_label(role="heading"), ok_cancel(self)
        self.setWindowTitle("Conflict" if kind is Conflict else "Outnumber Rule")
        headings = (
            ("These two can't be together…", "…unless one of these is there")
            if kind is Conflict
            else ("This group may never outnumber…", "…this group, where any of it is")
        )
        lists = row(column(plain_label(headings[0]), self.first), column(plain_label(headings[1]), self.second))
        self.setLayout(column(lists, self._sentence, self._buttons, margin=12))
        for ticks in (self.first, self.second):
            ticks.itemChanged.connect(self._describe)
        self._describe()

    def rule(self) -> Rule | None:
        first, second = self.first.names(), self.second.names()
        if set(first) & set(second):
            return None
        if self._kind is Outnumber:
            return Outnumber(first, second) if first and second else None
        if isinstance(self._old, Conflict) and set(first) == set(self._old.pair):
            first = self._old.pair
        return Conflict((first[0], first[1]), second) if len(first) == 2 else None

    def _describe(self) -> None:
        rule = self.rule()
        need = "Tick two on the left" if self._kind is Conflict else "Tick someone on each side"
        self._sentence.setText(rule_sentence(self._card, rule) if rule else f"{need}, and nobody on both sides.")
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(rule is not None)
