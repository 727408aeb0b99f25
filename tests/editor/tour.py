"""A tour of everything that the editor can show. It finds its own way, so whatever is added is visited too."""

import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QTabBar,
    QTabWidget,
)
from shiboken6 import isValid

from editor.background.jobs import Job

# Those that need no dialog of ours to be seen, and those that would end the tour.
_NOT_RUN = ("export.", "window.")


class Tour:
    """Calls `look(widget, name)` at each stop."""

    def __init__(self, ui, look):
        self.ui, self.look, self.visited, self._error = ui, look, set(), None
        for name in ("getSaveFileName", "getOpenFileName", "getOpenFileNames"):
            ui.monkeypatch.setattr(QFileDialog, name, lambda *_, **__: ("", ""))

    def everything(self):
        ui = self.ui
        for index, card in enumerate(ui.document.deck.cards):
            ui.document.select(index)
            for mode in ("mode.design", "mode.play"):
                ui.command(mode)
                ui.verdict()
                for view in ui.window.centralWidget().findChildren(QAbstractItemView):
                    view.setCurrentIndex(view.model().index(0, 0))  # which wakes the buttons that work on it
                self._stop(ui.window, f"card {index + 1}, {mode}")
                self._dialogs_of_buttons(ui.window)
                self._dialogs_of_commands()
                self._other_tabs_of(ui.window.centralWidget())
            ui.command("mode.design")
            ui.command("panel.assistant")
            self._tabs(ui.window.assistant, ui.window, f"{card.kind}, assistant")
            ui.command("panel.assistant")
        return self.visited

    def _stop(self, widget, name):
        for _ in range(3):  # layouts settle a level at a time
            QApplication.processEvents()
        self.visited.add(name)
        self.look(widget, name)

    def _tabs(self, tabs, window, name):
        for index in range(tabs.count()):
            if tabs.isTabVisible(index) and f"{name} {index}" not in self.visited:
                tabs.setCurrentIndex(index)
                jobs = tabs.currentWidget().findChildren(Job)
                enough = time.monotonic() + 1  # a tab may be loading the generator, which shows nothing new
                while any(job.running for job in jobs) and time.monotonic() < enough:
                    QApplication.processEvents()
                    time.sleep(0.01)
                self._stop(window, f"{name} {index}")

    def _other_tabs_of(self, page):
        for bar in [bar for bar in page.findChildren(QTabBar) if bar.isVisible()]:
            for index in reversed(range(bar.count())):
                bar.setCurrentIndex(index)
                self._stop(self.ui.window, f"tab {bar.tabText(index)}")
                self._dialogs_of_buttons(self.ui.window)

    def _dialogs_of_commands(self):
        for command in self.ui.window.studio.commands:
            asks = "…" in command.text or command.id == "help.rules"
            if asks and command.action.isEnabled() and not command.id.startswith(_NOT_RUN):
                self._visit(command.action.trigger, command.id)

    def _dialogs_of_buttons(self, window):
        own = [button for button in window.findChildren(QAbstractButton) if button.window() is window]
        for button in filter(isValid, own):
            if "…" in button.text() and button.isVisible() and button.isEnabled():
                self._visit(button.click, f"button {button.text()}")

    def _visit(self, open_it, name):
        if name in self.visited:
            return
        self.visited.add(name)
        known = self._open_windows()

        def look_and_close():
            for window in self._open_windows() - known:
                known.add(window)
                try:
                    if not window.inherits("QPrintDialog"):  # that is the system's
                        self._explore(window, f"{name}: {type(window).__name__}")
                except Exception as error:
                    self._error = error
                window.done(0) if isinstance(window, QDialog) else window.close()

        timer = QTimer(interval=1)  # a modal dialog blocks whoever opens it
        timer.timeout.connect(look_and_close)
        timer.start()
        open_it()
        timer.stop()
        look_and_close()
        if self._error:
            raise self._error

    def _explore(self, window, name):
        self._stop(window, name)
        for box in window.findChildren(QCheckBox):
            if box.isVisible() and not box.isChecked():
                box.setChecked(True)
        self._stop(window, name)
        # The first drop-down of a dialog says what the rest of it is about.
        for box in [box for box in window.findChildren(QComboBox) if box.isVisible()][:1]:
            for index in range(box.count()):
                box.setCurrentIndex(index)
                if box.currentData() is not None:
                    box.activated.emit(index)
                self._stop(window, f"{name}, choice {index}")
        for tabs in window.findChildren(QTabWidget):
            self._tabs(tabs, window, f"{name}, tab")
        self._dialogs_of_buttons(window)

    def _open_windows(self):
        return {
            window
            for window in QApplication.topLevelWidgets()
            if window.isVisible() and not window.inherits("QTipLabel")
        }
