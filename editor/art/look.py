"""The choices that change how a card is drawn, apart from its colours."""

from dataclasses import dataclass

from editor.art import people

HIKERS = {"girl": people.GIRL, "boy": people.BOY}


@dataclass(frozen=True)
class Look:
    """`hiker` is the player's figure; the other is the friend. `printed` shows planks as their starting places."""

    hiker: str = "girl"
    labels: bool = False
    printed: bool = False

    @property
    def friend(self) -> str:
        return "boy" if self.hiker == "girl" else "girl"
