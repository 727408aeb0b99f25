"""The colours and fonts of everything that is drawn, as one value."""

import functools
from dataclasses import dataclass

from editor.art.palette import PALETTE


@dataclass(frozen=True)
class Theme:
    """`changes` pairs names of the palette with other colours. A letter comes from the first of `fonts` that has it."""

    changes: tuple[tuple[str, str], ...] = ()
    fonts: tuple[str, ...] = ("Nunito", "Avenir Next", "Trebuchet MS", "Segoe UI", "Noto Sans", "DejaVu Sans")

    @functools.cached_property
    def _colours(self) -> dict[str, str]:
        return PALETTE | dict(self.changes)

    def colour(self, name: str) -> str:
        """A named colour as #rrggbb or #aarrggbb. One that is already written so, such as the window's, is kept."""
        return name if name.startswith("#") else self._colours[name]


DEFAULT_THEME = Theme()
