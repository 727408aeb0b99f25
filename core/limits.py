"""The sizes that rivercross promises to handle."""

from typing import Literal

from core.errors import BadInput
from core.language import number_text, tr, translatable

MAX_SIDE = 20
MAX_PLANKS = 12
MAX_TRAVELLERS = 16
MAX_RULES = 500
MAX_CARDS = 100_000
MAX_FILE_BYTES = 100_000_000
DEFAULT_MAX_POSITIONS = 5_000_000


_TOO_MANY = {
    "cards": translatable("{count} cards are too many; the limit is {limit}"),
    "planks": translatable("{count} planks are too many; the limit is {limit}"),
    "rules": translatable("{count} rules are too many; the limit is {limit}"),
    "travellers": translatable("{count} travellers are too many; the limit is {limit}"),
}


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        sizes = {"width": width, "height": height, "side": MAX_SIDE}
        raise BadInput(tr("the board is {width} by {height}; the limit is 1 by 1 to {side} by {side}", **sizes))


def check_count(count: int, limit: int, things: Literal["cards", "planks", "rules", "travellers"]) -> None:
    if count > limit:
        raise BadInput(tr(_TOO_MANY[things], count=number_text(count), limit=number_text(limit)))
