"""What every family's play table has."""

from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from core.card import Card
from editor.studio.family.animation import Film
from editor.studio.family.scene_view import SceneView


class PlayTable(QWidget):
    """Shows a playtest, and turns clicks and keys into its moves."""

    view: SceneView
    film: Film
    beside_code = False
    """Whether its moves are listed in solution code, so that it must show whatever that code refers to."""

    @property
    def instructions(self) -> str:
        raise NotImplementedError

    def mark_hint(self, marks: Any) -> None:
        """Point at what a step of a hint is about, until the next move."""
        raise NotImplementedError

    def winners_at(self) -> QPoint | None:
        """Where the figures end up, if that may be under the middle of the table."""
        return None

    def card_from_here(self) -> Card | None:
        """The card that starts from the present position, if there can be one."""
        raise NotImplementedError
