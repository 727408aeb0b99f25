"""The main window: it puts the parts together and switches between designing and playing."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QDockWidget, QMainWindow, QSizePolicy, QStackedWidget, QWidget

from core.deck import Deck
from editor.assistant.panel import AssistantPanel
from editor.deck.panel import DeckPanel
from editor.deck.settings_dialog import DeckSettings
from editor.design.design_page import DesignPage
from editor.generate.dialog import GenerateDialog
from editor.icons import icon
from editor.jobs import cancel_all
from editor.play.play_page import PlayPage
from editor.preferences import Preferences
from editor.readiness import Readiness
from editor.shell.files import Files
from editor.shell.menus import build_menus
from editor.studio import Studio
from editor.widgets import action, plain_label, scrolling

_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class Window(QMainWindow):
    window_wanted = Signal()

    def __init__(self, deck: Deck, preferences: Preferences, readiness: Readiness) -> None:
        super().__init__()
        self.studio = studio = Studio(deck, preferences, readiness, self)
        self.document, self.files = studio.document, Files(self, studio)
        self.design, self.play, self.deck_panel = DesignPage(studio), PlayPage(studio), DeckPanel(studio)
        self.assistant = AssistantPanel(studio, self.design.planks, self.play)
        self._pages, self._panels = QStackedWidget(), QStackedWidget()
        for page, panel in ((self.design, self.design.panel), (self.play, self.play.panel)):
            self._pages.addWidget(page)
            self._panels.addWidget(scrolling(panel))
        self.setCentralWidget(self._pages)
        self.deck_dock = self._dock("Deck", self.deck_panel, _LEFT)
        self.card_dock = self._dock("Card", self._panels, _RIGHT)
        self.assistant_dock = self._dock("Assistant", scrolling(self.assistant), _RIGHT)
        self.tabifyDockWidget(self.card_dock, self.assistant_dock)
        self.assistant_dock.hide()
        self.status = plain_label(wrap=False)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.statusBar().addWidget(self.status, 1)
        self._make_actions()
        build_menus(self)
        studio.said.connect(self.status.setText)
        self.deck_panel.added.connect(partial(self.set_playing, False))
        for signal in (
            self.document.opened,
            self.document.saved,
            self.document.undo_stack.indexChanged,
            self.play.changed,
        ):
            signal.connect(self._refresh)
        self.setAcceptDrops(True)
        self._restore_layout()
        self.set_playing(False)

    @property
    def playing(self) -> bool:
        return self._pages.currentWidget() is self.play

    def set_playing(self, playing: bool) -> None:
        for stack in (self._pages, self._panels):
            stack.setCurrentIndex(playing)
        self.mode_actions[playing].setChecked(True)
        self.design.set_active(not playing)
        self.play.set_active(playing)
        self.assistant.set_designing(not playing)
        if playing and self.assistant.currentWidget() is not self.assistant.insight:
            self.card_dock.raise_()
        (self.play if playing else self.design).setFocus()
        self._refresh()

    def zoom(self, factor: float) -> None:
        if holder := self.play.table if self.playing else self.design.designer:
            holder.view.zoom_by(factor)

    def generate(self) -> None:
        _run(GenerateDialog(self, self.studio))

    def print_cards(self) -> None:
        from editor.printing.dialog import PrintDialog

        _run(PrintDialog(self, self.studio, self.deck_panel.selected()))

    def deck_settings(self) -> None:
        dialog = DeckSettings(self, self.document.deck)
        dialog.accepted.connect(lambda: self.document.edit("Change Deck Settings", dialog.deck()))
        _run(dialog)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_leave():
            event.ignore()
            return
        cancel_all(self)
        self.files.autosave.discard()
        store = self.studio.preferences.store
        store.setValue("geometry", self.saveGeometry())
        store.setValue("layout", self.saveState())
        store.sync()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        # After the drop is over: a question now would freeze the program that the file came from.
        QTimer.singleShot(0, self, partial(self.files.open, path))
        event.acceptProposedAction()

    def _dock(self, name: str, widget: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(name, self)
        dock.setObjectName(name)
        dock.setWidget(widget)
        self.addDockWidget(area, dock)
        return dock

    def _make_actions(self) -> None:
        self.undo_action = action(self, "&Undo", self._undo, "Ctrl+Z", icon("undo"))
        self.redo_action = action(self, "&Redo", self._redo, "Ctrl+Shift+Z", icon("redo"))
        self.redo_action.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        for one in (self.undo_action, self.redo_action):
            one.setIconText(one.iconText())  # the toolbar keeps the short word
        group = QActionGroup(self)
        self.mode_actions = (
            group.addAction(
                action(
                    self,
                    "Design",
                    partial(self.set_playing, False),
                    icon=icon("design"),
                    hint="Draw the card. F5 switches.",
                )
            ),
            group.addAction(
                action(
                    self,
                    "Play",
                    partial(self.set_playing, True),
                    icon=icon("play"),
                    hint="Try the card. F5 switches.",
                )
            ),
        )
        self.toggle_play_action = action(self, "&Play or Design", lambda: self.set_playing(not self.playing), "F5")
        hint = "What if, finish my sketch, why it is hard, and whether the deck is good."
        self.assistant_action = action(self, "&Assistant", self._toggle_assistant, "F6", icon("assistant"), hint)
        for one in (*self.mode_actions, self.assistant_action):
            one.setCheckable(True)
        self.assistant_dock.visibilityChanged.connect(self.assistant_action.setChecked)

    def _toggle_assistant(self) -> None:
        shown = self.assistant_action.isChecked()
        self.assistant_dock.setVisible(shown)
        (self.assistant_dock if shown else self.card_dock).raise_()

    def _undo(self) -> None:
        (self.play if self.playing else self.document.undo_stack).undo()

    def _redo(self) -> None:
        (self.play if self.playing else self.document.undo_stack).redo()

    def _refresh(self) -> None:
        stack, play = self.document.undo_stack, self.play
        self.undo_action.setEnabled(play.back_action.isEnabled() if self.playing else stack.canUndo())
        self.redo_action.setEnabled(play.forward_action.isEnabled() if self.playing else stack.canRedo())
        self.undo_action.setText(f"&Undo {'Move' if self.playing else stack.undoText()}".strip())
        self.redo_action.setText(f"&Redo {'Move' if self.playing else stack.redoText()}".strip())
        self.setWindowTitle(f"{self.document.name[:100].replace('[*]', '[*][*]')}[*] – rivercross")
        self.setWindowModified(self.document.modified)

    def _restore_layout(self) -> None:
        store = self.studio.preferences.store
        geometry, layout = store.value("geometry"), store.value("layout")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(self.screen().availableSize().boundedTo(QSize(1280, 860)))
        if not (isinstance(layout, QByteArray) and self.restoreState(layout)):
            self.resizeDocks([self.deck_dock, self.card_dock], [255, 330], Qt.Orientation.Horizontal)


def _run(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
