"""The wishes for ferry cards."""

from dataclasses import dataclass

from core.ferry.card import FERRY_BANDS
from core.kit import Bands
from generator.request import Request


@dataclass(frozen=True, kw_only=True)
class FerryRequest(Request):
    kind: str | None = "ferry"

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("ferry",)

    @property
    def bands(self) -> Bands:
        return FERRY_BANDS
