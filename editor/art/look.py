"""The choices that change how a card is drawn, apart from its colours."""

from dataclasses import dataclass

from editor.art import people

HIKERS = {"girl": people.GIRL, "boy": people.BOY}


@dataclass(frozen=True)
class Look:
    """`hiker` is the player's figure; the other is the friend. `printed` shows holes and plank shadows."""

    hiker: str = "girl"
    labels: bool = False
    printed: bool = False
