"""Cards that players found to be like those of another band."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from core.families import family_of
from core.kit import Band, Kit
from core.language import tr
from core.playtests.observed import Observed
from core.solving import Result

_FEWEST_PLAYERS = 2
_FEWEST_CARDS_TO_COMPARE = 2
_FAR_FROM_ITS_OWN_BAND = 1.5


class BandMove(NamedTuple):
    """A proposal to place the card with this `number`, which so many `players` tried, in another band."""

    number: int
    band: Band
    players: int

    @property
    def sentence(self) -> str:
        words = tr("Its {players} players found it like the cards of the band {band}.")
        return words.format(players=self.players, band=self.band.label)


def band_moves(cards: Sequence[tuple[Observed, Result]], kit: Kit | None) -> list[BandMove]:
    """A card that the designer has placed is left alone."""
    played = [(one, result) for one, result in cards if one.players >= _FEWEST_PLAYERS and result.band]
    by_band: dict[tuple[str, str | None], list[Observed]] = defaultdict(list)
    for one, result in played:
        by_band[one.card.kind, result.band].append(one)
    moves = []
    for one, result in played:
        bands = family_of(one.card).bands(kit)
        usual = [_usual_time(by_band[one.card.kind, band.name], without=one) for band in bands]
        own = [band.name for band in bands].index(result.band or "")
        if not one.card.placed and (better := _better_band(one.difficulty or 0, own, usual)) != own:
            moves.append(BandMove(one.number, bands[better], one.players))
    return moves


def _usual_time(cards: Sequence[Observed], without: Observed) -> float | None:
    times = [one.difficulty or 0 for one in cards if one is not without]
    return median(times) if len(times) >= _FEWEST_CARDS_TO_COMPARE else None


def _better_band(time: float, own: int, usual: Sequence[float | None]) -> int:
    """The furthest band whose usual time the card's has reached, if that is far from its own band's."""
    known = {band: seconds for band, seconds in enumerate(usual) if seconds is not None}
    if own not in known:
        return own
    if time > _FAR_FROM_ITS_OWN_BAND * known[own]:
        return max((band for band in known if band > own and known[own] < known[band] <= time), default=own)
    if time * _FAR_FROM_ITS_OWN_BAND < known[own]:
        return min((band for band in known if band < own and time <= known[band] < known[own]), default=own)
    return own
