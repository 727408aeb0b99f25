"""A ferry card in play: its moves, and why one is refused. `tables.py` states the same for the kernel."""

from collections.abc import Callable, Iterator, Set
from functools import lru_cache, partial
from itertools import combinations
from typing import Any

from core.errors import IllegalMove
from core.ferry import refusals
from core.ferry.card import WEIGHT_TOLERANCE, FerryCard
from core.ferry.moves import Banks, Crossing, first_position, read_crossings, write_crossing
from core.ferry.rules.rule import EVERYWHERE, IN_THE_BOAT, ON_LAND
from core.ferry.traveller import TICKS

_COMPANIES_TO_REMEMBER = 10_000


Refusal = Callable[[], str]
"""It gives the reason in words. A search meets many refusals, and has no time to word them."""


def _danger(card: FerryCard, company: Set[str], place: str) -> Refusal | None:
    scopes = (EVERYWHERE, IN_THE_BOAT if place == IN_THE_BOAT else ON_LAND)
    for rule in card.rules:
        if rule.where in scopes and rule.is_broken(*rule.counts_in(company)):
            return partial(refusals.broken, card, rule, company, place)
    return None


def danger(card: FerryCard, company: Set[str], place: str) -> str | None:
    """The first rule that this company would break in a place (a landing, or the boat), told as a reason."""
    refusal = _danger(card, company, place)
    return refusal() if refusal else None


class FerryPuzzle:
    """A ferry card without faults."""

    def __init__(self, card: FerryCard) -> None:
        self.card, self.timed = card, card.timed
        self.first = first_position(card)
        self._danger = lru_cache(_COMPANIES_TO_REMEMBER)(partial(_danger, card))

    def won(self, position: Banks) -> bool:
        return (position.near, position.far) == (self.first.far, self.first.near)

    def with_boat(self, position: Banks) -> frozenset[str]:
        """Those on the landing where the boat is."""
        return position.on(position.boat)

    def moves(self, position: Banks) -> Iterator[Crossing]:
        waiting = [name for name in self.card.names if name in self.with_boat(position)]
        for size in range(1, min(self.card.capacity, len(waiting)) + 1):
            for aboard in map(frozenset, combinations(waiting, size)):
                for to in self.card.landings_from(position.boat):
                    if self._refusal(position, aboard, to) is None:
                        yield Crossing(aboard, to)

    def apply(self, position: Banks, move: Crossing) -> Banks:
        to = self._destination(position, move)
        if refusal := self._refusal(position, move.aboard, to):
            raise IllegalMove(refusal())
        return position.after(move.aboard, to)

    def _destination(self, position: Banks, move: Crossing) -> str:
        choices = self.card.landings_from(position.boat)
        if move.to is None and len(choices) == 1:
            return choices[0]
        if move.to is None or move.to not in choices:
            raise IllegalMove(refusals.wrong_way(self.card, position.boat, move.to))
        return move.to

    def _refusal(self, position: Banks, aboard: frozenset[str], to: str) -> Refusal | None:
        card = self.card
        crew = [traveller for traveller in card.travellers if traveller.name in aboard]
        if absent := aboard - self.with_boat(position):
            return partial(refusals.elsewhere, card, absent)
        if len(crew) > card.capacity:
            return partial(refusals.too_many, card)
        if not any(traveller.rows for traveller in crew):
            return partial(refusals.no_rower, card)
        load = sum(traveller.weight for traveller in crew)
        if card.load_limit is not None and load > card.load_limit + WEIGHT_TOLERANCE:
            return partial(refusals.too_heavy, card, load)
        return (
            self._danger(aboard, IN_THE_BOAT)
            or self._danger(self.with_boat(position) - aboard, position.boat)
            or self._danger(position.on(to) | aboard, to)
        )

    def cost(self, move: Crossing) -> float:
        """The time of the slowest aboard."""
        return max(traveller.ticks for traveller in self.card.travellers if traveller.name in move.aboard) / TICKS

    def step(self, move: Crossing) -> dict[str, Any]:
        return {"aboard": [name for name in self.card.names if name in move.aboard], "to": move.to}

    def write(self, move: Crossing) -> str:
        return write_crossing(self.card.names, move)

    def read(self, code: str) -> Iterator[Crossing]:
        return read_crossings(self.card.names, code)
