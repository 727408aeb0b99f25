"""Asking for ideas, such as tricks or kinds of rule, or leaving them out."""

from collections.abc import Mapping
from typing import Protocol

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from core.language import tr
from editor.widgets import tooltip


class Idea(Protocol):
    """Both are translatable."""

    @property
    def title(self) -> str: ...
    @property
    def meaning(self) -> str: ...


class IdeaPicker(QPushButton):
    """A button that names the ticked ideas, with a menu of them all."""

    def __init__(self, ideas: Mapping[str, Idea], when_empty: str) -> None:
        super().__init__(when_empty)
        self._ideas, self._when_empty = ideas, when_empty
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(120)
        self.setStyleSheet("text-align: left")
        menu = QMenu(self)
        menu.setToolTipsVisible(True)
        self.ticks: dict[str, QAction] = {}
        for name, idea in ideas.items():
            self.ticks[name] = tick = menu.addAction(tr(idea.title))
            tick.setCheckable(True)
            tick.setToolTip(tooltip(tr(idea.meaning)))
            tick.toggled.connect(self.refresh)
        self.setMenu(menu)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, tick in self.ticks.items() if tick.isChecked())

    def refresh(self) -> None:
        self.setText(", ".join(tr(self._ideas[name].title) for name in self.names) or self._when_empty)


def opposed_pickers(ideas: Mapping[str, Idea], any_text: str, none_text: str) -> tuple[IdeaPicker, IdeaPicker]:
    """One for the ideas that are needed and one for those left out. Only one of them may have an idea."""
    needed, left_out = IdeaPicker(ideas, any_text), IdeaPicker(ideas, none_text)
    for name in ideas:
        _exclude(needed.ticks[name], left_out.ticks[name])
        _exclude(left_out.ticks[name], needed.ticks[name])
    return needed, left_out


def _exclude(ticked: QAction, other: QAction) -> None:
    ticked.toggled.connect(lambda is_ticked: other.setChecked(other.isChecked() and not is_ticked))
