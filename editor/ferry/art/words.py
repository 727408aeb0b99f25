"""What a player reads about ferry cards."""

from collections.abc import Collection

from core.ferry.card import FerryCard
from core.language import tr
from editor.art.family import Lesson


def lessons(kinds: Collection[str]) -> list[Lesson]:
    if "ferry" not in kinds:
        return []
    lines = (
        tr("Everyone starts on the near bank with the boat. Bring them all to the far bank."),
        tr("The boat needs someone aboard who can row: look for the oar. Each crossing is one move."),
        tr(
            "The card's rules hold on both banks and in the boat. When the boat lands, everyone in it counts as "
            "being on that bank."
        ),
    )
    code = tr("Farmer+Goat> means that they cross to the far bank, and Farmer< that the farmer comes back.")
    return [Lesson("ferry", tr("Ferry puzzles"), lines, code)]


def task(card: FerryCard) -> str:
    return tr("Bring everyone\nacross.")
