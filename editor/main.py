"""Starting the editor, and seeing that nothing unexpected costs a designer their work."""

import os
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from core.deck import Deck
from core.errors import BadInput, RivercrossError
from core.formats.deck_files import load_bundled_deck
from core.language import current_language, tr
from editor.art.lettering import qt_arguments
from editor.background.readiness import Readiness
from editor.families.drawing import ARTS
from editor.families.editing import FAMILIES
from editor.files.recovery_files import abandoned_files
from editor.studio.preferences import Preferences
from editor.widgets import complain, finish_typing
from editor.widgets.icons import app_picture
from editor.widgets.locale import apply_language, language_for
from editor.window.light_and_dark import apply_theme
from editor.window.main_window import Window

_NO_DISPLAY = (
    "the editor needs a display, and none could be opened. These commands need none: "
    "generate, solve, check, convert and print. See rivercross --help"
)
_WINDOW_PACKAGES = (
    "libxkbcommon-x11-0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-image0 "
    "libxcb-render-util0 libxcb-randr0 libxcb-shape0 libxcb-xkb1"
)


class Editor:
    """The windows of one process."""

    def __init__(self, app: QApplication) -> None:
        self.app, self.preferences, self.readiness = app, Preferences(), Readiness()
        self.windows: list[Window] = []
        self._reporting = False
        sys.setswitchinterval(0.001)  # background jobs hand Python back to the window sooner
        app.setApplicationName("rivercross")
        app.setWindowIcon(QIcon(app_picture(128)))
        self.preferences.changed.connect(self._apply_theme)
        app.styleHints().colorSchemeChanged.connect(self._apply_theme)
        app.commitDataRequest.connect(self.rescue_work)  # the user is logging off
        self._apply_theme()
        apply_language(app, language_for(self.preferences.get("language")))
        # Queued: the window whose menu made the choice is about to be replaced.
        self.preferences.changed.connect(lambda: QTimer.singleShot(0, self._follow_language))

    def open_window(self, deck: Deck | None = None) -> Window:
        window = Window(
            load_bundled_deck("junior") if deck is None else deck, FAMILIES, ARTS, self.preferences, self.readiness
        )
        window.window_wanted.connect(lambda: self.open_window(Deck(kit=window.document.deck.kit)))
        self.windows = [*(other for other in self.windows if other.isVisible()), window]
        window.show()
        return window

    def last_file(self) -> Path | None:
        """The file that was last worked on, if it is still there."""
        recent = self.preferences.recent_files
        return recent[0] if recent and os.path.isfile(recent[0]) else None

    def offer_recovery(self, window: Window) -> None:
        """After a crash, offer the unsaved work of each former window in a window of its own."""
        abandoned = abandoned_files()
        window.files.offer_recovery(abandoned)
        while abandoned:
            another = self.open_window(Deck())
            another.files.offer_recovery(abandoned)
            if not another.document.modified:
                another.close()

    def rescue_work(self) -> bool:
        finish_typing()
        saved = [window.files.autosave.save_now() for window in self.windows if window.isVisible()]
        return all(saved)

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For `sys.excepthook`."""
        details = "".join(traceback.format_exception(kind, error, trace))
        if self._reporting:  # the same error again, from a repaint behind the dialog
            return
        self._reporting = True
        try:
            if isinstance(error, RivercrossError):
                complain(self.app.activeWindow(), tr("That could not be done"), str(error))
                return
            if self.rescue_work():
                comfort = tr("Your deck is still open, and unsaved work is in a recovery file.")
            else:
                comfort = tr("Your deck is still open.")
            words = tr("Something went wrong inside rivercross: {reason}", reason=error)
            complain(self.app.activeWindow(), tr("Unexpected error"), f"{words}\n\n{comfort}", details)
        finally:
            self._reporting = False

    def _follow_language(self) -> None:
        """Each window gives way to a new one, which takes over its work."""
        language = language_for(self.preferences.get("language"))
        if language == current_language():
            return
        apply_language(self.app, language)
        for old in [window for window in self.windows if window.isVisible()]:
            old.remember_layout()
            new = self.open_window(Deck())
            new.document.continue_from(old.document)
            new.set_playing(old.playing)
            new.files.autosave.save_now()
            old.document.undo_stack.setClean()
            old.close()
            old.deleteLater()
            self.windows.remove(old)

    def _apply_theme(self) -> None:
        apply_theme(self.app, self.preferences.get("theme"))


def _start_qt() -> QApplication:
    """Qt aborts the process when it can't open a display. Say something useful instead."""
    if sys.platform.startswith("linux") and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise BadInput(_NO_DISPLAY)

    def on_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            hint = f"If there is a display, Qt may lack a library. On Debian: apt-get install {_WINDOW_PACKAGES}"
            print(f"rivercross: {_NO_DISPLAY}.\n{hint}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(on_message)
    app = QApplication(qt_arguments())
    qInstallMessageHandler(None)
    return app


def run_editor(file: Path | None) -> None:
    app = _start_qt()
    editor = Editor(app)
    sys.excepthook = editor.report
    file = file or editor.last_file()
    window = editor.open_window(Deck() if file else None)

    def interrupted(*_: object) -> None:
        try:
            editor.rescue_work()
        finally:
            os._exit(130)

    def once_shown() -> None:
        editor.readiness.start()
        if file and not window.files.open(file):
            window.document.open(load_bundled_deck("junior"), None)
        editor.offer_recovery(window)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        # One that is ignored, as under nohup, was meant to be.
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), interrupted)
    # Python looks for signals only while it runs, so wake it now and then.
    heartbeat = QTimer(app, interval=250, timerType=Qt.TimerType.CoarseTimer)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    app.processEvents()
    QTimer.singleShot(0, once_shown)
    app.exec()
