"""The deck panel: the list of cards, its filter and its commands."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QToolButton, QWidget

from core.deck import Deck
from core.errors import BadInput
from core.formats.deck_files import read_deck
from core.language import number_text, tr, tr_count
from core.search.outcome import Budget
from editor.deck import commands
from editor.deck.arrivals import receive
from editor.deck.card_list import CardList
from editor.deck.model import DeckModel
from editor.families import EDITOR_FAMILIES, blank_card
from editor.family import Starter
from editor.icons import icon
from editor.jobs import QUICK_POSITIONS, Job
from editor.studio import Studio
from editor.widgets import STRETCH, action, column, complain, plain_label, row, tool_button

Key = QKeySequence.StandardKey
_CONTEXT_MENU = ("edit.cut", "edit.copy", "edit.paste", "deck.duplicate", "deck.delete")


class DeckPanel(QWidget):
    added = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._document = studio, studio.document
        self._sorting = Job(self, QUICK_POSITIONS)
        self.model = DeckModel(studio)
        self.list, self.filter = CardList(studio, self.model), QLineEdit()
        self._count = plain_label(role="quiet", wrap=False)
        self.filter.setPlaceholderText(tr("Filter: title, band, kind, length"))
        self.filter.setClearButtonEnabled(True)
        self.filter.textChanged.connect(self.model.set_filter)
        self._add_new_card_commands()
        self._add_commands()
        add = tool_button(action(self, tr("Add a Card"), None, icon("add")))
        add.setMenu(QMenu(add))
        add.menu().addActions(studio.commands.matching("new.*"))
        add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        beside = [tool_button(studio.commands[id]) for id in ("deck.duplicate", "deck.delete", "deck.sort")]
        buttons = row(add, *beside, STRETCH, self._count)
        buttons.setSpacing(2)
        self.setLayout(column(buttons, self.filter, self.list, margin=6))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.addActions([studio.commands[id] for id in _CONTEXT_MENU])
        self.list.selectionModel().currentChanged.connect(self._picked)
        self.list.moved.connect(lambda before: commands.move(self._document, self.selected(), before))
        self.list.dropped.connect(self._paste)
        self.model.modelReset.connect(self._follow)
        self._document.card_changed.connect(self._follow)
        self._document.opened.connect(self.filter.clear)
        self._document.deck_changed.connect(self._sorting.cancel)
        self._follow()

    def selected(self) -> list[int]:
        """The deck's indexes of the selected cards; failing that, of the present one."""
        rows = sorted(self.model.rows[index.row()] for index in self.list.selectionModel().selectedIndexes())
        return rows or ([self._document.index] if self._document.card else [])

    def _add_new_card_commands(self) -> None:
        add = self._studio.commands.add
        for family in EDITOR_FAMILIES:
            for name, kind in family.kinds.items():
                add(f"new.{name}", tr(kind.new_text), partial(self._add_blank, name), kind.new_keys)
            for starter in family.starters:
                add(f"new.{starter.id}", tr(starter.text), partial(self._add_starter, starter), hint=tr(starter.hint))

    def _add_commands(self) -> None:
        add, document = self._studio.commands.add, self._document
        add("deck.duplicate", tr("&Duplicate"), self._duplicate, "Ctrl+D", icon="duplicate")
        add("deck.sort", tr("&Sort by Difficulty"), self._sort, icon="sort")
        # On the board, the keys that delete and cut mean a piece.
        add("deck.delete", tr("De&lete"), self._delete, Key.Delete, "Backspace", icon="delete", within=self.list)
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
        self._document.insert(tr("Add Card"), [blank_card(kind, self._document.deck.kit)])
        self.added.emit()

    def _add_starter(self, starter: Starter) -> None:
        if card := starter.pick(self):
            self.filter.clear()
            arriving = Deck((card,), kit=self._document.deck.kit)
            receive(self, self._document, tr("Add Card"), arriving, self._document.next_place)
            self.added.emit()

    def _duplicate(self) -> None:
        commands.duplicate(self._document, self.selected())

    def _move_before(self, index: int) -> None:
        if self._document.card:
            commands.move(self._document, [self._document.index], max(0, index))

    def _copy(self) -> None:
        if selected := self.selected():
            QGuiApplication.clipboard().setText(commands.cards_as_text(self._document.deck, selected))
            self._studio.say(tr_count("Copied {count} card as text.", "Copied {count} cards as text.", len(selected)))

    def _cut(self) -> None:
        if selected := self.selected():
            self._copy()
            commands.delete(self._document, selected)
            self._studio.say(tr_count("Cut {count} card.", "Cut {count} cards.", len(selected)))

    def _delete(self) -> None:
        if selected := self.selected():
            commands.delete(self._document, selected)
            self._studio.say(tr_count("Deleted {count} card.", "Deleted {count} cards.", len(selected)))

    def _paste_clipboard(self) -> None:
        self._paste(QGuiApplication.clipboard().text(), self._document.next_place)

    def _paste(self, text: str, at: int) -> None:
        try:
            pasted = read_deck(text.encode(errors="replace"))
            count, kit = len(pasted.cards), pasted.kit or self._document.deck.kit
            undo_text = tr_count("Paste {count} Card", "Paste {count} Cards", count)
            if receive(self, self._document, undo_text, Deck(pasted.cards, kit=kit), at):
                self._studio.say(tr_count("Added {count} card.", "Added {count} cards.", count))
        except BadInput as error:
            complain(self, tr("Nothing was pasted"), tr("The pasted text: {reason}", reason=error))

    def _sort(self) -> None:
        deck = self._document.deck

        def work(budget: Budget) -> list[int]:
            self._studio.readiness.wait_for_solver(budget)
            return commands.by_difficulty(deck, budget)

        def reorder(order: list[int]) -> None:
            at = order.index(self._document.index) if order else 0
            self._document.edit_cards(tr("Sort by Difficulty"), [deck.cards[index] for index in order], at)
            self._studio.say(tr("Sorted by kind, then length, then simulated effort."))

        self._studio.say(tr("Sorting…"))
        self._sorting.compute(work, reorder)

    def _picked(self, index: QModelIndex) -> None:
        if index.isValid():
            self._document.select(self.model.rows[index.row()])

    def _follow(self) -> None:
        rows, total = self.model.rows, len(self._document.deck.cards)
        if len(rows) == total:
            self._count.setText(tr_count("{count} card", "{count} cards", total))
        else:
            self._count.setText(tr("{shown} of {all}", shown=number_text(len(rows)), all=number_text(total)))
        if self._document.index not in rows:
            self.list.selectionModel().clear()
        elif (index := self.model.index(rows.index(self._document.index))) != self.list.currentIndex():
            self.list.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self.list.scrollTo(index)
