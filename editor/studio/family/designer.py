"""What every family's designer has."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.card import Card, Point
from core.family import Quality
from core.language import tr
from editor.studio.family.scene_view import SceneView


class Designer(QWidget):
    """Fills the middle of the window. Its `settings` go in the side panel."""

    preview_changed = Signal()

    view: SceneView
    settings: QWidget

    @property
    def preview_caption(self) -> str:
        """Empty unless a proposal is on show."""
        raise NotImplementedError

    def set_active(self, active: bool) -> None:
        """Its commands work only while it is active."""
        raise NotImplementedError

    def preview(self, card: Card | None, caption: str = "") -> None:
        """Show a proposal in place of the card, until the next click or edit."""
        raise NotImplementedError

    def mark_clash(self, holes: tuple[Point, ...]) -> None:
        """Point at the places that make a request impossible, if the family has such."""

    def show_solution(self, moves: Sequence[Any], focus: int | None) -> None:
        """Draw these moves over the card, if the family can, with the one at `focus` standing out."""

    def praise(self, quality: Quality) -> str:
        """For a card that has no flaw."""
        return tr("A good card: every part of it matters.")
