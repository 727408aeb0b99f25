"""Generate's wishes for ferry cards."""

from typing import ClassVar

from core.ferry.card import FERRY_BANDS
from core.kit import Bands
from core.language import translatable
from editor.generate.wishes import Wishes


class FerryWishes(Wishes):
    kinds: ClassVar = {"ferry": translatable("Ferry puzzles")}
    has_longest = False

    def bands(self) -> Bands:
        return FERRY_BANDS
