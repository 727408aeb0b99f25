"""Cards with what the solver says of them. Nothing is printed on a card's own say-so."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.card import Card, card_name
from core.deck import Deck
from core.families import family_of
from core.search.outcome import Budget
from core.solving import Result, solve_card
from editor.art.badges import band_colour

_STAMPS = {"invalid": "DRAFT", "unsolvable": "UNSOLVABLE", "limit": "NOT PROVED"}


@dataclass(frozen=True)
class Proof:
    number: int
    card: Card
    result: Result
    colour: str

    @property
    def stamp(self) -> str:
        """What is written across a card that is not known to be a puzzle."""
        return "ALREADY WON" if self.result.moves == 0 else _STAMPS.get(self.result.status, "")

    @property
    def reason(self) -> str:
        return self.result.reason or " ".join(problem.message for problem in self.result.problems)

    @property
    def warning(self) -> str:
        return (
            self.stamp and f"{card_name(self.number, self.card.title)} is stamped {self.stamp}. {self.reason}".strip()
        )


def prove(deck: Deck, numbers: Iterable[int], budget: Budget = Budget()) -> list[Proof]:
    proofs = []
    for number in numbers:
        card = deck.cards[number - 1]
        result = solve_card(card, deck.kit, budget)
        proofs.append(Proof(number, card, result, band_colour(family_of(card).bands(deck.kit), result.band)))
    return proofs
