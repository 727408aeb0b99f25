"""The colours and fonts of everything that is drawn, as one value."""

import functools
from dataclasses import dataclass

from editor.art.palette import PALETTE

OUR_FONT = "Fira Sans"
"""It comes with a package that we depend on, so that a deck prints the same on every machine."""


@dataclass(frozen=True)
class Theme:
    """`changes` pairs names of the palette with other colours. `band_colours` come before the palette's.

    A letter that the `font` lacks is taken from ours, and failing that from any on the machine.
    """

    changes: tuple[tuple[str, str], ...] = ()
    band_colours: tuple[str, ...] = ()
    font: str = OUR_FONT

    @functools.cached_property
    def _colours(self) -> dict[str, str]:
        return PALETTE | dict(self.changes)

    def colour(self, name: str) -> str:
        """A named colour as #rrggbb or #aarrggbb. One that is already written so, such as the window's, is kept."""
        return name if name.startswith("#") else self._colours[name]


DEFAULT_THEME = Theme()
