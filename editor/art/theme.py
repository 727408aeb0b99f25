"""The colours and fonts of everything that is drawn, as one value."""

import functools
from dataclasses import dataclass, replace

from editor.art.characters import NO_CHARACTERS, Characters
from editor.art.palette import GREYS, PALETTE

OUR_FONT = "Fira Sans"
"""It comes with a package that we depend on, so that a deck prints the same on every machine."""
CODE_FONT = "Atkinson Hyperlegible"
"""For the names of holes. Its 0 is slashed and its I has serifs, so that neither is taken for O or 1."""
_LIGHT_IN = (0.299, 0.587, 0.114)  # red, green and blue


@dataclass(frozen=True)
class Theme:
    """`changes` pairs names of the palette with other colours. `band_colours` come before the palette's.

    A letter that the `font` lacks is taken from ours, and failing that from any on the machine.
    Every colour is seen through the `veil`, if one is named. A `grey` theme is for a press that has only black ink.
    """

    changes: tuple[tuple[str, str], ...] = ()
    band_colours: tuple[str, ...] = ()
    font: str = OUR_FONT
    veil: str = ""
    grey: bool = False
    characters: Characters = NO_CHARACTERS

    @functools.cached_property
    def for_code(self) -> "Theme":
        return replace(self, font=CODE_FONT)

    @functools.cached_property
    def _colours(self) -> dict[str, str]:
        return PALETTE | (GREYS if self.grey else dict(self.changes))

    def colour(self, name: str) -> str:
        """A named colour as #rrggbb or #aarrggbb. One that is already written so, such as the window's, is kept."""
        colour = name if name.startswith("#") else self._colours[name]
        if self.veil:
            colour = _seen_through(self._colours[self.veil], colour)
        return _as_grey(colour) if self.grey else colour

    def is_translucent(self, name: str) -> bool:
        return len(self._colours.get(name, name)) > len("#rrggbb")


def _seen_through(veil: str, colour: str) -> str:
    opacity, *over = bytes.fromhex(veil[1:])
    under = bytes.fromhex(colour[-6:])
    mixed = (round(own + (other - own) * opacity / 255) for own, other in zip(under, over, strict=True))
    return colour[:-6] + bytes(mixed).hex()


@functools.cache
def _as_grey(colour: str) -> str:
    light = round(sum(share * part for share, part in zip(_LIGHT_IN, bytes.fromhex(colour[-6:]), strict=True)))
    return colour[:-6] + 3 * f"{light:02x}"


DEFAULT_THEME = Theme()
