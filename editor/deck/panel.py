"""The deck panel: the list of cards, its filter and its commands."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QToolButton, QWidget

from core.analysis.ordering import by_difficulty
from core.card import Card
from core.deck import Deck
from core.errors import BadInput, Cancelled
from core.formats.deck_files import cards_as_text, read_deck
from core.language import number_text, tr, tr_count
from core.playtests.copied_text import holds_results
from core.search.outcome import Budget
from core.solving import Result, solve_card
from editor.background.jobs import QUICK_POSITIONS, EditingJob
from editor.background.waits import wait_for
from editor.curate.compose import ComposeDialog
from editor.deck import commands
from editor.deck.arrivals import receive
from editor.deck.card_list import CardList
from editor.deck.marking import Marking, filter_menu
from editor.deck.model import DeckModel
from editor.studio.family.parts import Starter
from editor.studio.studio import Studio
from editor.widgets import action, column, complain, open_dialog, plain_label, row, tool_button, tooltip
from editor.widgets.icons import icon

Key = QKeySequence.StandardKey
_CONTEXT_MENU = ("edit.cut", "edit.copy", "edit.paste", "deck.duplicate", "deck.delete", "mark.*", "deck.compare")


class DeckPanel(QWidget):
    results_pasted = Signal(str)
    added = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._document = studio, studio.document
        self._sorting = EditingJob(self, QUICK_POSITIONS)
        self.model = DeckModel(studio)
        self.list, self.filter = CardList(studio, self.model), QLineEdit()
        self._count = plain_label(role="quiet")
        self._count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.filter.setPlaceholderText(tr("Filter: title, band, trick, tag"))
        self.filter.setToolTip(tooltip(tr("Cards must have every word. A minus sign before a word leaves them out.")))
        suggest = action(self, tr("Filter by"), self._suggest_filters, icon("filter"))
        self.filter.addAction(suggest, QLineEdit.ActionPosition.LeadingPosition)
        self.filter.setClearButtonEnabled(True)
        self.filter.textChanged.connect(self.model.set_filter)
        self._add_new_card_commands()
        self._add_commands()
        self._marking = Marking(self, studio, self.selected)
        add = tool_button(action(self, tr("Add a Card"), None, icon("add")))
        add.setMenu(QMenu(add))
        add.menu().addActions(studio.commands.matching("new.*"))
        add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        beside = [tool_button(studio.commands[id]) for id in ("deck.duplicate", "deck.delete", "deck.sort")]
        buttons = row(add, *beside, self._count, grow={self._count: 1})
        buttons.setSpacing(2)
        self.setLayout(column(buttons, self.filter, self.list, margin=6))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.addActions([action for id in _CONTEXT_MENU for action in studio.commands.matching(id)])
        self.list.selectionModel().currentChanged.connect(self._picked)
        self.list.moved.connect(lambda before: commands.move(self._document, self.selected(), before))
        self.list.dropped.connect(self._paste)
        self.model.modelReset.connect(self._follow)
        self._document.card_changed.connect(self._follow)
        self._document.opened.connect(self.filter.clear)
        studio.waits.watch(self._sorting, tr("Sorting by difficulty"))
        self._document.deck_changed.connect(partial(studio.waits.end_by_edit, self._sorting))
        self._document.deck_changed.connect(self._show_count)
        self.model.rowsInserted.connect(self._show_count)
        self._follow()

    def selected(self) -> list[int]:
        """The deck's indexes of the selected cards; failing that, of the present one."""
        rows = [self.model.rows[row] for row in self.list.selected_rows()]
        return rows or ([self._document.index] if self._document.card else [])

    def _add_new_card_commands(self) -> None:
        add = self._studio.commands.add
        for family in self._studio.families:
            for name, kind in family.kinds.items():
                add(f"new.{name}", tr(kind.new_text), partial(self._add_blank, name), kind.new_keys)
            for starter in family.starters:
                add(f"new.{starter.id}", tr(starter.text), partial(self._add_starter, starter), hint=tr(starter.hint))

    def _add_commands(self) -> None:
        add, document = self._studio.commands.add, self._document
        add("deck.duplicate", tr("&Duplicate"), self._duplicate, "Ctrl+D", icon="duplicate")
        add("deck.sort", tr("&Sort by Difficulty"), self._sort, icon="sort")
        hint = tr("The best few of many, in the order of a course.")
        add("deck.compose", tr("Compose from M&y Cards…"), self._compose, hint=hint)
        # On the board, the keys that delete and cut mean a piece.
        add("deck.delete", tr("Dele&te"), self._delete, Key.Delete, "Backspace", icon="delete", within=self.list)
        add("edit.cut", tr("Cu&t Cards"), self._cut, Key.Cut, within=self.list)
        add("edit.copy", tr("&Copy Cards"), self._copy, Key.Copy)
        hint = tr("From another window, a text map or a Planks code.")
        add("edit.paste", tr("&Paste Cards"), self._paste_clipboard, Key.Paste, hint=hint)
        add("deck.move-up", tr("Move &Up"), lambda: self._move_before(document.index - 1), "Ctrl+Shift+Up")
        add("deck.move-down", tr("Move Dow&n"), lambda: self._move_before(document.index + 2), "Ctrl+Shift+Down")
        add("deck.previous", tr("&Previous Card"), lambda: document.select(document.index - 1), "PgUp")
        add("deck.next", tr("Ne&xt Card"), lambda: document.select(document.index + 1), "PgDown")

    def _add_blank(self, kind: str) -> None:
        self.filter.clear()
        self._document.insert(tr("Add Card"), [self._studio.blank_card(kind, self._document.deck.kit)])
        self.added.emit()

    def _add_starter(self, starter: Starter) -> None:
        if card := starter.pick(self):
            self.filter.clear()
            arriving = Deck((card,), kit=self._document.deck.kit)
            receive(self, self._studio, tr("Add Card"), arriving, self._document.next_place)
            self.added.emit()

    def _duplicate(self) -> None:
        commands.duplicate(self, self._document, self.selected())

    def _move_before(self, index: int) -> None:
        if self._document.card:
            commands.move(self._document, [self._document.index], max(0, index))

    def _suggest_filters(self) -> None:
        menu = filter_menu(self.filter, self._document.deck.cards)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.filter.mapToGlobal(self.filter.rect().bottomLeft()))

    def _copy(self) -> bool:
        selected, deck = self.selected(), self._document.deck
        if not selected:
            return False
        try:
            text = wait_for(self, tr("Copying"), lambda: cards_as_text(deck, selected))
        except Cancelled:
            return False
        QGuiApplication.clipboard().setText(text)
        self._studio.say(tr_count("Copied {count} card as text.", "Copied {count} cards as text.", len(selected)))
        return True

    def _cut(self) -> None:
        selected = self.selected()
        if self._copy():
            commands.delete(self._document, selected)
            self._studio.say(tr_count("Cut {count} card.", "Cut {count} cards.", len(selected)))

    def _delete(self) -> None:
        if selected := self.selected():
            commands.delete(self._document, selected)
            self._studio.say(tr_count("Deleted {count} card.", "Deleted {count} cards.", len(selected)))

    def _paste_clipboard(self) -> None:
        self._paste(QGuiApplication.clipboard().text(), self._document.next_place)

    def _paste(self, text: str, at: int) -> None:
        if holds_results(text):
            self.results_pasted.emit(text)
            return
        try:
            pasted = wait_for(self, tr("Pasting"), lambda: read_deck(text.encode(errors="replace")))
            count, kit = len(pasted.cards), pasted.kit or self._document.deck.kit
            undo_text = tr_count("Paste {count} Card", "Paste {count} Cards", count)
            if receive(self, self._studio, undo_text, replace(pasted, kit=kit), at):
                self._studio.say(tr_count("Added {count} card.", "Added {count} cards.", count))
        except Cancelled:
            return
        except BadInput as error:
            complain(self, tr("Nothing was pasted"), tr("The pasted text: {reason}", reason=error))

    def _compose(self) -> None:
        open_dialog(ComposeDialog(self.window(), self._studio, self.model.rows, self.selected()))

    def _sort(self) -> None:
        deck = self._document.deck

        def work(budget: Budget) -> list[int]:
            def result_of(card: Card) -> Result:
                return self._studio.results.of(card) or solve_card(card, deck.kit, budget)

            self._studio.readiness.wait_for_solver(budget)
            return by_difficulty(deck.cards, result_of, deck.kit, budget)

        def reorder(order: list[int]) -> None:
            self._sorting.cancel()  # or its own edit would be said to have ended it
            at = order.index(self._document.index) if order else 0
            self._document.edit_cards(tr("Sort by Difficulty"), [deck.cards[index] for index in order], at)
            self._studio.say(tr("Sorted by kind, then band, then effort."))

        self._studio.say(tr("Sorting…"))
        self._sorting.compute(work, reorder)

    def _picked(self, index: QModelIndex) -> None:
        if index.isValid():
            self._document.select(self.model.rows[index.row()])

    def _show_count(self) -> None:
        shown, deck = len(self.model.rows), self._document.deck
        total = len(deck.cards)
        if shown != total:
            self._count.setText(tr("{shown} of {all}", shown=number_text(shown), all=number_text(total)))
        elif deck.wanted is not None:
            words = tr_count(
                "{count} card, {wanted} wanted", "{count} cards, {wanted} wanted", total, wanted=deck.wanted
            )
            self._count.setText(words)
        else:
            self._count.setText(tr_count("{count} card", "{count} cards", total))

    def _follow(self) -> None:
        self._show_count()
        row = self.model.row_of(self._document.index)
        if row is None:
            self.list.selectionModel().clear()
        elif (index := self.model.index(row)) != self.list.currentIndex():
            self.list.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self.list.scrollTo(index)
