"""The sizes that rivercross promises to handle."""

from core.errors import BadInput

MAX_SIDE = 20
MAX_PLANKS = 12
MAX_TRAVELLERS = 16
MAX_RULES = 500
MAX_CARDS = 100_000
MAX_FILE_BYTES = 100_000_000
DEFAULT_MAX_POSITIONS = 5_000_000


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BadInput(f"the board is {width} by {height}; the limit is 1 by 1 to {MAX_SIDE} by {MAX_SIDE}")


def check_count(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise BadInput(f"{count:,} {things} are too many; the limit is {limit:,}")
