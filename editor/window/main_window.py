"""The main window: it puts the parts together and switches between designing and playing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QSizePolicy, QStackedWidget, QWidget

from core.deck import Deck
from core.language import tr
from core.playtests.copied_text import holds_results
from editor.art.family import Arts
from editor.assistant.panel import AssistantPanel
from editor.background.jobs import cancel_all
from editor.background.readiness import Readiness
from editor.background.waits import WaitBar
from editor.curate.candidates import CandidateDialog
from editor.curate.compare import CompareDialog
from editor.deck.panel import DeckPanel
from editor.deck.settings_dialog import DeckSettings
from editor.design.design_page import DesignPage
from editor.design.keeping import add_keep_solution
from editor.files.commands import add_file_commands, recent_files_menu
from editor.files.open_and_save import Files
from editor.generate.dialog import GenerateDialog
from editor.play.play_page import PlayPage
from editor.studio.commands import on_mac
from editor.studio.preferences import Preferences
from editor.studio.studio import EditorFamily, Studio
from editor.widgets import fit_to_screen, open_dialog, plain_label, scrolling
from editor.widgets.key_layouts import AnyLayout
from editor.window.help import add_help_commands
from editor.window.menus import TOOLBAR, fill_menu_bar
from editor.window.player_commands import Players
from editor.window.preference_commands import add_preference_commands
from editor.window.toolbar import MainToolbar

Key = QKeySequence.StandardKey
_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class Window(QMainWindow):
    window_wanted = Signal()

    def __init__(
        self, deck: Deck, families: Sequence[EditorFamily], arts: Arts, preferences: Preferences, readiness: Readiness
    ) -> None:
        super().__init__()
        self.studio = studio = Studio(deck, families, arts, preferences, readiness, self)
        self.document, self.files = studio.document, Files(self, studio)
        self.design, self.play, self.deck_panel = DesignPage(studio), PlayPage(studio), DeckPanel(studio)
        self.players = Players(self, studio, self.files.suggestion, self.files.autosave.save_now)
        self.deck_panel.results_pasted.connect(lambda text: self.players.intake.add(text=text))
        self.assistant = AssistantPanel(studio, self.design, self.play)
        self._pages, self._panels = QStackedWidget(), QStackedWidget()
        for page, panel in ((self.design, self.design.panel), (self.play, self.play.panel)):
            self._pages.addWidget(page)
            self._panels.addWidget(scrolling(panel))
        self.setCentralWidget(self._pages)
        self.deck_dock = self._dock("Deck", tr("Deck"), self.deck_panel, _LEFT)
        self.card_dock = self._dock("Card", tr("Card"), self._panels, _RIGHT)
        self.assistant_dock = self._dock("Assistant", tr("Assistant"), self.assistant, _RIGHT)
        self.tabifyDockWidget(self.card_dock, self.assistant_dock)
        self.assistant_dock.hide()
        # Qt only moves a dock aside when its neighbour is raised, and the assistant must learn that it is out of sight.
        self.assistant_dock.visibilityChanged.connect(self.assistant.setVisible)
        self.status = plain_label(wrap=False)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.statusBar().addWidget(self.status, 1)
        self.statusBar().addPermanentWidget(WaitBar(studio.waits))
        self._add_commands()
        studio.try_wanted.connect(lambda gallery, index: open_dialog(CandidateDialog(gallery, studio, index)))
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
        self._pages.setCurrentWidget(self.play if playing else self.design)
        self._panels.setCurrentIndex(self._pages.currentIndex())
        self.studio.commands["mode.play" if playing else "mode.design"].setChecked(True)
        self.design.set_active(not playing)
        self.play.set_active(playing)
        self.assistant.set_designing(not playing)
        if playing and self.assistant.open_id != "insight":
            self.card_dock.raise_()
        (self.play if playing else self.design).setFocus()
        self._refresh()

    def zoom(self, factor: float) -> None:
        if holder := self.play.table if self.playing else self.design.designer:
            holder.view.zoom_by(factor)

    def generate(self) -> None:
        open_dialog(GenerateDialog(self, self.studio))

    def compare(self) -> None:
        """The first two selected cards, or else the present one and its neighbour."""
        chosen, count = self.deck_panel.selected(), len(self.document.deck.cards)
        if count < 2:
            self.studio.say(tr("Comparing needs two cards."))
            return
        if len(chosen) < 2:
            first = min(chosen[0], count - 2)
            chosen = [first, first + 1]
        open_dialog(CompareDialog(self, self.studio, chosen[0], chosen[1]))

    def print_cards(self) -> None:
        from editor.publish_dialogs.print_dialog import PrintDialog

        open_dialog(PrintDialog(self, self.studio, self.deck_panel.selected()))

    def deck_settings(self) -> None:
        dialog = DeckSettings(self, self.studio)
        dialog.accepted.connect(lambda: self.document.edit(tr("Change Deck Settings"), dialog.deck()))
        open_dialog(dialog)

    def deck_look(self) -> None:
        from editor.publish_dialogs.theme_dialog import ThemeDialog

        dialog = ThemeDialog(self, self.studio)
        dialog.accepted.connect(
            lambda: self.document.edit(tr("Change the Look"), replace(self.document.deck, theme=dialog.theme()))
        )
        open_dialog(dialog)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_leave():
            event.ignore()
            return
        cancel_all(self)
        self.files.autosave.discard()
        self.remember_layout()

    def remember_layout(self) -> None:
        store = self.studio.preferences.store
        store.setValue("geometry", self.saveGeometry())
        store.setValue("layout", self.saveState())
        store.sync()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()) or holds_results(event.mimeData().text()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if not self.players.intake.take(event.mimeData()):
            path = next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
            # After the drop is over: a question now would freeze the program that the file came from.
            QTimer.singleShot(0, self, partial(self.files.open, path))
        event.acceptProposedAction()

    def _dock(self, name: str, title: str, widget: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        """The saved layout knows a dock by its `name`."""
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setWidget(widget)
        self.addDockWidget(area, dock)
        return dock

    def _add_commands(self) -> None:
        commands, preferences = self.studio.commands, self.studio.preferences
        add_file_commands(commands, self.files, self.deck_panel.selected)
        add_preference_commands(commands, preferences, self)
        add_help_commands(self.studio, self)
        self._add_dialog_commands()
        self._add_mode_commands()
        add_keep_solution(self.studio, self.play)
        self._add_view_commands()
        fill_menu_bar(self.menuBar(), commands, {"file.recent": recent_files_menu(self, preferences, self.files)})
        for window in (self, *self.findChildren(QDockWidget)):  # a dock may float
            AnyLayout(window, commands.on_key)
        self.addToolBar(MainToolbar([[commands[id] for id in group] for group in TOOLBAR]))

    def _add_dialog_commands(self) -> None:
        add = self.studio.commands.add
        hint = tr("Cards, worksheets or a book: on paper, or as PDF, SVG or PNG files.")
        add("file.print", tr("&Print…"), self.print_cards, "Ctrl+P", icon="print", hint=hint)
        hint = tr("Have new cards made and proved.")
        add("deck.generate", tr("&Generate…"), self.generate, "Ctrl+G", icon="generate", hint=hint)
        add("deck.compare", tr("C&ompare Two Cards…"), self.compare, hint=tr("The selected cards, side by side."))
        hint = tr("Title, author, notes, kit and language.")
        add("deck.settings", tr("Deck S&ettings…"), self.deck_settings, hint=hint)
        add(
            "deck.look",
            tr("Deck &Look…"),
            self.deck_look,
            hint=tr("Colours, font, logo, characters, backs and copyright."),
        )

    def _add_mode_commands(self) -> None:
        add, modes = self.studio.commands.add, QActionGroup(self)
        self.undo_action = add("edit.undo", tr("&Undo"), self._undo, "Ctrl+Z", icon="undo")
        self.redo_action = add("edit.redo", tr("&Redo"), self._redo, "Ctrl+Shift+Z", "Ctrl+Y", icon="redo")
        for one in (self.undo_action, self.redo_action):
            one.setIconText(one.iconText())  # the toolbar keeps the short word
        design, play = partial(self.set_playing, False), partial(self.set_playing, True)
        modes.addAction(
            add("mode.design", tr("Design"), design, icon="design", hint=tr("Draw the card."), checkable=True)
        )
        modes.addAction(add("mode.play", tr("Play"), play, icon="play", hint=tr("Try the card."), checkable=True))
        add("mode.switch", tr("&Play or Design"), lambda: self.set_playing(not self.playing), "F5")

    def _add_view_commands(self) -> None:
        add = self.studio.commands.add
        add("window.new", tr("New &Window"), self.window_wanted.emit, "Ctrl+Shift+N")
        add("window.close", tr("&Close Window"), self.close, "Ctrl+W")
        add("window.quit", tr("&Quit"), QApplication.closeAllWindows, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        if on_mac():
            add("window.minimise", tr("Minimise"), self.showMinimized, "Ctrl+M")
        add("zoom.in", tr("Zoom &In"), partial(self.zoom, 1.25), Key.ZoomIn, "Ctrl+=")
        add("zoom.out", tr("Zoom &Out"), partial(self.zoom, 0.8), Key.ZoomOut)
        add("zoom.fit", tr("Zoom to &Fit"), partial(self.zoom, 0), "Ctrl+0")
        for name, dock in (("deck", self.deck_dock), ("card", self.card_dock)):
            shown = add(f"panel.{name}", dock.windowTitle(), dock.toggleViewAction().trigger, checkable=True)
            dock.toggleViewAction().toggled.connect(shown.setChecked)
        hint = tr("What if, finish my sketch, why it is hard, and whether the deck is good.")
        self.assistant_action = add(
            "panel.assistant",
            tr("&Assistant"),
            self._toggle_assistant,
            "F6",
            icon="assistant",
            hint=hint,
            checkable=True,
        )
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
        stack = self.document.undo_stack
        if self.playing:
            self.undo_action.setEnabled(self.play.back_action.isEnabled())
            self.redo_action.setEnabled(self.play.forward_action.isEnabled())
            self.undo_action.setText(tr("&Undo Move"))
            self.redo_action.setText(tr("&Redo Move"))
        else:
            self.undo_action.setEnabled(stack.canUndo())
            self.redo_action.setEnabled(stack.canRedo())
            done, undone = stack.undoText(), stack.redoText()
            # Translators: {change} is the name of an edit, such as "Add Stump".
            self.undo_action.setText(tr("&Undo {change}", change=done) if done else tr("&Undo"))
            self.redo_action.setText(tr("&Redo {change}", change=undone) if undone else tr("&Redo"))
        self.setWindowTitle(f"{self.document.name[:100].replace('[*]', '[*][*]')}[*] – rivercross")
        self.setWindowModified(self.document.modified)

    def _restore_layout(self) -> None:
        store = self.studio.preferences.store
        geometry, layout = store.value("geometry"), store.value("layout")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            fit_to_screen(self, 1280, 860)
        if not (isinstance(layout, QByteArray) and self.restoreState(layout)):
            widths = [min(255, self.width() * 22 // 100), min(330, self.width() * 28 // 100)]
            self.resizeDocks([self.deck_dock, self.card_dock], widths, Qt.Orientation.Horizontal)
