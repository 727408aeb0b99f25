"""Works the editor as a person does: by mouse, keys, menus and the buttons of dialogs."""

import re

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMenu, QMessageBox

import rivercross
from core.planks.labels import labels_of
from editor.files.merge_dialog import MergeDialog

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Driver:
    def __init__(self, qtbot, monkeypatch, window, size):
        self.qtbot, self.monkeypatch, self.window = qtbot, monkeypatch, window
        self.document, self.questions = window.document, []
        self.unexpected, self._waiting_box = [], None
        watchdog = QTimer(window, interval=1500)
        watchdog.timeout.connect(self._dismiss_unexpected)
        watchdog.start()
        if size:
            window.resize(*size)
        window.show()
        self.activate()

    def _dismiss_unexpected(self):
        """A question that no test answers would hang the run."""
        box = QApplication.activeModalWidget()
        if isinstance(box, MergeDialog) and box is self._waiting_box:
            self.unexpected.append(box.windowTitle())
            box.reject()
        elif isinstance(box, QMessageBox) and box is self._waiting_box:
            self.unexpected.append(box.text())
            box.escapeButton().click()
        self._waiting_box = box

    @staticmethod
    def deck_of(cards, kit):
        return rivercross.Deck(cards, kit=kit and rivercross.load_kit(kit))

    @property
    def card(self):
        return self.document.card

    @property
    def designer(self):
        return self.window.design.designer

    @property
    def board(self):
        return self.window.play.table if self.window.playing else self.designer.view

    @property
    def banner(self):
        banner = (self.window.play if self.window.playing else self.window.design).banner
        return f"{banner.headline.text()}. {banner.detail.text()}"

    def activate(self):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)

    def verdict(self):
        self.until(lambda: not self.window.studio.live.busy)
        return self.banner

    def at(self, name):
        """A hole, "F" or "b3", or the middle of a gap, "2F" or "b1b3"."""
        holes = re.findall(r"[A-Z]\d+" if name[0].islower() else ".", name.upper())
        points = [self.card.board.centre(labels_of(self.card).points[hole]) for hole in holes]
        return self.board.to_widget(tuple(sum(axis) / len(points) for axis in zip(*points, strict=True)))

    def click(self, *names, button=LEFT):
        for name in names:
            QTest.mouseClick(self.board, button, pos=self.at(name))

    def drag(self, *names, button=LEFT):
        QTest.mousePress(self.board, button, pos=self.at(names[0]))
        for name in names[1:]:
            QTest.mouseMove(self.board, self.at(name))
        QTest.mouseRelease(self.board, button, pos=self.at(names[-1]))

    def keys(self, *keys):
        for key in keys:
            if not (QApplication.activeWindow() and QApplication.activeWindow().isVisible()):
                self.activate()  # offscreen, no window manager does this when a dialog closes
            pressed = QKeySequence(key)[0]
            QTest.keyClick(QApplication.focusWidget() or self.window, pressed.key(), pressed.keyboardModifiers())

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def press(self, text, within=None):
        """Click the visible button whose text starts so."""
        buttons = (within or self.window).findChildren(QAbstractButton)
        button = next(one for one in buttons if one.isVisible() and one.text().replace("&", "").startswith(text))
        assert button.isEnabled(), text
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def menu(self, text):
        actions = [one for menu in self.window.findChildren(QMenu) for one in menu.actions()]
        action = next(one for one in actions if one.text().replace("&", "").startswith(text))
        assert action.isEnabled(), text
        action.trigger()

    def command(self, id):
        action = self.window.studio.commands[id]
        assert action.isEnabled(), id
        action.trigger()

    def pick_row(self, view, row, modifier=Qt.KeyboardModifier.NoModifier):
        index = view.model().index(row, 0)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, modifier, view.visualRect(index).center())

    def in_next_dialog(self, act, kind=QMessageBox):
        """Have `act` work the next modal dialog of this kind, which blocks whoever opens it."""
        timer = QTimer(self.window, interval=5)

        def look():
            if isinstance(dialog := QApplication.activeModalWidget(), kind):
                timer.stop()
                try:
                    act(dialog)
                except Exception:
                    dialog.reject()
                    raise

        timer.timeout.connect(look)
        timer.start()

    def will_answer(self, answer):
        def act(box):
            self.questions.append(box.text())
            self.press(answer, box)

        self.in_next_dialog(act)

    def will_choose(self, path):
        """The system's file dialog is not ours to test."""
        for name in ("getSaveFileName", "getOpenFileName"):
            self.monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))

    def save_as(self, path):
        self.will_choose(path)
        self.keys("Ctrl+Shift+S")
        return rivercross.load(path)

    def wins(self):
        self.until(self.window.play.win.isVisible)
        return f"{self.window.play.win.headline.text()} {self.window.play.win.detail.text()}"
