"""The ferry family, as the rest of the core sees it."""

from core.card import Problem
from core.family import Quality, Search
from core.ferry.card import FERRY_BANDS, FerryCard, classic_card
from core.ferry.faults import ferry_faults
from core.ferry.likeness import cast_key, same_cast
from core.ferry.quality import ferry_flaws, seats_needed
from core.ferry.records import FERRY_RECORDS
from core.ferry.rules import Banks, FerryPuzzle
from core.kit import Bands, Kit
from core.language import tr_count
from core.puzzle import AnyPuzzle
from core.search.graph import Graph, plain_graph
from core.search.outcome import Budget, Outcome
from core.words import counted


class FerryFamily:
    kinds: tuple[str, ...] = ("ferry",)
    records = FERRY_RECORDS
    move_word, move_separator = "crossing", ", "
    backward_words = "Crossings that take a passenger back"
    faults = staticmethod(ferry_faults)
    twin_key = staticmethod(cast_key)
    twins = staticmethod(same_cast)

    def length_text(self, moves: int) -> str:
        return tr_count("{count} crossing", "{count} crossings", moves)

    def misfits(self, card: FerryCard, kit: Kit) -> list[Problem]:
        return []  # ferry cards need nothing from the box

    def bands(self, kit: Kit | None) -> Bands:
        return FERRY_BANDS

    def puzzle(self, card: FerryCard) -> AnyPuzzle:
        return FerryPuzzle(card)

    def search(self, card: FerryCard, budget: Budget) -> Search:
        from core.ferry.search import FerrySearch

        return FerrySearch(card, budget)

    def graph(self, card: FerryCard, budget: Budget) -> Graph:
        return plain_graph(FerryPuzzle(card), budget)

    def quality(self, card: FerryCard, moves: int, ways: int, bands: Bands, budget: Budget) -> Quality:
        return Quality(tuple(ferry_flaws(card, moves, budget)))

    def why_unsolvable(self, card: FerryCard, outcome: Outcome, budget: Budget) -> str:
        seats = seats_needed(card, budget)
        return f"With {counted(seats, 'seat')} it could be solved." if seats else "No number of seats would help."

    def look_alike(self, first: FerryCard, second: FerryCard) -> bool:
        return False  # one rule more or less makes another puzzle

    def goes_backward(self, card: FerryCard, before: Banks, after: Banks) -> bool:
        """Whether the boat takes back more than its rower."""
        return len(before.across - after.across) > 1

    def compile_search(self) -> None:
        self.search(classic_card(), Budget()).solve()
