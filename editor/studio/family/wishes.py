"""What every family adds to Generate's form."""

from typing import Any, ClassVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from core.kit import Bands, Kit
from core.language import tr
from editor.widgets import number, plain_label, row

EXACT, RANGE, LONGEST = "#exact", "#range", "#longest"


class Lengths(QWidget):
    """The moves of an exact length, or the two ends of a range."""

    def __init__(self, fewest: int, most: int) -> None:
        super().__init__()
        self.fewest, self.most = number(1, 999, fewest), number(1, 999, most)
        self._dash = plain_label("–", wrap=False)
        self.fewest.setAccessibleName(tr("Moves"))
        self.most.setAccessibleName(tr("Most moves"))
        self.setLayout(row(self.fewest, self._dash, self.most))

    def show_for(self, difficulty: str | None) -> None:
        for part in (self._dash, self.most):
            part.setVisible(difficulty == RANGE)

    def arguments(self, difficulty: str | None) -> dict[str, Any]:
        """For a Request. `difficulty` is EXACT, RANGE, the name of a band, or None for every band."""
        if difficulty == EXACT:
            return {"moves": self.fewest.value()}
        if difficulty == RANGE:
            fewest, most = sorted((self.fewest.value(), self.most.value()))
            return {"moves": fewest, "most_moves": most}
        return {"band": difficulty}


def length_options() -> list[tuple[str, str]]:
    return [(tr("An exact length"), EXACT), (tr("A range of lengths"), RANGE)]


def band_options(bands: Bands) -> list[tuple[str, str]]:
    return [
        (tr("{band} ({low} to {high})", band=band.label, low=band.low, high=band.high), band.name) for band in bands
    ]


class Wishes(QObject):
    """A family's rows, in the `main` part of the form and under More Wishes. A kind of None is all of its kinds."""

    bands_changed = Signal()

    kinds: ClassVar[dict[str | None, str]]
    """The entries of Kind, each to be passed through `tr`."""
    has_longest: ClassVar[bool]

    def __init__(self, kit: Kit | None, main: QFormLayout, more: QFormLayout) -> None:
        super().__init__(main)
        self._deck_kit, self._main, self._more = kit, main, more

    def bands(self) -> Bands:
        raise NotImplementedError

    def chosen_kit(self) -> Kit | None:
        return self._deck_kit

    def show_rows(self, kind: str | None, more: bool) -> None:
        """Show the rows that bear on this kind, which may be another family's."""

    def arguments(self, kind: str | None, longest: bool) -> dict[str, Any]:
        """For a Request. Raises BadInput."""
        return {"kind": kind}
