"""Asking for tricks, or forbidding them."""

from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from core.language import tr, tr_as
from core.planks.tricks import TRICKS
from editor.widgets import tooltip


class TrickPicker(QPushButton):
    """A button that names the ticked tricks, with a menu of them all."""

    def __init__(self, when_empty: str) -> None:
        super().__init__(when_empty)
        self._when_empty = when_empty
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(120)
        self.setStyleSheet("text-align: left")
        menu = QMenu(self)
        menu.setToolTipsVisible(True)
        self.ticks: dict[str, QAction] = {}
        for name, trick in TRICKS.items():
            self.ticks[name] = tick = menu.addAction(tr(trick.title))
            tick.setCheckable(True)
            tick.setToolTip(tooltip(tr(trick.meaning)))
            tick.toggled.connect(self.refresh)
        self.setMenu(menu)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, tick in self.ticks.items() if tick.isChecked())

    def refresh(self) -> None:
        self.setText(", ".join(tr(TRICKS[name].title) for name in self.names) or self._when_empty)


class TrickWishes:
    """Two pickers, of which only one may have a trick."""

    def __init__(self) -> None:
        self.needed, self.forbidden = TrickPicker(tr_as("tricks", "Any")), TrickPicker(tr_as("tricks", "None"))
        for name in TRICKS:
            _exclude(self.needed.ticks[name], self.forbidden.ticks[name])
            _exclude(self.forbidden.ticks[name], self.needed.ticks[name])

    def rows(self) -> list[tuple[str, TrickPicker]]:
        return [(tr("Tricks needed"), self.needed), (tr("Tricks left out"), self.forbidden)]

    def offer_for(self, kind: str | None) -> None:
        """Only the tricks that cards of this kind can need. With no kind, those that both can."""
        for picker in (self.needed, self.forbidden):
            for name, tick in picker.ticks.items():
                tick.setVisible((kind or "crossing") in TRICKS[name].kinds)
                tick.setChecked(tick.isChecked() and tick.isVisible())

    def arguments(self) -> dict[str, Any]:
        return {"tricks": self.needed.names, "without_tricks": self.forbidden.names}


def _exclude(ticked: QAction, other: QAction) -> None:
    ticked.toggled.connect(lambda is_ticked: other.setChecked(other.isChecked() and not is_ticked))
