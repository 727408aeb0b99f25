"""The form for one rule of a ferry card."""

from collections.abc import Sequence
from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from core.ferry import edits
from core.ferry.card import FerryCard
from core.ferry.faults import ferry_faults
from core.ferry.rules.rule import EVERYWHERE, IN_THE_BOAT, ON_LAND, Rule
from core.ferry.sentences import rule_sentence
from core.ferry.traveller import Names
from core.language import tr
from editor.art.theme import Theme
from editor.ferry.icons import traveller_icon
from editor.ferry.rule_forms import FORMS, Answers
from editor.widgets import STRETCH, button, choice, choose, column, fit_to_screen, form, ok_cancel, plain_label, row

_MOST_GROUPS = 4


class Ticks(QWidget):
    """A heading over the travellers, each with a box that a click anywhere on the row ticks."""

    def __init__(self, card: FerryCard, theme: Theme, ticked: Names = ()) -> None:
        super().__init__()
        self._all, self._given = card.names, ticked
        self.heading, self.list = plain_label(), QListWidget()
        self.heading.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self.heading.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.list.setMinimumSize(100, 70)
        for traveller in card.travellers:
            item = QListWidgetItem(traveller_icon(card.travellers, traveller, theme), traveller.name, self.list)
            item.setCheckState(Qt.CheckState.Checked if traveller.name in ticked else Qt.CheckState.Unchecked)
        self._state_at_press = Qt.CheckState.Unchecked
        self.list.itemPressed.connect(self._note_state)
        self.list.itemClicked.connect(self._toggle)
        self.setLayout(column(self.heading, self.list))

    def names(self) -> Names:
        """In the order in which they were given, unless the ticks have changed."""
        states = [self.list.item(at).checkState() for at in range(self.list.count())]
        ticked = tuple(name for name, state in zip(self._all, states, strict=True) if state == Qt.CheckState.Checked)
        return self._given if set(ticked) == set(self._given) else ticked

    def _note_state(self, item: QListWidgetItem) -> None:
        self._state_at_press = item.checkState()

    def _toggle(self, item: QListWidgetItem) -> None:
        was_ticked = self._state_at_press == Qt.CheckState.Checked
        item.setCheckState(Qt.CheckState.Unchecked if was_ticked else Qt.CheckState.Checked)


class RuleDialog(QDialog):
    def __init__(self, parent: QWidget, card: FerryCard, theme: Theme, old: Rule | None = None) -> None:
        super().__init__(parent)
        self._theme = theme
        self.setWindowTitle(tr("Change a Rule") if old else tr("Add a Rule"))
        self._card = card
        self.kind = choice([(tr(asked.title), kind) for kind, asked in FORMS.items()])
        self.where = choice(
            [
                (tr("Everywhere"), EVERYWHERE),
                (tr("Only on the bridge") if card.timed else tr("Only in the boat"), IN_THE_BOAT),
                (tr("Only on land"), ON_LAND),
            ]
        )
        answers = Answers(sides=())
        if old:
            choose(self.kind, type(old))
            choose(self.where, old.where)
            answers = FORMS[type(old)].answers(old)
        self.groups: list[Ticks] = []
        self.guards, self.option = Ticks(card, theme, answers.guards), QCheckBox()
        self.option.setChecked(answers.option)
        hint = tr("For a rule that is broken only when someone of every group is there.")
        self.more_groups = button(tr("Another Group"), self._add_group, hint)
        self.wording = QLineEdit(old.wording if old else "")
        self.wording.setPlaceholderText(tr("Printed in place of the sentence below"))
        self.sentence, self.warning = plain_label(role="heading"), plain_label(role="quiet")
        self._buttons, self._lists = ok_cancel(self), row(self.guards)
        for side in answers.sides:
            self._add_group(side)
        while len(self.groups) < 2:
            self._add_group()
        details = form(
            (tr("It holds"), row(self.where, self.option, STRETCH, self.more_groups)), (tr("Own wording"), self.wording)
        )
        self.where.setMinimumContentsLength(16)
        layout = column(self.kind, self._lists, details, self.sentence, self.warning, self._buttons, margin=12)
        layout.setStretchFactor(self._lists, 1)
        self.setLayout(layout)
        for signal in (self.kind.activated, self.where.activated, self.option.toggled, self.guards.list.itemChanged):
            signal.connect(self._refresh)
        fit_to_screen(self, 620, 300 + 22 * max(5, len(card.travellers)))
        self._refresh()

    def rule(self) -> Rule | None:
        """None while the ticks make no rule."""
        asked = FORMS[self.kind.currentData()]
        first, second, *further = (ticks.names() for ticks in self.groups)
        sides = (first, second, *filter(None, further)) if asked.further_heading else (first, second)
        if not all(sides) or _overlap(sides):
            return None
        rule = asked.rule(Answers(sides, self.guards.names(), self.option.isChecked()))
        return rule and rule.holding(self.where.currentData()).worded(self.wording.text())

    def _add_group(self, ticked: Names = ()) -> None:
        ticks = Ticks(self._card, self._theme, ticked)
        ticks.list.itemChanged.connect(self._refresh)
        self._lists.insertWidget(len(self.groups), ticks)
        self.groups.append(ticks)
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        asked, rule = FORMS[self.kind.currentData()], self.rule()
        first, second, *further = self.groups
        headings = {first: asked.headings[0], second: asked.headings[1], self.guards: asked.guards_heading}
        for ticks, heading in (headings | dict.fromkeys(further, asked.further_heading)).items():
            ticks.heading.setText(tr(heading))
            ticks.setVisible(bool(heading))
        self.more_groups.setVisible(bool(asked.further_heading))
        self.more_groups.setEnabled(len(self.groups) < _MOST_GROUPS)
        self.option.setText(tr(asked.option))
        self.option.setVisible(bool(asked.option))
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(rule is not None)
        if rule is None:
            self.sentence.setText(tr("Tick someone in each of the first two lists, and nobody in two lists."))
            self.warning.clear()
        else:
            self.sentence.setText(rule_sentence(self._card, rule.worded("")))
            self.warning.setText(self._trouble_with(rule))

    def _trouble_with(self, rule: Rule) -> str:
        """Such as a start that is already unsafe."""
        anyway = ferry_faults(edits.with_rules(self._card, []))
        faults = ferry_faults(edits.with_rules(self._card, [rule]))
        return " ".join(fault.message for fault in faults if fault not in anyway)


def _overlap(sides: Sequence[Names]) -> bool:
    return any(set(one) & set(other) for one, other in combinations(sides, 2))
