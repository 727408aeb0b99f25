"""Asking for tricks, or forbidding them."""

from typing import Any

from core.language import tr, tr_as
from core.planks.tricks import TRICKS
from editor.generate.idea_picker import IdeaPicker, opposed_pickers


class TrickWishes:
    """Two pickers, of which only one may have a trick."""

    def __init__(self) -> None:
        self.needed, self.forbidden = opposed_pickers(TRICKS, tr_as("tricks", "Any"), tr_as("tricks", "None"))

    def rows(self) -> list[tuple[str, IdeaPicker]]:
        return [(tr("Tricks needed"), self.needed), (tr("Tricks left out"), self.forbidden)]

    def offer_for(self, kind: str | None, friend_moves: bool = False) -> None:
        """Only the tricks that cards of this kind can need. With no kind, those that both can."""
        for picker in (self.needed, self.forbidden):
            for name, tick in picker.ticks.items():
                tick.setVisible(TRICKS[name].is_for(kind or "crossing", friend_moves))
                tick.setChecked(tick.isChecked() and tick.isVisible())

    def arguments(self) -> dict[str, Any]:
        return {"tricks": self.needed.names, "without_tricks": self.forbidden.names}
