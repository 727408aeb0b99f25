"""The designer's own pictures, which are drawn in place of our figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtGui import QImage

TRAVELLERS = "travellers"


class Role(NamedTuple):
    """Someone who can be given a picture: a key of the deck's theme, and for a traveller the name."""

    key: str
    name: str = ""


@dataclass(frozen=True, eq=False)
class Characters:
    """`figures` pairs sprites of ours with the pictures that replace them. `travellers` has pictures by name."""

    figures: Sequence[tuple[object, QImage]] = ()
    travellers: Mapping[str, QImage] = field(default_factory=dict)

    def in_place_of(self, sprite: object) -> QImage | None:
        return next((picture for ours, picture in self.figures if ours is sprite), None)


NO_CHARACTERS = Characters()
