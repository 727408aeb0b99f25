"""The deck panel: the list of cards, its filter and its commands."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QToolButton, QWidget

from core.card import Card
from core.errors import BadInput
from core.ferry.card import classic_card
from core.search.outcome import Budget
from core.words import counted
from editor.deck import commands
from editor.deck.card_list import CardList
from editor.deck.model import DeckModel
from editor.icons import icon
from editor.jobs import QUICK_POSITIONS, Job
from editor.studio import Studio
from editor.widgets import STRETCH, action, column, complain, plain_label, row, tool_button

Key = QKeySequence.StandardKey


class DeckPanel(QWidget):
    added = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._document = studio, studio.document
        self._sorting = Job(self, QUICK_POSITIONS)
        self.model = DeckModel(studio)
        self.list, self.filter, self._count = (
            CardList(studio, self.model),
            QLineEdit(),
            plain_label(role="quiet", wrap=False),
        )
        self.filter.setPlaceholderText("Filter: title, band, kind, length")
        self.filter.setClearButtonEnabled(True)
        self.filter.textChanged.connect(self.model.set_filter)
        self._make_actions()
        add = tool_button(action(self, "Add a Card", None, icon=icon("add")))
        add.setMenu(QMenu(add))
        add.menu().addActions(self.add_actions)
        add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        buttons = row(
            add,
            *map(tool_button, (self.duplicate_action, self.delete_action, self.sort_action)),
            STRETCH,
            self._count,
        )
        buttons.setSpacing(2)
        self.setLayout(column(buttons, self.filter, self.list, margin=6))
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.addActions([*self.clipboard_actions, self.duplicate_action, self.delete_action])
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

    def add(self, card: Card) -> None:
        self.filter.clear()
        self._document.insert("Add Card", [card])
        self.added.emit()

    def _make_actions(self) -> None:
        document = self._document
        self.add_actions = [
            action(self, text, partial(self._add_blank, kind), keys)
            for text, kind, keys in (
                ("New &Crossing", "crossing", "Ctrl+1"),
                ("New Cat &Rescue", "rescue", "Ctrl+2"),
                ("New &Ferry Puzzle", "ferry", "Ctrl+3"),
            )
        ]
        self.add_actions.append(
            action(
                self,
                "&Wolf, Goat and Cabbage",
                lambda: self.add(classic_card()),
                hint="Add the classic ferry card.",
            )
        )
        self.duplicate_action = action(
            self,
            "&Duplicate",
            lambda: commands.duplicate(document, self.selected()),
            "Ctrl+D",
            icon("duplicate"),
        )
        self.delete_action = action(self, "De&lete", self._delete, Key.Delete, icon("delete"))
        self.sort_action = action(self, "&Sort by Difficulty", self._sort, icon=icon("sort"))
        self.clipboard_actions = [
            action(self, "Cu&t Cards", self._cut, Key.Cut),
            action(self, "&Copy Cards", self._copy, Key.Copy),
            action(
                self,
                "&Paste Cards",
                lambda: self._paste(QGuiApplication.clipboard().text()),
                Key.Paste,
                hint="From another window, a text map or a Planks code.",
            ),
        ]
        for one in (self.delete_action, self.clipboard_actions[0]):
            one.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # on the board, these keys mean a piece
        self.order_actions = [
            action(self, "Move &Up", partial(self._nudge, -1), "Ctrl+Shift+Up"),
            action(self, "Move Dow&n", partial(self._nudge, 2), "Ctrl+Shift+Down"),
            action(self, "&Previous Card", lambda: document.select(document.index - 1), "PgUp"),
            action(self, "Ne&xt Card", lambda: document.select(document.index + 1), "PgDown"),
        ]

    def _add_blank(self, kind: str) -> None:
        self.add(commands.blank_card(kind, self._document.deck.kit))

    def _nudge(self, by: int) -> None:
        if self._document.card:
            commands.move(self._document, [self._document.index], max(0, self._document.index + by))

    def _copy(self) -> None:
        if selected := self.selected():
            QGuiApplication.clipboard().setText(commands.cards_as_text(self._document.deck, selected))
            self._studio.say(f"Copied {counted(len(selected), 'card')} as text.")

    def _cut(self) -> None:
        self._copy()
        self._delete("Cut")

    def _delete(self, verb: str = "Deleted") -> None:
        if selected := self.selected():
            commands.delete(self._document, selected)
            self._studio.say(f"{verb} {counted(len(selected), 'card')}.")

    def _paste(self, text: str, at: int | None = None) -> None:
        try:
            self._studio.say(f"Added {counted(commands.paste(self._document, text, at), 'card')}.")
        except BadInput as error:
            complain(self, "Nothing was pasted", f"The pasted text: {error}")

    def _sort(self) -> None:
        deck = self._document.deck

        def work(budget: Budget) -> list[int]:
            self._studio.readiness.wait_for_solver(budget)
            return commands.by_difficulty(deck, budget)

        def reorder(order: list[int]) -> None:
            at = order.index(self._document.index) if order else 0
            self._document.edit_cards("Sort by Difficulty", [deck.cards[index] for index in order], at)
            self._studio.say("Sorted by kind, then length, then simulated effort.")

        self._studio.say("Sorting…")
        self._sorting.compute(work, reorder)

    def _picked(self, index: QModelIndex) -> None:
        if index.isValid():
            self._document.select(self.model.rows[index.row()])

    def _follow(self) -> None:
        rows, total = self.model.rows, len(self._document.deck.cards)
        self._count.setText(counted(total, "card") if len(rows) == total else f"{len(rows):,} of {total:,}")
        if self._document.index not in rows:
            self.list.selectionModel().clear()
        elif (index := self.model.index(rows.index(self._document.index))) != self.list.currentIndex():
            self.list.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self.list.scrollTo(index)
