"""Fields for numbers. They take a number exactly as it was typed, or keep the old one and say why."""

import re
from decimal import Decimal

from PySide6.QtCore import QLocale, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QValidator, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QSpinBox, QToolTip, QWidget

from core.errors import BadInput
from core.language import number_text, tr
from editor.widgets.labels import tooltip

_WHOLE = re.compile(r"-?\d{1,12}")
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.'’\s])\d{3}(\1\d{3}){0,2}")
_DECIMAL = re.compile(r"-?(\d{1,15}[.,]?\d{0,20}|[.,]\d{1,20})")


def decimal_text(value: float) -> str:
    """Every digit of a number, with the system's decimal mark."""
    digits = format(Decimal(repr(value)), "f").removesuffix(".0")
    return digits.replace(".", QLocale().decimalPoint())


def read_decimal(text: str) -> float:
    """A number with either decimal mark. Raises BadInput rather than guess."""
    typed = (
        text.strip().replace(QLocale().decimalPoint(), ".") if QLocale().decimalPoint() not in ".," else text.strip()
    )
    if not _DECIMAL.fullmatch(typed):
        raise BadInput(tr("Type a number, such as {example}.", example=decimal_text(2.5)))
    value = float(typed.replace(",", "."))
    grouped = _IN_THOUSANDS.fullmatch(typed)
    if grouped and grouped[1] != QLocale().decimalPoint():
        small, large = decimal_text(value), typed.replace(grouped[1], "")
        raise BadInput(tr("That could mean {small} or {large}. Type one of those.", small=small, large=large))
    return int(value) if value.is_integer() else value


def _read_whole(text: str) -> int | None:
    if _WHOLE.fullmatch(text):
        return int(text)
    if grouped := _IN_THOUSANDS.fullmatch(text):
        return int(text.replace(grouped[1], ""))
    return None


def _explain(field: QWidget, reason: str) -> None:
    QToolTip.showText(field.mapToGlobal(field.rect().bottomLeft()), tooltip(reason))


class NumberField(QSpinBox):
    """A whole number. Qt's own box drops the keys that it dislikes, so that "2,5" becomes 25, and 25 becomes 2."""

    def __init__(self, least: int, most: int) -> None:
        super().__init__()
        self._range = least, most
        self.setRange(least, most)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: int) -> None:
        """Without a signal: this is no edit. A value from a file is shown as it is, though it be out of range."""
        least, most = self._range
        shown = max(-(2**31), min(value, 2**31 - 1))
        with QSignalBlocker(self):
            self.setRange(min(least, shown), max(most, shown))
            self.setValue(shown)

    def finish(self) -> None:
        self.interpretText()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state = QValidator.State.Intermediate if self._typed(text) is None else QValidator.State.Acceptable
        return state, text, position

    def valueFromText(self, text: str) -> int:
        typed = self._typed(text)
        return self.value() if typed is None else typed

    def fixup(self, text: str) -> str:
        least, most = number_text(max(0, self.minimum())), number_text(self.maximum())
        _explain(self, tr("Type a whole number from {least} to {most}.", least=least, most=most))
        return text

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _typed(self, text: str) -> int | None:
        if self.specialValueText() and text.strip() in ("", self.specialValueText()):
            return self.minimum()
        value = _read_whole(text.removeprefix(self.prefix()).removesuffix(self.suffix()).strip())
        return value if value is not None and self.minimum() <= value <= self.maximum() else None


def number(least: int, most: int, value: int | None = None, least_means: str = "") -> NumberField:
    field = NumberField(least, most)
    field.setSpecialValueText(least_means)
    field.setValue(least if value is None else value)
    return field


class DecimalField(QLineEdit):
    """A number that may have a fraction. With `empty_means`, it may be left empty, and its value is then None."""

    valueChanged = Signal(object)

    def __init__(self, least: float, most: float, value: float | None = None, empty_means: str = "") -> None:
        super().__init__()
        self._least, self._most, self._may_be_empty = least, most, bool(empty_means)
        self.setPlaceholderText(empty_means)
        self.show_value(least if value is None and not empty_means else value)
        self.editingFinished.connect(self.finish)

    def value(self) -> float | None:
        return self._value

    def show_value(self, value: float | None) -> None:
        """Without a signal: this is no edit."""
        self._value = value
        self.setText("" if value is None else decimal_text(value))

    def setValue(self, value: float | None) -> None:
        changed = value != self._value
        self.show_value(value)
        if changed:
            self.valueChanged.emit(value)

    def finish(self) -> None:
        if not self.isModified():
            return
        try:
            self.setValue(self._typed())
        except BadInput as error:
            self.show_value(self._value)
            _explain(self, str(error))

    def _typed(self) -> float | None:
        if self._may_be_empty and not self.text().strip():
            return None
        value = read_decimal(self.text())
        if not self._least <= value <= self._most:
            least, most = decimal_text(self._least), decimal_text(self._most)
            raise BadInput(tr("Type a number from {least} to {most}.", least=least, most=most))
        return value
