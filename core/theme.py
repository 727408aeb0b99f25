"""A deck's own look, in print and on its web page."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from core.errors import BadInput, located
from core.language import tr
from core.words import shortened

COLOURS = ("ink", "water", "sand", "grass", "back_colour")
PLANK_CHARACTERS = ("hiker", "friend", "cat")
FONT_ENDINGS = (".ttf", ".otf")


@dataclass(frozen=True, kw_only=True)
class DeckTheme:
    """What is left empty stays as rivercross draws it.

    Colours are written "#rrggbb", and `band_colours` begins with the easiest band's. `logo` and `back` are paths of
    pictures, from the deck's folder. `font` is the path of a font file, or the name of an installed font.
    The `blurb` is for the back of a book. `bare_fronts` leaves the logo and the copyright line off the cards' fronts,
    and `no_notice` leaves rivercross's notice off the rules.
    `hiker`, `friend` and `cat` are paths too, of pictures to draw in place of ours. `travellers` gives such a path
    for any name on a ferry card, and is kept as pairs.
    """

    ink: str = ""
    water: str = ""
    sand: str = ""
    grass: str = ""
    back_colour: str = ""
    band_colours: tuple[str, ...] = ()
    font: str = ""
    logo: str = ""
    back: str = ""
    copyright: str = ""
    blurb: str = ""
    bare_fronts: bool = False
    no_notice: bool = False
    hiker: str = ""
    friend: str = ""
    cat: str = ""
    travellers: Mapping[str, str] | tuple[tuple[str, str], ...] = ()

    def __post_init__(self) -> None:
        pictured = ((name.strip(), path) for name, path in dict(self.travellers).items() if path)
        object.__setattr__(self, "travellers", tuple(sorted(pictured)))
        for name in COLOURS:
            if typed := getattr(self, name):
                with located(name):
                    object.__setattr__(self, name, _as_colour(typed))
        with located("band_colours"):
            object.__setattr__(self, "band_colours", tuple(map(_as_colour, self.band_colours)))

    @property
    def font_is_file(self) -> bool:
        return self.font.lower().endswith(FONT_ENDINGS)

    def moved(self, old_folder: Path | None, new_folder: Path | None) -> Self:
        """The theme of a deck that is saved elsewhere, with paths that still lead to the same files."""
        if new_folder == old_folder:
            return self

        def from_there(path: str) -> str:
            return path and path_from(new_folder, (old_folder or Path()) / path)

        font = from_there(self.font) if self.font_is_file else self.font
        pictures = {key: from_there(getattr(self, key)) for key in ("logo", "back", *PLANK_CHARACTERS)}
        travellers = {name: from_there(path) for name, path in dict(self.travellers).items()}
        return replace(self, font=font, travellers=travellers, **pictures)  # type: ignore[arg-type]


def path_from(folder: Path | None, file: Path) -> str:
    """The path from the folder, so that the two can travel together. It is absolute if they share only the root."""
    file = file.absolute()
    if folder and file.is_relative_to(folder) and ".." not in file.relative_to(folder).parts:
        return file.relative_to(folder).as_posix()
    file = Path(os.path.realpath(file.parent), file.name)  # the system follows links before it goes up by ".."
    if folder:
        folder = Path(os.path.realpath(folder))
        if folder.parts[:2] == file.parts[:2]:
            return Path(os.path.relpath(file, folder)).as_posix()
    return file.as_posix()


def _as_colour(typed: str) -> str:
    match = re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", typed.strip().lower())
    if match is None:
        raise BadInput(tr('"{typed}" is not a colour; write one such as "#55bfe0"', typed=shortened(typed, 20)))
    digits = match[1]
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
