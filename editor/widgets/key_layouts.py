"""Keys on any keyboard layout. One that types no Latin letter counts as the key in its place on a US keyboard."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from editor.widgets.buttons import Run

_ROWS_BY_SCAN_CODE = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_BY_SCAN_CODE = {first + at: key for first, keys in _ROWS_BY_SCAN_CODE.items() for at, key in enumerate(keys)}
_XKB_OFFSET = 8  # X11 and Wayland add this to a scan code
_BY_MAC_CODE = {code: key for code, key in enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.") if key != " "}
_BEYOND_LATIN = range(0x250, Qt.Key.Key_Escape.value)
_MODIFIERS = (
    Qt.KeyboardModifier.ShiftModifier
    | Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def _us_key(event: QKeyEvent) -> str | None:
    if sys.platform == "darwin":
        return _BY_MAC_CODE.get(event.nativeVirtualKey())
    return _BY_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _XKB_OFFSET))


def _sequence(event: QKeyEvent, key: int) -> QKeySequence:
    return QKeySequence(QKeyCombination(event.modifiers() & _MODIFIERS, Qt.Key(key)))


def key_pressed(event: QKeyEvent) -> QKeySequence:
    """The key as it is to be bound, so that it goes on working when the layout is switched."""
    in_its_place = _us_key(event)
    if in_its_place and event.key() in _BEYOND_LATIN:
        return _sequence(event, ord(in_its_place))
    is_sign = Qt.Key.Key_Space < event.key() < Qt.Key.Key_Escape and not chr(event.key()).isalpha()
    if is_sign:  # Shift has gone into making it: Qt knows "!", and no "Shift+!"
        modifiers = event.modifiers() & _MODIFIERS & ~Qt.KeyboardModifier.ShiftModifier
        return QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key())))
    return _sequence(event, event.key())


class _NextKey(QObject):
    """Runs a command in place of the key press that a widget is about to get."""

    def __init__(self, widget: QObject, run: Run) -> None:
        super().__init__(widget)
        self._run = run
        widget.installEventFilter(self)
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress:
            return False
        for waiting in watched.findChildren(_NextKey):  # Qt may have offered the key more than once
            watched.removeEventFilter(waiting)
        self._run()
        return True


class AnyLayout(QObject):
    """Runs what Qt would not find by its key. `on_key` gives what a key runs in the widget now, if anything."""

    def __init__(self, widget: QWidget, on_key: Callable[[QKeySequence], Run | None]) -> None:
        super().__init__(widget)
        self._on_key = on_key
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Qt offers each key to the focus and then to its parents. It gets this far unless a field wants it as text.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            meant = self._meant(event)
            if meant:
                _NextKey(QApplication.focusWidget() or watched, meant)
                event.accept()
                return True
        return False

    def _meant(self, event: QKeyEvent) -> Run | None:
        in_its_place = _us_key(event)
        if in_its_place is None or self._on_key(_sequence(event, event.key())):
            return None
        # Some Latin layouts, such as the French, have their digits only with Shift.
        digit = in_its_place.isdigit() and event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if digit or event.key() in _BEYOND_LATIN:
            return self._on_key(_sequence(event, ord(in_its_place)))
        return None
