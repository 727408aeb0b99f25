"""What a family of cards gives the generator. `generator/families.py` lists the families.

The process that plans a batch loads neither OR-Tools nor Numba, so a family imports them only in the members that
workers call.
"""

import random
from collections.abc import Sequence
from typing import Any, Protocol

from core.kit import Band, Kit
from core.search.outcome import Budget
from generator.compose.candidate import Candidate, Stretch
from generator.compose.standards import Standards
from generator.order import Found, Order
from generator.request import Request


class Family(Protocol):
    """Where a member takes a request, an order or a card, it is one of the family's own."""

    kinds: tuple[str, ...]
    request_type: type[Request]
    ignored_wishes: tuple[str, ...]
    """Another family's wishes that do no harm. Any other gets the `refusal`."""
    kernels: str
    """Its name in `warm_up.py`, which compiles its kernels."""
    has_longest: bool

    def refusal(self) -> str:
        """What to say to a wish that means nothing for these cards."""

    def request_like(self, card: Any, kit: Kit | None) -> Request:
        """A request for cards that could stand beside this one in a deck with that kit."""

    def with_same_rules(self, request: Any, card: Any) -> Request:
        """The request, narrowed to cards that could take this one's place."""

    def lengths(self, request: Any, band: Band) -> range:
        """The lengths in a band that are worth making. May raise ImpossibleRequest."""

    def usual_longest(self, request: Any) -> int:
        """The length beyond which cards are rare."""

    def order(self, plain: Order, index: int) -> Order:
        """The family's own order, for the card with this index among those of its kind and band."""

    def deck_title(self, request: Any) -> str: ...

    def any_title(self, card: Any, rng: random.Random) -> str: ...

    def kind_text(self, kind: str) -> str:
        """Such as "Crossings"."""

    def cards_text(self, kind: str, band: str, count: int) -> str:
        """Such as "5 Expert crossing cards"."""

    def advice(self, request: Any, too_long: bool) -> list[str]:
        """What to relax when cards are not found. If they were not `too_long`, the other wishes were in the way."""

    def standards(self, orders: Sequence[Any]) -> Standards:
        """What a set is held to that fills these orders, which are of one request and kind."""

    # Workers call these.

    def check_possible(self, order: Any, budget: Budget) -> str:
        """Raises ImpossibleRequest if it can prove that the request has no answer. Returns what else it proved."""

    def make_card(self, order: Any, rng: random.Random, budget: Budget) -> Found:
        """A certified card, or none once the order's work is spent."""

    def candidate(self, card: Any, request: Any, budget: Budget) -> Candidate:
        """The measures of a solvable card that has its `moves` and `band`."""

    def stretches(self, card: Any, budget: Budget) -> tuple[Stretch, ...]:
        """Those of the card's candidate, for any card without faults."""
