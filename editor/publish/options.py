"""What to print, and on what. Importing this does not import Qt."""

from dataclasses import dataclass

from core.errors import BadInput
from core.words import listed, suggestion

MM_PER_POINT = 25.4 / 72
# In whole points, as PDF has them, so that a back is the exact mirror of its front.
PAPERS = {"a4": (595 * MM_PER_POINT, 842 * MM_PER_POINT), "letter": (612 * MM_PER_POINT, 792 * MM_PER_POINT)}
# Columns and rows, and whether the cards lie on their sides.
GRIDS = {1: (1, 1, False), 2: (1, 2, True), 4: (2, 2, False), 8: (2, 4, True), 9: (3, 3, False)}
SOLUTIONS = ("backs", "booklet", "none")
DEFAULT_PITCH = 25.0
PITCHES = (5.0, 80.0)


@dataclass(frozen=True)
class PrintOptions:
    """With a `pitch`, the millimetres from hole to hole, each card is printed alone and to that scale."""

    paper: str = "a4"
    per_sheet: int = 4
    pitch: float | None = None
    solutions: str = "backs"
    rules: bool = False
    pieces: bool = False
    mono: bool = False
    hiker: str = "girl"

    def __post_init__(self) -> None:
        for name, choices in (("paper", tuple(PAPERS)), ("solutions", SOLUTIONS), ("hiker", ("girl", "boy"))):
            if (value := getattr(self, name)) not in choices:
                raise BadInput(f'{name}: "{value}" is not a choice; {suggestion(value, choices)}')
        if self.per_sheet not in GRIDS:
            raise BadInput(f"a sheet holds {listed(map(str, GRIDS), 'or')} cards, not {self.per_sheet}")
        if self.pitch is not None and not PITCHES[0] <= self.pitch <= PITCHES[1]:
            raise BadInput(f"the pitch must be {PITCHES[0]:g} to {PITCHES[1]:g} mm, not {self.pitch:g}")
