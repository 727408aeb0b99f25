"""What every family adds to Generate's form."""

from typing import Any, ClassVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFormLayout

from core.kit import Bands, Kit
from core.language import tr

EXACT, LONGEST = "#exact", "#longest"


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
