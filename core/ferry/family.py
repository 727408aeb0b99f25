"""The ferry family, as the rest of the core sees it."""

from collections.abc import Iterator, Sequence
from typing import Any

from core.card import Card, Problem
from core.errors import BadInput
from core.family import Quality, Search, ShortcutCause
from core.ferry.card import FERRY_BANDS, FerryCard, classic_card
from core.ferry.description import columns, parts_in_words, text_lines
from core.ferry.faults import ferry_faults
from core.ferry.likeness import cast_key, same_cast
from core.ferry.moves import MOVE_SEPARATOR, Banks
from core.ferry.nearby import small_edits
from core.ferry.playing import FERRY_PLAYING
from core.ferry.puzzle import FerryPuzzle
from core.ferry.quality import best_of, ferry_flaws, ferry_notes, why_unsolvable
from core.ferry.records import FERRY_RECORDS
from core.ferry.translation import in_language
from core.ferry.traveller import FAR, LANDINGS, NEAR
from core.kit import Bands, Kit
from core.language import tr, tr_count
from core.puzzle import AnyPuzzle
from core.search.graph import Graph
from core.search.outcome import Budget, Outcome
from core.search.plain import plain_graph


class FerryFamily:
    kinds: tuple[str, ...] = ("ferry",)
    records = FERRY_RECORDS
    playing = FERRY_PLAYING
    move_separator = MOVE_SEPARATOR
    faults = staticmethod(ferry_faults)
    twin_key = staticmethod(cast_key)
    in_language = staticmethod(in_language)
    text_lines = staticmethod(text_lines)
    parts_in_words = staticmethod(parts_in_words)
    columns = staticmethod(columns)
    twins = staticmethod(same_cast)

    def legend(self, cards: Sequence[Card]) -> str:
        return ""

    def length_text(self, moves: int) -> str:
        return tr_count("{count} crossing", "{count} crossings", moves)

    def misfits(self, card: FerryCard, kit: Kit) -> list[Problem]:
        return []  # ferry cards need nothing from the box

    def upright(self, card: FerryCard) -> FerryCard:
        return card

    def bands(self, kit: Kit | None) -> Bands:
        return FERRY_BANDS

    def puzzle(self, card: FerryCard) -> AnyPuzzle:
        return FerryPuzzle(card)

    def search(self, card: FerryCard, budget: Budget) -> Search:
        from core.ferry.search import FerrySearch

        return FerrySearch(card, budget)

    def quick_answer(self, card: FerryCard, budget: Budget) -> None:
        return None  # only the kernel counts distinct solutions

    def graph(self, card: FerryCard, budget: Budget) -> Graph:
        return plain_graph(FerryPuzzle(card), budget)

    def quality(self, card: FerryCard, moves: int, ways: int, bands: Bands, budget: Budget) -> Quality:
        best = best_of(card, budget)
        assert best is not None
        return Quality(tuple(ferry_flaws(card, best, budget)), notes=tuple(ferry_notes(card, best)))

    def why_unsolvable(self, card: FerryCard, outcome: Outcome, budget: Budget) -> str:
        return why_unsolvable(card, budget)

    def look_alike(self, first: FerryCard, second: FerryCard) -> bool:
        return False  # one rule more or less makes another puzzle

    def goes_backward(self, card: FerryCard, before: Banks, after: Banks) -> bool:
        """Whether the boat takes two or more away from where they must end."""
        outward = LANDINGS.index(after.boat) > LANDINGS.index(before.boat)
        aboard = before.on(before.boat) - after.on(before.boat)
        return len(aboard & card.starting_on(FAR if outward else NEAR)) > 1

    def what_only_shortcut_uses(self, card: FerryCard, shortcut: Sequence[Any], own: Sequence[Any]) -> ShortcutCause:
        trips = [self.puzzle(card).write(move) for move in shortcut if move not in own]
        words = tr("The shortcut makes a trip that yours does not: {trip}.", trip=trips[0]) if trips else ""
        return ShortcutCause(words)

    def with_decoy(self, card: FerryCard, name: str, is_decoy: bool) -> FerryCard:
        raise BadInput(tr("a ferry card has no stumps, and so no decoys"))

    def small_edits(
        self, card: FerryCard, kit: Kit | None, last_resort: bool = False
    ) -> Iterator[tuple[str, FerryCard]]:
        return small_edits(card)

    def compile_search(self) -> None:
        self.search(classic_card(), Budget()).solve()
